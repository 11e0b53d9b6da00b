"""How a question asks: whether, how much, when, which. Marks stand for its places and times."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from weather_agent.facts.question import Form
from weather_agent.period.words import NUMBER_WORDS
from weather_agent.reader.phrases import has, whole_words
from weather_agent.weather.quantities import QUANTITIES

STEM = (
    r"(?:warm|hott|mild|cold|cool|chilli|wett|raini|dri|dry|windi|breezi|gusti|calm|sunni|clear"
    r"|bright|cloudi|snowi|muggi|nic|strong|heavi)"
)
NAMES = "|".join(row.words.replace(", ", "|") for row in QUANTITIES if row.words)
SOMETHING = rf"(?:(?:rain|snow|wind|sun|cloud|humid)\w*|{NAMES})"  # that there can be more of
# "Warmer", "more rain"; but not "I'd better take a coat".
COMPARATIVE = (
    rf"{STEM}er(?! (?:coat|jacket|clothes|layer|one))|(?<!'d )better(?! to| take| wear| bring)"
    r"|(?<=which is )better"
    r"|worse|higher|lower"
    rf"|(?:more|less) {SOMETHING}"
)
SUPERLATIVE = rf"{STEM}est|best|worst|highest|lowest|(?:most|least) {SOMETHING}"
RANKS = rf"\b(?:{SUPERLATIVE}|{COMPARATIVE}|good|(?:most|least)(?=\W*$))\b"
# "When does it start?"; but not "when I get home" or "when the lifts open".
WHEN = (
    r"when(?:'?s)?\b(?! (?:i|we|you|my|our|he|she|they|i'm|im)\b| it \w+s out| \w+ \w+s §"
    r"|(?<!s) the (?!rain|snow|wind|sun|storm|fog|heat|cold|weather|temp|next|best))"
    r"|(?:what|which) (?:time|hour)|how (?:long|soon) (?:until|till?|before)|how soon"
)
PART_OF_A_DAY = r"(?:time|hours?|part|point)"
HOW_MUCH = (
    r"how (?:much|many|strong\w*|hard|heav\w+|bad\w*|fast|deep|big|hot|warm|cold|cool|chilly|wet"
    r"|windy|gusty|humid|muggy|sunny|cloudy)"
)

# fmt: off
# The first row that fits is meant.
FORMS = [
    (Form.TABLE, r"hourly|daily (?:break|fore)\w+"),
    (Form.LAST, r"(?:when|how long).*\b(?:was|did|were|has|have|since)\b.*\blast"
        r"|(?<!\bas )last time|how long since"),
    (Form.COMPARE, r"(?<!rather )than|vs|versus|compar\w+|difference"),
    (Form.TREND,  # is it getting colder; will it warm up
        rf"(?<!which )(?<!one )(?:get\w*|turn\w*|becom\w+) (?:any |much |a bit )?(?:{COMPARATIVE})"
        r"|warm\w* up|cool\w* (?:down|off)|(?<!^)(?<!and )pick\w* up(?! the| my| is| at| time)"
        r"|improv\w+|rising"
        r"|dropping"
        r"|(?:(?<=pressure )|(?<=\bit )|(?<=\bor ))falling|trend"),
    (Form.HIGHEST, rf"(?:{WHEN}).*\b(?:(?:warm|hott|windi|wett|strong|high|heavi)est|peak)"
        rf"|(?:warm|hott|windi)est {PART_OF_A_DAY}"),
    (Form.LOWEST, rf"(?:{WHEN}).*\b(?:cold|cool|calm|low)est"
        rf"|(?:cold|cool|calm)est {PART_OF_A_DAY}"),
    (Form.COMPARE,
        rf"{COMPARATIVE}|(?:which|where).*\b(?:{SUPERLATIVE})"
        rf"|[¶§] or (?:\w+ )?[¶§].*\b(?:{SUPERLATIVE})|(?:leave|go|set off) § or"),
    (Form.RANK, rf"(?:the|^and) (?:{STEM}est|best|worst|(?:most|least) \w+)\W*$"),  # and the worst?
    (Form.STOP,
        r"(?<!bus )(?<!the )(?<!\ba )(?<!\bwe )(?<!\bi )(?<!her )(?<!their )"
        r"(?:stop(?:s|ping)?|(?<=have )stopped|(?:end(?:s|ing)?|finish(?:es)?)(?! §)"
        r"|(?:it|rain|snow|storms?|to) (?:end|finish)\w*)(?! work| school| of)"
        r"|eas(?:e|es|ing)|let(?:s|ting)? up|clear\w* up|(?:die|calm|settle)\w* down"
        r"|dry (?:up|out)|be over|go away|(?:until|till) (?:when|what (?:time|hour))"
        r"|(?:(?<!\bis )it|fog|mist) (?:clears?|lift|pass)|how (?:much )?long(?:er)?"
        r"(?! (?:is the day|until|till?|before)).*\b(?:last\w*|continue|go on|keep|for|rain\w*"
        r"|snow\w*|stay)|how much longer|(?:for )?how long\W*$"),
    (Form.DURATION,
        r"how long(?! (?:is the day|until|till?|before))|how many (?:\w+y )?(?:hours|days|nights)"),
    (Form.AMOUNT,
        r"(?:high|max)\w*(?: and | ?/ ?| & )(?:the )?(?:low|min)"
        r"|(?:low|min)\w* and (?:the )?(?:high|max)|highs|lows"),
    (Form.HIGHEST,
        r"(?:^\W*|the |'s |and |a |§ |¶ |what )(?:\w+ )?(?:high(?! winds?\b)|highest|max|maximum"
        r"|top|peak|hottest|warmest|strongest)|how high"),
    (Form.LOWEST,
        r"(?:^\W*|the |'s |and |a |§ |¶ |what )(?:\w+ )?(?:low|lowest|min|minimum|coldest)"
        r"|how low"),
    (Form.START,
        rf"{WHEN}|next (?:\w+ ){{0,2}}(?:rain|snow|frost|storm|shower|◊|spell)|(?:start|begin"
        r"|arriv)\w*[^\w§]*$"),
    (Form.AMOUNT,
        rf"{HOW_MUCH}|total|amounts?|accumulation"
        r"|(?<=be )(?:much|a lot of) (?:rain|snow)|(?:be|it|rain|snow) (?:heavy|strong|a lot"
        r"|much)(?= *[?.§]|$)"),
]
# fmt: on
# These search the whole forecast: "any frost on the way?".
COMING = (
    r"coming(?! from| back| home)|on (?:the|its) way|ahead|in the (?:forecast|offing|pipeline)"
    r"|in sight|due|on the horizon|approaching|headed (?:our|this|my) way|next|again|ever"
)
# A clause that opens with its verb ("will it rain"), or "tell me if".
YES_OR_NO = (
    r"(?:^|[.,?!;:] ?|\b(?:and|so|but|ok|okay|also|then|please|pls) |[¶§] )\W*(?:will|is|are|was"
    r"|were|do|does|did|should|shall|(?:can|could|would)(?! (?:you|u)\b)|might|am|has|have|any|much"
    r"|need|gonna|going to|it (?:gonna|going))\b"
    r"|\b(?:know|tell me|check|see) (?:if|whether)\b|\bor not\W*$"
)
# No yes or no can answer these.
OPEN = rf"\b(?:{WHEN}|which|best|what'?s?(?! about)|how'?s?(?! about)|where(?! i| we))\b"
# A yes about the weather may be a no to these: "should I water the garden?", "will it stop?".
ADVICE = (
    r"\b(?:(?:should|shall|can|could) (?:i|we)(?! expect| see| get (?:any|some|a|rain|snow)| have"
    r"| be in for)|(?:need|have|ok(?:ay)?|safe) to(?! know)|too \w+ (?:for|to)|enough|good day"
    r"|a worry"
    r"|(?:do|will) (?:i|we) need|are we ok|be ok(?:ay)? in|will (?:s?he|they|my|our))\b"
)
# A yes to these would mean the opposite of a yes to the weather: "will the rain hold off?".
REVERSE = (
    r"\b(?:leave (?:my|the)|without (?:getting|an?|my|the|air ?con|a/?c)|skip|free of|avoid"
    r"|escape|dodge|unlikely|(?:stay|keep) away|clear of|safe from|(?:rain|snow|frost)s? (?:over"
    r"|done)(?! the| ¶)"
    r"|(?:frost|ice|snow|fog)-free|put away|miss the \w+|cancel|postpone|call off|bad (?:idea|day"
    r"|time)|instead of \w+ing|bring the washing"
    r"|hold off|(?:enough|(?<=\w )(?<!\bit )ok(?:ay)?)(?=\W*$)|get away with|put (?:\w+ ){1,3}away"
    r"|it not|stay above|(?:is there|be) no"
    r"|(?:cloudy|sunny|clear|wet|dry) or (?:cloudy|sunny|clear|wet|dry)"
    r"|too (?:hot|cold|windy) or)\b"
)
FUTURE = (
    r"\b(?:will|'ll|going to|gonna|supposed|expect\w*|forecast\w*|predict\w*|due|should|need|be"
    r"|get(?:ting)?)\b"
)
COUNT = rf"(\d{{1,2}}|{'|'.join(list(NUMBER_WORDS)[1:13])})"
IN_A_ROW = r"(?:in a row|straight|running|on the trot|back to back)"
# "Dry for two days running", "3 dry days".
LASTING = (
    rf"(?i)(?<=dry )for {COUNT} (day|hour)s?(?: {IN_A_ROW})?"
    rf"|{COUNT} (?=dry (day)s)"
)
# A day or a night as the thing to choose, and not as a time: "which night", "the next dry day".
# It leaves the mark ◊.
PER = (
    rf"(?i)\b((?:which|what|{SUPERLATIVE}|(?:next|first|any) (?:\w+ )?(?:\w+y|clear|warm|hot"
    r"|cold|wet|calm|nice|good)|(?:next|first)(?= \w+ (?:with|without|above|below|over|under"
    r"|that))) )(day|night)s?\b(?! ?time)"
)
# The words that any of these match are accounted for.
PATTERNS = [*(whole_words(words) for _, words in FORMS), whole_words(COMING), RANKS]
PATTERNS += [YES_OR_NO, ADVICE, REVERSE, FUTURE]


@dataclass(frozen=True)
class Phrasing:
    form: Form | None = None  # None leaves it to the subject, or to the question before
    yes_or_no: bool = False
    verb_first: bool = False  # as in "is there wind?", and not just "wind?"
    advice: bool = False  # it asks what to do
    per: Literal["day", "night"] | None = None
    lasting: timedelta = timedelta(0)
    searching: bool = False  # for the next time, however far off
    future: bool = False
    less: bool = False  # "less windy", "lower"


def take_span_words(text: str) -> tuple[Phrasing, str]:
    """What "which night" or "dry for two days" asks, and the text without those non-periods."""
    text = re.sub(
        r"(?i)\b(?:hour[ -]by[ -]hour|by (?:the )?hour|(?:each|every) hour)\b", "hourly", text
    )
    text = re.sub(r"(?i)\b(?:day[ -]by[ -]day|each day)\b", "daily breakdown", text)
    if has(rf"{WHEN}|\bneed\b|{IN_A_ROW}", text) and (match := re.search(LASTING, text)):
        count, unit = (group.lower() for group in match.groups() if group)
        lasting = timedelta(**{f"{unit}s": int(NUMBER_WORDS.get(count, count))})
        rest = re.sub(rf"(?i)\bdays\b(?: {IN_A_ROW})?", "", re.sub(LASTING, "", text))
        return Phrasing(lasting=lasting, searching=True), rest
    if has(WHEN, text):  # "when do we get a dry day?"
        text = re.sub(r"(?i)\b(?:a|another)(?= \w+ (?:day|night)\b)", "next", text)
    if not (match := re.search(PER, text)):
        return Phrasing(), text
    rest = re.sub(PER, r"\1◊", text)
    return Phrasing(per="night" if match[2].lower() == "night" else "day"), rest


def phrasing_of(text: str, spans: Phrasing) -> Phrasing:
    """`spans` is what `take_span_words` found in the text."""
    form = next((form for form, words in FORMS if has(whole_words(words), text)), None)
    per = spans.per
    if form is Form.TABLE:
        per = None if has("hour", text) else "day"
    elif per and has(RANKS, text) and not has(r"next|degrees", text):
        form = Form.RANK
    alternatives = has(r"(?:[¶§]|here|home) ?,? or (?:\w+ )?(?:[¶§]|here|home)", text)
    asks = has(YES_OR_NO, text) or text.rstrip().endswith("?")
    return Phrasing(
        form,
        yes_or_no=asks and not (has(OPEN, text) or alternatives or has(REVERSE, text)),
        verb_first=has(YES_OR_NO, text),
        advice=has(ADVICE, text),
        per=per,
        lasting=spans.lasting,
        searching=spans.searching or has(whole_words(COMING), text),
        future=has(FUTURE, text),
        less=has(r"\b(?:less|least|lower|lowest)\b(?! rain)", text),
    )
