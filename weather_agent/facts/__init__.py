"""What can be said about reports, as typed values. Nothing here reads or writes a sentence.

"Will it rain on Saturday?" and "It will rain on Saturday" are the same thing to work out, so code's
answers, the model's digest and the check all ask here.

    what is asked about   a `Quantity` (temperature) or a `Condition` on one (frost)
    where and when        a `Scope`: a report, or some of its hours
    how it is asked       a `Form`: whether, how much, when it starts, which is most...
    what comes back       `Stats`, an `Occurrence`, a `Ranking` or a `Trend`

All totals and runs of hours are worked out here, so that words, tables and charts agree.
"""
