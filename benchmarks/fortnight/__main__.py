"""Runs the checks, and scores what arrives. It exits 1 if a promise was broken."""

import logging
import os
import random
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import chain, groupby

from benchmarks.fortnight import warnings
from benchmarks.fortnight.weather import Weather
from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.alerts import publish
from tests.support.inbox import Inbox
from tests.support.scripted import ROWS
from tests.support.weather_server import Reply, WeatherServer
from weather_agent import Assistant
from weather_agent.watch.checking import check_watches
from weather_agent.watch.ledger import SCREEN, read_told
from weather_agent.watch.watchlist import Watchlist

START, DAYS = datetime(2027, 1, 4, 12, tzinfo=UTC), 14
HOUR, CHECK = timedelta(hours=1), timedelta(minutes=15)
MOST_MESSAGES = 1.5  # for each real event
LULL = 6  # hours; spells that are closer than this are one event
OUTAGE = range(100, 108)  # the hours in which there is no forecast
FEED_FAILS, TARGET_FAILS = 0.02, 0.01  # shares of the checks

# For each watch: its words, how its news begins, and what it looks for in an hour.
TOTAL = "over 10 mm of rain"
CONDITIONS = {
    "frost": ("frost", lambda hour: hour["temperature"] <= 0),
    "gusts over 60 km/h": ("gusts of 60", lambda hour: round(hour["wind_gusts"]) >= 60),
    TOTAL: ("rain of 10 mm", None),
    "rain": ("rain (?!of)", lambda hour: hour["precipitation"] >= 0.1),
}
WARNINGS = ["warnings in Chicago", "warnings in 41.88, -87.63", "warnings in Berlin"]


