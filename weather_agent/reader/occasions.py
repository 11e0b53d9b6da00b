"""What a remark holds beside its question: a watch, a yardstick, things to remember."""

import re

from weather_agent.facts.question import Form
from weather_agent.period.clock import CLOCK, SPOKEN_CLOCK
from weather_agent.period.commute import THE_COMMUTE
from weather_agent.period.finder import find_times
from weather_agent.reader import phrases, places
from weather_agent.reader.clauses import question_in
from weather_agent.reader.cues import Cue
from weather_agent.reader.phrases import has
from weather_agent.reader.units import take_units

POLITE = (
    r"(?:^\W*|(?<=[,.!?] )|(?<= so ))(?:(?:please|pls|plz|kindly|(?:can|could|would|will) (?:you|u"
    r"|ya)(?: be able to| be so kind as to)?"
    r"|hey|hi|ok(?:ay)?|alright|right|great|cool|thanks|and|also|so|then|actually),? )*"
)
# With one of these, "tell me" opens a plain question.
ASKS_ONCE = (
    r"\b(?:will|won't|'ll|going to|supposed|expected|should|best|next|last|sun ?(?:set|rise)s?"
    r"|was|did|\w{3,}est|most|least)\b"
)
# These ask for a message later. "Tell me if it will rain" is only a question.
WATCHES = (
    rf"{POLITE}(?:(?:notify|alert|warn|text|message|ping|e-?mail|remind) me|wake me(?: up)?"
    r"|advise me(?= .* before)"
    r"|(?:set(?: up)?|send|add|create|make)(?: me)? an? (?:alert|watch|notification|reminder)"
    r"|(?:send|give|set)(?: me)? (?:an? )?(?:alert|warning|message|text|notification)(?= if| when)"
    r"|sign me up|i(?: want| need| would like|'d like) an? (?:alert|heads[ -]up|notification)"
    r"|give (?:me|us) (?:a (?:heads[ -]up|shout|buzz|nudge|ping)"
    r"|(?:\w+ )?[\w']+ (?:notice|warning|heads[ -]up))"
    r"|(?:(?:tell|inform) me|let me know)(?= (?:[\w']+ ){0,3}(?:before|ahead of"
    r"|in advance)\b(?! \d))(?! if"
    r"| wh| the weather)"
    r"|(?:(?:tell|inform) me|let me know) (?:whenever|(?:every|each|any) time)"
    r"|keep me (?:posted|informed|updated|up to date)"
    r"|watch(?: out)?(?= for)|keep an eye(?: out)?)\b(?: (?:for|of|about|on|if|when(?:ever)?)\b)?"
    rf"|{POLITE}(?:(?:tell|inform) me|let me know) (?:when(?! to\b)|as soon as|(?:if|of|about)(?=.*"
    r"\b(?:changes|ever|issued|(?:show|turn|pop)s up|appears|develops"
    r"|any (?:official |weather )?warning)))"
    rf"(?!.*{ASKS_ONCE})"
)
A_NAMED_ALERT = r"\b(set(?: up)?|add|create|make|want|need|like)(?: me)? an? (\w+) alert\b"
# So does "let me know if it rains", unless it is about one time. "Can you tell me if...?" asks now.
IF_IT_HAPPENS = (
    rf"(?:{POLITE}(?:let me know|(?:inform|update) me)|^\W*(?:please )?tell me(?!.*\?)) if\b"
)
HAPPENS = (
    r"\b(?:warnings?|alerts?|advisor(?:y|ies)|it (?:rains|snows|hails|freezes|starts|turns)"
    r"|(?:drop|fall|dip|rise|climb|get|goe?)s? (?:below|under|above|over)|reaches|exceeds|hits"
    r"|becomes)\b"
)
ANY_TIME = r"(?i)\bany (?:day|night|morning|evening)\b"
AS_THINGS_ARE = (
    r"\b(?:now|currently|still|already|at the moment|in (?:force|effect|place)"
    r"|usually|normally|often|much|a lot|were|been)\b"
)
RECURRING = (
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week|work)day"
    r"|weekend|morning|afternoon|evening|night)s\b"
)
# "Tell me when it's going to snow" is answered, with a word on how to be sent a message.
MIGHT_WATCH = rf"{POLITE}(?:tell me|let me know) when\b(?!.*\bsun)"
# "Every morning at 7".
REPEATS = (
    r"\b(?:(?:every|each)(?: weekday)? (?:morning|evening|night|day|weekday)s?,? (?:at|by)"
    r"|daily at)"
    rf" {SPOKEN_CLOCK}|\b(?:send|text)\b.* (?:every|each) (?:\w*day|morning|evening|night)\b"
    rf"|\bme at {SPOKEN_CLOCK} (?:every|each)\b"
)

# "8 and back at 5.30pm every day".
TIMES = (
    rf"{CLOCK}(?:,? ?(?:and|&|,|then|/) ?(?:(?:come|go|head|again|back|home|return|at|around) )*"
    rf"{CLOCK})*(?: (?:every ?day|daily|on weekdays))?"
)
# "I usually commute at 8 and 17:30".
COMMUTES = (
    r"\b(?:(?:i|we) (?:usually |normally |always )?commute|(?:my|our) commute(?: times)? "
    rf"(?:is|are))(?: every ?day| daily| on weekdays)?(?: (?:at|around|about))* {TIMES}"
)

