"""The check compares a text with the reports that it was written from.

Start at `faults.disputes`, which takes four steps:

1. `reading/` cuts the text into clauses of tokens. Each token has one of the `kinds`, and the
   `vocabulary` of the text's language says which words have which.
2. `judging/topic` keeps the clauses that are about the weather that was looked up.
3. `scopes` lists the places and times that a clause could mean, and `data` cuts the reports to fit.
4. A judge in `judging/` tests each claim. It passes if it is true of any of those places and times.
   If not, `corrections` says what the data holds. An opening yes or no is tested as the claim of
   the question that it answers.

Rejecting a true answer costs a model request, so unclear wording gets the benefit of the doubt.
If the model cannot mend its draft, `revision` replaces the disputed sentences. Apart from this,
`actions` compares a draft with the question and the calls that were made.
"""

from weather_agent.check.faults import find_faults
from weather_agent.check.vocabulary import language_of

__all__ = ["find_faults", "language_of"]
