"""The words that the reader knows. A word that is in none of these lists may be a place."""

import unicodedata
from functools import cache
from importlib.resources import files


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The frame of a question or of small talk: these end a name.
FRAME = words("""
a an the this that these those my our your his her their its some any no every each another other i
me we us you u he she it they them there here mine myself one ones someone anyone something anything
everything nothing everyone im ive id ill were youre youve itll thats theres whats hows whens wheres
lets dont doesnt didnt isnt arent wasnt wont cant couldnt shouldnt wouldnt what which when where who
why how whether if is are am was be been being do does did done doing have has had having will would
shall should can could may might must ought gonna wanna gotta and or but so then than also too as
because though although while since not nor yet still just only even ever again else either both
versus vs plus instead rather actually really very quite in at on for of to from by with without
about around near nearby over under above below between into onto out up down off through throughout
across along within during after before until till against toward towards inside outside outdoors
outdoor close next last same such like per via few several couple much many more most less least
enough all lot lots bit pretty exactly approximately go goes going get gets getting got gotten come
comes coming look looks looking seem seems sound sounds feel feels feeling tell show give check
checking find search see know let say says saying want wanted need needs needed require required
wish wonder wondering think mean meant ask help try provide display read pull fetch inform describe
update verify confirm make take bring wear wearing pack carry use put keep stay expect expecting
expected supposed predicted prediction predictions likely possible possibly maybe perhaps probably
chance chances hit reach visit visiting head headed heading travel traveling travelling trip fly
flying live living located based interested curious prefer compare compared change switch told hear
learn request select choose pick please pls plz kindly thanks thank thx ok okay alright sure yes
yeah yep yup nope nah oh ah um hmm well right great good fine perfect awesome excellent wonderful
cheers sorry hi hello hey bye goodbye appreciate appreciated now current currently present latest
local upcoming hourly daily weekly extended info information details detail report reports status
opinion level levels lol sweet gotcha neat brilliant fantastic splendid terrific superb super lovely
indeed gracias wow gosh oops dear pal buddy ho ty np alexa siri olly google cortana assistant
computer bot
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
able accept accumulate accumulation accurate act active activity add advice affect afford afternoon
ahead air alarm allow almost alone already always amazing among amount angry anticipate anticipated
anymore anytime anyway anywhere apartment app appear approach approaching appropriate arrive
atmosphere attire autumn available average avoid aware away awful baby back bad ball balmy barbecue
barbeque barometer barometric baseball basic basketball batten bbq bearable beautiful become bed
began begin begun behind believe beside besides best better beyond bicycle bike birthday bitter blew
block blow blown boat boating boss bother bought boy boyfriend brace break breakdown breathe brief
brisk broke brother brought brunch build building bundle burn bus business busy buy calm came camp
campfire camping cancel capital car careful case cat catch cause caution cease ceremony certain
chart child children church class clean climb clock close-by closed closer closest comfortable
commute complete concern concert condition conditions condo consider constant continue convertible
correct count course cover coverage coworker crank crazy crisp crops cut cycle cycling dad damage
danger dangerous dark data date daughter day days decent decide deck deep degree degrees delay depth
despite develop dew different dig dinner dip direction distance doctor dog dogs door drain dreary
drench dressed drink drive driveway driving drop due dull dump duration dust earlier early easy eat
effect electric end enjoy entire equal errand especially estimate evacuate evening event eventually
everybody everywhere exact exceed except excessive exercise experience explain expose extent extra
extreme fact factor fair fall fallen family far faraway fare farm fast fell felt fence festival
field fierce figure fill final finish fire first fish fishing fix flash flight flowers follow
following food football force forget forgot form forward foul free freeway frequent fresh friend
friends front full fun further future game garden gave gear general gentle girl girlfriend given
glasses golf gone grab grade grandma grandpa graph grass gray grey grill gross ground grow guess
guests guy hair half hang happen happens happy hard harsh hazard hazardous hazards heard heater
heating heavier heavy held higher highway hike hiking history hold holiday home hope horizon
horrible hotel hour hours house howdy huge humans hurt husband idea ideal imminent impact important
improve inclement incoming increase index indicate indoor indoors inland intense intensity
intermittent invest isolated issue job jog journey keen kept kid kids kind kite knew knowledge known
large larger late lately later laundry lawn lay lead leave left length lesson lie life lift light
lighter likelihood likeliness limit line list locally location lock longer lousy love lunch made
main major man map marathon match matter max maximum meal measure median meeting meetings melt messy
meteor midday milder min mind minimum minute minutes miserable miss mix moderate moisture mom moment
money month morning mostly mother mother-in-law motorcycle move mow mud mum name nasty natural
nature nearest necessary neighbor neighborhood neighboring neighbour neighbourhood neighbouring news
night nobody noon normal note nowadays number occur odds offer office often ominous once open
opportunity option orchard order otherwise outing overall overhead paint parade parameters parent
part partly party pass past patchy path patio pattern pavement pay peak peek people percent
percentage period permit person pet pets phase phone picnic picture pipes place plan planning plans
plant plants play plenty pool poor porch possibility postpone potential power practice precise
predict prepare prepared presence prevent previous probability problem prognosis projection proper
protect protection puddle push question quick race radar raise ran range rapid rare rate readout
ready real realistic reason recent recently recommend record regard regardless regular relative
remain remember remove reply rest result return ride rise risk road roads roll roof room rose rough
route run rundown running rush safe said sail sailing sat save saw scary scattered scenario schedule
scheduled school score scrap season second seek seen send sense serious service set settle several
severe shade shape shift shine shop shopping short shorter shut sick side sidewalk sign significant
similar simple sister sit site situation ski skiing skip sled sleep slight slow slush slushy small
smoke soccer soggy somebody somehow sometimes somewhere son soon sort source specific speed spell
spend sport sports spot spring stand start statistics stats steady steamy stick stock stood stop
store story straight street strength strike stroll strong stronger stuff subside sudden sufficient
suggest suit suitable summary summer support suppose surface surrounding survive sweat swim swing
synopsis system taken talk tan teacher team tennis tent term terrible test thaw therefore thick thin
thing things thought threat tie time times timing tires toasty tolerable took top torrential total
touch tough tour track traffic trail train trees trend tricky tropical trouble truck true turn type
typical ugly uncomfortable understand unit units unless unsafe unstable unusual updates useful usual
usually vacation value vehicle vicinity view visibility voice wait wake walk walking warn wash watch
water way weak weatherwise wedding week went whatever whenever whereabouts wherever whole wicked
wide wife wild window windows windshield winter wintry wise word wore work works world worn worry
worse worst worth wrap write wrong yard year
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
es wieviel wann wo schnee schneit schneien sonnig bewölkt windig grad brauche einen nach für
buiten koud zal nodig heb wanneer hoeveel graden zonnig regenen sneeuw zon deze vanavond
fa piove caldo freddo fuori quanto quale qual stasera nella gradi ci
berapa saya sekarang besok ada suhu panas dingin nasil kaç derece yağmur mı mü var
hvad hvor det regner udenfor jeg på og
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
    return frozenset(unaccented(name.split("(")[0].strip().replace("&", "and")) for name in names)


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def is_region(name: str) -> bool:
    return name.lower() in regions() or (len(name) == 2 and name.upper() not in ("LA", "SF"))
