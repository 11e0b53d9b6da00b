"""When something starts, stops, last happened, and for how long, in words."""

from datetime import timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.levels import level
from weather_agent.facts.occurrences import Spell, days_with, first_day, occurrence
from weather_agent.facts.question import Question
from weather_agent.period.hours import PARTS
from weather_agent.weather import quantities as q
from weather_agent.wording import amounts
from weather_agent.wording.glance import Glance
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, counted, joined, listed, long_date
from weather_agent.wording.verdicts import name_of, reason, whether


def start(phraser: Phraser, condition: Condition, question: Question) -> Reply:
    onward = phraser.of(phraser.scope.ahead.onward)
    if question.per:
        return _days(onward, condition, question)
    spells = [s for s in occurrence(onward.scope, condition).spells if s.length >= question.lasting]
    if not spells:
        if question.lasting and occurrence(onward.scope, condition).known:
            length = _length(question.lasting)
            return Reply(
                f"I find no {name_of(phraser, condition).word} spell of "
                f"{length}{onward.place_and_time}.",
                False,
            )
        return whether(onward, condition)

    first, *later = spells
    word, noun = name_of(_during(phraser, first), condition)
    lasts = _lasts(onward, first, condition)
    if first.start <= phraser.scope.now and not phraser.scope.past:
        now = f"there is {word}" if noun else f"it is {word}"
        again = f" Then again from {onward.moment(later[0].start)}." if later else ""
        joint = ", and it " if noun else " and "
        return Reply(f"{now}{phraser.where} now{lasts and joint + lasts}.{again}", True)
    begins = onward.moment(first.start)
    if first.start == onward.scope.start:  # it may have begun before the hours looked at
        what = f"there {phraser.is_or_was} already" if noun else f"it {phraser.is_or_was} already"
        opening = f"{what} {word}{phraser.where} at {begins}"
        lasts = lasts and f"it {lasts}"
    elif not noun:
        turns = "turned" if phraser.scope.past else "turns"
        if condition is c.THAW:
            turns = "rose" if phraser.scope.past else "rises"
        opening = f"it {turns} {word}{phraser.where} at about {begins}"
    elif phraser.long and not phraser.scope.past:
        which = "next" if phraser.scope.current else "first"
        opening = f"the {which} {word}{phraser.where} comes at about {begins}"
    else:
        opening = (
            f"the {word}{phraser.where} start{'ed' if phraser.scope.past else 's'} "
            f"at about {begins}"
        )
    if condition.quantity is q.TEMPERATURE and condition is not c.ICE and later:
        return Reply(f"{opening}. {_peak(onward, condition)}", True)
    why = reason(_during(phraser, first).without_place_or_time, condition)
    return Reply(f"{joined([opening, lasts], ' and ')}{why}.", True)


def stop(phraser: Phraser, condition: Condition) -> Reply:
    scope = phraser.scope.ahead
    onward = phraser.of(scope.onward)
    found = occurrence(onward.scope, condition)
    # A break of half an hour is worth telling to someone who is waiting for one.
    spells = found.spells if scope.instant and scope.lulls else found.unbroken
    within = [spell for spell in spells if spell.start < scope.end]
    if scope.instant and not within:  # it has not begun
        within = spells[:1]
    if not within:
        if condition.quantity in (q.WIND, q.GUSTS) and condition is not c.STORM:
            return _easing(phraser)
        return Reply(whether(phraser, condition).text)

    first, *others = within
    word, noun = name_of(_during(phraser, first), condition)
    if onward.scope.breaks_off_at(first.end):
        goes_on = f"the {word} goes on" if noun else f"it stays {word}"
        return Reply(
            f"{goes_on}{phraser.where} until at least {onward.moment(first.end, ending=True)}."
        )
    verb = "stopped" if scope.past else "stops"
    what = f"the {word}{phraser.where} {verb}" if noun else f"it {verb} being {word}{phraser.where}"
    if condition.quantity is q.WIND and condition.above:
        what = f"the wind{phraser.where} ease{'d' if scope.past else 's'}"
    text = f"{what} at about {onward.moment(first.end, ending=True)}."
    if first.start > scope.now and (scope.current or first.start > scope.start):
        text += f" It does not start until {onward.moment(first.start)}."
    if others and not (phraser.long or scope.has_gaps):
        returns, ends = Spell(others[0].start, others[-1].end), others[-1].end < onward.scope.end
        text += " It is back on and off " if len(others) > 1 else " It is back "
        text += f"{phraser.span(returns)}." if ends else f"from {onward.moment(returns.start)}."
    return Reply(text)


