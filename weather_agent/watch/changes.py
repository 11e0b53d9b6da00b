"""Following a forecast itself, against the one that was last told."""

from weather_agent.basics.clock import HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.changes import differences, paired
from weather_agent.facts.scope import Scope
from weather_agent.watch.news import News, Review
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import Watch
from weather_agent.wording import watches as say

# So that a wavering forecast is not told at each check, a change that comes so soon after a
# message has to last.
SOON_AFTER = 12 * HOUR
MUST_LAST = 3 * HOUR


def review(watch: Watch, told: SentState, scope: Scope) -> Review:
    now = scope.now
    if all(hour.temperature is None for hour in scope.hours):
        raise ServiceError("The forecast has gaps.")
    pair = paired(scope, told.hours)
    # Hours that come into reach are added. The others stay as told, so that small steps add up.
    known = {hour.time: hour for hour in told.hours}
    told = told.changed(hours=[known.get(hour.time, hour) for hour in scope.hours])
    if not (pair and differences(pair)):
        return Review(told.changed(at=told.at if pair else now, doubted=None), [])

    since = told.doubted or now
    told = told.changed(doubted=since)
    if watch.first.at < told.at > now - SOON_AFTER and now - since < MUST_LAST:
        return Review(told, [])
    hours = scope.hours
    news = News(
        say.changed(pair, told.at),
        lambda told: told.changed(at=now, hours=hours, doubted=None),
        due=scope.start + scope.length / 2,
    )
    return Review(told, [news])
