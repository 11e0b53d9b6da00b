"""The check: holds a text against the reports that it was written from.

1. `layout` cuts the text into sentences, under their headings.
2. `reading` finds what is in each: `figures`, `places`, `times` and cue `words`.
3. `claims` and `relations` say what a figure asserts, and `context` of which place and time.
4. `judge` and `sky` compare that with the `facts`, unless one of the `exemptions` applies.
5. `corrections` says what would have been right.

Rejecting a true answer costs a model request, so unclear wording gets the benefit of the doubt.
"""

from weather_agent.check.faults import find_faults

__all__ = ["find_faults"]
