"""Reading the places that a sentence names."""

import re
from collections.abc import Iterator, Sequence

from weather_agent.check.vocabulary import Mention, exonym, fold, whole
from weather_agent.weather.report import Report

RIVALS = re.compile(r"\b([A-Z]\w+) (?:or|vs\.?|versus) (?:in )?([A-Z]\w+)\b(?! [A-Z])")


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
        names = sorted(named, key=len, reverse=True)
        self._reports = [named[name] for name in names]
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
