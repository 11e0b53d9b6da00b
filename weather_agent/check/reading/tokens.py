"""Finding all the tokens of a sentence: its places, days, hours, figures and known words."""

import calendar
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from weather_agent.check.reading import days, hours
from weather_agent.check.reading.figures import figures
from weather_agent.check.vocabulary import Mention, Vocabulary, exonym, fold, whole, without
from weather_agent.weather.report import Report

RIVALS = re.compile(r"\b([A-Z]\w+) (?:or|vs\.?|versus) (?:in )?([A-Z]\w+)\b(?! [A-Z])")
NO_PLACES = "|".join([*calendar.month_name[1:], "Celsius", "Fahrenheit", "Beaufort"])
ASKED_ABOUT = re.compile(
    rf"(?i)\b(?:in|(?:e[nm]|[aàw])(?= (?-i:[A-Z]))) (?!{NO_PLACES})([^\W\d]{{4,}})"
)


class Gazetteer:
    """Finds the places of some reports in a text. A token holds the numbers of its reports."""

    def __init__(self, reports: Sequence[Report], text: str, question: str, language: str) -> None:
        named: dict[str, set[int]] = {}
        for index, report in enumerate(reports):
            place = report.place
            towns = [place.short_name, exonym(place.timezone, place.short_name, language)]
            for name in [*towns, *place.name.split(",")[1:]]:
                if len(name := fold(name.strip())) > 1 and re.search(r"[^\W\d]|,", name):
                    named.setdefault(name, set()).add(index)
        for pair in RIVALS.findall(question):  # "Leeds or Paris?", with only Leeds looked up
            if len(missing := {fold(name) for name in pair} - named.keys()) == 1:
                named[missing.pop()] = set()
        everywhere = set(range(len(reports)))
        left = everywhere.difference(*(named[name] for name in named if name in fold(text)))
        for name in ASKED_ABOUT.findall(question):  # it may be a report's place under another name
            if not any(known in fold(name) for known in named):
                named[fold(name)] = left if name.istitle() and len(left) == 1 else everywhere
        names = sorted(named, key=len, reverse=True)
        # A report that was fetched by its coordinates may be of any place that is named.
        points = {
            n for n, report in enumerate(reports) if not re.search(r"[^\W\d]", report.place.name)
        }
        self._reports = [named[name] and named[name] | points for name in names]
        # Russian declines its names: Москва, в Москве.
        stems = (re.sub("(?<=[а-я])[аья]?$", "[а-я]{0,2}", re.escape(name)) for name in names)
        either = "|".join(f"({stem})" for stem in stems) or "(?!)"
        self._pattern = re.compile(whole(either, language))
        found = {index for token in self.places(text, fold(text)) for index in token.value}
        # These may go by another name in the text: New York as NYC, or Leeds as "home".
        self.unnamed = set(range(len(reports))) - found

    def places(self, text: str, folded: str) -> Iterator[Mention]:
        for match in self._pattern.finditer(folded):
            if not text[match.start()].islower():  # Nice and Reading, not nice and reading
                yield Mention("place", *match.span(), self._reports[(match.lastindex or 1) - 1])


def tokens_in(text: str, folded: str, words: Vocabulary, gazetteer: Gazetteer) -> list[Mention]:
    """Each finder takes its characters out of the text, so the 5 of "5 May" is no figure."""
    places = list(gazetteer.places(text, folded))
    folded = without(folded, places)
    dates = list(days.dates(text, folded, words))
    clocks = list(hours.from_now(folded))
    clocks += hours.clocks(without(folded, dates + clocks), words.language)
    numbers = figures(without(folded, dates + clocks), words)
    left = without(folded, dates + clocks + [token for token in numbers if token.value.unit])
    found = []
    for token in (word for word in words.find(folded) if left[word.start] == folded[word.start]):
        if token.kind in days.OFFSETS or token.kind in days.STRETCHES:
            named = days.NamedDays(days.DayName(token.kind))
            dates.append(replace(token, kind="days", value=named))
        elif token.kind in hours.PARTS:
            found.append(replace(token, kind="hours", value=hours.PARTS[token.kind]))
        else:
            found.append(token)
    dates = days.joined(dates, folded)
    found = [t for t in found if not any(day.start < t.start < day.end for day in dates)]
    return places + dates + clocks + numbers + found
