"""Claims about official warnings. One that the report lacks always fails."""

import re

from weather_agent.check.clauses import Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Token
from weather_agent.wording.phrases import listed

HAZARDS = (  # each is one kind of warning, under its English names
    "heat|high temp",
    "wind|gale|gust",
    "flood|rain",
    "winter|snow|blizzard|ice|freez|frost|cold|chill|low temp",
    "thunder|tornado",
    "hurricane|tropical|typhoon",
    "fog",
    "fire|red flag",
)


def objection(token: Token, context: Context) -> str | None:
    clause, reading = context.clause, context.clause.reading
    reports = [scope.report for scope in context.places()]
    warnings = [report.warnings for report in reports if report.warnings]
    events = [alert.event for each in warnings for alert in each.alerts]
    notes = [
        note for report in reports for note in report.notes if "official" in note
    ]  # other times
    if _is_no_claim(token, clause):
        return None
    if _is_denied(token, clause):
        plain = clause.before(token, "not", within=1) and clause.has("in-force")
        if not plain or _hazards(clause.text) or re.search("other|further|more", clause.text):
            return None
        if events and len(reports) == len(reports[0].days) == 1 and not clause.has("hours"):
            return f"the data has an official warning: {listed(events)}"
        if not any(each.status == "checked" for each in warnings):
            return "official warnings were not checked, so look them up or say so"
        return None
    plural = reading.english and reading.folded[token.end - 1] == "s"
    if plural and not (
        clause.has("in-force days") or _hazards(clause.text) or "warns" in clause.text
    ):
        return None  # "the Met Office issues the official warnings"
    if not events and not notes:
        return "the data has no such official warning, so leave it out"
    named = _hazards(reading.text[max(clause.start, token.start - 20) : token.end + 20])
    known = _hazards(" ".join(events + notes))
    if named and known and not named & known:
        return f"the official warnings in the data are: {listed(events or notes)}"
    return None


def _is_no_claim(token: Token, clause: Clause) -> bool:
    """As in "check for warnings", "one may be issued", or a heading."""
    if (
        not clause.reading.text[token.end :].strip(" :")
        and not clause.earlier
        and clause.unread_words < 2
    ):
        return not clause.has("in-force")
    if not clause.reading.english:
        return clause.has("advice")
    return bool(
        (clause.near(token, "maybe", within=1) and not clause.has("in-force"))
        or clause.before(token, "advice")
        or clause.before(token, "maybe")
        or clause.after(token, "maybe", 0)
    )


def _is_denied(token: Token, clause: Clause) -> bool:
    """A "not" may stand in the next clause of a list: "no storms, frost or warnings"."""
    if clause.has("not"):
        return not clause.reading.english or bool(
            clause.before(token, "not") or clause.after(token, "not", 3)
        )
    joined = [c for c in clause.later[:1] if not c.opens] + clause.earlier[: not clause.opens]
    bare = clause.unread_words < 4 and not clause.has("in-force") and not _hazards(clause.text)
    return bare and any(other.has("not") for other in joined)


def _hazards(text: str) -> set[str]:
    return {hazard for hazard in HAZARDS if re.search(rf"\b(?:{hazard})", text.lower())}
