"""From words such as "Saturday at 5pm" or "weekday mornings" to hours on a place's own clock.

Finding:  `finder` finds a time in a sentence. `spelling` reduces its `words` to one way of writing.
Reading:  `dates`, `holidays`, `days` and `hours` each read one kind of phrase in full.
          `phrases` puts a day and its hours together, and `ranges` joins two into a `stretch`.
          `routines` reads what repeats, and `commute` a user's own trips.
Result:   `resolve` makes one `Period` of all that a phrase `lists` and rules out. A `timetable` is
          the weekly pattern of such a period.
"""

from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import Period

__all__ = ["Period", "resolve_period"]
