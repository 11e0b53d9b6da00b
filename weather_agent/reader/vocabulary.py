"""The words that the reader knows. A word that is in none of these lists may be a place."""

from weather_agent.basics.text import folded
from weather_agent.places.gazetteer import regions, zone_cities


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
computer bot yea ya yah okey okie ahh ooh huh anyhow anyways sometime monthly nightly whatcha gimme
lemme ain aint til upon unto whilst whom whose itself yourself ourselves rn asap atm apart excluding
ta ugh meh eh erm er uh yay yikes damn dang darn argh aw aww ouch omg haha hah bummer phew brr brrr
hiya heya yo oi gday g'day howzit cheerio ace dunno
mate dude bro kk k ahead earliest tho thru cos coz btw tbh ish
""")

# These could be left out of any question about the weather, and it would ask the same.
FILLER = words("""
able absolutely accurate advice advise already amount anymore anytime anyway apparently approx area
around away babe back bad basically bet bhai bloody bother brief bruh bucket buddy card certain
chance climb condition couple day deal decent definitely dip dress drive driving drop due effect
else exact extra factor fall fam finally first folks fresh fucking general generally guess guys
happen happening heard heavy honestly hope hopefully hoping hour hun idea index indicate innit issue
kind kinda lah leh light likelihood literally long lor man mind moment necessary odds overall
overview part particular path permit place plan planning play possibility prepare prepared
probability problem proper question quick quickly range rate reckon remember rise risk road roughly
rundown safe said scale scheduled season seriously share sign sir situation sort specific
specifically store stuff sufficient suggest summary suppose taking talk talking thing thinking time
too totally trouble true type updated useful way wise wondered worried worries worry worth yaar yall
""")

# These name neither a time nor another place: "for the kids", "in the garden".
NEAR_AND_DEAR = words("""
baby balcony boy bus car cat child children dad daughter dog downtown family friend garage garden
girl guest house husband kid lawn mom mother mum park patio people pet playground pool porch puppy
school shade shop shopping son street toddler town wife work yard zoo
""")

# Kinds of place whose weather is not that of home.
FAR_AWAY = words("""
abroad beach cabin campsite coast cottage countryside desert destination hill island mountain
north south overseas resort seaside slope summit upstate
""")

# Things that happen at a time which the reader cannot know.
OCCASIONS = words("""
anniversary appointment autumn birthday ceremony concert conference date dinner event exam festival
fireworks flight funeral game gig graduation holiday honeymoon interview kickoff lunch marathon
match meeting parade party practice race reunion shift spring summer term tournament vacation
wedding winter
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
mill united royal
""")

# Everyday words: a name only with a capital letter, or straight after "in".
EVERYDAY = words("""
able abnormal accept accessory accumulate accumulation accurate act active activity add advice
affect afford afternoon ahead air alarm allow almost alone already always amazing among amount angry
animal anticipate anticipated anymore anytime anyway anywhere apartment app apparel appear
appointment approach approaching appropriate arrive atmosphere attire aunt autumn available average
avoid aware away awful baby back bad ball balmy barbecue barbeque barometer barometric baseball
basic basketball batten bbq bearable beautiful become bed began begin begun behind believe beside
besides best better beyond bicycle bike birthday bitter blanket blew block blouse blow blown boat
boating boss bother bought boy boyfriend brace break breakdown breathe brief briefing bring brisk
broke brother brought brunch brutal build building bundle burn bus business busy buy call calm came
camp campfire camping cancel canoe cap capital car card careful carnival case cat catch category
cause caution cease ceremony certain channel chapstick chart chicken child children church class
clean clearing climb clock close-by closed closer closest comfortable commute complete concern
concert condition conditions condo consider constant contain continue convert convertible cookout
cooperate correct costume cotton count course cousin cover coverage cow coworker crank crappy crazy
cricket crisp crop crops cut cycle cycling dad daddy damage danger dangerous dark data date daughter
day daycare days deal decent decide deck decline decrease deep degree degrees delay depth despite
develop dew differ different dig digit dinner dip direction dismal disrupt distance dive doctor dog
dogs door drain dreary drench dressed drier drink drive driveway driving drop due dull dump duration
dust earlier early ease easy eat effect electric end enjoy entire equal errand especially estimate
evacuate evening event eventually everybody everywhere exact exceed except excessive excursion
exercise experience explain expose extent extra extreme fabulous fact factor fair fall fallen family
far faraway fare farm fast feature feet fell felt fence festival fiance field fierce figure fill
final finish fire fireplace firewood fireworks first fish fishing fix flash flight flower flowers
fluctuate follow following food foot football footwear force forget forgot form forward foul free
freeway frequent fresh friend friends front frosty full fun funeral furnace further future game
garden garment gave gear general generator gentle getaway girl girlfriend given glasses gloom
glorious golf gone gorgeous grab grade graduation granddaughter grandkid grandma grandpa grandson
graph grass gray grey grill gross ground grow guess guests gutter guy hair half hang happen happens
happy hard harsh hazard hazardous hazards heard heater heating heavier heavy heel held herb higher
highway hike hiking history hockey hold holiday home hood hope horizon horrible horrid horse hotel
hour hours house howdy huge humans hunt hurt husband idea ideal imminent impact important improve
inch inclement include incoming increase index indicate indoor indoors infant inland intense
intensify intensity interfere intermittent internet interview intolerable invest involve isolated
issue job jog journey kayak keen kept kid kids kind kindergarten kite kitten knew knowledge known
lacrosse large larger late lately later laundry lawn lay lead leather leave left length lessen
lesson lie life lift light lighter likelihood likeliness limit line linger list livestock locality
locally location lock longer lotion lousy love lowdown lunch made main major man map marathon match
matter max maximum meal measure measurement median meeting meetings melt mention mercury messy
meteor midday milder mile min mind minimum minute minutes miserable miss mix moderate moisture
moisturizer mom moment mommy money month morning mostly mother mother-in-law motorcycle move mow mud
mum name nasty natural nature nearest necessary neighbor neighborhood neighboring neighbour
neighbourhood neighbouring nephew network newborn news newspaper niece night nobody noon normal note
nowadays number occur odds offer office often okayish ominous once online open opportunity
oppressive option orchard order otherwise outerwear outing outlook overall overhead overview paddle
paint parade parameters parent part partly partner party pass past patchy path patio pattern
pavement pay peak peek people percent percentage period permit persist person pet pets phase phone
picnic picture pipes place plan planning plans plant plants play plenty plummet pool poor porch
possibility postpone potential power practice precise predict prepare prepared preschool presence
prevent previous probability problem prognosis projection proper protect protection puddle puppy
push quantity question quick race radar radio raise ran range rapid rare rate rating readout ready
real realistic reason receive recent recently recess recital recommend record regard regardless
regular rehearsal relative remain remember remove reply require rest result return reunion ride rise
risk road roads roll roof room roommate rose rotten rough route rugby ruin run rundown running rush
safe said sail sailing sat save saw scale scary scattered scenario schedule scheduled school scoop
scorcher score scrap screen season seasonable seasonal second seedling seek seen send sense serious
service set settle several severe shade shape shift shine shirt shop shopping short shorter shrub
shut shutter sick side sidewalk sign significant similar simple sister sit site situation skate ski
skiing skip sled sleep sleeve slight slow slush slushy small smoke snowboard soar soccer sock
softball soggy somebody somehow sometimes somewhere son soon sort source specific speed spell spend
spike spoil sport sports spot spring sprinkler stand start stat statistics stats steady steamy stick
stifling stock stood stop store story straight street strength strike stroll strong stronger stuff
subside sudden suede sufficient suggest suit suitable summary summer support suppose surface
surrounding survive sweat swim swing synopsis system tailgate taken talk tan tap teacher team teen
teenager television tennis tent term terrible test thaw therefore thermostat thick thin thing things
thought threat tie tights time times timing tire tires toasty toddler tolerable tomato took top
torrential total touch tough tour track traffic trail train trees trend tricky tropical trouble
truck true turn type typical tyre ugly unbearable uncle uncomfortable understand uniform unit units
unless unpleasant unsafe unseasonable unstable unusual updates useful usual usually vacation value
vary vegetable vehicle velocity vicinity view visibility voice volleyball volume wait wake walk
walking warn wash watch water way weak weatherwise website wedding week went whatever whenever
whereabouts wherever whole wicked wide widget wife wild window windows windscreen windshield winter
wintry wiper wise wool word wore work workout works world worn worry worse worsen worst worth wrap
write wrong yard year showing slowing sowing ruining raising railing booked
""")

# After "in", and still not places.
NOT_PLACES = words("""
addition advance bed cards case class celsius comparison danger degrees detail effect fact force
front future general layers mind order part particular percent percentage person place progress
question range school season short sight store summary terms time total town traffic view work
""")

# Common in other languages' questions, and in neither English nor the names of places.
FOREIGN = words("""
wie wird ist das heute morgen und gibt welche ich regnet regnen draussen draußen kalt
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


def town_of(place: str) -> str:
    """The Paris of "Paris, Texas" or "paris texas"."""
    parts = place.partition(",")[0].split()
    cuts = (cut for cut in range(1, len(parts)) if " ".join(parts[cut:]).lower() in regions())
    cut = next(cuts, None) if parts and parts[0].lower() not in NAME_STARTS else None
    return " ".join(parts[:cut])


def is_region(name: str) -> bool:
    return folded(name) in regions() or (len(name) == 2 and name.upper() not in ("LA", "SF"))


def is_city(name: str) -> bool:
    """Whether a folded name is a well-known city's, though it may be a region's too."""
    return name in ("washington", "la", "sf", "dc") or any(
        folded(city.name) == name for city in zone_cities()
    )
