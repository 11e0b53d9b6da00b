"""Which is most, and which way things are going, in words."""

from collections.abc import Sequence

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts.comparisons import choices, compared, trend
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Question
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.wording import amounts
from weather_agent.wording.glance import Glance
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, joined, listed
from weather_agent.wording.searches import purpose

# quantity: (the stem for more of it, and for less), to which "er" or "est" is added
STEMS = {
    q.CHANCE: ("wett", "dri"),
    q.TEMPERATURE: ("warm", "cold"),
    q.FEELS_LIKE: ("warm", "cold"),
    q.SEA_TEMPERATURE: ("warm", "cold"),
    q.PRECIPITATION: ("wett", "dri"),
    q.SNOWFALL: ("snowi", "low"),
    q.WIND: ("windi", "calm"),
    q.GUSTS: ("gusti", "calm"),
    q.CLOUD: ("cloudi", "clear"),
    q.SUNSHINE: ("sunni", "dull"),
    q.DEW_POINT: ("muggi", "fresh"),
}
MOST_NAMED = 3


def compare(phrasers: Sequence[Phraser], question: Question) -> Reply | None:
    """Say which scope wins, or None if the data cannot tell. "Yes" means that the first does."""
    scopes = [phraser.scope for phraser in phrasers]
    if not (ranked := compared(question, scopes)):
        return None
    by_scope = {phraser.scope: phraser for phraser in phrasers}
    order = [(by_scope[scope], value) for scope, value in ranked.entries]
    one_place = len({scope.report.place for scope in scopes}) == 1
    one_period = len({phraser.period for phraser in phrasers}) == 1
    shared = phrasers[0].where if one_place else phrasers[0].when if one_period else ""

    def name(phraser: Phraser) -> str:
        return (
            phraser.name if one_place else phraser.place if shared else phraser.place + phraser.when
        )

    def apart(phraser: Phraser) -> str:
        return phraser.when if one_place else phraser.where if shared else phraser.place_and_time

    most, verdict = question.wants_most, None
    if question.yes_or_no and not ranked.tied:
        verdict = order[0][0] is phrasers[0]
        if not verdict and len(order) == 2:  # then tell it of the one that was asked about
            order, most = order[::-1], not most
    (leader, best), *rest = order
    if not (quantity := question.quantity):
        briefs = " ".join(f"{capital(name(v))}: {Glance(v.scope).in_brief()}." for v, _ in order)
        word = _word(question, most, superlative=len(order) > 2)
        opening = (
            "there is little in it" if ranked.tied else f"{name(leader)} {leader.is_or_was} {word}"
        )
        return Reply(f"{opening}{shared}. {briefs}", verdict)

    others = listed(
        _figure(phraser, quantity, value, bare=True) + apart(phraser) for phraser, value in rest
    )
    figure = _figure(leader, quantity, best)
    if ranked.tied:
        same = len({_figure(phraser, quantity, value) for phraser, value in order}) == 1
        everywhere = "each time" if one_place else "in both" if len(order) == 2 else "in each"
        if one_place and all(
            len(scope.dates) == 1 and scope.length > 12 * HOUR for scope in scopes
        ):
            everywhere = "on both days" if len(order) == 2 else "each day"
        figures = f"{figure} {everywhere}" if same else f"{figure}{apart(leader)}, and {others}"
        return Reply(f"about the same{shared}: {figures}.")
    word = _word(question, most, superlative=len(order) > 2)
    return Reply(
        f"{name(leader)} {leader.is_or_was} {word}{shared}: {figure}, against {others}.", verdict
    )


