"""The words that the reader knows. A word that is in none of these lists may be a place."""

import re
from functools import cache

from weather_agent.basics.text import folded
from weather_agent.places.dictionary import is_ordinary
from weather_agent.places.gazetteer import regions, zone_cities
from weather_agent.places.query import IN_DOUBT


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# People who write in English often say thanks in their own language.
THANK_YOU = words("""
thank thanks thankyou thx thnx thanx tks tq ty tysm ta cheers merci danke bedankt dankie
gracias grazie obrigado obrigada valeu tack takk kiitos dzieki dziekuje dekuji spasibo efharisto
tesekkurler shukran shukriya dhanyavad asante medaase salamat makasih arigato arigatou mahalo
""")

# The frame of a question or of small talk: these end a name.
FRAME = THANK_YOU | words("""
a an the this that these those my our your his her their its some any no every each another other i
me we us you u he she it they them there here mine myself one ones someone anyone something anything
everything nothing everyone im ive id ill were youre youve itll thats theres whats hows whens wheres
theyll theyve theyd youll youd weve hes shes whos lets dont doesnt didnt isnt arent wasnt wont cant
couldnt shouldnt wouldnt what which when where who why how whether if is are am was be been being do
does did done doing have has had having will would shall should can could may might must ought gonna
wanna gotta and or but so then than also too as because though although while since not nor yet
still just only even ever again else either both versus vs plus instead rather actually really very
quite in at on for of to from by with without about around near nearby over under above below
between into onto out up down off through throughout across along within during after before until
till against toward towards inside outside outdoors outdoor close next last same such like per via
few several couple much many more most less least enough all lot lots bit pretty exactly
approximately go goes going get gets getting got gotten come comes coming look looks looking seem
seems sound sounds feel feels feeling tell show give check checking find search see know let say
says saying want wanted need needs needed require required wish wonder wondering think mean meant
ask help try provide display read pull fetch inform describe update verify confirm make take bring
wear wearing pack carry use put keep stay expect expecting expected supposed predicted prediction
predictions likely possible possibly maybe perhaps probably chance chances hit reach visit visiting
head headed heading travel traveling travelling trip fly flying live living located based interested
curious prefer compare compared change switch told hear learn forget request select choose pick
please pls plz kindly ok okay alright sure yes yeah yep yup nope nah oh ah um hmm well right great
good fine perfect awesome excellent wonderful sorry hi hello hey bye goodbye appreciate appreciated
now current currently present latest local upcoming hourly daily weekly extended info information
details detail report reports status opinion level levels lol sweet gotcha neat brilliant fantastic
splendid terrific superb super lovely indeed wow gosh oops dear pal buddy ho np alexa siri olly
google cortana assistant computer bot yea ya yah okey okie ahh ooh huh anyhow anyways sometime
monthly nightly whatcha gimme lemme ain aint til upon unto whilst whom whose itself yourself
ourselves rn asap atm apart excluding ugh meh eh erm er uh yay yikes damn dang darn argh aw aww ouch
omg haha hah bummer phew brr brrr hiya heya yo oi gday g'day howzit cheerio ace dunno mate dude bro
kk k ahead earliest tho thru cos coz btw tbh ish madam maam ma'am ji po abeg nko oya eish wah aye
och lekker lmao lmfao rofl fr ngl idk imo smh welp yikes jeez geez ours fml servus moin howya selam
""")

# These could be left out of any question about the weather, and it would ask the same.
FILLER = words("""
altogether further bothered case hard heaps nay
able absolutely accurate story smell nvm asking pop regular fully considered dense official actual
advice advise already amount anymore anytime anyway apparently approx area around away babe back bad
basically become bet bhai bloody bother brief bruh bucket buddy called card certain chance climb
condition couple danger day deal decent definitely dip dress drive driving drop due effect else
exact extra factor fall fam figure finally first folks fresh fucking general generally trying giving
guess guys happen happening heard heavy honestly hope hopefully hoping hour hun idea index indicate
innit issue kind kinda lah leh light likelihood literally long lor man mind moment necessary
nightshift odds overall overview part particular path permit place plan planning play possibility
prepare prepared probability problem proper question quick quickly range rate realistic reckon
recommend remember rise risk road roughly rundown safe said scale scheduled season seriously share
side sign sir situation sort specific specifically spell store strong stuff sufficient suggest
summary suppose taking talk talking teach thing thinking time too totally trouble true type updated
useful vibe wait way wise wondered worried worries worry worth y'all yaar yall
""")

# These name neither a time nor another place: "for the kids", "in the garden".
NEAR_AND_DEAR = words("""
baby backyard balcony basement bathroom bedroom boy bus car cat child children dad daughter deck dog
downtown driveway family friend garage garden girl guest home house husband kid lawn mom mother mum
park patio people pet phone playground pool porch puppy roof room school shade shop shopping son
shed pram stroller street toddler town uni wife work yard zoo
""")

# Kinds of place whose weather is not that of home.
FAR_AWAY = words("""
abroad beach cabin campsite cape coast cottage countryside desert destination hill island mountain
north overseas resort seaside shore slope south summit trip upstate
""")

