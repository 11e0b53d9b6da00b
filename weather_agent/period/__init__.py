"""From words such as "Saturday at 5pm" to exact hours on a place's own clock.

`spelling` reduces the text to one way of writing. `dates`, `days` and `hours` each read one kind of
phrase, in full or not at all. `phrases` puts a day and its hours together, and `ranges` joins two.
"""

from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import Period

__all__ = ["Period", "resolve_period"]
