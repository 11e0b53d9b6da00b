"""The critic that is code: it judges what can be counted or looked up, and has the last word."""

import re

from weather_agent import wording
from weather_agent.check import find_faults
from weather_agent.writer.length import shortened, tweet_length
from weather_agent.writer.task import Task


def objections(text: str, task: Task) -> list[str]:
    return _false_figures(text, task) + _too_long(text, task) + _wrong_shape(text, task)


def final_text(drafts: list[str], task: Task) -> tuple[str, str | None]:
    """The last draft that is true and fits, or else a mended one, with a notice that says so."""
    for number, text in reversed(list(enumerate(drafts, 1))):
        if not (_false_figures(text, task) or _too_long(text, task)):
            if number == len(drafts):
                return text, None
            return text, f"Later drafts broke a rule, so this is draft {number}."

    text, notice = drafts[-1], "No draft was short enough, so code cut the last one."
    if task.report and _false_figures(text, task):
        text = _without_false_sentences(text, task)
        notice = "Sentences that did not match the data were taken out."
        if task.preset.from_report or not text or _false_figures(text, task):
            text = wording.briefing(task.report, now=task.now)
            notice = "No draft matched the data, so code wrote this."
    if task.preset.max_length:
        text = shortened(text, task.preset.max_length)
    return text, notice


def _false_figures(text: str, task: Task) -> list[str]:
    if not task.report:  # any topic may be written about, and its figures are not ours to judge
        return []
    return find_faults(text, [task.report], now=task.now, question=task.request)


def _too_long(text: str, task: Task) -> list[str]:
    limit = task.preset.max_length
    if limit and (length := tweet_length(text)) > limit:
        return [f"It is {length} characters long, and the limit is {limit}."]
    return []


def _wrong_shape(text: str, task: Task) -> list[str]:
    wanted = None if task.earlier else task.preset.paragraphs  # a later request may want fewer
    blocks = re.split(r"\n\s*\n", text)
    found = sum(1 for block in blocks if len(block.split()) > 12 or re.search(r"[.。]$", block))
    return [f"It needs {wanted} paragraphs, and has {found}."] if wanted and found != wanted else []


def _without_false_sentences(text: str, task: Task) -> str:
    def true_part(line: str) -> str:
        sentences = re.split(r"(?<=[.!?])\s+", line)
        return " ".join(sentence for sentence in sentences if not _false_figures(sentence, task))

    return "\n".join(map(true_part, text.splitlines())).strip()
