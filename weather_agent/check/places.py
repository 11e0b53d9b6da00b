"""Reading the places that a sentence names."""

import re
from collections.abc import Iterator, Sequence

from weather_agent.check.layout import fold
from weather_agent.check.times import MONTH, Named
from weather_agent.weather.report import Report

ANY_PLACE = r"both|either|elsewhere|the other|each (?:city|place)|everywhere"
ALIAS = re.compile(r"\b(?:[A-Z]\w+|home|work|there|here)\b")
STRANGER = re.compile(r"\b(?:[Ii]n|[Ff]or) ([A-Z][a-z]{2,})")


class Gazetteer:
    """Finds the places of some reports in a text."""

    def __init__(self, reports: Sequence[Report], text: str, question: str) -> None:
        self.reports: dict[str, list[int]] = {}
        for index, report in enumerate(reports):
            for name in [report.place.short_name, *report.place.name.split(",")[1:]]:
                if len(name.strip()) > 1 and re.search(r"[^\W\d]|,", name):
                    self.reports.setdefault(fold(name.strip()), []).append(index)
        names = [re.escape(name) for name in sorted(self.reports, key=len, reverse=True)]
        self.pattern = re.compile(rf"(?<!\w)(?:{'|'.join([*names, ANY_PLACE])})\b")
        folded = fold(text)
        # These may go by another name in the text: New York as NYC, or Leeds as "home".
        self.unnamed = tuple(
            index
            for index, report in enumerate(reports)
            if fold(report.place.short_name) not in folded
        )
        self.question = fold(question)

    def places(self, text: str, folded: str) -> Iterator[Named]:
        for match in self.pattern.finditer(folded):
            if match[0] not in self.reports:
                yield Named("places", (), *match.span())
            elif not text[match.start()].islower():  # Nice and Reading, not nice and reading
                yield Named("places", tuple(self.reports[match[0]]), *match.span())

    def aliases(self, text: str, unread: str) -> tuple[int, ...]:
        """The unnamed reports, if some word that has not been understood could stand for one."""
        for match in ALIAS.finditer(text) if self.unnamed else ():
            word = unread[slice(*match.span())]
            asked = word in self.question and word not in ("the", "it", "a")
            if word.isalpha() and (match.start() or match[0].isupper() or asked):
                return self.unnamed
        return ()

    def strangers(self, text: str, unread: str) -> Iterator[Named]:
        """Places that the user asked about, and that no report is known to be for."""
        for match in STRANGER.finditer(text):
            name = unread[slice(*match.span(1))]
            if name in self.question and not re.match(rf"{MONTH}|celsius|fahrenheit", name):
                yield Named("places", self.unnamed or (-1,), *match.span(1))
