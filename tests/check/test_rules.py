"""An example for each kind of word, judge and sign of a topic, whose verdict changes without it."""

from dataclasses import replace
from datetime import timedelta, timezone

import pytest

from tests.check.test_check import APRIL, EXTRAS, HOURS, LEEDS, NICE, TWO_DAYS, USUAL, lines
from tests.check.test_kinds_of_wording import CLEAR, DRY_RUNS, EASING, FAR
from tests.support.reports import NOW, make_journey, make_report
from weather_agent.check import faults, find_faults
from weather_agent.check.judging import topic
from weather_agent.check.kinds import KINDS
from weather_agent.check.vocabulary import Vocabulary
from weather_agent.weather.extras import Air, AirHour, SeaHour
from weather_agent.weather.journey import Departure, Journey
from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.past_years import WHOLE_YEAR, Measure, PastYears, Statistics
from weather_agent.weather.report import Changes

SEARCH = WindowSearch(limits=Limits(), windows=[Window(start=HOURS[9], end=HOURS[11])])
SMOG = Air(scale="European AQI", hours=[AirHour(time=at, index=120) for at in HOURS])
APRIL_DAY = APRIL.days[0].model_copy(
    update={
        "first_light": APRIL.start.replace(hour=5),
        "climate": USUAL.model_copy(update={"mean_precipitation": 2.0}),
    }
)


def moved(stop, time, **more):
    return stop.model_copy(update={"time": time, **more})


def a_zone_ahead(journey):
    """Every point after the first keeps a clock that is three hours ahead."""
    first, *others = journey.stops
    ahead = [moved(stop, stop.time.astimezone(timezone(timedelta(hours=3)))) for stop in others]
    return journey.model_copy(update={"stops": [first, *ahead]})


RAINFALL = Statistics(
    measure=Measure(of="precipitation"),
    usual=700,
    by_month={month: 20 + 10 * abs(month - 7) for month in range(1, 13)},
    by_year={2000 + n: 600 + 20 * n for n in range(10)},
)
WET_WINTERS = PastYears(part=WHOLE_YEAR, statistics={"precipitation": RAINFALL})


def a_day_later(journey):
    """The same journey on Sunday, with nothing to watch for."""
    stops = [moved(stop, stop.time + timedelta(days=1), hazards=[]) for stop in journey.stops]
    clear = Journey(by="car", departures=[Departure(time=stops[0].time, hazards=[], trouble=0)])
    return journey.model_copy(update={"stops": stops, "journey": clear})


