"""Which is most, and which way things are going, in words."""

from collections.abc import Sequence

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts.comparisons import Contender, choices, compared, deciding, ranking, trend
from weather_agent.facts.conditions import COLD, STEADY_RAIN, Condition
from weather_agent.facts.occurrences import is_typically, occurrence
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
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
    q.WIND: ("windi", "calm"),
    q.GUSTS: ("gusti", "calm"),
    q.CLOUD: ("cloudi", "clear"),
    q.SUNSHINE: ("sunni", "dull"),
    q.DEW_POINT: ("muggi", "fresh"),
}
MOST_NAMED = 3
# Weather that is equally pleasant need not be alike, so it is not called the same.
LITTLE_TO_CHOOSE = "there is little to choose between them"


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
    leaders, rest = order[: ranked.winners], order[ranked.winners :]
    first_loses = any(phraser is phrasers[0] for phraser, _ in rest)
    if question.yes_or_no and (first_loses or len(leaders) == 1):  # a shared lead is no verdict
        verdict = not first_loses
    if verdict is False and len(order) == 2:  # then tell it of the one that was asked about
        leaders, rest, most = rest, leaders, not most
    names = [name(phraser) for phraser, _ in leaders]
    wins = _wins(leaders[0][0], question, names, most=most, superlative=len(order) > 2)
    tie = "about the same" if question.quantity else LITTLE_TO_CHOOSE
    opening = (wins if rest else tie) + shared
    if not (quantity := question.quantity):
        briefs = (_brief(name(phraser), phraser.scope) for phraser, _ in leaders + rest)
        all_wet = question.activity and all(occurrence(s, STEADY_RAIN).holds for s in scopes)
        but = f", but {'both' if len(scopes) == 2 else 'all'} are wet" if all_wet else ""
        is_a_pair = len(leaders) == len(rest) == 1
        why = _why(leaders[0][0], rest[0][0].scope, question.activity) if is_a_pair else ""
        return Reply("\n".join([f"{opening}{why}{but}.", *briefs]), verdict)

    def bare(entries: Sequence[tuple[Phraser, float]]) -> str:
        return listed(_figure(p, quantity, value, bare=True) + apart(p) for p, value in entries)

    (leader, best), *equals = leaders
    figures = _figure(leader, quantity, best, named=quantity in STEMS or not rest)
    if len({_figure(phraser, quantity, value) for phraser, value in leaders}) > 1:
        figures += f"{apart(leader)}, and {bare(equals)}"
    elif not rest:
        figures += f" {_everywhere(scopes)}"
    return Reply(f"{opening}: {figures}{f', against {bare(rest)}' if rest else ''}.", verdict)


def rank(phraser: Phraser, question: Question) -> Reply | None:
    """The warmest day, the coldest night or the best day of one period."""
    scope, quantity = phraser.scope, question.quantity
    if not (ranked := compared(question, choices(scope, question))):
        return None
    order = [(phraser.of(piece), value) for piece, value in ranked.entries]
    figures = [_figure(piece, quantity, value) for piece, value in order] if quantity else []
    count = figures.count(figures[0]) if quantity else ranked.winners
    best = [piece for piece, _ in order[:count]]
    if quantity:  # they are equal, so they go by date
        best.sort(key=lambda piece: piece.scope.start)
    per = "night" if best[0].scope.is_night else "day"
    if count == len(order):
        opening = f"every {per} {phraser.is_or_was} {'the same' if quantity else 'about as good'}"
    else:
        names = [piece.name for piece in best[:MOST_NAMED]]
        if count > MOST_NAMED:
            names.append(f"{count - MOST_NAMED} more")
        noun = "day" if per == "day" and not scope.has_gaps else ""
        opening = _wins(phraser, question, names, most=question.wants_most, noun=noun)
    if quantity:
        named = quantity in STEMS or count == len(order)
        figure = _figure(order[0][0], quantity, order[0][1], named=named)
        return Reply(f"{opening}{phraser.place_and_time}, with {figure}.")
    opening += purpose(question.activity) + phraser.where
    if count > 1:
        briefs = (_brief(piece.name, piece.scope) for piece in best[:MOST_NAMED])
        return Reply(f"{opening}. {' '.join(briefs)}")
    runner_up = capital(order[1][0].name)
    return Reply(f"{opening}: {Glance(best[0].scope).in_brief()}. {runner_up} comes next.")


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
    turn = going.highest if rising else going.lowest

    def dated(entry: Contender, *, bare: bool = True) -> str:
        then = phraser.of(entry.scope)
        return _figure(then, quantity, entry.value, bare=bare) + then.when

    start = dated(going.first, bare=False)
    if question.open_ended and not question.yes_or_no and verdict is False and quantity in STEMS:
        word = _comparative(quantity, up)  # it asks when, and the next few days go another way
        if move := going.next_move.get(up):
            text = f"it gets {word}{phraser.where} only later: from {start} to {dated(move)}"
        else:
            text = f"it gets no {word} to speak of{phraser.where}, from {start}"
    elif going.direction and quantity in STEMS:
        word = _comparative(quantity, rising)
        text = f"it gets {word}{phraser.where}: from {start} to {dated(turn)}"
    elif going.direction:
        way = "rising" if rising else "falling"
        span = f"from {dated(going.first)} to {dated(turn)}"
        text = f"the {quantity.name}{phraser.where} is {way}: {span}"
    elif not going.steady:
        swings = [each for each in (going.lowest, going.highest) if each.value != going.first.value]
        swings.sort(key=lambda entry: entry.scope.start)
        text = f"it goes up and down{phraser.where}: {listed([start, *map(dated, swings)])}"
    else:
        text = f"there is little change{phraser.where} for now: {start}"
        if (turn.value - going.first.value) * (1 if rising else -1) > 0:
            text += f", and at {_comparative(quantity, rising, superlative=True)} {dated(turn)}"
    return Reply(f"{text}.", verdict)


