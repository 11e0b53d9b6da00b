"""The same exchange, as the writer sees it and as the critic does."""

import re

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from weather_agent import wording
from weather_agent.results import Critique, Revision
from weather_agent.writer.task import Task

TO_WRITER = "Given a critique, rewrite the whole text. Reply with the text alone, with no preface."
TO_CRITIC = (
    "If it is ready, reply with the one word APPROVED. "
    "Otherwise list the few changes that matter most. Do not rewrite it yourself."
)


def for_writer(task: Task, drafts: list[Revision], critiques: list[Critique]) -> list[BaseMessage]:
    """The drafts are the model's own, and the critiques come from the user."""
    prompt: list[BaseMessage] = [SystemMessage(f"{task.preset.writer} {TO_WRITER}{_data(task)}")]
    for request, text in task.earlier:
        prompt += [HumanMessage(request), AIMessage(text)]
    prompt.append(HumanMessage(task.request))
    for draft, critique in zip(drafts, critiques, strict=True):
        prompt += [AIMessage(draft.text), HumanMessage(f"{critique.text}\n\nNow rewrite it.")]
    return prompt


def for_critic(task: Task, drafts: list[Revision], critiques: list[Critique]) -> list[BaseMessage]:
    """The roles are swapped: the drafts come from the user, and the critiques are the model's."""
    brief = " Then: ".join([*(request for request, _ in task.earlier), task.request])
    prompt: list[BaseMessage] = [
        SystemMessage(f"{task.preset.critic} {TO_CRITIC}\nThe brief: {brief}{_data(task)}")
    ]
    for draft, critique in zip(drafts, critiques, strict=False):
        prompt += [HumanMessage(draft.text), AIMessage(critique.text)]
    return [*prompt, HumanMessage(drafts[-1].text)]


def approves(critique: str) -> bool:
    """Whether a critique opens with APPROVED, or has that word alone as its first or last line."""
    lines = critique.strip().splitlines()
    opens = re.match(r"\W*APPROVED\b(?!\W+(?i:if|but|once|after|only|no)\b)", lines[0])
    alone = (re.fullmatch(r"(?i)\W*(verdict\W+)?approved\W*", lines[end]) for end in (0, -1))
    return bool(opens) or any(alone)


def _data(task: Task) -> str:
    if not task.report:
        return ""
    digest = wording.digest(task.report, now=task.now)
    return f"\nEvery weather figure must come from this data:\n{digest}"
