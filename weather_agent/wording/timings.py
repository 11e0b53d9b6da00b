"""When something starts, stops, last happened, and for how long, in words."""

from datetime import timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.levels import level
from weather_agent.facts.occurrences import Spell, first_day, occurrence
from weather_agent.facts.question import Question
from weather_agent.weather import quantities as q
from weather_agent.wording import amounts, overview
from weather_agent.wording.phrases import counted, long_date
from weather_agent.wording.verdicts import name_of, reason, whether
from weather_agent.wording.voice import Reply, Voice


def start(voice: Voice, condition: Condition, question: Question) -> Reply:
    onward = voice.of(voice.scope.ahead.onward)
    if question.per:
        return _next_day(onward, condition, question.per)
    spells = [s for s in occurrence(onward.scope, condition).spells if s.length >= question.lasting]
    if not spells:
        if question.lasting and occurrence(onward.scope, condition).known:
            length = _length(question.lasting)
            return Reply(
                f"I find no {name_of(voice, condition).word} spell of {length}{onward.there}.",
                False,
            )
        return whether(onward, condition)

    first, *later = spells
    word, noun = name_of(_during(voice, first), condition)
    lasts = _lasts(onward, first, condition)
    if first.start <= voice.scope.now:
        now = f"there is {word}" if noun else f"it is {word}"
        again = f" Then again from {onward.moment(later[0].start)}." if later else ""
        return Reply(f"{now}{voice.where} now{lasts}.{again}", True)
    begins = onward.moment(first.start)
    if not noun:
        opening = f"it turns {word}{voice.where} at about {begins}"
    elif voice.long and not voice.scope.past:
        which = "next" if voice.scope.current else "first"
        opening = f"the {which} {word}{voice.where} comes at about {begins}"
    else:
        opening = (
            f"the {word}{voice.where} start{'ed' if voice.scope.past else 's'} at about {begins}"
        )
    if condition.quantity is q.TEMPERATURE and condition is not c.ICE and later:
        return Reply(f"{opening}. {_peak(onward, condition)}", True)
    return Reply(f"{opening}{lasts}{reason(_during(voice, first).again, condition)}.", True)


def stop(voice: Voice, condition: Condition) -> Reply:
    scope = voice.scope.ahead
    onward = voice.of(scope.onward)
    spells = occurrence(onward.scope, condition).unbroken
    within = [spell for spell in spells if spell.start < scope.end]
    if scope.instant and not within:  # it has not begun
        within = spells[:1]
    if not within:
        if condition.quantity in (q.WIND, q.GUSTS):
            return _easing(voice)
        return Reply(whether(voice, condition).text)

    first, *others = within
    word, noun = name_of(_during(voice, first), condition)
    if onward.scope.breaks_off_at(first.end):
        goes_on = f"the {word} goes on" if noun else f"it stays {word}"
        return Reply(
            f"{goes_on}{voice.where} until at least {onward.moment(first.end, ending=True)}."
        )
    verb = "stopped" if scope.past else "stops"
    what = f"the {word}{voice.where} {verb}" if noun else f"it {verb} being {word}{voice.where}"
    if condition.quantity is q.WIND and condition.above:
        what = f"the wind{voice.where} ease{'d' if scope.past else 's'}"
    text = f"{what} at about {onward.moment(first.end, ending=True)}."
    if first.start > scope.now and (scope.current or first.start > scope.start):
        text += f" It starts at {onward.moment(first.start)}."
    if others and not (voice.long or scope.has_gaps):
        returns, ends = Spell(others[0].start, others[-1].end), others[-1].end < onward.scope.end
        text += " It is back on and off " if len(others) > 1 else " It is back "
        text += f"{voice.span(returns)}." if ends else f"from {onward.moment(returns.start)}."
    return Reply(text)


