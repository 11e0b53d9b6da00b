"""Finding the places in a question whose times and units have been taken out.

There is no gazetteer here. A name is a run of words that the reader does not know, or that have
capitals, standing where a place could stand. There is a hamlet of nearly every name, so a word with
no sign of being a place is left unread. One with only a weak sign is passed on with a "?", and the
geocoder settles it.
"""

import re
from collections.abc import Collection
from itertools import groupby

from weather_agent.basics.text import folded
from weather_agent.places.dictionary import is_english, is_name, is_ordinary
from weather_agent.places.gazetteer import regions, town_names
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader.forms import COMPARATIVE
from weather_agent.reader.names import NOT_A_NAME_ENDING, Span, grouped, names_in
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import WEATHER_WORDS
from weather_agent.reader.tokens import LOCATIVES, NOTHING, Token, tokens_of
from weather_agent.reader.vocabulary import (
    FRAME,
    GEOGRAPHY,
    NAME_STARTS,
    NOISE,
    NOT_PLACES,
    OCCASIONS,
    OPEN_ENDED,
    is_city,
    is_everyday,
    with_comma,
    words,
)

MARK = "¶"  # stands where a place was taken out
MAX_WORDS = 8  # in a name with capitals; half as many without


# After these a word is a thing or a deed: "my galoshes", "I commute", "too parky".
NO_PLACE_AFTER = words("""
a an my our your his her their some any no this that these those every another i we you they he she
wear wearing bring take pack carry use need put very too so be get getting feel go how many more
much gonna really quite pretty not with by without which still one
""")
# After these, a capital makes a name even of an everyday word: "thinking Manly".
BEFORE_A_NAME = LOCATIVES | words("and or thinking maybe")
NO_NAMES = GEOGRAPHY | NOT_PLACES | OCCASIONS | OPEN_ENDED  # when they stand alone
JUDGEMENTS = words("good ok okay fine alright right great enough")
OPEN_A_NAME = words("cape forest gulf isle lake mount mountain point port river rock valley")
RANGES = words("district forest valley islands")
NO_PLACE_BETWEEN = (  # a team, a person, a brand
    r"the (?:game|match|concert|wedding)|(?:does|did|should|will|can) (?:say|wear|need|bring"
    r"|take)|(?:wear(?:ing)?|tell|ask|taking|meeting|playing) (?!weather|forecast|temp).*|know \W*"
    r"|there \W*|(?!in |at |to |for )\w* (?:wants|needs|thinks|loves|hates)"
)
LEADS_TO_A_PLACE = (
    r"\b(?:in|near|about|than|(?:weather|forecast|temp\w*)(?: §)?(?: for| at| of)?|meant?"
    r"|(?:down|up|out|over|ing on) to|same for|what of|(?:going|off|flying|driving|heading|trip"
    r"|moved) to)(?: the)?$"
)
GOES_TO = (
    r"\b(?:(?:off|heading|driving|flying|trip|train) to|hiking|camping|climbing|touring|planning)$"
)
SAID_OF_SOMEONE = (  # "I was born", "my husband is irish"
    r"\b(?:i|we|s?he|they|(?:my|our) (?:husband|wife|partner|\w*friend|\w*(?:mo|fa|bro)ther|sister"
    r"|mum|mom|dad|son|daughter|kids?|family|boss)) (?:am|are|is|was|were)$"
)
# A weaker sign: "rain for pune", "how's pune looking".
MAY_LEAD_TO_A_PLACE = words("""
in at near around about for of off to from outside across visiting than vs versus how hows whats is
check try search choose pick prefer want going reaching with thinking forget
""")
BEFORE_A_PLACE = LOCATIVES | {"visiting"}
# These may stand beside a name that is all that a clause says: "and pune please".
BESIDE_A_BARE_NAME = words("""
and or but also now then try check add compare not just maybe instead too same please pls
time times speed index count side
""")
# These count only with a time or a word for the weather.
INTERJECTIONS = words("ok okay k so right well yes yeah oh hi hey hmm btw")
# What tells namesakes apart: "Frankfurt (Oder)", "Georgia the country".
WHICH_ONE = r" ?\((?:[A-ZÀ-Þ][\w.]*(?: \w+){0,2}|\w+)\)|,? the (?:country|state|city)\b"
# What stands between two places of one list.
LISTED = (
    r"[ ,§]*(?:(?:and|or|then|to|vs\.?|versus|than|&|(?:instead of|rather than|not))(?: in"
    r"| for)?)? *"
)