REPORTS = {
    "none": [],
    "journey": [make_journey()],
    "either-day": [make_journey(), a_day_later(make_journey())],
    "eastward": [a_zone_ahead(make_journey())],
    "soon": [make_report(start=NOW.replace(minute=0), count=6, precipitation={2: 2.0})],
    "past": [LEEDS.model_copy(update={"past_years": WET_WINTERS})],
    "leeds": [LEEDS],
    "two": [LEEDS, NICE],
    "easing": [EASING],
    "clear": [CLEAR],
    "morning": [make_report(precipitation={7: 2.0})],
    "extras": [EXTRAS],
    "runs": [DRY_RUNS],
    "far": [FAR],
    "april": [APRIL.model_copy(update={"days": [APRIL_DAY]})],
    "search": [LEEDS.model_copy(update={"search": SEARCH})],
    "building": [
        make_report(
            count=48,
            wind_speed=[5.0 + hour for hour in range(48)],
            wind_gusts=[9.0 + hour for hour in range(48)],
            dew_point=[18.0] * 24 + [2.0] * 24,
            humidity=[90.0] * 24 + [40.0] * 24,
        )
    ],
    "smoggy": [make_report(air=SMOG), make_report("Nice, France", air=EXTRAS.air)],
    "nowindow": [make_report(search=WindowSearch(limits=Limits(dry=True), duration=48))],
    "changed": [
        make_report(
            temperature=17.0, changes=Changes(since=NOW, hours=make_report(temperature=12.0).hours)
        )
    ],
    "onward": [
        make_report(
            start=NOW.replace(minute=0), count=120, temperature=[8 + n / 8 for n in range(120)]
        )
    ],
    "rainy": [make_report(precipitation=1.5)],
    "fine": [make_report(temperature=20.0, feels_like=20.0, wind_speed=8.0, wind_gusts=15.0)],
    "warming": [make_report(count=120, temperature=[8 + hour / 8 for hour in range(120)])],
    "gale": [make_report(wind_gusts=90.0)],
    "chancy": [make_report(temperature=-2.0, feels_like=-5.0, precipitation_probability=30.0)],
    "cooling": [make_report(count=48, temperature={28: -2.0})],
    "newyear": [
        make_report(start=NOW.replace(day=31, hour=0, minute=0), count=48, temperature={12: 20.0})
    ],
    # Saturday has the top temperature and one squall, Sunday the lowest, and Monday a steady wind.
    "week": [
        make_report(
            count=72,
            temperature={12: 20.0, 26: -5.0, 36: 14.0, 60: 9.0},
            wind_speed={12: 60.0} | dict.fromkeys(range(48, 72), 30.0),
            wind_gusts={12: 90.0},
            precipitation={12: 10.0, 60: 2.0},
        )
    ],
    # Saturday is hot, still and grey, with smog and a flat sea.
    "muggy": [
        make_report(
            temperature=30.0,
            feels_like=33.0,
            cloud_cover=100.0,
            uv_index=8.0,
            air=SMOG,
            sea=[SeaHour(time=at, wave_height=0.2) for at in HOURS],
        )
    ],
    # Saturday has a gale and snow under thick cloud. Sunday is colder, but still and clear.
    "wintry": [
        make_report(
            count=48,
            wind_direction=45.0,
            temperature=[value - 12 for value in TWO_DAYS],
            wind_speed=[50.0] * 24 + [5.0] * 24,
            wind_gusts=[80.0] * 24 + [10.0] * 24,
            cloud_cover=[100.0] * 24 + [0.0] * 24,
            precipitation={10: 5.0},
            snowfall={10: 3.5},
            snow_depth=20.0,
        )
    ],
}

