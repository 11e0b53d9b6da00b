"""The weather at a glance: sky, temperature, rain and wind, in a few words each.

Every one-line summary, table row and card is put together from these, so they all agree.
"""

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import sky, values_of
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import precipitation, spares_waking_hours
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.wording.amounts import fallen, fallen_in_short
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import capital, compass, joined, number

Fact = tuple[str, q.Quantity | None]  # its words, and the quantity that they give


class Glance:
    """The temperature is that of the whole scope, and all else that of the hours still to come.

    With `whole`, the hours that have passed count too. A part that is not known is empty.
    """

    def __init__(self, scope: Scope, *, whole: bool = False) -> None:
        self.scope = scope
        self.coming = Phraser(scope if whole else scope.ahead)

    @property
    def sky(self) -> str:
        return sky(self.coming.scope) or ""

    @property
    def is_dark(self) -> bool:
        """Whether the symbol of its sky should have the moon."""
        hours = self.coming.scope.waking_hours
        return bool(hours) and all(hour.daylight is False for hour in hours)

    @property
    def temperature(self) -> str:
        return Phraser(self.scope).range_of(q.TEMPERATURE)

    @property
    def dry(self) -> str:
        return "dry" if occurrence(self.coming.scope, c.DRY).holds else ""

    @property
    def rain(self) -> str:
        """As in "3 mm of rain and 2 cm of snow", or "dry"."""
        return fallen(self.coming) or self.dry

    @property
    def amounts(self) -> str:
        """As in "3 mm" or "2 cm snow", for a table's cell or a chart's label."""
        return fallen_in_short(self.coming)

    @property
    def wind(self) -> str:
        return self.coming.range_of(q.WIND)

    def highest(self, quantity: q.Quantity) -> str:
        return self.coming.high_of(quantity)

    def in_brief(self) -> str:
        """As in "overcast and dry, 6 to 12°C, gusts of 59 km/h"."""
        coming = self.coming.scope
        wet = "" if coming.instant else fallen(self.coming)
        if wet and spares_waking_hours(coming):
            wet += " at night"
        gusts = occurrence(coming, c.GUSTY).holds and f"gusts of {self.highest(q.GUSTS)}"
        opening = joined([self.sky, self.dry], " and ")
        return joined([opening, self.temperature, wet, gusts]) or "no data"

    def in_full(self) -> list[Fact]:
        """As in "Overcast", "6 to 12°C", "now 8°C", "dry", "wind SW 9 to 20 km/h", "gusts 41"."""
        scope, coming = self.scope, self.coming.scope
        facts: list[Fact] = [(capital(self.sky), None), (self.temperature, q.TEMPERATURE)]
        if scope.length <= HOUR and (felt := self.coming.range_of(q.FEELS_LIKE)):
            facts.append((f"feels {felt}", q.FEELS_LIKE))
        elif scope.length > HOUR and (now := self.coming.present(q.TEMPERATURE)):
            facts.append((f"now {now}", None))
        fell_earlier = precipitation(scope).amounts != precipitation(coming).amounts
        if wet := fallen(self.coming):
            facts.append((f"{wet} to come" if fell_earlier else wet, q.PRECIPITATION))
        elif self.dry:
            facts.append(("dry from now" if fell_earlier else "dry", None))
        else:
            facts.append(("rain data missing", None))
        if self.wind:
            direction = compass(values_of(coming, q.DIRECTION))
            facts.append((joined(["wind", direction, self.wind], " "), q.WIND))
        if gusts := values_of(coming, q.GUSTS):
            facts.append((f"gusts {number(max(gusts))}", q.GUSTS))
        return facts
