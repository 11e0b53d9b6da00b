"""Facts in words: code's own answers, the notices beside any answer, and the model's digest.

`answers` picks the wording for a question's form, and `phraser` gives each sentence its parts.
`glance` has the few words of a card or a table's row. `digests` is what the model is told.
"""

from weather_agent.wording.answers import answer, briefing
from weather_agent.wording.digests import comparison_digest, digest
from weather_agent.wording.notices import SIMULATED, caveats, credit, warning_lines
from weather_agent.wording.phrases import period_label
from weather_agent.wording.status import oneline

__all__ = [
    "SIMULATED",
    "answer",
    "briefing",
    "caveats",
    "comparison_digest",
    "credit",
    "digest",
    "oneline",
    "period_label",
    "warning_lines",
]
