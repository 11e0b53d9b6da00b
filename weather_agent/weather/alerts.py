"""Official warnings: what one says, how grave it is, and which event it is about."""

import re
from datetime import datetime
from enum import IntEnum
from typing import Literal

from pydantic import Field

from weather_agent.weather.values import Value


class Grade(IntEnum):
    """One scale for the issuers that grade by severity and for those that grade by colour."""

    UNKNOWN = 0
    MINOR = 1
    MODERATE = 2
    SEVERE = 3
    EXTREME = 4


COLOURS = {"yellow": Grade.MODERATE, "orange": Grade.SEVERE, "red": Grade.EXTREME}
# The NWS raises a warning by tagging it with a threat of damage. The last is an emergency.
THREATS = (None, "considerable", "destructive", "catastrophic")

# Each hazard, and the English names under which issuers warn of it. A name may be in several rows:
# someone who fears floods needs the Met Office's warning of rain.
HAZARDS = {
    "flood": r"flood|(?<!freezing )rain|storm surge|hydrolog|tsunami|coastal.?event",
    "rain": r"rain|flood",
    "wind": r"wind(?! ?chill)|gale|gust|storm.force|squall|hurricane|tropical|typhoon|tornado",
    "storm": r"storm|gale|squall|hurricane|tropical|typhoon|tornado|blizzard|wind(?! ?chill)",
    "thunderstorm": r"thunder|lightning|hail|tornado",
    "tornado": r"tornado|waterspout",
    "hurricane": r"hurricane|tropical|typhoon|cyclone|storm surge|extreme wind",
    "snow": r"snow|blizzard|winter",
    "ice": r"\bic(?:e|y|ing)\b|glaze|slipper|freezing (?:rain|drizzle|fog)|flash freeze|winter",
    "cold": r"frost|freeze|cold|chill|low.temp|arctic",
    "heat": r"heat|high.temp",
    "fog": r"fog",
    "fire": r"fire|red flag",
    "avalanche": r"avalanche",
    "air quality": r"air quality|air stagnation|smog|smoke|ozone|dust|ashfall",
    "coastal": r"coastal|marine|surf|small craft|rip current|beach|surge|tsunami|seas\b|waterspout",
    "tsunami": r"tsunami",
}
HEIGHT_SLACK = 100  # metres; a town is not all at the height of its centre
HIGHEST_TOWNS = 2500  # metres; a band from the sea to above this is not worth naming


class Alert(Value):
    """An official warning, in its issuer's words."""

    event: str
    issuer: str
    issued: datetime | None = None
    severity: str | None = None
    colour: str | None = None  # yellow, orange or red, where the issuer grades by colour
    headline: str | None = None
    description: str | None = None
    instruction: str | None = None
    start: datetime | None = None
    end: datetime | None = None  # None until further notice
    threat: str | None = None  # one of THREATS
    category: str | None = None  # the issuer's class for it in English, as `event` may not be
    altitude: float | None = None  # it holds from this height up to `ceiling`, in metres
    ceiling: float | None = None
    event_id: str | None = None  # the same in every message about one storm, where there is one
    message_id: str | None = None
    replaces: tuple[str, ...] = ()  # the ids of earlier messages and events

    @property
    def ids(self) -> set[str]:
        return {id for id in (self.event_id, self.message_id) if id}

    @property
    def title(self) -> str:
        """Its name, with what the name leaves out, as in "Snow (orange, above 1800 m)"."""
        marks = []
        if self.colour and self.colour not in self.event.lower():
            marks.append(self.colour)
        if self.threat:
            marks.append("EMERGENCY" if self.is_emergency else f"{self.threat} damage threat")
        if self.altitude:
            marks.append(f"above {self.altitude:g} m")
        if self.ceiling and (self.altitude or self.ceiling < HIGHEST_TOWNS):
            marks.append(f"below {self.ceiling:g} m")
        return f"{self.event} ({', '.join(marks)})" if marks else self.event

    @property
    def grade(self) -> Grade:
        if self.is_emergency:
            return Grade.EXTREME
        by_severity = Grade.__members__.get((self.severity or "").upper(), Grade.UNKNOWN)
        return COLOURS.get(self.colour or "", by_severity)

    @property
    def is_emergency(self) -> bool:
        return self.threat == THREATS[-1]

    @property
    def gravity(self) -> tuple[int, int]:
        """Of two warnings, the worse has the greater gravity."""
        return self.grade, THREATS.index(self.threat)

    @property
    def hazards(self) -> set[str]:
        name = f"{self.event} {self.category or ''}".lower()
        return {hazard for hazard, names in HAZARDS.items() if re.search(names, name)}

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return (self.start or start) < end and (self.end or end) > start

    def holds_at(self, height: float) -> bool:
        too_low = self.altitude is not None and height < self.altitude - HEIGHT_SLACK
        too_high = self.ceiling is not None and height > self.ceiling + HEIGHT_SLACK
        return not (too_low or too_high)


class Warnings(Value):
    """Official warnings for the period. Only "checked" with no alerts means "none in force"."""

    status: Literal["checked", "not_covered", "unavailable"]
    source: str | None = None
    checked_at: datetime | None = None
    alerts: list[Alert] = []  # the worst first
    at_other_times: list[Alert] = []  # a few that are coming or in force outside the period
    incomplete: bool = False  # there may be more, which the source did not put on the map
    link: str | None = None  # this and the disclaimer must be shown with any alert
    disclaimer: str | None = None
    # The ids of what the issuer has called off. Only a watch needs them, so no output has them.
    cancelled: frozenset[str] = Field(default=frozenset(), exclude=True)
