"""Reports in words. Every sentence that code writes about the weather comes from here."""

from weather_agent.wording.answers import answer, briefing
from weather_agent.wording.bounds import Bound
from weather_agent.wording.digests import digest
from weather_agent.wording.notices import SIMULATED, caveats, credit, warning_lines
from weather_agent.wording.phrases import period_label
from weather_agent.wording.status import oneline
from weather_agent.wording.topics import Topic

__all__ = [
    "SIMULATED",
    "Bound",
    "Topic",
    "answer",
    "briefing",
    "caveats",
    "credit",
    "digest",
    "oneline",
    "period_label",
    "warning_lines",
]