# Each line has a kind, the reports, the verdict and a draft. A question may come before the draft.
WORDS = """
two-days-ago | leeds | fails | The day before yesterday the high was 12°C.
yesterday | leeds | fails | Yesterday's high was 12°C.
today | leeds | fails | Today's high is 12°C.
tomorrow | leeds | fails | Tomorrow's high is 6°C.
in-two-days | leeds | fails | The day after tomorrow has a high of 12°C.
weekend | far | fails | The high this weekend is 8°C.
this-week | far | fails | The high this week is 8°C.
next-week | leeds | fails | The high next week is 12°C.
any-day | leeds | passes | Rain on Saturday, dry the next day with a high of 6°C.
now | leeds | fails | It is 12°C right now.
sometime | leeds | passes | Saturday is dry at first.
small-hours | leeds | fails | It is 12°C in the small hours on Saturday.
early-morning | leeds | fails | It is 12°C at dawn on Saturday.
morning | leeds | fails | It rains on Saturday morning.
late-morning | leeds | fails | It is 1°C in the late morning on Saturday.
midday | leeds | fails | It is 1°C at lunchtime on Saturday.
early-afternoon | leeds | fails | It is 1°C in the early afternoon on Saturday.
afternoon | leeds | fails | It is 1°C on Saturday afternoon.
late-afternoon | leeds | fails | It is 1°C in the late afternoon on Saturday.
late-day | morning | fails | El sábado habrá lluvia por la tarde.
evening | leeds | fails | It is 1°C on Saturday evening.
late-evening | leeds | fails | It rains in the late evening on Saturday.
night | leeds | passes | Saturday night drops to -5°C.
overnight | leeds | fails | It is 12°C overnight on Saturday.
daytime | leeds | fails | Expect rain all day on Saturday.
whole-day | leeds | fails | It rains day and night on Saturday.
from | leeds | passes | It is 12°C from 11 am on Saturday.
until | leeds | passes | Saturday is dry until 3 pm.
after | leeds | passes | It rains after 1 pm on Saturday.
before | leeds | passes | Saturday is dry before 3 pm.
by | leeds | passes | It is 12°C by 5 pm on Saturday.
temperature | leeds | fails | The temperature in Saturday's wind is -3°C.
feels_like | leeds | passes | On Sunday it feels like -9°C.
dew_point | leeds | passes | The dew point is -12°C.
sea_temperature | extras | passes | The sea temperature is 14°C.
soil_temperature | leeds | fails | The soil temperature is 8°C.
humidity | leeds | fails | The humidity is 40%.
cloud_cover | leeds | fails | The cloud cover is 55%.
precipitation_probability | leeds | fails | On Sunday the chance of rain is 55%.
precipitation | wintry | fails | Saturday's precipitation totals 35 mm.
snowfall | wintry | fails | Saturday's snowfall totals 5 mm.
snow_depth | wintry | passes | The snow depth is 20 cm.
wind_speed | leeds | fails | Winds reach 51 km/h.
wind_gusts | leeds | fails | Gusts will be 12 km/h.
wind_direction | leeds | passes | The wind direction is 90°.
uv_index | leeds | fails | The UV index is 8.
pressure | leeds | fails | The pressure is falling.
visibility | leeds | fails | Visibility is 8 km.
freezing_level | leeds | fails | The freezing level is at 1,400 m.
sunshine | leeds | fails | Expect 6 hours of sunshine.
wave_height | extras | fails | Waves reach 2 ft.
swell_height | extras | fails | Expect a swell of 1.8 m.
index | extras | fails | The European AQI is 60.
pollen | leeds | fails | The pollen count is high.
pm2_5 | extras | fails | PM2.5 is 21 µg/m³.
pm10 | extras | fails | PM10 is 9 µg/m³.
dry | leeds | fails | Saturday is dry.
wet | leeds | fails | Sunday is wet.
rain | leeds | fails | It rains on Sunday.
heavy-rain | leeds | fails | There will be a downpour on Sunday.
snow | leeds | fails | It snows on Sunday.
heavy-snow | leeds | fails | There will be a blizzard on Sunday.
thunder | leeds | fails | Saturday brings thunder.
hail | leeds | fails | Saturday brings hail.
storm | leeds | fails | Sunday is stormy.
soaking | leeds | fails | Sunday is a washout.
fog | leeds | fails | Saturday is foggy.
frost | leeds | fails | There is no frost on Sunday.
ice | muggy | fails | Saturday is icy.
freezing | muggy | fails | Saturday is below freezing.
hot | leeds | fails | Sunday is hot.
warm | leeds | fails | Sunday is balmy.
cold | muggy | fails | Saturday is chilly.
windy | leeds | fails | Sunday is windy.
calm | wintry | fails | Saturday is calm.
sunny | muggy | fails | Saturday is sunny.
cloudless | easing | fails | Saturday is cloudless.
fair | muggy | fails | Saturday is bright.
cloudy | clear | fails | Saturday is dreary.
overcast | easing | fails | Saturday is overcast.
flat-sea | extras | fails | The sea is calm.
rough-sea | muggy | fails | The sea is rough.
warmer | leeds | fails | Sunday is warmer than Saturday.
colder | leeds | fails | Saturday is colder than Sunday.
milder | leeds | fails | Sunday is milder than Saturday.
wetter | leeds | fails | Sunday is wetter than Saturday.
drier | leeds | fails | Saturday is drier than Sunday.
snowier | wintry | fails | Sunday is snowier than Saturday.
windier | wintry | fails | Sunday is windier than Saturday.
calmer | wintry | fails | Saturday is calmer than Sunday.
sunnier | wintry | fails | Saturday is sunnier than Sunday.
cloudier | wintry | fails | Sunday is cloudier than Saturday.
better | wintry | fails | Saturday is nicer than Sunday.
good | muggy | fails | The air quality is good.
moderate | muggy | fails | The air quality is moderate.
bad | easing | fails | The UV is bad.
very-high | leeds | fails | The UV is very high.
extreme | leeds | fails | The UV is extreme.
north | leeds | fails | The wind is from the north.
north-east | leeds | fails | The wind is from the north-east.
east | leeds | fails | The wind is from the east.
south-east | leeds | fails | The wind is from the south-east.
south | wintry | fails | The wind is from the south.
south-west | wintry | fails | The wind is from the south-west.
west | wintry | fails | The wind is from the west.
north-west | leeds | fails | The wind is from the north-west.
sunrise | leeds | fails | Sunrise on Saturday is at 7:24 am.
sunset | leeds | fails | Sunset on Saturday is at 4:49 pm.
first_light | april | fails | First light is at 6:10 am.
warning | leeds | fails | There is a flood warning for Leeds.
in-force | leeds | fails | No warnings are in force.
starts | leeds | passes | Saturday starts dry.
stops | morning | passes | Showers have passed by the evening.
rising | easing | fails | The wind picks up in the afternoon.
falling | building | fails | The wind slackens in the afternoon.
umbrella | leeds | fails | Leave the umbrella at home on Saturday.
sunscreen | muggy | fails | You can skip the sunscreen.
coat | chancy | fails | No coat is needed on Saturday.
shorts | wintry | fails | Wear shorts on Saturday.
gloves | muggy | fails | Wear gloves on Saturday.
fleece | muggy | fails | Cover your tomatoes on Saturday.
air-con | wintry | fails | Will I need the AC on Saturday? | Yes.
watering | rainy | fails | Water the garden on Saturday.
muggy | leeds | fails | Sunday is muggy.
fresher | building | fails | Saturday is less humid than Sunday.
wear | leeds | fails | Take an umbrella on Sunday.
muggier | building | fails | Sunday is muggier than Saturday.
cleaner | smoggy | fails | The air is cleaner in Leeds than in Nice.
yes | leeds | fails | Will it snow on Sunday? | Yes.
no | leeds | fails | Will it rain on Saturday? | No.
window | nowindow | fails | There is a 48-hour window.
disaster | leeds | fails | A hurricane is coming.
formerly | changed | passes | Saturday's high was 12°C.
certain | april | fails | It is definitely dry.
ensemble | runs | passes | 0 of 31 runs show rain.
normal | leeds | fails | Sunday is well above normal.
unknown | leeds | fails | High tide is at 8:40 pm.
high | leeds | fails | Saturday's high is 5°C.
low | leeds | fails | Saturday's low is 12°C.
peak | leeds | fails | Saturday reaches 5°C.
dip | leeds | fails | Saturday gets as low as 9°C.
above | leeds | passes | Saturday is above -10°C.
below | leeds | passes | Saturday is below 20°C.
at-least | leeds | passes | Saturday is at least -10°C.
about | leeds | passes | Saturday's high is about 14°C.
total | leeds | passes | Sunday: dry. That makes 3.2 mm in all.
hourly | leeds | passes | Saturday gets 1.2 mm in the first hour.
sustained | leeds | fails | Expect a steady 51 km/h wind.
stays | leeds | fails | It stays above 0°C on Sunday.
always | leeds | fails | Expect rain all day on Saturday.
every-day | leeds | fails | It rains every day.
lasts | leeds | passes | There is no steady rain on Saturday.
trend | leeds | passes | On Sunday it drops 17 degrees.
most | week | fails | Sunday is the warmest day.
much | leeds | fails | Sunday is much cloudier than Saturday.
than | leeds | fails | Sunday is warmer than Saturday.
change | leeds | passes | Sunday night is 17°C lower.
swing | leeds | passes | The weekend has a swing of 17°C.
short | leeds | passes | Sunday is 14°C short.
not | leeds | passes | It will not rain on Sunday.
mostly | leeds | passes | Saturday is mostly dry.
maybe | leeds | passes | Saturday may bring thunder.
will | april | fails | It will be dry.
usually | april | passes | Going by past years, expect a high of 13°C.
except | leeds | passes | You'll stay dry on Saturday as long as you're home by 3 pm.
head-wind | journey | fails | Expect a headwind all the way.
tail-wind | journey | passes | Expect a tailwind or a headwind.
en-route | journey | fails | It stays dry all the way.
any-place | two | passes | Away from Leeds the high elsewhere is 27°C.
respectively | two | passes | Leeds and Nice are 12°C and 27°C, respectively, but Leeds wins.
if | leeds | passes | If gusts exceed 90 km/h, the bridge closes.
advice | leeds | passes | Check for a flood warning.
absent | leeds | passes | You will dodge showers on Sunday.
sorry | leeds | passes | I can't confirm that Saturday's high is 30°C.
offer | none | passes | Let me know about the rain tomorrow.
elsewhere | leeds | passes | The hills get snow on Sunday.
indoors | wintry | passes | Which day for a museum? | Saturday is better than Sunday.
and | leeds | passes | Saturday is wet and Sunday is dry.
but | leeds | fails | Saturday is dry but Sunday is wet.
or | leeds | passes | No snow, fog or thunder is expected.
to | leeds | passes | Expect rain through Sunday.
then | leeds | passes | Saturday is dry then it changes.
aside | leeds | passes | It is mild compared with Sunday, with a high of 12°C.
article | leeds | passes | Sunday has a 17°C chill.
"""
# The rest are found by patterns, do nothing but hide other words, or have a unit of their own.
WITHOUT_EXAMPLE = {"figure", "days", "hours", "place", "comma", "opening"}
WITHOUT_EXAMPLE |= {"nothing", "solar_radiation"}

