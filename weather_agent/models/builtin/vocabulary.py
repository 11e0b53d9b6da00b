"""The words that the reader knows. A word that is in none of these lists may be a place."""

from functools import cache
from importlib.resources import files


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The frame of a question or of small talk: these end a name.
FRAME = words("""
a an the this that these those my our your his her their its some any no every each another other
i me we us you u he she it they them there here mine myself one ones someone anyone something
anything everything nothing everyone im ive id ill were youre youve itll thats theres whats hows
whens wheres lets dont doesnt didnt isnt arent wasnt wont cant couldnt shouldnt wouldnt
what which when where who why how whether if is are am was be been being do does did done doing
have has had having will would shall should can could may might must ought gonna wanna gotta
and or but so then than also too as because though although while since not nor yet still just
only even ever again else either both versus vs plus instead rather actually really very quite
in at on for of to from by with without about around near nearby over under above below between
into onto out up down off through throughout across along within during after before until till
toward towards inside outside outdoors outdoor close next last same such like per via
much many more most less least enough all lot lots bit pretty exactly approximately
go goes going get gets getting got gotten come comes coming look looks looking seem seems sound
sounds feel feels feeling tell show give check checking find search see know let say says saying
want wanted need needs needed require required wish wonder wondering think mean meant ask help try
provide display read pull fetch inform describe update verify confirm make take bring wear wearing
pack carry use put keep stay expect expecting expected supposed predicted prediction predictions
likely possible possibly maybe perhaps probably chance chances hit reach visit visiting head
headed heading travel traveling travelling trip fly flying live living located based interested
curious prefer compare compared change switch told hear learn request select choose pick
please pls plz kindly thanks thank thx ok okay alright sure yes yeah yep yup nope nah oh ah um hmm
well right great good fine perfect awesome excellent wonderful cheers sorry hi hello hey bye
goodbye appreciate appreciated now current currently present latest local upcoming hourly daily
weekly extended info information details detail report reports status opinion level levels
alexa siri olly google cortana assistant computer bot
""")

# Words for kinds of place: part of a name, but no name on their own.
GEOGRAPHY = words("""
city town village township county state province region district borough area island islands isle
bay beach beaches coast shore harbor harbour port cape gulf lake lakes river creek falls springs
valley hill hills heights mountain mountains mount ridge canyon desert forest park point pass rock
grove mills ford junction airport station stadium resort zoo campus square bridge keys
republic kingdom country countryside metropolis downtown centre center
""")

# Everyday words that often begin a name.
NAME_STARTS = words("""
new old north south east west northern southern eastern western central upper lower saint st fort
ft mt long half moon little big grand salt palm red white black green blue silver golden union
foster mill daly united royal
""")

# Everyday words: a name only with a capital letter, or straight after "in".
EVERYDAY = words("""
able accumulation accurate activity advice ahead alarm already always amount appropriate arrive
average avoid away baby back bad ball baseball basketball bed begin best better bicycle bike
birthday boat break bus business buy cancel car careful case cat ceremony child children class
commute concert condition conditions continue convertible count cover crops dad dangerous data
date daughter day days deep degree depth develop different direction dog dogs door drink drive
drop due early eat effect end estimate event exact exercise extra extreme fact factor fair fall
family far farm fast festival field finish first fishing flight flowers food football force
forward free friend friends front full fun future game garden general golf grab grass guests hair
half happen happens hard heater heating heavy highway holiday home hope hotel hour hours house
husband idea impact important increase index intensity issue job journey keen kid kids kind large
late later lawn leave life light likelihood line list location love major man map match matter
measure meeting meetings mind minute minutes mom moment money month morning mother move mum name
necessary neighborhood neighbourhood news night normal number odds office often open option
orchard order outing overall part party past path pattern people percent percentage period permit
person pet pets picture place plan planning plans plant plants play pool possibility practice
predict prepare prepared probability problem put question quick radar range rate ready real reason
recommend record remain rest ride rise risk road roads roof room route safe schedule scheduled
school season second serious service set severe short sick side significant sister site situation
sleep slow small soccer son soon sort speed sport sports start stop store story street strong stuff
suggest suitable sufficient summary swim system tennis thick thin thing things time times top total
traffic train turn type typical unusual useful usual usually vacation value view visibility wait
wash watch water way wedding week wife window windows wise work works worry worse worst worth wrong
yard year
""")

# After "in", and still not places.
NOT_PLACES = words("""
addition advance bed case class celsius comparison danger degrees detail effect fact force front
future general layers mind order part particular percent percentage person place progress question
range school season short sight store summary terms time total town traffic view work
""")

# Common in other languages' questions, and in neither English nor the names of places.
FOREIGN = words("""
wie wird ist das wetter heute morgen und gibt welche ich regnet regnen draussen draußen kalt
hoe het een weer wat zijn wordt gaat vandaag naar mijn voor er ik regen hier
qué que cómo cuál hoy mañana tiempo clima hace llover lloverá está hará puede temperatura
quel quelle météo meteo temps est-ce fait-il demain aujourd pleuvoir
che tempo oggi domani sarà pioverà è cè previsioni sono una hoje amanhã vai chover previsão
apa apakah bagaimana cuaca akan hujan ini hari hava nasıl bugün yarın durumu olacak
hvordan vejret været bliver blir vädret idag imorgon jaka pogoda
""")

_PROVINCES = """
alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia,
hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts,
michigan, minnesota, mississippi, missouri, montana, nebraska, nevada, new hampshire, new jersey,
new mexico, new york, north carolina, north dakota, ohio, oklahoma, oregon, pennsylvania,
rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia, washington,
west virginia, wisconsin, wyoming, alberta, british columbia, manitoba, new brunswick, nova scotia,
newfoundland, ontario, quebec, saskatchewan, new south wales, queensland, tasmania, victoria,
england, scotland, wales, northern ireland, united kingdom, usa, america, south korea, holland
"""


@cache
def regions() -> frozenset[str]:
    """Countries and states: what follows a town's name, where another town would not."""
    table = files("tzdata.zoneinfo").joinpath("iso3166.tab").read_text(encoding="utf-8")
    countries = [line[3:] for line in table.lower().splitlines() if not line.startswith("#")]
    names = [*countries, *_PROVINCES.split(",")]
    return frozenset(name.split("(")[0].strip().replace("&", "and") for name in names)


def is_region(name: str) -> bool:
    return name.lower() in regions() or (len(name) == 2 and name.upper() not in ("LA", "SF"))
