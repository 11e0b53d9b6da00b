"""Claims about official warnings. One that the report lacks always fails."""

import re

from weather_agent.check.corrections import Objection
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.question import GeneralSubject, Question
from weather_agent.weather.alerts import HAZARDS, Alert
from weather_agent.weather.report import Report
from weather_agent.wording.phrases import listed

TOO_BROAD = {"storm", "coastal"}  # these hazards do not tell one warning from another


def objection(token: Mention, context: Context) -> Objection | None:
    why = _why_false(token, context.clause, [scope.report for scope in context.places()])
    return _objection(why, context) if why else None


def _why_false(token: Mention, clause: Clause, reports: list[Report]) -> str | None:
    found = [report.warnings for report in reports if report.warnings]
    alerts = [alert for warnings in found for alert in warnings.alerts]
    if _is_denied(token, clause):
        return _against_none(token, clause, reports, alerts)
    if _is_only_mentioned(token, clause):
        return None
    alerts += [alert for warnings in found for alert in warnings.at_other_times]
    if not alerts:
        return "the data has no such official warning, so leave it out"
    named = _hazards(clause.sentence.text[max(clause.start, token.start - 20) : token.end + 20])
    known = {hazard for alert in alerts for hazard in alert.hazards} - TOO_BROAD
    differs = named and known and not named & known
    return f"the official warnings in the data are: {_names(alerts)}" if differs else None


def disaster(token: Mention, context: Context) -> Objection | None:
    """Judges "a hurricane is coming", which only an official warning can show."""
    clause, reports = context.clause, [scope.report for scope in context.places()]
    if (
        clause.sentence.has("not", "absent", "maybe", "advice", "than", "figure")
        or clause.strange_words()
    ):
        return None
    found = [report.warnings for report in reports if report.warnings]
    alerts = (alert for warnings in found for alert in (*warnings.alerts, *warnings.at_other_times))
    warned = any({"hurricane", "tornado"} & {*alert.hazards} for alert in alerts)
    return None if warned else _objection("no official warning in the data speaks of one", context)


def _objection(why: str, context: Context) -> Objection:
    return Objection(why, context.places()[:1], Question(GeneralSubject.WARNINGS))


def _against_none(
    token: Mention, clause: Clause, reports: list[Report], alerts: list[Alert]
) -> str | None:
    """Judges "there are no warnings in force", but not "no other" or "no flood warnings"."""
    plain = clause.before(token, "not", within=1) and clause.has("in-force")
    if not plain or _hazards(clause.text) or re.search("other|further|more", clause.text):
        return None
    if alerts and len(reports) == len(reports[0].days) == 1 and not clause.has("hours"):
        return f"the data has an official warning: {_names(alerts)}"
    checked = any(report.warnings and report.warnings.status == "checked" for report in reports)
    return None if checked else "official warnings were not checked, so look them up or say so"


def _is_only_mentioned(token: Mention, clause: Clause) -> bool:
    """Whether no warning is claimed, as in "check for alerts" or "one may be issued"."""
    sentence = clause.sentence
    definite = clause.has("in-force") or _hazards(clause.text)
    heading = token.end >= len(sentence.text.rstrip(" :")) and clause.unread_words < 2
    if (heading and not definite and not clause.earlier) or not sentence.english:
        return clause.has("advice") or (heading and len(clause.tokens) == 1)
    if not _hazards(clause.text) and len(clause.strange_words()) > 2:
        return True  # "AuroraWatch has live activity alerts"
    if clause.before(token, "advice", "maybe") or clause.after(token, "maybe", within=0):
        return True
    plural = re.search("(?<!warn)s$", sentence.folded[: token.end])
    return bool(plural) and not (definite or clause.has("days"))


def _is_denied(token: Mention, clause: Clause) -> bool:
    """Whether a "not" denies it, even from another clause: "no storms, frost or warnings"."""
    if clause.has("not"):
        near = clause.before(token, "not") or clause.after(token, "not", within=3)
        return bool(near) or not clause.sentence.english
    bare = clause.unread_words < 4 and not clause.has("in-force") and not _hazards(clause.text)
    listed = bare or clause.before(token, "or", within=1)
    return bool(listed) and any(other.has("not") for other in (*clause.joined, *clause.statement))


def _hazards(text: str) -> set[str]:
    """The hazards that some words of a draft name. The rain in "train" is none."""
    named = {name for name, words in HAZARDS.items() if re.search(rf"(?i)\b(?:{words})", text)}
    return named - TOO_BROAD


def _names(alerts: list[Alert]) -> str:
    return listed(alert.event for alert in alerts)