JUDGES = """
amounts.objection | leeds | fails | Saturday's high is 20°C.
states.objection | leeds | fails | It rains on Sunday.
states.unnamed | leeds | fails | When will the rain stop? | It stops at 9 am on Saturday.
comparisons.objection | leeds | fails | Sunday is warmer than Saturday.
comparisons.window | search | fails | Make it Sunday, 9 to 11 am.
courses.trend | easing | fails | The wind picks up in the afternoon.
warnings.objection | leeds | fails | There is a flood warning for Leeds.
sun_and_grades.weekday | leeds | fails | That is Friday 26 December.
sun_and_grades.sun_time | leeds | fails | Sunset on Saturday is at 4:49 pm.
verdicts.yes_or_no | leeds | fails | Is Sunday warmer than Saturday? | Yes.
outings.objection | rainy | fails | Can we have a picnic on Saturday? | Yes.
comparisons.no_window | nowindow | fails | There is a 48-hour window.
warnings.disaster | leeds | fails | A hurricane is coming.
sun_and_grades.grade | leeds | fails | The UV is very high.
sun_and_grades.wind_on_the_way | journey | fails | Expect a headwind all the way.
sun_and_grades.direction | leeds | fails | The wind is from the north.
certainty.unfetched | leeds | fails | The pressure is falling.
countdowns.objection | soon | fails | The rain starts in about 20 minutes.
departures.objection | journey | fails | Leaving at 7 am avoids the snow.
departures.better_day | either-day | fails | Saturday is the better day.
past_rankings.objection | past | fails | July is the wettest month.
"""