# Things that happen at a time which the reader cannot know.
OCCASIONS = words("""
anniversary appointment autumn birthday ceremony concert conference cricket date dinner event exam
carnival festival fireworks flight football footy funeral game gig graduation holiday honeymoon
interview kickoff lunch marathon match meeting oktoberfest parade party practice race reunion shift
brunch dismissal dropoff pickup reception recess
spring summer term tournament vacation wedding winter
""")

# Words for kinds of place: part of a name, but no name on their own.
GEOGRAPHY = words("""
city town village township county state province region district borough area island islands isle
bay beach beaches cove coast shore harbor harbour port cape gulf lake lakes river creek falls
springs valley hill hills heights mountain mountains mount ridge canyon desert forest park point
pass rock grove mills ford junction airport station stadium resort zoo campus square bridge keys
tower castle palace gate republic kingdom country countryside metropolis downtown centre center
""")

# Everyday words that often begin a name.
NAME_STARTS = words("""
new old north south east west northern southern eastern western central upper lower saint st fort
ft mt long half moon little big grand salt palm red white black green blue silver golden union
mill united royal
""")

# Everyday words that the dictionary lacks, or knows as names too.
EVERYDAY = words("""
ac ball barbeque bbq begin best case chapstick church close-by cotton doctor eve fallen flowers
grandkid grass gray grey gross guy hood hunt internet job left lie love major max mercury min miss
mother-in-law neighbour neighbourhood neighbouring normal okayish padel parkrun pe pickleball ride
rose rush sat set short small strong tv tyre wake wash weatherwise windows
""")

# After "in", and still not places.
NOT_PLACES = words("""
addition advance bed cards case class celsius comparison danger degrees detail effect fact force
front future general layers mind order part particular percent percentage person place progress
question range school season short sight store summary terms time total town traffic view work
english spanish french german italian portuguese hindi arabic chinese japanese
""")

# Common in other languages' questions, and in neither English nor the names of places.
FOREIGN = words("""
wie die wird ist das heute morgen und gibt welche ich regnet regnen draussen draußen kalt
hoe het een weer wat zijn wordt gaat vandaag naar mijn voor er ik regen hier
qué que cómo cuál hoy mañana tiempo clima hace llover lloverá está hará puede temperatura
quel quelle météo meteo est-ce fait-il demain aujourd pleuvoir
che tempo oggi domani sarà pioverà è cè previsioni sono una hoje amanhã vai chover previsão
apa apakah bagaimana cuaca akan hujan ini hari hava nasıl bugün yarın durumu olacak
es wieviel wann wo schnee schneit schneien sonnig bewölkt windig grad brauche einen nach für
buiten koud zal nodig heb wanneer hoeveel graden zonnig regenen sneeuw zon deze vanavond
fa piove caldo freddo fuori quanto quale qual stasera nella gradi ci
berapa saya sekarang besok ada suhu panas dingin nasil kaç derece yağmur mı mü var
hvad hvor det regner udenfor jeg på og
hvordan vejret været bliver blir vädret idag imorgon jaka pogoda
""")

# Laughter, and fingers on the keys: "kkkk", "jajaja", "sdfgh".
NOISE = r"(\w\w?)\1+\w?|[b-df-hj-np-tv-xz]{4,}|(?:asd|qwe|zxc)\w*"

STATE_CODE = r"(?i)(?!fe$|ho$|on$)[a-z]{2}|nsw|qld|vic|tas"  # not Santa Fe
OPEN_ENDED = words(
    "of the and de del san santa baja american french"
)  # no town's name ends with one of these


def is_everyday(word: str) -> bool:
    """Whether it is a name only with a capital letter, or straight after "in"."""
    lists = EVERYDAY, FILLER, NEAR_AND_DEAR, OCCASIONS, GEOGRAPHY, NAME_STARTS
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    is_word = len(word) > 2 and is_ordinary(word)
    return any(forms & known for known in lists) or (is_word and not is_city(word))


def with_comma(place: str) -> str:
    """Set a region apart from its town, as in "paris, texas" and "paris, tx"."""
    parts = place.split()
    if "," in place or folded(place) in regions():
        return place
    for cut in range(1, len(parts)):
        town, region = " ".join(parts[:cut]), " ".join(parts[cut:])
        is_code = re.fullmatch(STATE_CODE, region) and not any(map(str.isdigit, town))
        is_open = parts[cut - 1].lower() in NAME_STARTS | OPEN_ENDED or town.lower() in GEOGRAPHY
        if (is_code or folded(region) in regions()) and not is_open:
            return f"{town}, {region}"
    return place


def town_of(place: str) -> str:
    return with_comma(place.removesuffix(IN_DOUBT)).partition(",")[0]


def is_region(name: str) -> bool:
    return folded(name) in regions() or (len(name) == 2 and name.upper() not in ("LA", "SF"))


def is_city(name: str) -> bool:
    """Whether a folded name is a well-known city's, though it may be a region's too."""
    return name in ("washington", "la", "sf", "dc", "bath", "derby") or name in _cities()


@cache
def _cities() -> frozenset[str]:
    return frozenset(folded(city.name) for city in zone_cities())
