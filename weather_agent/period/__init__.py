"""From words such as "Saturday at 5pm" or "weekday mornings" to hours on a place's own clock.

`finder` finds the words in a sentence, and `spelling` reduces them to one way of writing. `dates`,
`days` and `hours` each read one kind of phrase, in full or not at all. `phrases` puts a day and its
hours together, and `ranges` joins two into a `stretch`. `routines` reads what repeats, and
`resolve` makes one `Period` of all that a phrase lists and rules out. A `timetable` is the weekly
pattern of such a period.
"""

from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import Period

__all__ = ["Period", "resolve_period"]