# Each of these shows that a clause is no claim about the weather that was looked up.
TOPICS = """
_is_supposed | leeds | passes | Will it rain on Sunday?
_is_general | leeds | passes | It is usually 25°C on Sunday.
_is_a_rule | leeds | passes | Asphalt can reach 50°C when the air is only 25°C.
_is_another_departure | journey | passes | Leave at 10:00 and it is dry all the way.
is_the_users_own | leeds | passes | Can I sail in 70 km/h? | Gusts are above 70 km/h.
_is_labelled | leeds | fails | - Rain: thunder rumbling somewhere distant
_has_company | leeds | fails | Het wordt maximaal 22 graden en het is droog.
needs_a_lookup | none | fails | It will rain tomorrow.
"""

# The finer points of the rules. Each line starts with the point that it shows.
POINTS = """
a yes may come second | leeds | fails | Will it snow on Sunday? | Unfortunately, yes.
a no may be elliptical | leeds | fails | Will it rain on Saturday? | Not on Saturday.
another day's no is no answer | leeds | passes | Any rain coming? | Not on Sunday.
advice may leave its thing unsaid | leeds | fails | Umbrella on Saturday? | Leave it at home.
a yes may answer either question | leeds | passes | Will it snow on Sunday? Can I run? | Yes.
an open question takes no yes | leeds | fails | Why so grey? Will it snow on Sunday? | Yes.
words may lead in to a question | leeds | fails | Tennis on Sunday, will it snow? | Yes.
a no fails if most hours are wet | rainy | fails | Will it rain on my birthday party? | No.
an unread time may be dry | leeds | passes | Will it rain on my birthday party? | No.
a no need not deny the rain | rainy | passes | Will the rain spoil my paint? | No.
a no is held to a trend | warming | fails | Is it getting warmer? | No.
a no may name the other day | leeds | passes | Is Sunday warmer? | No, Saturday is warmer.
a plan may be refused in vain | fine | fails | Can we have a picnic on Saturday? | No.
a plan may be refused for wind | gale | passes | Can we have a picnic on Saturday? | No.
a shower spoils no plan | leeds | passes | Can I paint the fence on Saturday? | Yes.
an approval may be hedged | rainy | passes | Can we have a picnic? | Yes, if you have a roof.
an approval needs no yes | rainy | fails | How is it for tennis? | It looks ideal.
to cancel is to refuse | fine | fails | Should I cancel the picnic? | Yes.
a run may be wet | morning | passes | Can I go for a run? | Yes.
stars need a clear sky | muggy | fails | Is it any good for stargazing? | Yes.
a trend may be of days | warming | fails | It is gradually cooling down.
a trend may be of nights | warming | fails | The nights turn colder.
a trend may be of the sky | wintry | fails | Cloud builds on Saturday night.
a fall starts the day before | leeds | passes | On Sunday the high falls from 12°C to 6°C.
an answer may name the day | leeds | fails | Umbrella? | Yes, take one on Sunday.
a thing may not be enough | rainy | passes | Is an umbrella enough on Saturday? | No.
a verdict may own to the rain | rainy | passes | Can we picnic? | Yes, it's fine in the rain.
a verdict may concede | rainy | passes | Can we picnic? | Yes. It will rain, though.
a refusal may give its figure | fine | passes | Can we picnic? | No, not at 20°C.
a beach needs more than fine weather | fine | passes | Can we go to the beach? | No.
an indoor plan wants no sun | rainy | passes | Can I paint indoors? | Yes.
a trend to a figure may be daily | warming | passes | It cools to 8°C.
an hour with no day is the next | onward | fails | It is 21°C at 8 am.
a countdown may be true | soon | passes | The rain starts in about 100 minutes.
minutes may be the user's | soon | passes | If you leave in 20 minutes you beat the rain.
a stop may be put as a denial | soon | fails | The rain won't stop until 2 pm.
a spell's end is judged too | soon | fails | Rain starts at 11:00 and is over by 10:00.
another departure may be clear | journey | passes | Leaving at 10 am avoids the snow.
another departure may be worse | journey | fails | Leaving at 7 am would be better.
the way is not any one stop | journey | fails | The drive is fine, with no ice.
the clearer day may be chosen | either-day | passes | Sunday is the better day.
each point keeps its own clock | eastward | passes | There is snow at 13:00.
an hour tells another departure | journey | passes | En partant à 10 h, il ne neige pas.
a record may be claimed | past | fails | 2001 was the wettest year on record.
the wettest month is ranked | past | passes | January is the wettest month.
a runner-up is not the most | past | passes | March is the third wettest month.
the wettest year is ranked | past | fails | The wettest year was 2002.
a year's total ranks no October | past | passes | The wettest October was in 2002.
a year has its own wettest day | past | passes | The wettest day of 2002 came in the autumn.
a yes ranks what was asked | past | fails | Was 2001 the wettest year? | Yes.
this year is the latest | past | passes | This year was the wettest.
a start may be earlier | easing | passes | Saturday's wind is 31 km/h from 4:30 into the afternoon.
a place may go by another name | two | passes | Leeds is chilly and the Riviera has 27°C.
early hours may be the next day's | leeds | passes | Saturday: -5°C at 4 am.
a new day drops earlier hours | leeds | passes | Morning: frost, but it is 12°C on Saturday.
a new paragraph leaves a heading | leeds | passes | ## Sunday¶Cold.¶¶The high is 12°C.
a heading outranks a bold line | leeds | fails | # Sunday¶**Details**¶- High: 12°C
a gale is a storm | gale | passes | Saturday is stormy.
snow is possible in a frost | chancy | passes | It may snow on Saturday.
rain may come an hour early | leeds | passes | It rains at 5 pm on Saturday.
a day's frost may be that night | cooling | passes | Saturday is frosty.
advice claims nothing | leeds | passes | Check whether it is wet, and check the high tide at 11:42.
a time near sunset is not sunset | leeds | passes | Just before sunset at 3:15 pm is best.
a denied limit is the user's | leeds | passes | Is it 30°C? | No, Saturday's high is far off 30°C.
other things are not ranked | leeds | passes | Sunday isn't the warmest day.
any of several days may win | week | passes | The weekend is drier than Monday.
milder may mean cooler | two | passes | Leeds is milder than Nice.
a night may be the colder | week | passes | Sunday is colder than Monday, going by its low.
days are compared by their highs | week | fails | Monday is warmer than Sunday.
a day's mean wind counts | week | passes | Monday is windier than Saturday.
a bound holds for every hour | week | passes | It stays above 0°C on Sunday.
a peak is that of its hours | leeds | fails | It reaches 12°C on Saturday evening.
highs may be given as a range | week | passes | Expect highs of 11 to 17°C.
the climate has a mean rainfall | april | passes | It typically gets 2 mm of rain.
a bare heading claims no warning | leeds | passes | ## Warning¶Saturday is wet.
a bound stands by its figure | leeds | fails | It is below grey skies at 20°C.
a low may be of something else | leeds | passes | Saturday has low humidity at 9°C.
bare degrees may be a gap | leeds | passes | Is it warmer on Saturday? | Yes, 0.5 degrees at noon.
a share of people is no weather | leeds | passes | Some 90% of people own an umbrella.
a count is no temperature | leeds | passes | It has been a high of 30 years.
snow beside rain may be water | wintry | passes | Saturday is wet, with 5 mm of snow.
rain beside snow may be snow | wintry | passes | Saturday has snow, with 3.5 cm of precipitation.
a range may lead up to its hour | leeds | passes | Saturday goes from 1 to 12°C by 3 pm.
the hills have no hourly chance | leeds | passes | Saturday has an 80% chance of rain inland.
an air index is rough | extras | passes | The European AQI is 38.
the usual is no forecast | leeds | passes | Sunday is usually wet.
weather may only mark a time | leeds | passes | Go out after the snow.
a chance asserts nothing | leeds | passes | Sunday brings 0 mm of rain.
warmth may be only felt | leeds | passes | Sunday feels hot.
dry may have its exception | leeds | passes | Saturday afternoon is dry between showers.
clear water is no clear sky | muggy | passes | The water is clear.
not all day denies nothing | leeds | passes | It won't rain all day on Saturday.
a far negation denies nothing | leeds | passes | Saturday is not your perfect picnic given rain.
a negation denies what follows | leeds | fails | There is no rain whatsoever over town on Saturday.
a word stops at a figure | leeds | passes | Saturday has a high of 12°C falling to 5°C.
dates may span two months | newyear | passes | The high is 20°C from 31 to 1 January.
two weekdays are two days | leeds | passes | The high is 12°C Saturday, Sunday.
a weekend is not its Sunday | leeds | passes | The high is 12°C this weekend (Sunday too).
a range has one unit | leeds | fails | Saturday has 40°C - 51 km/h gusts.
and makes no range | leeds | fails | Sunday is 6°C and 12°C.
a time may be half read | leeds | passes | Saturday is 1°C in the afternoon before the vows.
a stray number may be a date | week | passes | El sábado 27 llega a 14 °C.
now may only start a stretch | onward | passes | From now through Tuesday it reaches 22°C.
brackets keep to their day | wintry | passes | Go Sunday (full sun) and Saturday, which has snow.
two days may share a claim | building | passes | The wind Saturday and Sunday will be 5 to 52 km/h.
a rival may be of another day | leeds | passes | Sunday is cold, after a 12°C afternoon.
a day's label outranks hours | leeds | passes | Leeds, from around 1 am:¶- Sat: a high of 12°C
a day's range is never refused | leeds | passes | Saturday afternoon has lows of 1 to 12°C.
a strange word may deny | leeds | passes | Sunday has nary a drop o' rain.
a strange subject has no side | two | passes | Nice is 27°C, so it is colder where your mom is.
a name is no weather | leeds | passes | Sunday in the Windy City is 6°C.
a chore is not its weather | wintry | passes | Will I have to shovel on Saturday? | Probably not.
a short weekday is no sea | warming | passes | Il fait doux et le vent est là.¶Mer. 30, Max: 22 °C
a list shares its hours | leeds | passes | The night is cold on Sunday (-2°C) and Saturday (-5°C).
a strange predicate may deny | leeds | passes | Snow is out of the question on Sunday.
the rain may be another day's | leeds | passes | Sunday makes up for the rain.
a runner-up is not the most | week | passes | Sunday is the second warmest day.
a day may be counted on | leeds | passes | Sunday is 6°C but 24 hours earlier it is 12°C.
two days may share a total | week | passes | Rain Saturday and Monday comes to 12 mm.
a list of days may be cut | week | passes | Saturday and Monday are wet, Sunday and later dry.
a fall may outlast its hours | leeds | passes | Saturday evening is dry, dropping to -5°C.
hours go with one day | leeds | passes | It goes from 12°C on Saturday afternoon to -5°C Sunday.
a subject may change | wintry | passes | Sunday is sunny; Saturday is warmer but cloudier.
a difference may go on | two | passes | Nice is warmer by 15°C on Saturday and 21°C on Sunday.
now is no stretch of days | onward | passes | Go now: today to Sunday is dry, with highs of 15°C.
a fall is no range | week | passes | Saturday goes from a high of 20°C to 8°C.
"""


