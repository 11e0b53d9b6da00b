"""Made-up winter weather, and forecasts of it whose errors drift, and shrink as it comes nearer.

Times are whole hours since the start. Errors are standard deviations, for each day of lead.
"""

import math
import random
from functools import lru_cache

HOURS = range(-96, 24 * 34)
COLDEST_HOUR = 17  # after a start at noon
RUN_HOURS = 3  # between runs of the forecast model
MEMORY = 0.85  # the correlation between the errors of one run and the next
DEGREES_A_DAY = 0.6
SHIFT_HOURS_A_DAY = 1.2
RAIN_SHARE_A_DAY = 0.25
GUST_SHARE_A_DAY = 0.07
WOBBLE = 0.15  # in days of lead: a further error that is new every hour
PHANTOM_SHARE = 0.2  # of the days, which have a shower that is forecast at times and never comes


class Weather:
    def __init__(self, seed):
        self._seed, draw = seed, random.Random(seed)
        days = range(HOURS.start // 24 - 1, HOURS.stop // 24 + 2)
        self._means = {day: draw.gauss(4, 2.5) for day in days}
        self._rains = [  # the middle, half the length, and the peak
            (24 * day + draw.randrange(24), draw.uniform(2, 6), draw.uniform(0.5, 4))
            for day in days
            if draw.random() < 0.45
        ]
        self._gales = [
            (24 * day + draw.randrange(24), draw.uniform(6, 12), draw.uniform(20, 60))
            for day in days
            if draw.random() < 0.35
        ]
        self._phantoms = [
            (24 * day + draw.randrange(24), 2, 1) for day in days if draw.random() < PHANTOM_SHARE
        ]
        self._drift = lru_cache(maxsize=None)(self._drift)

    def truth(self, hour):
        return self.forecast(hour, hour)

    def forecast(self, hour, now):
        """The temperature, the rain and the gusts in `hour`, as they are forecast at `now`."""
        lead = max(0, hour - now) / 24
        day, part = divmod(hour / 24, 1)
        mean = sum(
            share * (self._means[each] + DEGREES_A_DAY * self._error(f"air {each}", now, lead))
            for each, share in ((int(day), 1 - part), (int(day) + 1, part))
        )
        temperature = mean - 3.5 * math.cos((hour - COLDEST_HOUR) / 24 * math.tau)
        rain = self._bumps(self._rains, RAIN_SHARE_A_DAY, hour, now, lead)
        near = (each for each in self._phantoms if abs(each[0] - hour) < 3)
        shown = [each for each in near if self._error(f"phantom {each}", now, lead) > 0.7]
        rain += self._bumps(shown, 0, hour, now, 0)
        gusts = 25 + self._bumps(self._gales, GUST_SHARE_A_DAY * 2, hour, now, lead)
        return {
            "temperature": round(temperature, 1),
            "precipitation": round(rain, 1),
            "wind_gusts": round(gusts, 1),
        }

    def _bumps(self, bumps, share, hour, now, lead):
        total, lead = 0, min(lead, 5)
        for middle, half, peak in bumps:
            if abs(middle - hour) < 36:
                shift = SHIFT_HOURS_A_DAY * self._error(f"shift {middle} {half}", now, lead)
                size = peak * math.exp(share * self._error(f"size {middle} {half}", now, lead))
                total += size * max(0, 1 - abs(hour - middle - shift) / half)
        return total

    def _error(self, name, now, lead):
        wobble = self._noise(name, f"hour {now}") * WOBBLE * min(lead * 4, 1)
        return self._drift(name, now // RUN_HOURS) * lead + wobble

    def _drift(self, name, run):
        fresh = self._noise(name, run)
        if run <= 0:
            return fresh
        return MEMORY * self._drift(name, run - 1) + math.sqrt(1 - MEMORY**2) * fresh

    def _noise(self, name, time):
        return _gauss(f"{self._seed} {name} {time}")


@lru_cache(maxsize=4096)
def _gauss(seed):
    return random.Random(seed).gauss()
