"""Reading a reply: the words that are meant for the user, and whether it is a reply at all."""

import re

from langchain_core.messages import AIMessage, BaseMessage

from weather_agent.basics.text import plain
from weather_agent.models.failures import ReplyError, TooLongError

MAX_CHARACTERS = 100_000
REFUSALS = ("refusal", "content_filter")
HOW_TO_CALL = "Use <tool_call>."  # a small model ignored a longer hint
BE_BRIEFER = "Keep your reply shorter."

# A model's notes to itself: anything in tags, and opening paragraphs such as
# "thought\nKeep it brief." or "The user wants rain. I should be brief."
TAGGED_NOTES = re.compile(r"<(think|thinking|thought)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
LABEL = re.compile(r"(thought|thinking):?\n", re.IGNORECASE)
ONLOOKER = re.compile(r"\bthe (user|tool)\b", re.IGNORECASE)
PLANNING = re.compile(r"\bI (should|must|need to)\b")

# ```tool_code, print(default_api.f()), <tool_call> or {"name": "f", "arguments": ...};
# or the tools' schemas, which a small model may copy back
WRITTEN_CALL = re.compile(
    r"(```|<|^)tool_(code|call)\b|^<tools>|\bdefault_api[.:]"
    r'|\{\s*"name":\s*"\w+",\s*"(arguments|parameters|description)"',
    re.MULTILINE,
)

# Notes and written calls begin like this. A draft that could still become one is held back.
OPENINGS = (
    *("thought:\n", "thinking:\n", "the user", "the tool", "i should", "i must", "i need to"),
    *("tool_code", "print(default_api."),
)
UNFINISHED_MARKUP = re.compile(r'(<\w*|`{1,3}\w*|\{\s*("[^}]{0,80})?)\Z')


def text_of(message: BaseMessage) -> str:
    """The message's text, with a blank line between two parts unless they meet at a space."""
    blocks = [message.content] if isinstance(message.content, str) else message.content
    text = ""
    for part in filter(None, (AIMessage([block]).text for block in blocks)):
        touching = text[-1:].strip() and part[0].strip()
        text += f"\n\n{part}" if touching else part
    return text


def without_notes(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise TooLongError
    text = TAGGED_NOTES.sub("", plain(text)).lstrip()
    while _is_a_note(text.partition("\n\n")[0]):
        text = text.partition("\n\n")[2].lstrip()
    return text


def draft_of(text: str) -> str:
    """As much of an unfinished reply as is unlikely to turn out to be notes or a call."""
    text = without_notes(text)
    undecided = "\n\n" not in text and (ONLOOKER.search(text) or PLANNING.search(text))
    if undecided or WRITTEN_CALL.search(text) or any(o.startswith(text.lower()) for o in OPENINGS):
        return ""
    return UNFINISHED_MARKUP.sub("", text)


def flaw_in(reply: AIMessage, provider: str) -> ReplyError | None:
    """What is wrong with a reply, if anything. An SDK raises nothing for an empty or cut one."""
    metadata = reply.response_metadata
    finish = metadata.get("normalized_finish_reason") or metadata.get("finish_reason")
    if finish in REFUSALS or (metadata.get("prompt_feedback") or {}).get("block_reason"):
        return ReplyError("was stopped by its safety filter. Try other words", whole_provider=True)
    if reply.text.startswith("<tools>") and not reply.tool_calls:  # its template's own markup
        return ReplyError("copied its tools back. Try again", retry_in=0, hint=HOW_TO_CALL)
    tried_to_call = reply.invalid_tool_calls or WRITTEN_CALL.search(reply.text)
    if finish == "error" or (tried_to_call and not reply.tool_calls):
        return ReplyError("made a malformed tool call. Try again", retry_in=0)
    if not (reply.tool_calls or reply.text.strip()):
        return ReplyError("sent an empty reply. Try again", retry_in=0)
    if "length" in (finish, metadata.get("done_reason")) and not reply.tool_calls:
        return ReplyError("was cut off at its length limit. Try again", retry_in=0, hint=BE_BRIEFER)
    if provider == "gemini" and not finish:
        return ReplyError("broke off in the middle of its reply. Try again", retry_in=0)
    return None


def _is_a_note(paragraph: str) -> bool:
    return bool(
        LABEL.match(paragraph) or (ONLOOKER.search(paragraph) and PLANNING.search(paragraph))
    )
