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
            continue
        change = _change(known, alert, now) if wanted(alert) else None
        if _is_lowered(known.alert, alert):
            # Unless the issuer links the two, the worse one may only be missing from this reply.
            known = known.missed(now)
            is_linked = bool(known.alert.ids & {*alert.ids, *alert.replaces})
            change = "lower" if is_linked or change or _is_lifted(known, active, now) else None
        elif change:
            known = KnownWarning(alert=known.alert, eased=known.eased)
        else:
            known = known.continued_by(alert)
        kept.append(known)
        if change:
            news.append(_issued(alert, change, known, active, scope))

    absent, all_clears = _absent([k for k in mine if k not in own.values()], active, scope)
    return Review(told.changed(warnings=kept + absent), news + all_clears)


def _absent(
    records: list[KnownWarning], active: Warnings, scope: Scope
) -> tuple[list[KnownWarning], list[News]]:
    """The new records of the warnings that this reply lacks, and news of those that are over."""
    now, lifted, in_doubt = scope.now, [], []
    for record in records:
        known = record if active.incomplete else record.missed(now)
        if _is_lifted(known, active, now):
            lifted.append(known.changed(eased=True))
        else:
            in_doubt.append(known)
    news = []
    for known in lifted:
        old = known.alert
        standing = [other for other in active.alerts if _may_stand_for(old, other, now)]
        may_return = any(_may_stand_for(old, other.alert, now) for other in in_doubt)
        is_relief = all(_is_lowered(old, other) for other in standing)
        if now < _end(old, now) and is_relief and not may_return:
            news.append(_lifted(known, standing, active, scope))
    return lifted + in_doubt, news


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
    if _starts_sooner(old, new, now):
        return "sooner"
    length = _end(old, now) - (old.start or old.issued or now - FOREVER)
    if _end(new, now) - _end(old, now) < min(EXTENDED, length / 2):
        return None
    postponed = old.start and new.start and now < old.start < new.start
    return "later" if postponed else "longer"


def _starts_sooner(old: Alert, new: Alert, now: datetime) -> bool:
    return max(new.start or now, now) <= (old.start or now) - SOONER


def _is_lowered(old: Alert, new: Alert) -> bool:
    """People change their plans for a severe warning, so they need to know when it no longer is."""
    return old.grade >= Grade.SEVERE and new.grade < old.grade


def _issued(
    alert: Alert, change: Change, known: KnownWarning | None, active: Warnings, scope: Scope
) -> News:
    now = scope.now
    due: datetime | None
    if known and change == "lower" and not _starts_sooner(known.alert, alert, now):
        due = known.alert.end if _end(alert, now) > _end(known.alert, now) else None
    elif known and change in ("longer", "later"):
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


def _lifted(known: KnownWarning, milder: list[Alert], active: Warnings, scope: Scope) -> News:
    item = say.warning_lifted(scope, active, known.alert, milder)
    about = item.what, known.alert.start, known.alert.end
    return News(item, lambda told: told.with_warning(known, None), about=about)


def _may_stand_for(old: Alert, other: Alert, now: datetime) -> bool:
    """Whether `other` is for the same hours, and of the same kind of danger or a graver one."""
    related = not old.hazards or bool(old.hazards & other.hazards) or other.grade > old.grade
    return related and other.overlaps(max(old.start or now, now), _end(old, now))


def _end(alert: Alert, now: datetime) -> datetime:
    return alert.end or now + FOREVER