# "Warmer than usual", "against 1991-2020"; "has Saturday's forecast got worse?".
YARDSTICKS = {
    Form.USUAL: r"(?:(?<=above )|(?<=below )|(?:than|as|compared? (?:to|with)) )(?:the )?"
    r"(?:usual|normal|average)"
    r"|un(?:usual|seasonabl[ey])(?:ly)?|(?<=this )normal|(?<=that )normal|(?<=\bit )normal"
    r"|(?<=weather )normal|(?:normal|usual|typical)(?= for| in| amount| high| low| temp)"
    r"|(?<!he )(?<!\bi )(?<!we )(?<!they )(?:usually|normally)|typically|on average"
    r"|(?<!was the )(?<!'s )(?:average|(?<![.,!h] )(?<!^)typical|typical(?= \w))"
    r"(?!.*\b(?:last|yesterday))"
    r"|(?:against|compared (?:to|with)|vs|than) (?=\d{4} ?(?:-|to) ?\d{4})",
    Form.CHANGE: r"(?:changed?|(?:got|gotten) (?:worse|better)|improved|worsened)"
    r" (?:since|from) (?:yesterday|earlier|this morning|last (?:time|night)|i (?:last )?\w+)"
    r"|(?:(?<=forecast )|(?<=anything )|(?<=what )|(?<=what's ))(?:has )?changed"
    r"|^(?P<has>(?:has|did) .*\bforecast\b.*?)\b(?:changed?|(?:got|gotten) (?:worse|better))",
}
TIME_OF_YEAR = (
    r"(?:for )?(?:this|the|that) time of (?:the )?year|for (?:this|the|that) (?:season|date|month)"
)
YEARS = r"\b\d{4} ?(?:-|to) ?\d{4}\b"


def take_watch(text: str) -> tuple[bool, str]:
    """Whether a message is asked for later, and the question without the asking."""
    text = re.sub(A_NAMED_ALERT, r"\1 an alert for \2", text, flags=re.IGNORECASE)
    rest, count = re.subn(f"(?i){WATCHES}", "", text, count=1)
    if not count and _is_open_ended(text):
        rest, count = re.subn(f"(?i){IF_IT_HAPPENS}", "", text, count=1)
    return bool(count) or has(REPEATS, text), rest.strip()


def _is_open_ended(text: str) -> bool:
    """Whether it is about something that may happen at any time, or again and again."""
    if has(rf"\blet me know if\b.*\b(?:going to|gonna) (?:{HAPPENS}|be an? |freeze|snow)", text):
        return not find_times(re.sub(ANY_TIME, "", text))
    if not has(IF_IT_HAPPENS, text) or has(f"{ASKS_ONCE}|{AS_THINGS_ARE}", text):
        return False
    return has(RECURRING, text) or (has(HAPPENS, text) and not find_times(text))


def take_commute(text: str) -> tuple[str, bool, str]:
    """The commute that is stated, whether one is asked about, and the text without either."""
    stated = re.search(f"(?i){COMMUTES}", text)
    rest, count = re.subn(THE_COMMUTE, " ", re.sub(f"(?i){COMMUTES}", ";", text))
    return stated[0] if stated else "", bool(count), rest


def as_commute(reply: str) -> str:
    """A bare answer to "When do you travel?" in full."""
    return re.sub(rf"(?i)^\W*(?:at )?({TIMES})\W*$", r"I commute at \1", reply)


def take_yardstick(text: str) -> tuple[Form | None, str, str]:
    """What the weather is measured against, the years of a climate, and the rest of the text."""
    asking = question_in(text).strip() or text  # "I usually walk, will it rain?" has none
    for form, pattern in YARDSTICKS.items():
        rest, count = re.subn(
            rf"(?i)\b(?:{pattern})", lambda m: m[m.lastindex] if m.lastindex else ";", text
        )
        is_plain = form is Form.CHANGE or re.search(YEARS, text)
        if count and (is_plain or has(rf"\b(?:{pattern})", asking)):
            years = re.search(YEARS, rest)
            return form, years[0] if years else "", re.sub(f"(?i){TIME_OF_YEAR}|{YEARS}", ";", rest)
    return None, "", text


def memories_in(text: str, rest: str, where: list[str], units: str) -> dict[str, str]:
    """The home, places and units that are stated to last."""
    memories = {}
    for match in re.finditer(f"{phrases.LIVES}|{phrases.NAMES}", rest, re.I):
        if has(phrases.NOT_A_FACT, rest[: match.start()]):
            continue
        name = next(filter(None, match.groups()), "home").lower()
        memories[name] = where[rest.count(places.MARK, 0, match.end()) - 1]
    stated = re.sub(r"(?i)\bhow many \w+", "", text)  # that asks for an amount, not for a unit
    always = has(phrases.ALWAYS, text) and take_units(stated)[0]
    is_for_one_place = where and not memories  # "use Fahrenheit for New York"
    lasts = units and has(phrases.LASTING, text) and stated == text and not is_for_one_place
    if (always or lasts) and not has(Cue.NO_WISH.value, text):
        memories["units"] = always or units
    return memories