def _wins(
    phraser: Phraser,
    question: Question,
    names: Sequence[str],
    *,
    most: bool,
    superlative: bool = True,
    noun: str = "",
) -> str:
    """As in "Leeds is drier", "Oslo has the highest pressure" or "A and B are the best days"."""
    quantity, several, past = question.quantity, len(names) > 1, phraser.scope.past
    if quantity:
        word = _comparative(quantity, most, superlative=superlative)
    elif superlative:
        word = "the best" if most else "the worst"
    else:
        word = "better" if most else "worse"
    if quantity and quantity not in STEMS:
        has = "had" if past else "have" if several else "has"
        return f"{listed(names)} {has} {word} {quantity.name}"
    if several:
        return joined([listed(names), "were" if past else "are", word, noun and f"{noun}s"], " ")
    return joined([names[0], phraser.is_or_was, word, noun], " ")


def _why(phraser: Phraser, other: Scope, activity: str) -> str:
    """As in ", as it is warmer": the reason for calling one scope better or worse than another."""
    scope = phraser.scope
    if not (found := deciding(scope, other, activity)):
        return ""
    quantity, more = found
    if quantity is q.CHANCE:
        return f", as rain {phraser.is_or_was} {'more' if more else 'less'} likely"
    is_mild = quantity is q.TEMPERATURE and not is_typically(scope, COLD)
    word = "cooler" if is_mild and not more else _comparative(quantity, more)
    by_totals = ranking([scope.ahead, other.ahead], quantity, most=not more)
    if quantity.is_summed and by_totals and by_totals.entries[0].scope is scope.ahead:
        same_length = scope.ahead.length == other.ahead.length
        word += " in the waking hours" if same_length else " hour for hour"
    return f", as it {phraser.is_or_was} {word}"


def _brief(name: str, scope: Scope) -> str:
    return f"{capital(name)}: {Glance(scope).in_brief()}."


def _everywhere(scopes: Sequence[Scope]) -> str:
    two = len(scopes) == 2
    if len({scope.report.place for scope in scopes}) > 1:
        return "in both" if two else "in each"
    if all(len(scope.dates) == 1 and scope.length > 12 * HOUR for scope in scopes):
        return "on both days" if two else "each day"
    return "each time"


def _comparative(quantity: Quantity, most: bool, *, superlative: bool = False) -> str:
    more, less = STEMS.get(quantity, ("high", "low"))
    stem = more if most else less
    return f"the {stem}est" if superlative else f"{stem}er"


def _figure(
    phraser: Phraser, quantity: Quantity, value: float, *, bare: bool = False, named: bool = True
) -> str:
    """A typical value, with what it is: "a high of 12°C". `bare` gives only "12°C".

    It is not `named` in a sentence that has named the quantity already.
    """
    scope, figure = phraser.scope, phraser.amount(value, quantity)
    if quantity is q.PRECIPITATION:
        return amounts.fallen(phraser) or "no rain"
    if quantity is q.SNOWFALL:
        return f"{figure} of snow" if value else "no snow"
    if bare or (scope.length <= HOUR and (quantity is q.TEMPERATURE or not named)):
        return figure
    if quantity is q.TEMPERATURE:
        if scope.is_night:
            return f"a low of {figure}"
        return f"highs averaging {figure}" if scope.length > DAY + HOUR else f"a high of {figure}"
    if not named:
        return f"an average of {figure}" if quantity.typical == "mean" else f"a peak of {figure}"
    how = {"high": "of up to", "mean": "averaging", "total": "of"}[quantity.typical]
    return joined([quantity.name, "of" if scope.length <= HOUR else how, figure], " ")