def last(voice: Voice, condition: Condition) -> Reply:
    scope = voice.scope
    if scope.start >= scope.now:
        return Reply(whether(voice, condition).text)
    before = voice.of(scope.between(scope.start, min(scope.end, scope.now)))
    found = occurrence(before.scope, condition)
    word, noun = name_of(voice, condition)
    if not found.known:
        return voice.unknown(condition.quantity.name)
    if not found.spells:
        since = long_date(scope.start.date(), year=scope.length > 60 * DAY)
        none = f"there has been no {word}" if noun else f"it has not been {word}"
        return Reply(f"{none}{voice.where} since {since}, which is as far back as I looked.")
    date = found.dates[-1]
    that_day = voice.of(before.scope.between(scope.at(date), min(scope.at(date, 24), scope.now)))
    word = name_of(that_day, condition).word
    what = f"the last {word}{voice.where} was" if noun else f"it was last {word}{voice.where}"
    return Reply(f"{what} {voice.on(date)}{reason(that_day, condition)}.")


def duration(voice: Voice, condition: Condition) -> Reply:
    found = occurrence(voice.scope.ahead, condition)
    if not found.spells:
        return Reply(whether(voice, condition).text)
    word, noun = name_of(voice.ahead, condition)
    length = (
        counted(round(found.duration / HOUR), "hour")
        if voice.scope.hours
        else counted(len(found.dates), "day")
    )
    what = (
        f"{length} of {word}{voice.there}"
        if noun
        else f"it {voice.be} {word} for {length}{voice.there}"
    )
    when = voice.ahead.during(found)
    return Reply(f"{what}{when and ','}{when}{reason(voice.ahead, condition)}.")


def _next_day(voice: Voice, condition: Condition, per: str) -> Reply:
    word, noun = name_of(voice, condition)
    kind = f"{per} with {word}" if noun else f"{word} {per}"
    if condition.unit is not None and not noun:
        kind = f"{per} of {word}"
    if not (found := first_day(voice.scope, condition, nights=per == "night")):
        return Reply(f"there is no {kind}{voice.there}{reason(voice, condition)}.", False)
    day = voice.of(found)
    return Reply(f"{day.name} is the next {kind}{voice.where}: {overview.in_brief(day)}.", True)


def _during(voice: Voice, spell: Spell) -> Voice:
    return voice.of(voice.scope.between(*spell))


def _lasts(voice: Voice, spell: Spell, condition: Condition) -> str:
    if condition.daylight and spell.start > voice.scope.now:
        return ""
    last_day = (spell.end - timedelta(seconds=1)).date()
    same_day = spell.start.date() == last_day
    end = voice.clock(spell.end) if same_day else voice.moment(spell.end, ending=True)
    if name_of(voice, condition).noun:
        verb = "lasted" if voice.scope.past else "lasts"
    else:
        verb = "stayed so" if voice.scope.past else "stays so"
    until = "until at least" if voice.scope.breaks_off_at(spell.end) else "until"
    return f" and {verb} {until} {end}"


def _peak(voice: Voice, condition: Condition) -> str:
    """Name the first hour whose rounded temperature is the extreme. A later one may be 0.1 more."""
    readings, _ = voice.scope.readings(q.TEMPERATURE)
    word, pick = ("Warmest", max) if condition.above else ("Coldest", min)
    figure = voice.amount(pick(reading.value for reading in readings), q.TEMPERATURE)
    first = next(r.start for r in readings if voice.amount(r.value, q.TEMPERATURE) == figure)
    return f"{word}{voice.at(first)}: {figure}."


def _easing(voice: Voice) -> Reply:
    """Say when the wind eases in a period that is never windy: from its peak to its next lull."""
    ahead = voice.of(voice.scope.ahead.onward if voice.scope.instant else voice.scope.ahead)
    wind = level(ahead.scope, q.WIND)
    after = wind and level(ahead.scope.between(wind.high.start, ahead.scope.end), q.WIND)
    if not (wind and after):
        return amounts.amount(voice, q.WIND)
    peak = amounts.timed_high(ahead, q.WIND)
    if after.low.start == wind.high.start:
        return Reply(f"the wind{ahead.there} does not ease: it is strongest at the end, {peak}.")
    lull = f"{voice.amount(after.low.value, q.WIND)}{ahead.at(after.low.start)}"
    return Reply(f"the wind{ahead.there} eases to {lull}, from {peak}.")


def _length(length: timedelta) -> str:
    return counted(length / DAY, "day") if length >= DAY else counted(length / HOUR, "hour")