def last(phraser: Phraser, condition: Condition) -> Reply:
    scope = phraser.scope
    if scope.start >= scope.now:
        return Reply(whether(phraser, condition).text)
    before = phraser.of(scope.between(scope.start, min(scope.end, scope.now)))
    found = occurrence(before.scope, condition)
    word, noun = name_of(phraser, condition)
    if not found.known:
        return phraser.unknown(condition.quantity.name)
    if not found.spells:
        since = long_date(scope.start.date(), year=scope.length > 60 * DAY)
        none = f"there has been no {word}" if noun else f"it has not been {word}"
        return Reply(f"{none}{phraser.where} since {since}, which is as far back as I looked.")
    date = found.dates[-1]
    that_day = phraser.of(before.scope.between(scope.at(date), min(scope.at(date, 24), scope.now)))
    word = name_of(that_day, condition).word
    what = f"the last {word}{phraser.where} was" if noun else f"it was last {word}{phraser.where}"
    why = _why(that_day, condition)
    so_far = " so far" if why and date == scope.today and condition.quantity.is_summed else ""
    return Reply(f"{what} {phraser.on(date)}{why}{so_far}.")


def duration(phraser: Phraser, condition: Condition) -> Reply:
    found = occurrence(phraser.scope.ahead, condition)
    if not found.spells or phraser.scope.length <= HOUR:
        return Reply(whether(phraser, condition).text)
    word, noun = name_of(phraser.ahead, condition)
    if not phraser.scope.hours:
        length = counted(len(found.dates), "day")
    elif found.duration < HOUR:
        length = counted(found.duration.seconds // 60, "minute")
    else:
        length = counted(round(found.duration / HOUR), "hour")
    ahead = phraser.ahead
    if noun:
        text = ahead.total(f"{length} of {word}", found, placed=True)
    else:
        in_all = " in all" if ahead.takes_days(found) else ""
        text = f"it {phraser.to_be} {word} for {length}{in_all}{ahead.placed(found)}"
    return Reply(f"{text}{_why(ahead, condition)}.")


def _days(phraser: Phraser, condition: Condition, question: Question) -> Reply:
    """The next such day or night; or all of them, in a period that was named."""
    scope, nights = phraser.scope, question.per == "night"
    days = scope.by_night() if nights else scope.by_day()
    if nights and not days:  # the data ends before the small hours
        evening = scope.between(*(scope.at(scope.dates[-1], hour) for hour in PARTS["evening"]))
        return whether(phraser.of(evening) if evening.length else phraser, condition)
    if len(days) == 1:
        return whether(phraser.of(days[0]), condition)

    one, several = (_kind(phraser, condition, f"{question.per}{s}") for s in ("", "s"))
    if not (first := first_day(scope, condition, nights=nights)):
        if days_with(days, condition):  # only the one that has begun
            return Reply(f"there is no further {one}{phraser.place_and_time}.", False)
        # The figures of the whole period are no reason if some of its hours meet the condition.
        why = "" if occurrence(scope, condition).spells else _why(phraser, condition)
        return Reply(f"there {phraser.is_or_was} no {one}{phraser.place_and_time}{why}.", False)
    name, brief = phraser.of(first).name, Glance(first).in_brief()
    if question.open_ended:
        return Reply(f"{name} is the next {one}{phraser.where}: {brief}.", True)
    found = days_with(days, condition)
    if len(found) == len(days) and not nights:
        return whether(phraser, condition)
    if len(found) == 1:
        only = f"{phraser.is_or_was} the only {one}"
        return Reply(f"{name} {only}{phraser.place_and_time}: {brief}.", True)
    names = listed(phraser.of(day).name for day in found)
    are = "were" if scope.past else "are"
    return Reply(
        f"the {several}{phraser.place_and_time} {are} {names}. {capital(name)}: {brief}.", True
    )


def _kind(phraser: Phraser, condition: Condition, days: str) -> str:
    """As in "dry days", "night with frost" or "day of 20°C or warmer"."""
    word, noun = name_of(phraser, condition)
    if noun:
        return f"{days} with {word}"
    if condition is c.THAW:
        return f"{days} {word}"
    return f"{word} {days}" if condition.unit is None else f"{days} of {word}"


def _why(phraser: Phraser, condition: Condition) -> str:
    """The figures of a whole period say nothing of a few sunny or calm hours in it."""
    return "" if condition.needs == "most" else reason(phraser, condition)


def _during(phraser: Phraser, spell: Spell) -> Phraser:
    return phraser.of(phraser.scope.between(*spell))


def _lasts(phraser: Phraser, spell: Spell, condition: Condition) -> str:
    if condition.daylight and spell.start > phraser.scope.now:
        return ""
    last_day = (spell.end - timedelta(seconds=1)).date()
    same_day = spell.start.date() == last_day
    end = phraser.clock(spell.end) if same_day else phraser.moment(spell.end, ending=True)
    if name_of(phraser, condition).noun:
        verb = "lasted" if phraser.scope.past else "lasts"
    else:
        verb = "stayed so" if phraser.scope.past else "stays so"
    until = "until at least" if phraser.scope.breaks_off_at(spell.end) else "until"
    return f"{verb} {until} {end}"


def _peak(phraser: Phraser, condition: Condition) -> str:
    """Name the first hour whose rounded temperature is the extreme. A later one may be 0.1 more."""
    readings, _ = phraser.scope.readings(q.TEMPERATURE)
    word, pick = ("Warmest", max) if condition.above else ("Coldest", min)
    figure = phraser.amount(pick(reading.value for reading in readings), q.TEMPERATURE)
    first = next(r.start for r in readings if phraser.amount(r.value, q.TEMPERATURE) == figure)
    return f"{word}{phraser.at(first)}: {figure}."


def _easing(phraser: Phraser) -> Reply:
    """Say when the wind eases in a period that is never windy: from its peak to its next lull."""
    ahead = phraser.of(phraser.scope.ahead.onward if phraser.scope.instant else phraser.scope.ahead)
    wind = level(ahead.scope, q.WIND)
    after = wind and level(ahead.scope.between(wind.high.start, ahead.scope.end), q.WIND)
    if not (wind and after):
        return amounts.amount(phraser, q.WIND)
    peak = ahead.timed_high(q.WIND)
    if ahead.amount(wind.low.value, q.WIND) == ahead.amount(wind.high.value, q.WIND):
        return amounts.amount(phraser, q.WIND)
    if ahead.amount(after.low.value, q.WIND) == ahead.amount(wind.high.value, q.WIND):
        return Reply(
            f"the wind{ahead.place_and_time} does not ease: it is strongest at the end, {peak}."
        )
    lull = f"{phraser.amount(after.low.value, q.WIND)}{ahead.at(after.low.start)}"
    return Reply(f"the wind{ahead.place_and_time} eases to {lull}, from {peak}.")


def _length(length: timedelta) -> str:
    return counted(length / DAY, "day") if length >= DAY else counted(length / HOUR, "hour")