def rank(phraser: Phraser, question: Question) -> Reply | None:
    """The warmest day, the coldest night or the best day of one period."""
    scope, per = phraser.scope, question.per or "day"
    pieces = choices(scope, question)
    if not (ranked := compared(question, pieces)):
        return None
    (first, best), (second, _), *_ = ranked.entries
    word = _word(question, question.wants_most, superlative=True)
    title, titles = (f"{word} day", f"{word} days") if per == "day" else (word, word)
    if not (quantity := question.quantity):
        winner, use = phraser.of(first), purpose(question.activity)
        text = (
            f"{winner.name} {phraser.is_or_was} {title}{use}{phraser.where}: "
            f"{Glance(winner.scope).in_brief()}."
        )
        return Reply(f"{text} {capital(phraser.of(second).name)} comes next.")
    figure = _figure(phraser.of(first), quantity, best)
    equal = [
        phraser.of(s).name
        for s, value in ranked.entries
        if _figure(phraser.of(s), quantity, value) == figure
    ]
    if len(equal) == len(pieces):
        return Reply(
            f"every {per} {phraser.is_or_was} the same{phraser.place_and_time}, with {figure}."
        )
    if len(equal) == 1:
        return Reply(
            f"{equal[0]} {phraser.is_or_was} {title}{phraser.place_and_time}, with {figure}."
        )
    if len(equal) > MOST_NAMED:
        equal[MOST_NAMED:] = [f"{len(equal) - MOST_NAMED} more"]
    verb = "were" if scope.past else "are"
    return Reply(f"{listed(equal)} {verb} {titles}{phraser.place_and_time}, with {figure}.")


def tendency(phraser: Phraser, question: Question) -> Reply | None:
    """Whether it is getting colder, windier or the like."""
    quantity = question.quantity or q.TEMPERATURE
    if not (going := trend(phraser.scope, quantity)):
        return None
    up = question.wants_most
    verdict = (
        going.direction == (1 if up else -1) if isinstance(question.subject, Condition) else None
    )
    rising = going.direction > 0 if going.direction else up
    first, turn = phraser.of(going.first.scope), going.highest if rising else going.lowest
    then = phraser.of(turn.scope)
    start = _figure(first, quantity, going.first.value) + first.when
    end = _figure(then, quantity, turn.value, bare=True) + then.when
    if going.direction and quantity not in STEMS:
        start = _figure(first, quantity, going.first.value, bare=True) + first.when
        way = "rising" if rising else "falling"
        return Reply(
            f"the {quantity.name}{phraser.where} is {way}: from {start} to {end}.", verdict
        )
    if going.direction:
        word = _comparative(quantity, rising)
        return Reply(f"it gets {word}{phraser.where}: from {start} to {end}.", verdict)
    extreme = _comparative(quantity, rising, superlative=True)
    return Reply(
        f"there is little change{phraser.where} for now: {start}, and at {extreme} {end}.", verdict
    )


def _word(question: Question, most: bool, *, superlative: bool) -> str:
    if question.quantity:
        return _comparative(question.quantity, most, superlative=superlative)
    if superlative:
        return "the best" if most else "the worst"
    return "better" if most else "worse"


def _comparative(quantity: Quantity, most: bool, *, superlative: bool = False) -> str:
    more, less = STEMS.get(quantity, ("high", "low"))
    stem = more if most else less
    return f"the {stem}est" if superlative else f"{stem}er"


def _figure(phraser: Phraser, quantity: Quantity, value: float, *, bare: bool = False) -> str:
    """A typical value, with what it is: "a high of 12°C". `bare` gives only "12°C"."""
    scope, figure = phraser.scope, phraser.amount(value, quantity)
    if quantity is q.PRECIPITATION:
        return amounts.fallen(phraser) or "no rain"
    if bare or (scope.length <= HOUR and quantity is q.TEMPERATURE):
        return figure
    if quantity is q.TEMPERATURE:
        if scope.is_night:
            return f"a low of {figure}"
        return f"highs averaging {figure}" if scope.length > DAY + HOUR else f"a high of {figure}"
    if quantity is q.SNOWFALL:
        return f"{figure} of snow"
    how = {"high": "of up to", "mean": "averaging", "total": "of"}[quantity.typical]
    return joined([quantity.name, "of" if scope.length <= HOUR else how, figure], " ")