def take_places(
    text: str, expected: bool = False, not_towns: Collection[str] = ()
) -> tuple[list[str], str]:
    """The places named, and the text with a mark for each. `expected`: we have just asked where."""
    tokens = tokens_of(text)
    spans: list[Span] = []
    doubts: list[int] = []
    unsure: set[Span] = set()
    for run in names_in(tokens):
        if spans and run[0].start < spans[-1][1]:
            continue
        which = re.match(WHICH_ONE, text[run[-1].end :])
        span = run[0].start, run[-1].end + (which.end() if which else 0)
        before = [token.word for token in tokens if token.start < run[0].start]
        gap = text[spans[-1][1] : run[0].start] if spans else ""
        asked = expected or gap.strip() == "," or text.startswith(" one", run[-1].end)
        placed = _is_place(run, before, asked) and text[slice(*span)] not in not_towns
        if not placed or _is_owner_or_verb(run, tokens) or _names_a_purpose(run, before):
            continue
        sure = _is_sure(run, tokens, expected)
        listed = gap.strip(" §") and re.fullmatch(LISTED, gap)
        if spans and not sure and _is_afterthought(run, text, gap):
            continue
        # A capital is enough beside the weather or a time, but not in "is this like ChatGPT?".
        if expected or listed or (sure and _is_topical(tokens)) or _has_sign(run, tokens):
            spans.append(span)
            doubts.append(_doubt(run, before))
            if not sure:
                unsure.add(span)

    places = grouped(text, _likeliest(text, spans, doubts))
    in_doubt = len(places) == 1 and places[0][1:] in unsure
    for _, start, end in reversed(places):
        text = f"{text[:start]}{MARK}{text[end:]}"
    return [name + IN_DOUBT if in_doubt else name for name, _, _ in places], text


def _is_sure(run: list[Token], tokens: list[Token], expected: bool) -> bool:
    """Whether it is surely meant as a place, so that a near match will do."""
    name = folded(" ".join(token.word for token in run))
    left = " ".join(token.word for token in tokens if token.end <= run[0].start)
    right = next((token.word for token in tokens if token.start >= run[-1].end), "")
    is_thing = (
        left.split()[-1:] == ["the"] and left.split()[-2:][0] not in LOCATIVES
    )  # "see the Perseids"
    if any((token.capital and not is_thing) or token.kind == "name" for token in run) or is_city(
        name
    ):
        return True
    if name in regions() or "," in with_comma(name) or _is_climbed(run, left.split()):
        return True
    if len(run) > 1 and (run[0].word in NAME_STARTS | GEOGRAPHY or run[-1].word in GEOGRAPHY):
        return True
    if all(is_ordinary(token.word) for token in run):
        return False
    is_led = has(LEADS_TO_A_PLACE, left) or (is_name(name) and has(GOES_TO, left))
    return expected or right in ("weather", "forecast") or is_led


def _is_afterthought(run: list[Token], text: str, gap: str) -> bool:
    """As in "Hyde Park on Saturday, gates at 2". A second stop would have a time of its own."""
    trails = "§" in gap and "§" not in text[run[-1].end :]
    if run[-1].end - run[0].start <= 3 and not re.fullmatch(LISTED, gap):  # a particle, or slang
        return True
    if has(r"\w", gap):
        return trails and has(r"§, taking ", gap)  # "Orlando on Friday, taking the kids to disney"
    return (trails and not is_name(run[0].word)) or _is_plain_english(run)


def _is_plain_english(run: list[Token]) -> bool:
    parts = [part for token in run for part in token.word.split("-")]
    return all(is_english(part) and not is_city(part) for part in parts)


def _is_topical(tokens: list[Token]) -> bool:
    return any(
        token.kind == "weather" or token.word in ("§", "better", "compare") for token in tokens
    )


def _has_sign(run: list[Token], tokens: list[Token]) -> bool:
    """Whether the name itself, the word before it, or its standing alone points to a place."""
    name = folded(" ".join(token.word for token in run))
    left = ["", *(t.word for t in tokens if t.end <= run[0].start and t.word != "the")][-1]
    if is_city(name) or name in regions() or any(token.kind == "name" for token in run):
        return True
    if run[0].capital and left in BEFORE_A_NAME and name in town_names():
        return True
    if name.isascii() and len(name) <= 3 and not (len(name) == 3 and is_name(name)):
        return left in ("in", "at", "near", "for", "about")  # most are slang or abbreviations
    is_proper = len(name) > 3 and any(is_name(t.word) and not is_english(t.word) for t in run)
    is_proper |= len(run) > 1 and (run[0].word in NAME_STARTS or run[-1].word in GEOGRAPHY)
    joint, rival, *_ = [*(t for t in tokens if t.start >= run[-1].end), NOTHING, NOTHING]
    has_rival = joint.word in ("or", "vs") and rival.kind == "unknown"  # "krabi or phuket"
    following = " ".join(token.word for token in tokens if token.start >= run[-1].end)
    is_rated = has(rf"^(?:is |be )?(?:any )?(?:{COMPARATIVE})", following)  # "is moab any better?"
    is_lead = left in ("", ",", ".") and joint.word in ("with", "for")  # "whitby with the kids"
    if (is_rated or is_lead) and not is_english(run[-1].word):
        return True
    after_a_pastime = has(r"ing$", " ".join(t.word for t in tokens if t.end <= run[0].start))
    if after_a_pastime and joint.text == "§" and (is_name(name) or not _is_plain_english(run)):
        return True  # "skiing banff tomorrow"
    return is_proper or has_rival or left in MAY_LEAD_TO_A_PLACE or _is_bare(run, tokens)


