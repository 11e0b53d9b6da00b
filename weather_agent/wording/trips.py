"""A commute, or other single hours at one or two places: each in a sentence, by the worse place."""

from collections.abc import Sequence
from datetime import datetime
from statistics import fmean

from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import DISCOMFORT_MARGIN, unpleasantness
from weather_agent.facts.levels import values_of
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.question import GeneralSubject, Question
from weather_agent.weather import quantities as q
from weather_agent.wording import amounts
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, joined, listed, spread

Trip = Sequence[Phraser]  # the ends of a route at one time
GENERAL_SUBJECTS = (GeneralSubject.WEATHER, GeneralSubject.BAD_WEATHER, GeneralSubject.UMBRELLA)
FALLING = (q.PRECIPITATION, q.SNOWFALL, q.CHANCE)


def suits_trips(question: Question) -> bool:
    """Whether `trips` answers it. That opens with whether it is wet or icy."""
    subject = question.subject
    if isinstance(subject, GeneralSubject):
        return subject in GENERAL_SUBJECTS
    return subject is c.ICE or (question.quantity in FALLING and subject is not c.THUNDER)


def trips(phrasers: Sequence[Phraser], *, choose: bool) -> Reply:
    """When asked to `choose`, the better time comes first."""
    on_the_clock: dict[datetime, list[Phraser]] = {}
    for phraser in phrasers:
        on_the_clock.setdefault(phraser.scope.start.replace(tzinfo=None), []).append(phraser)
    by_time = {ends[0].name: ends for ends in on_the_clock.values()}
    lines = [f"{capital(name)}: {_trip(ends)}." for name, ends in by_time.items()]
    told = "".join(f"\n- {line}" for line in lines) if lines[2:] else f" {' '.join(lines)}"
    wet = [name for name, ends in by_time.items() if any(_holds(end, c.WET) for end in ends)]
    icy = [name for name, ends in by_time.items() if any(_holds(end, c.ICE) for end in ends)]
    places = listed(dict.fromkeys(phraser.place for phraser in phrasers))
    if choose and len(by_time) > 1:
        scores = {
            name: fmean(unpleasantness(end.scope) for end in ends) for name, ends in by_time.items()
        }
        first, second, *_ = sorted(scores, key=scores.__getitem__)
        close = scores[second] - scores[first] < DISCOMFORT_MARGIN
        return Reply(
            f"{'there is little to choose' if close else f'{first} is the better time'} for "
            f"{places}.{told}"
        )
    troubles = [wet and f"wet at {listed(wet)}", icy and f"ice is possible at {listed(icy)}"]
    return Reply(f"{joined(troubles, ', and ') or 'dry each time'} in {places}.{told}")


def _holds(end: Phraser, condition: c.Condition) -> bool:
    return bool(occurrence(end.scope, condition).holds)


def _trip(ends: Trip) -> str:
    phraser = ends[0]

    def values(quantity: q.Quantity) -> list[float]:
        return [value for end in ends for value in values_of(end.scope, quantity)]

    def where(end: Phraser) -> str:
        return end.where if len(ends) > 1 else ""

    chances, gusts = values(q.CHANCE), values(q.GUSTS)
    wet = listed(amounts.fallen(end) + where(end) for end in ends if amounts.fallen(end))
    dry = "dry" if all(_holds(end, c.DRY) for end in ends) else "no rain data"
    chance = f" ({phraser.amount(max(chances), q.CHANCE)} chance of rain)" if any(chances) else ""
    return joined(
        [
            (wet or dry) + chance,
            spread(values(q.TEMPERATURE), phraser.scope.unit(q.TEMPERATURE)),
            gusts and f"gusts of {phraser.amount(max(gusts), q.GUSTS)}",
            *(f"ice possible{where(end)} (inferred)" for end in ends if _holds(end, c.ICE)),
            any(hour.daylight is False for end in ends for hour in end.scope.hours)
            and "in the dark",
        ]
    )
