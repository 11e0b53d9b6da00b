"""Small signs in the wording of a question, which tell how it bears on the conversation.

They are looked for once, after marks have replaced its places (¶), times (§) and units (¤).
"""

from enum import Enum

from weather_agent.reader.phrases import WHICH_NAMESAKE, has


class Cue(Enum):
    # The tense. "I was wondering" is not in the past, and "will it be windy?" is not about now.
    PAST = (
        r"(?<!\bi )(?<!\bwe )(?<!\bthat )\b(?:was|were|did|been|gotten|received|fell|fallen"
        r"|look back)\b(?! going| supposed| right\W*$| fine\W*$)"
        r"|\b(?:has|have) (?:it|we) (?:\w+ly )?(?:\w+ed|had)\b"
    )
    PRESENT = (
        r"\b(?:is it|it is|it's|(?:what|how)'?s it|is there|is the|what is the|(?:what|how)'?s the)"
        r"\b"
    )

    # What it refers back to.
    ADDS = (  # "add Berlin", "how does that compare with Sunday?"
        r"^[^\w¶§]*(?:(?:and|also|now|ok|can you|please)\W+)*(?:add|include|plus|throw in"
        r"|compare\w*(?: (?:that|it|this))?(?: with| to| against)|vs|versus) [¶§]"
        r"|\b(?:that|it) compare (?:with|to) [¶§]"
    )
    AFTER_THAT = r"\bafter (?:that|this|then)\b|\bafterwards\b"
    THEN = r"\b(?:that|those|the same) (?:day|night)s?\b|\bthen\b"
    THAT_DAY = r"\bthat day\b"
    SAME_HOURS = r"\b(?:then|instead|same (?:times?|hours?|for|question))\b"
    THERE = (  # "is it cold there?", but not "is there snow?"
        r"(?<!\bis )(?<!be )(?<!are )(?<!will )(?<!out )\bthere\b(?! (?:is|be|a|any|going|will)\b)"
        r"|\b(?:i|we)(?= land| arrive)"
    )
    OVER_THERE = r"\b(?:over|up|down|it|like|raining|snowing|weather) there\b"
    FIRST = r"\bthe (?:first (?:one|place|city)|former)\b"
    SECOND = r"\bthe (?:second (?:one|place|city)|latter)\b"
    OTHER_PLACE = r"\bthe (?:other|earlier|previous) (?:place|city|town)\b"
    TWO = (
        r"\bboth(?:\W*$| places| cities| days)|\bbetween them\b|\b(?:for either|either day)\b"
        r"|\bwhich one'?s?\b.*\b(?:\w+er|less|more)\b"
    )
    ALL_OF_THEM = (
        r"\b(?:all|those|the|these) three\b|\b(?:any|\w+est) of (?:it|them|those|these)\W*$"
        r"|\bwhich one'?s?\b|\w+est one\W*$"
    )
    DAYS = r"\bdays?\b"
    BEFORE_THAT = r"\b(?:before|until|till) then\b"
    WAY_BACK = r"\b(?:back|home|return\w*) (?:\w+ )?§"
    SWAPS = r"\b(?:the )?other way (?:a?round|about)\b|\b(?:swap|switch) (?:them|the days)\b"
    ALL_DAY = r"\b(?:all|the whole) day\b"
    BUSY = r"\b(?:i'?m|i am|we'?re|we are) (?:working|away|at work) §|\b(?:i|we) work §"
    SAME_SPELL = r"\b(?:start|begin|arriv|the rain|the snow)"
    ANY_OF_THAT = (
        r"\b(?:any|some|either) of (?:that|those|them|it)\b|\beither\b"
        r"|\bwhat(?:'?s| is) it(?: like)?(?: for| right| here)* ?(?:§|now|\W*$)"
    )
    ANY = r"\bany(?: more)? (?:in|on|coming|due|expected|forecast)\b"
    THAT = r"\bthat\b"
    WHEN = r"\bwhen"
    WHICH = r"\bwhich\b"
    COMPARE = r"\bcompar|\bdifference\b"
    BY_HOW_MUCH = r"^\W*(?:by )?how much(?: by| \w+er)?\W*$"

    # What it is about, if it names no subject.
    WEATHER = r"weather|forecast"
    HOW_BAD = r"\bhow bad\b"
    SAFE = r"\b(?:safe|ok(?:ay)?) (?:for|to)\b"
    SHOW_ME = r"\b(?:give|show) me §"
    PERCENT = r"percent"
    BETTER = r"\b(?:best|better|good)\b"
    NICER = r"\b(?:nice|improv)"
    STRENGTH = r"how (?:strong|fast)|(?:die|calm)\w* down|pick\w* up(?! is| at| time)"

    NO_WISH = (  # it names units, but does not ask for them
        r"^\W*(?:is|are|do|does|did) (?:you|u|i|we|it|this|that|these|the)\b"
        r"|\bmy \w+ (?:uses|prefers|likes)\b|\bused to\b|\d ?¤"
    )

    # Which way it leans.
    MORE = r"\b(?:more|higher|above)\b"
    LESS = r"\b(?:less|lower|below)\b"
    COLDER = r"\bco(?:ld|ol)(?:er|est|ing)\b"
    DRIES_UP = r"dry (?:up|out)"
    FROST_CHORE = r"scrap|de-?ic|defrost|cover"

    # Its places and times.
    IS_THERE = r"\b(?:i'?m|i am|we'?re|we are) (?:staying )?in ¶"
    HOME = r"\b(?:home|back)\b"
    NAMESAKE = WHICH_NAMESAKE
    AT_A_PLACE = r"\b(?:in|at|to|for|near|about) ¶"


def cues_in(text: str) -> frozenset[Cue]:
    return frozenset(cue for cue in Cue if has(cue.value, text))
