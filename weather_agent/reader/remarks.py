"""Remarks that are known at sight, and are not about the weather: "never mind", "is it free?"."""

import re

from weather_agent.reader import clauses
from weather_agent.reader.kinds import Kind
from weather_agent.reader.phrases import has

STOPS = r"(?:stop|cancel|remove|delete|turn off|unsubscribe|get rid of|drop(?= the \w+ one))"
MESSAGES = r"(?:watch(?:es)?|alerts?|notifications?|reminders?|messages)"
STOPS_A_WATCH = rf"(?:(?:please|can you|could you|ok|and|now|actually),? )*{STOPS}\b(.*)"
NAMES_NO_WATCH = (
    rf"#|\b(?:{MESSAGES}|watching|alerting|notif\w+|updates|(?:tell|send|remind|warn)ing me|me|my"
    r"|the|that|it|this|one|all|number|about|for|from|of|in|please)\b"
)
WHICH_WATCHES = (
    rf"\b(?:what|which) {MESSAGES} (?:have i|do i have|did i|are (?:set|running|on))\b"
    rf"|\b(?:do i have|have i got) any {MESSAGES}\b|\bwhat are you watching\b"
    r"|^\W*did (?:that|it) save\W*$"
    rf"|\b(?:did|have) you {STOPS}\w* (?:my|the)(?: \w+)? {MESSAGES}"
)
LISTS = r"\b(?:my|list|show)\b.* (?:watches|alerts)\b"
BACKS_OUT = (
    r"^\W*(?:(?:no|nah|ok|oh|actually)\W+)*(?:never ?mind|nvm|(?:cancel|scrap|undo)(?: it| that)?"
    r"(?: then)?"
    r"|skip|stop|pass|forget (?:it|that)"
    r"|no(?:ne|thing|where)|(?:i )?(?:don'?t know|dunno|idk)|not (?:sure|telling|now)"
    r"|(?:i'?d )?rather not(?: say)?)\W*$"
    r"|^\W*(?:(?:no|nah|ok|oh|actually)\W+)*(?:no need(?! of| for an?\b)|don'?t (?:bother|worry)"
    r"|cancel that,|(?:i )?don'?t (?:need|want) (?:any )?(?:alerts|notifications)\W*$)"
    r"(?!.*(?:\?|\b(?:tell|give|show|what|how|only)\b))"
)
DENIES_HOME = (
    r"^\W*(?:(?:no|but|wait|oh)\W+)*(?:(?:i|we) (?:do ?n[o']?t|dont) (?:actually )?live (?:there"
    r"|here)|(?:(?:that|it)(?:'?s| is) ?)?n[o']t (?:my |our )?home(?:,.* visiting)?"
    r"|do ?n[o']?t (?:save (?:that|it)\b.*|change my home[^?]{0,30}))\W*$"
)

RIVALS = "app|phone|bbc|bom|met office|met [eé]ireann|nws|noaa|imd|yr|google|apple|news|tv|radio"

