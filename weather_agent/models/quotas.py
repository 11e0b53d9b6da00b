"""Which daily quotas are spent, so that no process asks those models again today."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from weather_agent.models.failures import ReplyError
from weather_agent.services.store import Entry, Store


@dataclass(frozen=True)
class ModelQuotas:
    store: Store
    now: datetime

    def refuse_if_spent(self, quota: str) -> None:
        spent = self.store.get(quota)
        if spent and _googles_day(spent.stored_at) == _googles_day(self.now):
            raise ReplyError(spent.value)

    def note(self, quota: str, failure: ReplyError) -> None:
        if failure.spent:
            self.store.put(quota, Entry(str(failure), self.now))


def _googles_day(moment: datetime) -> date:
    """Google's daily quotas start again at midnight Pacific time."""
    return moment.astimezone(ZoneInfo("America/Los_Angeles")).date()
