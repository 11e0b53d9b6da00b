"""Following official warnings: which are new, worse or sooner, and which are really over.

Where there is doubt, a warning is sent and an all-clear is not.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts.scope import Scope
from weather_agent.watch.news import News, Review, in_time_for
from weather_agent.watch.told import KnownWarning, SentState
from weather_agent.weather.alerts import Alert, Grade, Warnings
from weather_agent.wording import watches as say
from weather_agent.wording.watches import Change

SOONER = HOUR
EXTENDED = 3 * HOUR  # or half its length, for a short warning
# Feeds drop a warning for a reply or two, and then have it again.
GONE_REPLIES = 3
GONE_TIME = timedelta(minutes=45)
FOREVER = 3650 * DAY


def review(
    told: SentState,
    told_nearby: Sequence[SentState],
    active: Warnings,
    wanted: Callable[[Alert], bool],
    scope: Scope,
) -> Review:
    """`told_nearby` is what the same recipient knows from other watches on this place."""
    now = scope.now
    # A record outlives its warning, which may have been extended by too little to tell.
    mine = [known for known in told.warnings if now < _end(known.alert, now) + EXTENDED]
    # A stale reply can bring back what an update has replaced.
    outdated = {id for known in mine for id in set(known.alert.replaces) - known.alert.ids}
    alerts = [alert for alert in active.alerts if not alert.ids & outdated]
    own = _paired(alerts, mine, now)
    pairs = own
    for other in told_nearby:
        pairs = _paired(alerts, other.warnings, now) | pairs

    kept, news = [], []
    for alert in alerts:
        if alert not in own and not wanted(alert):
            continue
        if not (known := pairs.get(alert)):
            news.append(_issued(alert, "new", None, active, scope))
        elif wanted(alert) and (change := _change(known, alert, now)):
            kept.append(present := KnownWarning(alert=known.alert, eased=known.eased))
            news.append(_issued(alert, change, present, active, scope))
        else:
            kept.append(known.continued_by(alert))

    absent = [known for known in mine if known not in own.values()]
    if not active.incomplete:
        absent = [known.missed(now) for known in absent]
    absent = [known.lifted() if _is_lifted(known, active, now) else known for known in absent]
    lifted = [known for known in absent if _is_lifted(known, active, now)]
    standing = [*active.alerts, *(known.alert for known in absent if known not in lifted)]
    for known in lifted:
        danger_remains = any(_may_stand_for(known.alert, other, now) for other in standing)
        if now < _end(known.alert, now) and not danger_remains:
            news.append(_all_clear(known, active, scope))
    return Review(told.changed(warnings=kept + absent), news)


# Which alert continues which


def _is_same_event(old: Alert, new: Alert, now: datetime) -> bool:
    return bool(old.ids & new.ids)


def _is_replaced_by(old: Alert, new: Alert, now: datetime) -> bool:
    return bool(old.ids & set(new.replaces))


def _is_reissued_as(old: Alert, new: Alert, now: datetime) -> bool:
    """Some issuers give each message a new id, and do not say which one it follows."""
    two_events = old.event_id and new.event_id
    touch = (old.start or now) <= _end(new, now) and (new.start or now) <= _end(old, now)
    return old.event == new.event and touch and not two_events


def _paired(
    alerts: list[Alert], records: list[KnownWarning], now: datetime
) -> dict[Alert, KnownWarning]:
    """One to one: by the surest link first, and among equals the most alike."""

    def difference(pair: tuple[Alert, KnownWarning]) -> tuple[bool, bool, timedelta]:
        new, old = pair[0], pair[1].alert
        starts, ends = (new.start or now) - (old.start or now), _end(new, now) - _end(old, now)
        return new.event != old.event, new.grade != old.grade, abs(starts) + abs(ends)

    candidates = sorted(((alert, known) for alert in alerts for known in records), key=difference)
    pairs: dict[Alert, KnownWarning] = {}
    for linked in (_is_same_event, _is_replaced_by, _is_reissued_as):
        for alert, known in candidates:
            free = alert not in pairs and known not in pairs.values()
            if free and linked(known.alert, alert, now):
                pairs[alert] = known
    return pairs


# What is worth a message


def _change(known: KnownWarning, new: Alert, now: datetime) -> Change | None:
    """A warning is issued anew with each change of wording, and most of those are not news."""
    old = known.alert
    if old.event != new.event or (old.event_id and new.event_id and old.event_id != new.event_id):
        return "replacing"
    if new.gravity > old.gravity:
        return "worse"
    if known.eased and new.gravity == old.gravity and new.message_id != old.message_id:
        return "again"
    if max(new.start or now, now) <= (old.start or now) - SOONER:
        return "sooner"
    length = _end(old, now) - (old.start or old.issued or now - FOREVER)
    if _end(new, now) - _end(old, now) < min(EXTENDED, length / 2):
        return None
    postponed = old.start and new.start and now < old.start < new.start
    return "later" if postponed else "longer"


def _issued(
    alert: Alert, change: Change, known: KnownWarning | None, active: Warnings, scope: Scope
) -> News:
    now = scope.now
    if known and change in ("longer", "later"):
        due = known.alert.end
    elif alert.grade >= Grade.SEVERE:
        due = now
    else:
        due = in_time_for(alert.start or now, alert.end, now)
    return News(
        say.warning(scope, active, alert, change, known.alert if known else None),
        lambda told: told.with_warning(known, KnownWarning.of(alert)),
        due,
        gravity=1 + sum(alert.gravity),
        about=alert,
    )


def _is_lifted(known: KnownWarning, active: Warnings, now: datetime) -> bool:
    gone = known.misses >= GONE_REPLIES and now - (known.missing_since or now) >= GONE_TIME
    return gone or bool(known.alert.ids & active.cancelled)


def _all_clear(known: KnownWarning, active: Warnings, scope: Scope) -> News:
    item = say.warning_lifted(scope, active, known.alert)
    about = item.what, known.alert.start, known.alert.end
    return News(item, lambda told: told.with_warning(known, None), about=about)


def _may_stand_for(old: Alert, other: Alert, now: datetime) -> bool:
    """Whether `other` is for the same hours, and of the same kind of danger or a graver one."""
    related = not old.hazards or bool(old.hazards & other.hazards) or other.grade > old.grade
    return related and other.overlaps(max(old.start or now, now), _end(old, now))


def _end(alert: Alert, now: datetime) -> datetime:
    return alert.end or now + FOREVER