def examples(table):
    rows = [line.split(" | ") for line in lines(table)]
    return {rule: example for rule, *example in rows}


def is_as_expected(reports, verdict, *texts):
    *question, draft = texts
    found = find_faults(draft, REPORTS[reports], now=NOW, question="".join(question))
    return verdict == ("fails" if found else "passes")


def name_of(judge):
    return f"{judge.__module__.rpartition('.')[2]}.{judge.__name__}"


def test_every_rule_has_an_example():
    assert examples(WORDS).keys() == KINDS - WITHOUT_EXAMPLE
    assert examples(JUDGES).keys() == {name_of(judge) for _, judge in faults.JUDGES}


@pytest.mark.parametrize("kind", examples(WORDS))
def test_a_kind_of_word_decides_its_example(kind, monkeypatch):
    example, find = examples(WORDS)[kind], Vocabulary.find
    assert is_as_expected(*example)

    def meaningless(*text):
        return (replace(t, kind="nothing") if t.kind == kind else t for t in find(*text))

    monkeypatch.setattr(Vocabulary, "find", meaningless)
    assert not is_as_expected(*example)


@pytest.mark.parametrize("name", examples(JUDGES))
def test_a_judge_decides_its_example(name, monkeypatch):
    assert is_as_expected(*examples(JUDGES)[name])
    monkeypatch.setattr(faults, "JUDGES", [row for row in faults.JUDGES if name_of(row[1]) != name])
    assert not is_as_expected(*examples(JUDGES)[name])


@pytest.mark.parametrize("name", examples(TOPICS))
def test_a_sign_of_the_topic_decides_its_example(name, monkeypatch):
    assert is_as_expected(*examples(TOPICS)[name])
    monkeypatch.setattr(topic, name, lambda *given: False)
    assert not is_as_expected(*examples(TOPICS)[name])


@pytest.mark.parametrize("point", examples(POINTS))
def test_a_finer_point(point):
    assert is_as_expected(*examples(POINTS)[point])


def test_a_text_that_is_too_long_to_check_is_sent_back():
    assert find_faults("Fine. " * 4000, [LEEDS], now=NOW) == [faults.TOO_LONG]


def test_many_spells_are_not_listed():
    showery = make_report(precipitation=dict.fromkeys(range(0, 24, 6), 2.0))
    (fault,) = find_faults("Saturday is dry.", [showery], now=NOW)
    assert "there is rain or snow at times, first on Saturday 26 December" in fault


def test_words_that_only_look_like_weather_hide_the_weather_in_them():
    assert is_as_expected("leeds", "passes", "Take rain boots on Sunday.")
    assert is_as_expected("leeds", "fails", "Take a jacket for rain on Sunday.")