def _is_bare(run: list[Token], tokens: list[Token]) -> bool:
    """Whether its clause has only times, weather words and other names: "rain pune tomorrow".

    With neither a time nor the weather, an opening word is more likely a greeting.
    """
    clauses = [list(group) for _, group in groupby(tokens, lambda token: token.text in ",.;?!")]
    clause = next(each for each in clauses if each[-1].end >= run[-1].end)
    others = [token for token in clause if not run[0].start <= token.start < run[-1].end]
    is_list = any(token.word in ("and", "or") for token in others)
    is_plain = all(
        token.word in BESIDE_A_BARE_NAME
        or (token.word in INTERJECTIONS and (is_list or run[0].capital or _is_topical(clause)))
        or token.kind in ("mark", "weather", "name")
        or (token.kind == "unknown" and (is_list or is_name(token.word) or len(token.word) < 3))
        for token in others
    )
    later = [token for token in tokens if token.start >= clause[-1].end]
    opens = clause[0] is tokens[0] and later and later[0].text != "?"
    greets = opens and not _is_topical(clause) and any(token.kind == "frame" for token in later)
    return is_plain and not greets


def _is_owner_or_verb(run: list[Token], tokens: list[Token]) -> bool:
    """Whether it is an owner, as in "Sarah's wedding", or a verb, as in "Convert the units"."""
    following = next((token for token in tokens if token.start >= run[-1].end), NOTHING)
    if run[-1].text.endswith("'s"):
        return following.kind == "everyday"
    left = ["", *(token.word for token in tokens if token.end <= run[0].start)][-1]
    exists = has(r"\bthere (?:is|are)$", " ".join(t.word for t in tokens if t.end <= run[0].start))
    if exists or re.fullmatch(NO_PLACE_BETWEEN, f"{left} {following.word}"):
        return True
    is_plain = len(run) == 1 and is_english(run[0].word) and not run[0].capital
    after = [token.word for token in tokens if token.start >= run[-1].end]
    is_a_day = run[-1].word in ("day", "eve") or (after[:1] == ["day"] and "trip" not in after)
    if is_a_day or (_is_plain_english(run) and following.word == "skiing"):
        return True  # "King's Day", "cross country skiing"
    if is_plain and following.kind == "everyday" and left not in LOCATIVES:  # "Crane lift"
        return True
    if after[:2] in (["and", "i"], ["and", "me"], ["or", "not"]) and left not in BEFORE_A_PLACE:
        return True
    return run == tokens[:1] and following.word in ("the", "me", "my", "a", "an", "us")