# Each of these is all that a text says, so it is read no further.
REMARKS: dict[Kind, str] = {
    "never mind": BACKS_OUT,
    "not home": DENIES_HOME,
    "is home": r"^\W*(?:(?:please|yes|ok|remember|save|set|make)\W+)*(?:that|this|it)(?:'?s| is"
    r"| as)? "
    r"(?:(?:my |our )?home|where i live)\W*$|^\W*(?:(?:yes|please)\W+)*remember (?:it|that)\W*$"
    r"|^\W*(?:i|we) (?:actually )?live there(?: now)?(?:\W*$|\W.*\b(?:change|save|update)\b)",
    "why": r"^\W*(?:but )?(?:why|how come|how do you know|what does that mean)(?: is that| not"
    r"| so)?\W*$",
    "sources": r"where .*\b(?:data|forecasts?|this|info\w*) .*\bfrom\b|\b(?:your|data) sources?\b"
    r"|\byour (?:data|info\w*)\b|\bhow do you (?:predict|forecast)\b|\bwhere do (?:you|u) get\b"
    r"|\b(?:last|how often .*) updated\b|\bis (?:this|that) (?:live|measured|up to date)\b"
    r"|\b(?:which|what) (?:weather )?models? (?:is|are|do)\b",
    "terms": r"\b(?:is|are) (?:this|it|you)(?: app| service| really)? free\b(?! of| from)"
    r"|\bcharge me\b|\ba (?:charge|fee)\b|\bprivacy\b"
    r"|\b(?:does|do|will) (?:this|it|you) (?:\w+ )?cost\b|\b(?:have|need) to pay\b|\bsubscription\b"
    r"|\b(?:sav|stor|keep|sell|shar|track|record|delet)\w* "
    r"(?:my (?:data|loc\w+|info\w*|chats?)|me\W*$)"
    r"|\bknow about me\b",
    "differs": r"\bsa(?:ys?|id) (?:something |it )?(?:different|else|otherwise|the opposite)[^?]*$"
    rf"|\b(?:{RIVALS}) (?:says|said|shows)"
    rf"(?!.*(?:\?|day\b|tomorrow|tonight|week|\b(?:{clauses.OPENS_QUESTION})))"
    r"|\byours?(?: \w+)? (?:is |so )*different\b"
    rf"|\bwhat(?:'?s| is| are| do| does) (?:the )?(?:{RIVALS}|other \w+) say(?:ing)?\W*$"
    r"|\b(?:who|which)(?: one)? (?:(?:should|do) i|am i \w+ to) (?:trust|believe)"
    r"|\bsays?\b.* but (?:you|u|yours)\b|\b(?:who|which)(?:'?s| is| one is) right\b"
    r"|\bwhy (?:should i (?:believe|trust)|(?:is|are) (?:it|you|yours|this) different)\b",
    "watches": rf"\b(?:my|{STOPS})(?: \w+){{0,2}} {MESSAGES}(?: please)?\W*$"
    rf"|^\W*{STOPS} (?:it|(?:the |my )?{MESSAGES}) (?:on|at|for|until)\b"
    r"|\bchange (?:the|my)(?: \w+)? (?:alert|watch)\b"
    r"|\b(?:pause|mute|snooze|unmute) (?:it|that|them|the|my)\b|\bturn (?:them|it"
    r"|that) (?:all )?off\b"
    r"|\bdo ?n'?t (?:message|text|notify|alert) me\b|\ba daily (?:update|summary)\b(?!.*\d)"
    r"|\bdid ?n'?t (?:i )?get (?:an?|any|my|the) (?:alert|notification|message)"
    r"|\bhow (?:will|would|do|can) (?:you|u) (?:even )?(?:tell|reach|contact|notify|alert|let) me\b"
    r"|\b(?:will|does) (?:it|that) (?:be|come)(?: by| as| on)?(?: an?)? "
    r"(?:e-?mail|text|sms|whatsapp)\b"
    rf"|(?<!they )(?<!\bwe )(?<!n't )(?<!nt )(?<!not )(?:(?<!\bi )|(?<=do i ))"
    rf"\b{STOPS} (?:all(?: of them| but.*)?|them(?: all)?|both|the \w+(?: \w+)? one|the former"
    r"|that(?: one)?"
    r"|it)\W*$"
    r"|\bwatch (?:number |#)?\d+\W*$|\b(?:list|show)(?: the| all)? watches\W*$"
    rf"|{WHICH_WATCHES}"
    r"|\b(?:tell|remind) me again (?:on|in|tomorrow|next)\b"
    r"|\bunsubscribe\b|\bstop (?:notify|send|alert|watch|tell|remind|warn)ing"
    r"|\b(?:can|do) (?:you|u|i) (?:send|do|give|get)(?: me)? (?:alerts|notifications)\W*$",
    "settings": r"^(?!.*\b(?:moved to|live in)\b).*"
    r"\b(?:wrong|not my|(?:change|forget)(?: my| the)?(?: default)?) "
    r"(?:city|town|place|location)\W*$"
    r"|^(?!.*\b(?:moved to|live in)\b).*(?<!n't )(?<!nt )\bchange my (?:home|units)\W*$"
    r"|\bforget my home\W*$|\bwhat units\b|\bwhat (?:city"
    r"|town) do you\b|\bdo you know where i\b"
    r"|\b(?:what|where)(?:'?s| is| are) my (?:home|location|settings|units)\W*$"
    r"|^\W*where am i\W*$|\bhow (?:do |did )?(?:you|u) know (?:where|my)\b"
    r"|\bwhy do (?:you|u) (?:need|want)\b|\b(?:will|do) you remember\b|\bgps\b(?! *[-:\d])",
    "language": r"\b(?:speak|understand|in) (?:english|spanish|french|german|hindi"
    r"|other languages)\b",
    "help": r"^\W*(?:i need (?:some )?|can you )?help(?: me)?\W*$"
    r"|\bwhat (?:else )?(?:can|do) (?:(?:you|u) (?:do|help)|i ask|(?<=can )i do)\b"
    r"|\b(?:who|what) (?:are|r|made|built) (?:you|u)\W*$"
    r"|\bhow (?:do(?:es)? (?:this|it|you) work|(?:far|many days) (?:ahead|out can))"
    r"|\bwhen (?:should i|i should) (?:check back|(?:ask|check)(?: you)? again)\b"
    r"|\bdo i (?:just )?type\b|\bhow (?:it|this) works\b|\bwho am i \w+ to\b|\bdo you have a name"
    r"|\bwhat (?:(?:sort|kind)s? of \w+ can you|should i ask|are you exactly)\b"
    r"|\b(?:(?:are|r) (?:you|u)|is this|(?:speak|talk|chatt)ing (?:to|with)) (?:an? )?"
    r"(?:real|actual|live|human|person|ro?bot|bot|ai|chat ?gpt|gemini|siri|alexa)\b"
    r"|\byour name\b|\bwhat(?:'?s| is) this\W*$",
    "hello": r"^\W*i (?:have|got) a (?:quick )?question\W*$"
    r"|^\W*can i ask (?:you )?\w+(?: question)?\W*$"
    r"|^\W*(?:(?:hi|hey|hello)(?: there)?\W+)?(?:how (?:are|r) (?:you|u)(?: doing| today)?"
    r"|how'?s it going"
    r"|what'?s up|sup|(?:are you|(?:is )?any(?:one|body)) t?here|test(?:ing)?"
    r"|(?:asd|qwe|sdf|jkl|zxc)\w*)\W*$",
    "again": r"^\W*(?:(?:please|ok|can you|just) )*(?:(?:try|check|say)(?: that| it)? again|retry"
    r"|again"
    r"|repeat(?: that)?|(?:once|one) more(?: time)?|refresh"
    r"|(?:so )?(?:is that |that'?s )?(?:a )?yes or (?:a )?no)(?: please| now| mate)?\W*$",
    "complaint": r"\b(?:you(?:'?re| are| were)|that(?:'?s| is)|this is) (?:\w+ )?(?:useless|wrong"
    r"|rubbish"
    r"|stupid|not (?:right|true|what i \w+))\W*$|^\W*(?:wrong|useless|liar|you suck)\W*$"
    r"|\bca(?:n'?t|nnot) be right\b|\bnot what i'?m seeing\b|\bmaking (?:this|it) up\b"
    r"|\bnever gets? it right\b|\breport a wrong\b"
    r"|\b(?:it says|it said|you (?:\w+ )?(?:said|told me|promised))\b[^?]*"
    r"(?: but| and|n'?t)\b[^?]*$"
    r"|\bare you any (?:better|good)\W*$"
    r"|\byou (?:so |got (?:it|that) |were )?wrong\b[^?]*$",
    "clock": r"\bwhat(?:(?:'?s| is) the (?:time|date)| (?:time|date|day) is it)"
    r"(?: right)?(?: now| today|(?: over)? there| in \w+)*\W*$"
    r"|\bdo the clocks (?:go|change)\b"
    r"|^\W*is it (?:night|day|morning)(?: ?time)?(?: over)? there\W*$",
}


def watch_named(text: str) -> str | None:
    """In a remark on watches: "watch 2" or "watch frost" to stop one, or "watches" to list them."""
    if stop := re.fullmatch(STOPS_A_WATCH, text.lower().strip(" .!?")):
        return " ".join(["watch", *re.sub(NAMES_NO_WATCH, " ", stop[1]).split()])
    return "watches" if has(rf"{WHICH_WATCHES}|{LISTS}", text) else None
