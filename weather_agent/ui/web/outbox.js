// The browser's half of outbox.py: it notes each send just before Streamlit empties the box.
const outbox = (window.outbox ??= { count: 0, messages: [] });

function isSend(event) {
  if (event.type === "click") return event.target.closest("[data-testid=stChatInputSubmitButton]");
  const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing;
  return event.key === "Enter" && event.target.matches("textarea") && !modified;
}

export default function ({ data: { session, taken }, setStateValue }) {
  function note(event) {
    const box = event.target.closest(".st-key-box, .st-key-task");
    const text = box?.querySelector("textarea").value;
    if (!text || !isSend(event)) return;
    const name = box.matches(".st-key-task") ? "task" : "box";
    outbox.messages = [
      ...outbox.messages.filter((each) => each.session === session && each.number > taken),
      { session, number: ++outbox.count, box: name, text },
    ];
    setStateValue("messages", outbox.messages);
  }

  outbox.listeners?.abort();
  outbox.listeners = new AbortController();
  for (const type of ["keydown", "click"])
    addEventListener(type, note, { capture: true, signal: outbox.listeners.signal });
  document.documentElement.dataset.outbox = "open";
}
