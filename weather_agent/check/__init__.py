"""The check: holds a text against the reports that it was written from.

    reading   `layout` cuts a text into sentences, and `clauses` a sentence into clauses of
              tokens: `figures`, `days`, `hours`, `places`, and words of a `vocabulary`
    scoping   `scopes` lists where and when a clause could mean, and `data` cuts reports to fit
    judging   `amounts` (with `claims` and `values`), `states` (with `stances`), `comparisons`,
              `courses`, `warnings` and `particulars` ask `facts`, but for the `exemptions`
    telling   `corrections` says what the data holds

`faults` walks through all that. `conduct` holds a draft to the calls and the question.
Rejecting a true answer costs a model request, so unclear wording gets the benefit of the doubt.
"""

from weather_agent.check.faults import find_faults

__all__ = ["find_faults"]