def _is_place(run: list[Token], before: list[str], expected: bool) -> bool:
    name = " ".join(token.word for token in run)
    the = before[-1:] == ["the"]
    *_, left = ["", *(before[:-1] if the else before)]
    capital = any(token.capital for token in run)
    named = any(token.kind == "name" for token in run)
    if len(run) > (MAX_WORDS if capital else MAX_WORDS // 2):
        return False
    if left.isdigit() and not (capital or named):  # "18 holes"
        return False
    is_noise = re.fullmatch(r"[a-z]\d+" if capital else rf"{NOISE}|[a-z]\d+", name)  # or a road
    if is_noise and not (named or left in ("in", "near")):
        return False
    if left in ("with", "add", "include"):  # "compare with York", but "lunch with Sarah"
        compares = not {"compare", "compared", "add", "include"}.isdisjoint(before)
        return compares and (capital or any(token.kind != "everyday" for token in run))
    is_an_occasion = name in OCCASIONS and left not in ("in", "to")  # a reunion
    is_a_region = folded(name) in regions() and left not in ("a", "my") and not is_an_occasion
    is_a_region &= not (the and is_english(name) and not capital)  # "frying the turkey"
    if is_a_region or _is_climbed(run, before):
        return True
    if name in NO_NAMES or left in ("a", "an", "my", "our", "your"):
        return False
    if named:
        return True
    unknown = any(token.kind == "unknown" for token in run)
    if capital:
        return unknown or left in BEFORE_A_NAME or len(run) > 1 or expected
    if not unknown:
        compound = len(run) > 1 and (run[-1].word in GEOGRAPHY or run[0].word in OPEN_A_NAME)
        compound |= len(run) > 1 and run[0].word in NAME_STARTS and before[-1:] in (["or"], ["vs"])
        compound &= run[-1].word not in NOT_PLACES - GEOGRAPHY  # "lake effect", "forest school"
        is_led = has(LEADS_TO_A_PLACE, " ".join(before))
        compound &= is_led or left not in ("to", "no")  # "I want to leave town"
        alone = expected and not before
        is_range = run[-1].word in RANGES  # "the lake district", but not "the car park"
        is_a_goal = is_name(name) and has(r"\b(?:down|up|out|over|on) to$", " ".join(before))
        return (compound and (is_range or not the)) or alone or is_a_goal or before[-1:] == ["in"]
    return _stands_as_a_place(run, before, expected)


def _is_climbed(run: list[Token], before: list[str]) -> bool:
    """Hills are often named in plain words: "walking up kinder scout"."""
    return len(run) > 1 and has(r"\b(?:(?:walk|hik|climb|go)\w* up|climbing)$", " ".join(before))


def _names_a_purpose(run: list[Token], before: list[str]) -> bool:
    """As in "good for cross country" or "a walk for seniors", but not "rain for boulder"."""
    *_, earlier, left = ["", "", *before]
    is_a_thing = is_everyday(earlier) and not (earlier in FRAME or has(WEATHER_WORDS, earlier))
    is_plain = run[0].text.islower() and _is_plain_english(run)
    if left == "to" and earlier in JUDGEMENTS and run[0].text.islower():
        return True  # "calm enough to paddleboard"
    return left == "for" and is_plain and (earlier in JUDGEMENTS or is_a_thing)


def _stands_as_a_place(run: list[Token], before: list[str], expected: bool) -> bool:
    """For unknown words with no capital, only their position and their ending can tell."""
    name = " ".join(token.word for token in run)
    the = before[-1:] == ["the"]
    *_, left = ["", *(before[:-1] if the else before)]
    if left in ("in", "near") or run[0].word in NAME_STARTS or run[-1].word in GEOGRAPHY:
        return True
    if re.fullmatch("(weather|forecast|temperature) (for|of)", " ".join(before[-2:])):
        return True
    if not before or (left in ("at", "around") and not name.endswith("ing")):
        return True
    if has(GOES_TO, " ".join(before)) and (is_name(name) or not is_english(name)):
        return True  # "off to reading", "hiking zion"
    if not (expected or left == "about") and re.fullmatch(NOT_A_NAME_ENDING, name):
        return False
    describes = left in ("it", "its", "im") and len(run) == 1 and not (expected or is_name(name))
    if re.search(SAID_OF_SOMEONE, " ".join(before)):
        return False
    if left in ("need", "off") and not _is_plain_english(run):  # "wind off lunenburg"
        return True
    if left in NO_PLACE_AFTER or describes:  # "is it baltic?"
        return False
    leads = left in FRAME | BESIDE_A_BARE_NAME
    return not the and (leads or has(WEATHER_WORDS, left) or not is_everyday(left))


def _doubt(run: list[Token], before: list[str]) -> int:
    """How doubtful a name is: from 0, for a capital in mid-sentence, to 2, for no sign at all."""
    if any(token.text[0].isupper() or token.kind == "name" for token in run):
        return 0 if before or len(run) > 1 or run[0].capital or run[0].kind == "name" else 1
    if before[-2:] in (["what", "about"], ["how", "about"]):
        return 0
    return (
        1 if has(r"\b(?:in|near|for|at|meant?|(?:going|off|heading) to)$", " ".join(before)) else 2
    )


def _likeliest(text: str, spans: list[Span], doubts: list[int]) -> list[Span]:
    """The least doubtful names, and any others that stand in one list with them."""
    lists: list[list[int]] = []
    for i, (start, _) in enumerate(spans):
        if i and re.fullmatch(LISTED, text[spans[i - 1][1] : start]):
            lists[-1].append(i)
        else:
            lists.append([i])
    best = [group for group in lists if min(doubts[i] for i in group) == min(doubts)]
    return [spans[i] for group in best for i in group]
