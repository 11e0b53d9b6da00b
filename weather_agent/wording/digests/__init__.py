"""A report as text for a language model.

Requests are scarce and bytes are not, so the model is given enough to answer from one lookup. A
model copies better than it derives, so summaries come first, ready to quote. Up to two days then
have a row for every hour. A longer period has a line for each day, or for each month.
"""

from weather_agent.wording.digests.compared import comparison_digest
from weather_agent.wording.digests.report import SHOWN, digest

__all__ = ["SHOWN", "comparison_digest", "digest"]
