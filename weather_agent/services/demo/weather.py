"""Made-up weather that is always the same for one place and hour, under Open-Meteo's names.

Slow random waves, for fronts and warm spells, ride on the seasons and on day and night.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

YEAR = 365.2425 * 24  # time is counted in hours since 1970, UTC
RAIN_FRONT = 0.62  # a front stronger than this brings rain
SNOW_CELSIUS = 0.5
SNOW_HOURS = 240  # snow has settled to nothing after this long

Values = dict[str, float | None]

# (more than this many mm in the hour, the code for rain, the code for snow)
WET_CODES = [(7.5, 65, 75), (2.4, 63, 75), (1.2, 61, 73), (0.4, 53, 73), (0, 51, 71)]


@dataclass(frozen=True)
class Simulation:
    latitude: float
    longitude: float
    _gains: dict[int, float] = field(default_factory=dict, init=False, compare=False)
    _depths: dict[int, float] = field(default_factory=dict, init=False, compare=False)

    def weather(self, hour: int) -> Values:
        """As in the real service, amounts are for the hour that ends at `hour`."""
        front, sun, daily_cycle = self._front(hour), self._sun(hour), self._daily_cycle(hour)
        cloud, rain, temperature = _cloud_of(front), _rain_of(front), self._temperature(hour, front)
        humidity = _within(20, 100, 55 + cloud / 4 - 14 * daily_cycle + (20 if rain else 0))
        wind = 3 + 30 * self._wave(3, hour / 17) ** 2 + 12 * front + 2 * daily_cycle
        snow = temperature < SNOW_CELSIUS
        code = next((codes[snow] for least, *codes in WET_CODES if rain > least), None)
        if rain > 2.4 and temperature > 22:
            code = 95
        chill = wind / 6 * _within(0, 1, (26 - temperature) / 16)
        mean_sun = max(0, (self._sun(hour - 1) + sun) / 2)
        soil = self._mean_temperature(hour - 12) + 1.5 * self._daily_cycle(hour - 2)
        return {
            "temperature_2m": round(temperature, 1),
            "apparent_temperature": round(temperature - chill + max(0, temperature - 24) / 3, 1),
            "dew_point_2m": round(temperature - (100 - humidity) / 5, 1),
            "relative_humidity_2m": round(humidity),
            "precipitation": rain,
            "precipitation_probability": round(_within(0, 100, 45 + (front - RAIN_FRONT) * 350)),
            "snowfall": round(rain * 0.7 * snow, 2),
            "wind_speed_10m": round(wind, 1),
            "wind_gusts_10m": round(wind * 1.7, 1),
            "wind_direction_10m": round(60 + 360 * self._wave(4, hour / 60)) % 360,
            "cloud_cover": round(cloud),
            "uv_index": round(11 * max(0, sun) ** 2.4 * (1 - cloud / 150), 2),
            "pressure_msl": round(1032 - 45 * self._wave(2, hour / 20), 1),
            "visibility": round((45_000 - 400 * humidity) / (1 + rain * (6 if snow else 1)), -1),
            "snow_depth": round(self._snow_depth(hour) / 100, 2),
            "freezing_level_height": round(max(0, temperature / 0.0065), -1),
            "sunshine_duration": round(self._sunshine(hour - 1)),
            "soil_temperature_6cm": round(soil, 1),
            "soil_temperature_0_to_7cm": round(soil, 1),
            "shortwave_radiation": round(1000 * mean_sun * (1 - cloud / 135)),
            "is_day": int(sun > 0),
            "weather_code": code or sum(cloud >= least for least in (20, 50, 80)),
        }

    def day(self, midnight: int) -> Values:
        """A day's values, made from only three samples so that thirty years of days are quick.

        They only estimate the day's hours, so a year's rain can differ from the sum of its hours.
        The samples move with `midnight`, which the service sets by the clock's offset at the time
        of the request. The same past day therefore has other values during summer time.
        """
        mean, swing = self._mean_temperature(midnight + 12), 3.5
        fallen = round(12 * (self._rain(midnight + 6) + self._rain(midnight + 18)), 1)
        return {
            "temperature_2m_min": round(mean - swing, 1),
            "temperature_2m_max": round(mean + swing, 1),
            "precipitation_sum": fallen,
            "snowfall_sum": round(fallen * 0.7 * (mean < SNOW_CELSIUS), 2),
        }

    def quarters(self, hour: int) -> list[float]:
        """The rain of the hour that ends at `hour`. A spell may start late in one, or end early."""
        tenths, shift = round(10 * self._rain(hour)), int(3 * self._wave(11, hour))
        first = 0 if self._rain(hour - 1) else 1 + shift // 2
        last = 3 if self._rain(hour + 1) else max(first, 1 + shift)
        wet = range(first, last + 1)
        turns = [first, *reversed(wet[1:])]  # the ends of the spell get their share first
        return [sum(turns[n % len(wet)] == part for n in range(tenths)) / 10 for part in range(4)]

    def member(self, hour: int, member: int, hours_ahead: float) -> Values:
        """One run of an ensemble, which drifts away from the forecast as time goes on."""
        doubt = min(1, max(0, hours_ahead) / 240) + 0.15
        drift = (self._wave(10 + member, hour / 48) - 0.5) * doubt if member else 0
        front = self._front(hour) + drift / 2
        temperature = self._temperature(hour, front) + 10 * drift
        return {"temperature_2m": round(temperature, 1), "precipitation": _rain_of(front)}

    def air(self, hour: int) -> Values:
        dust = 3 + 30 * self._wave(5, hour / 30) ** 2 * (1.2 - self._front(hour))
        pollen = round(40 * max(0, self._summer(hour + 700)) * max(0, self._sun(hour)), 1)
        in_europe = 30 < self.latitude < 72 and -25 < self.longitude < 45
        return {
            "pm2_5": round(dust, 1),
            "pm10": round(dust * 1.6, 1),
            "european_aqi": round(10 + dust * 1.6),
            "us_aqi": round(15 + dust * 2.8),
            "grass_pollen": pollen if in_europe else None,
        }

    def sea(self, hour: int) -> Values:
        swell = 0.3 + 2.5 * self._wave(6, hour / 40) ** 2
        period = 6 + 8 * self._wave(7, hour / 50)
        warmth = 29 - self.latitude**2 / 170 + abs(self.latitude) / 12 * self._summer(hour - 900)
        return {
            "wave_height": round(swell + self._front(hour) * 0.6, 2),
            "wave_period": round(period * 0.8, 1),
            "swell_wave_height": round(swell, 2),
            "swell_wave_period": round(period, 1),
            "swell_wave_direction": round(220 + 100 * self._wave(8, hour / 70)),
            "sea_surface_temperature": round(max(-1.5, warmth), 1),
        }

    def _temperature(self, hour: int, front: float) -> float:
        return self._mean_temperature(hour) + self._daily_cycle(hour) * (5 - _cloud_of(front) / 35)

    def _daily_cycle(self, hour: int) -> float:
        return math.cos((self._solar_time(hour) - 15) / 24 * math.tau)

    def _sunshine(self, hour: int) -> float:
        """The seconds of sunshine in the hour that starts at `hour`."""
        shines = min(self._sun(hour), self._sun(hour + 1)) > 0 and not self._rain(hour + 1)
        return shines * 3600 * _within(0, 1, (90 - _cloud_of(self._front(hour))) / 70)

    def _snow_depth(self, hour: int) -> float:
        """The depth in cm: what has fallen lately, less what has melted or settled."""
        if hour not in self._depths:
            # Each day is worked out from the same start, so an hour's depth never varies.
            midnight, depth = hour - hour % 24, 0.0
            for past in range(midnight - SNOW_HOURS, midnight + 24):
                depth = max(0, depth * 0.98 + self._snow_gain(past))
                if past >= midnight:
                    self._depths[past] = depth
        return self._depths[hour]

    def _snow_gain(self, hour: int) -> float:
        if hour not in self._gains:
            front = self._front(hour)
            thaw = self._temperature(hour, front) - SNOW_CELSIUS
            self._gains[hour] = _rain_of(front) * 0.7 if thaw < 0 else -thaw / 8
        return self._gains[hour]

    def _mean_temperature(self, hour: int) -> float:
        distance = abs(self.latitude)
        mild = self.latitude < 0 or -25 < self.longitude < 15 or -130 < self.longitude < -117
        cooling, seasons = (0.21, 1 / 8) if mild else (0.3, 1 / 3.5)
        usual = 27 - cooling * math.pow(max(0, distance - 15), 1.2)
        usual += seasons * distance * self._summer(hour)
        return usual + (self._wave(1, hour / 70) - 0.5) * (3 + distance / 6)

    def _front(self, hour: int) -> float:
        return 0.75 * self._wave(2, hour / 20) + 0.25 * self._wave(9, hour / 4) - 0.04

    def _rain(self, hour: int) -> float:
        return _rain_of(self._front(hour))

    def _summer(self, hour: int) -> float:
        """1 in the warmest week of the year, and -1 in the coldest."""
        return math.cos((hour / YEAR - 0.55) * math.tau) * math.copysign(1, self.latitude)

    def _solar_time(self, hour: int) -> float:
        return hour % 24 + self.longitude / 15

    def _sun(self, hour: int) -> float:
        """The sine of the sun's elevation."""
        tilt = math.radians(23.44) * math.cos((hour / YEAR - 0.47) * math.tau)
        north, turn = math.radians(self.latitude), (self._solar_time(hour) - 12) / 24 * math.tau
        return math.sin(north) * math.sin(tilt) + math.cos(north) * math.cos(tilt) * math.cos(turn)

    def _wave(self, channel: int, position: float) -> float:
        """Wanders smoothly between 0 and 1, with a new random height at each whole position."""
        step, part = divmod(position, 1)
        here = crc32(b"%d %d" % (channel, step), self._seed) ** 2 % 10_007 / 10_007
        there = crc32(b"%d %d" % (channel, step + 1), self._seed) ** 2 % 10_007 / 10_007
        return here + (there - here) * part * part * (3 - 2 * part)

    @cached_property
    def _seed(self) -> int:
        return crc32(b"%.1f %.1f" % (self.latitude, self.longitude))


def _cloud_of(front: float) -> float:
    return _within(0, 100, (front - 0.25) * 280)


def _rain_of(front: float) -> float:
    excess = max(0.0, front - RAIN_FRONT)
    return round(2 * excess + 35 * excess**2, 1)


def _within(low: float, high: float, value: float) -> float:
    return max(low, min(high, value))
