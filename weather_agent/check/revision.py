"""A draft without its disputed sentences. What the data says stands in their place."""

import re
from collections.abc import Sequence
from dataclasses import replace

from weather_agent import wording
from weather_agent.check.faults import Dispute
from weather_agent.check.reading.layout import ITEM, sentences

MARKS = r"[*_`]*"  # Markdown's, which a sentence has lost
WORTH_KEEPING = 12  # letters; "Enjoy!" alone is no answer


def revised(draft: str, disputes: Sequence[Dispute], language: str = "") -> str:
    """The draft, mended. It is empty if too little of it would be left."""
    gone = {dispute.sentence for dispute in disputes}
    rows = {sentence.line for sentence in gone if sentence.in_table}
    kept = (s.text for s in sentences(draft) if s not in gone and s.line not in rows)
    if len(re.findall(r"\w", "".join(kept))) < WORTH_KEEPING:
        return ""
    lines, told = draft.split("\n"), set()
    for sentence in sorted(gone, key=lambda sentence: sentence.line):
        own = [dispute for dispute in disputes if dispute.sentence == sentence]
        truths = [truth for truth in what_is_so(own, language) if truth not in told]
        told.update(truths)
        if sentence.in_table:
            last = _end_of_table(lines, sentence.line)
            lines[sentence.line] = "|"
            lines[last] += "".join(f"\n\n{truth}" for truth in truths)
        else:
            lines[sentence.line] = _swapped(lines[sentence.line], sentence.text, " ".join(truths))
    lines = "\n".join(lines).split("\n")
    text = "\n".join(line for line in lines if line != "|" and not ITEM.fullmatch(line))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def what_is_so(disputes: Sequence[Dispute], language: str = "") -> list[str]:
    """Code's own words on what was disputed. In another language those are figures and symbols."""
    said = []
    for objection in (each.objection for each in disputes if each.objection.scopes):
        scopes = [
            replace(scope, report=scope.report.model_copy(update={"language": language}))
            if language
            else scope
            for scope in objection.scopes
        ]
        said.append(wording.answer([objection.question], scopes).rstrip(".") + ".")
    return list(dict.fromkeys(said))


def _end_of_table(lines: list[str], row: int) -> int:
    after = (number for number in range(row, len(lines)) if "|" not in lines[number])
    return next(after, len(lines)) - 1


def _swapped(line: str, sentence: str, truth: str) -> str:
    """If the sentence cannot be found among the line's markup, the whole line goes."""
    letters = (rf"{MARKS}\s*{MARKS}" if letter == " " else re.escape(letter) for letter in sentence)
    found = re.search(MARKS + MARKS.join(letters) + MARKS, line)
    item = ITEM.match(line)
    start, end = found.span() if found else (item.end() if item else 0, len(line))
    before, after = (_balanced(part) for part in (line[:start], line[end:]))
    return before + (truth + after if truth else after.lstrip())


def _balanced(text: str) -> str:
    """Bold type that ran into the removed sentence is made plain."""
    return text.replace("**", "") if text.count("**") % 2 else text