class Fortnight:
    """Home is Leeds, which is on UTC."""

    def __init__(self, seed, server, inbox):
        self.now, self._server, self._inbox = START, server, inbox
        self._draw = random.Random(seed)
        self._weather = Weather(seed)
        self._hazards = warnings.hazards(seed, START, DAYS)
        self._waited = Counter()  # by tag: the checks at which it could have been sent, and was not
        self._told = set()  # tags
        self._known = {words: set() for words in CONDITIONS}  # hours that came with a message out
        self.messages, self.events, self.faults = Counter(), Counter(), Counter()
        self.at_night, self.log = 0, []
        server.clock = lambda: self.now
        server.faults["forecast"] = self._forecast

    @property
    def hour(self):
        return (self.now - START) // HOUR

    def run(self, assistant):
        self._publish()
        for words in [*CONDITIONS, *WARNINGS]:
            Watchlist(assistant.desk()).add(words)
        while self.now < START + timedelta(days=DAYS):
            listed = self._publish()
            self._inbox.status = 500 if self._draw.random() < TARGET_FAILS else 200
            check_watches(assistant.desk(), lambda _: None)
            for message in self._inbox.messages:
                self._score_message(message)
            self._inbox.messages.clear()
            self._score_lateness(listed)
            self._note_what_is_known(assistant)
            self.now += CHECK
        self._score_events()

    # The services

    def _forecast(self, request):
        if self.hour in OUTAGE:
            return Reply(400)
        midnight = self.hour - self.now.hour - 48
        hours = range(midnight, midnight + 18 * 24)
        rows = {hour: self._weather.forecast(hour, self.hour) for hour in [hours[0] - 1, *hours]}
        hourly = {"time": [int((START + hour * HOUR).timestamp()) for hour in hours]}
        for column in rows[hours[0]]:
            back = ROWS[column].looks_back
            hourly[ROWS[column].service] = [rows[hour - back][column] for hour in hours]
        hourly |= {"wind_speed_10m": [15] * len(hours), "snowfall": [0] * len(hours)}
        return Reply(200, {"timezone": "Europe/London", "utc_offset_seconds": 0, "hourly": hourly})

    def _publish(self):
        """Set the feeds, and return the entries that a check can get from them."""
        listed = list(warnings.entries(self._hazards, self.now, self._draw))
        publish(self._server, *listed)
        if self._draw.random() < FEED_FAILS:
            self._server.faults |= {"nws": Reply(503), "brightsky": Reply(503)}
            return []
        return listed

    # Scoring

    @property
    def _morning(self):
        """The next 07:00 if it is night, else None."""
        if 7 <= self.now.hour < 22:
            return None
        return (self.now + 2 * HOUR).replace(hour=7, minute=0)

    def _score_message(self, message):
        self.log.append(f"{self.now:%a %d %H:%M}  {message}")
        self.at_night += bool(self._morning)
        for words, (opening, _) in CONDITIONS.items():
            leads = re.findall(rf"(?im)^(update: |called off: )?{opening}", message)
            self.messages[words] += bool(leads)
            if leads and self._morning and not self._comes_by_morning(words, leads):
                self._fault("could wait, but sent at night", message)
        self._score_warnings(message)

    def _score_warnings(self, message):
        for place in "Chicago", "Berlin":
            self.messages[f"warnings in {place}"] += f"fficial warning for {place}" in message
        live = [hazard for hazard in self._hazards if hazard.in_force(self.now)]
        called_off = r"Called off: the official warning for .*? \((.*?)\).*? until .*?(\d\d:\d\d)"
        for name, end in re.findall(called_off, message):  # two may share a name, but not an end
            bulletins = (each for hazard in live for each in hazard.bulletins)
            if any((each.name, f"{each.end:%H:%M}") == (name, end) for each in bulletins):
                self._fault("false all-clears", message)
            if self._morning:
                self._fault("could wait, but sent at night", message)
        for bulletin in (hazard.in_force(self.now) for hazard in live):
            if bulletin.tag in message:
                if bulletin.tag in self._told or message.count(bulletin.tag) > 1:
                    self._fault("warnings repeated", message)
                if self._can_wait(bulletin):
                    self._fault("could wait, but sent at night", message)
                self._told.add(bulletin.tag)

    def _comes_by_morning(self, words, leads):
        """Whether by 07:00 the event would have begun, or be too far gone to tell."""
        morning = (self._morning - START) // HOUR
        if len(leads) > 1 or leads[0].lower().startswith("called off"):
            return False
        if words == TOTAL:
            day = range(morning, morning + 17)
            return self._total(self._weather.forecast(hour, self.hour) for hour in day) < 10
        hours = (self._weather.forecast(hour, self.hour) for hour in range(self.hour, morning))
        return any(map(CONDITIONS[words][1], hours))

    def _can_wait(self, bulletin):
        if bulletin.severe or not self._morning:
            return False
        if self.now < bulletin.start:
            return self._morning <= bulletin.start
        return self._morning - self.now <= bulletin.end - self._morning

    def _score_lateness(self, listed):
        for hazard in self._hazards:
            bulletin = hazard.in_force(self.now)
            unsent = bulletin and bulletin.entry in listed and bulletin.tag not in self._told
            if unsent and not self._can_wait(bulletin):
                self._waited[bulletin.tag] += 1
                if self._waited[bulletin.tag] == 2:
                    self._fault("warnings over a check late", bulletin.tag)

    def _note_what_is_known(self, assistant):
        """The target's record changes only when it takes a message."""
        for words, row in zip(CONDITIONS, assistant.preferences.watches.all(), strict=False):
            records = [told for name, told in read_told(row).items() if name != SCREEN]
            events = [event for told in records for event in told.events if not event.called_off]
            for event in events:
                first, last = ((time - START) // HOUR for time in (event.start, event.end))
                nearby = range(first - LULL, last + LULL)
                is_last_check = self.now + CHECK >= START + timedelta(days=DAYS)
                self._known[words].update(
                    h for h in nearby if h == self.hour or (is_last_check and h > self.hour)
                )

    def _score_events(self):
        for words in CONDITIONS:
            for hours in self._real_events(words):
                was_told = bool(self._known[words] & set(hours))
                self.events[words] += was_told or hours[0] < DAYS * 24
                if hours[-1] < DAYS * 24 and not was_told:
                    self._fault("events missed", f"{words} at hour {hours[0]}")
        for hazard in self._hazards:
            self.events[f"warnings in {hazard.place}"] += 1
            if not any(bulletin.tag in self._told for bulletin in hazard.bulletins):
                self._fault("events missed", hazard.bulletins[0].tag)

    def _real_events(self, words):
        """The hours of each. Those that come after the fortnight count only if they were told."""
        hours = range((DAYS + 4) * 24)
        if words == TOTAL:
            days = (list(day) for _, day in groupby(hours, lambda h: (h + START.hour) // 24))
            return [day for day in days if self._total(map(self._weather.truth, day)) >= 10]
        events = []
        for hour in (hour for hour in hours if CONDITIONS[words][1](self._weather.truth(hour))):
            if events and hour - events[-1][-1] <= LULL:
                events[-1].append(hour)
            else:
                events.append([hour])
        return events

    @staticmethod
    def _total(hours):
        return round(sum(hour["precipitation"] for hour in hours), 1)

    def _fault(self, kind, what):
        self.faults[kind] += 1
        self.log.append(f"FAULT at {self.now:%a %d %H:%M}, {kind}: {what}")


def simulate(seed):
    logging.disable(logging.WARNING)
    with WeatherServer() as server, Inbox() as inbox, tempfile.TemporaryDirectory() as folder:
        os.environ.update(STAY_ON_LOOPBACK | server.env)
        ours = {"DATA_DIR": folder, "NOTIFY": inbox.address, "HOME_PLACE": "Leeds"}
        ours |= {"UNITS": "metric", "QUIET_HOURS": "22-7"}
        os.environ.update({f"WEATHER_AGENT_{name}": value for name, value in ours.items()})
        fortnight = Fortnight(seed, server, inbox)
        with Assistant(clock=lambda: fortnight.now) as assistant:
            fortnight.run(assistant)
    return fortnight.log, fortnight.messages, fortnight.events, fortnight.faults, fortnight.at_night


def main(seeds, verbose):
    with ProcessPoolExecutor() as pool:
        logs, *counters, at_night = zip(*pool.map(simulate, seeds), strict=True)
    messages, events, faults = (sum(each, Counter()) for each in counters)
    for line in chain(*logs):
        if verbose or line.startswith("FAULT"):
            print(line)
    faults["watches that nag"] = sum(messages[w] > MOST_MESSAGES * events[w] for w in events)
    events["All"], messages["All"] = events.total(), messages.total()
    print(f"{'Watch':22} Events  Messages  For each event")
    for words, count in events.items():
        print(f"{words:22} {count:6} {messages[words]:9} {messages[words] / count:15.2f}")
    print(f"Messages at night: {sum(at_night)}. Faults: {dict(+faults) or 'none'}.")
    return 1 if +faults else 0


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word.isdecimal()]
    sys.exit(main(numbers or range(201, 209), "-v" in sys.argv))
