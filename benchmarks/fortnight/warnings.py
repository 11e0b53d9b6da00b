"""Made-up official warnings, each with the messages that its issuer publishes about it."""

import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from tests.support.alerts import dwd, nws

HOUR = timedelta(hours=1)
DROPPED = 0.04  # of the replies lack a warning that is in force


@dataclass
class Bulletin:
    """One message. Its `tag` is in its text, and is new if the message is new, worse or sooner."""

    issued: datetime
    tag: str
    name: str
    severe: bool
    start: datetime
    end: datetime
    entry: tuple


@dataclass
class Hazard:
    """One real event."""

    place: str
    bulletins: list[Bulletin] = field(default_factory=list)
    lifted: datetime | None = None
    cancellation: tuple | None = None  # issuers do not always publish one

    def in_force(self, now):
        """The latest message, unless the event is over."""
        latest = next((each for each in reversed(self.bulletins) if each.issued <= now), None)
        over = latest and (latest.end <= now or (self.lifted and self.lifted <= now))
        return None if over else latest


def hazards(seed, start, days):
    draw, found = random.Random(seed), []
    for number in range(days + days // 2):
        issued = start + timedelta(minutes=draw.randrange((days - 2) * 24 * 60))
        found.append(draw.choice([_storm, _flood, _winter, _german, _german])(number, issued, draw))
        if found[-1].bulletins[0].name == "Tornado Warning" and draw.random() < 0.5:
            found.append(_storm(number + 100, issued + HOUR / 3, draw))  # a second storm
    return found


def entries(all_hazards, now, draw):
    """What the feeds hold."""
    for hazard in all_hazards:
        if (bulletin := hazard.in_force(now)) and draw.random() > DROPPED:
            yield bulletin.entry
        elif hazard.cancellation and hazard.lifted <= now < hazard.lifted + HOUR / 2:
            yield hazard.cancellation


def _american(hazard, issued, tag, name, code, start, end, severity, threat=None):
    earlier = [each.entry[1]["properties"]["id"] for each in hazard.bulletins]
    fields = {"severity": severity, "description": tag, "sent": issued.isoformat()}
    entry = nws(
        name, code, start, end, id=f"{code} {issued}", after=earlier, threat=threat, **fields
    )
    hazard.bulletins.append(Bulletin(issued, tag, name, severity != "Minor", start, end, entry))


def _storm(number, issued, draw):
    hazard, same = (
        Hazard("Chicago"),
        ("Tornado Warning", f"TO.W.{number:04}", issued, issued + HOUR),
    )
    _american(hazard, issued, f"<{number}>", *same, "Extreme")
    if draw.random() < 0.3:
        _american(hazard, issued + HOUR / 3, f"<{number} worse>", *same, "Extreme", "CATASTROPHIC")
    return hazard


def _flood(number, issued, draw):
    hazard, code = Hazard("Chicago"), f"FL.Y.{number:04}"
    start = issued + draw.randrange(18) * HOUR
    end = start + draw.randrange(12, 40) * HOUR
    for update in (issued + hours * HOUR for hours in range(0, 60, 6)):
        if update < end:
            later = (max(start, update), end + draw.randrange(2) * HOUR)
            _american(hazard, update, f"<{number}>", "Flood Advisory", code, *later, "Minor")
    if draw.random() < 0.3:
        hazard.lifted = end - 5 * HOUR
        hazard.cancellation = nws("Flood Advisory", code, start, end, id="off", action="CAN")
    return hazard


def _winter(number, issued, draw):
    hazard, start = Hazard("Chicago"), issued + 30 * HOUR
    times = (start, start + 14 * HOUR, "Severe")
    _american(hazard, issued, f"<{number}>", "Winter Storm Watch", f"WS.A.{number:04}", *times)
    if draw.random() < 0.7:
        upgrade = (f"<{number} worse>", "Winter Storm Warning", f"WS.W.{number:04}")
        _american(hazard, issued + 14 * HOUR, *upgrade, *times)
    return hazard


def _german(number, issued, draw):
    """Each message has a new id and names no earlier one, so one name has one event at a time."""
    hazard, tag = Hazard("Berlin"), f"<{number}>"
    name = f"{draw.choice(['frost', 'wind gusts', 'black ice', 'fog'])} {number}"
    start = issued + draw.randrange(2, 30) * HOUR
    end, severity = start + draw.randrange(4, 12) * HOUR, "minor"
    fate = draw.choices(["as issued", "sooner", "worse", "lifted"], [6, 1, 1, 1])[0]
    for step in range(3):
        update = issued + step * HOUR
        if step == 2 and fate == "sooner" and start - update > 6 * HOUR:
            start, tag = start - 5 * HOUR, f"<{number} sooner>"
        if step == 2 and fate == "worse":
            name, severity, tag = f"severe {name}", "severe", f"<{number} worse>"
        feed, message = dwd(name, f"{number} {step}", start, end, severity)
        entry = (feed, message | {"description_en": tag})
        hazard.bulletins.append(
            Bulletin(update, tag, name, severity == "severe", start, end, entry)
        )
    if fate == "lifted":
        hazard.lifted = end - 3 * HOUR
    return hazard
