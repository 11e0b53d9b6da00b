"""The dates of holidays, by country. The holidays library loads only when it is needed."""

import re
import warnings
from collections import Counter
from collections.abc import Mapping
from datetime import date
from functools import cache

from weather_agent.errors import PeriodError

# In each table, the key is a pattern for what people say, once it is respelt.

# These are the same everywhere. Their dates are phrases that `read_days` can read.
FIXED_DAYS = {
    "new year eve|nye|hogmanay": "december 31",
    "new year": "january 1",
    "australia day": "january 26",
    "groundhog day": "february 2",
    "waitangi day": "february 6",
    "(?:saint |st )?valentines?": "february 14",
    "(?:saint|st) patricks?": "march 17",
    "april fools?": "april 1",
    "earth day": "april 22",
    "anzac day": "april 25",
    "may day": "may 1",
    "cinco de mayo": "may 5",
    "juneteenth": "june 19",
    "canada day": "july 1",
    "bastille day": "july 14",
    "halloween": "october 31",
    "bonfire night|bonfire day|guy fawkes(?: night)?": "november 5",
    "black friday": "day after 4th thursday of november",
    "cyber monday": "4 day after 4th thursday of november",
    "boxing day": "december 26",
    "christmas eve": "day before christmas",
    "mardi gras|pancake day|shrove tuesday": "47 day before easter",
    "easter sunday|easter": "day before easter monday",
}
# A pattern for the name in the library, and the country whose date serves where a place has none.
# Where there is no such country, any date but the place's own would be a guess.
OFFICIAL_DAYS = {
    "christmas": ("Christmas Day", "US"),
    "good friday": ("Good Friday", "US"),
    "easter monday": ("Easter Monday", "AU"),
    "diwali": ("Diwali|Deepavali", "IN"),
    "memorial day": ("Memorial Day", "US"),
    "columbus day": ("Columbus Day", "US"),
    "veterans? day": ("Veterans Day", "US"),
    "presidents? day": ("Presidents?'?s? Day|Washington's Birthday", "US"),
    "(?:mlk|martin luther king)(?: jr)? day": ("Martin Luther King.*", "US"),
    "thanksgiving": ("Thanksgiving(?: Day)?", None),
    "independence day": ("(?:National )?Independence Day", None),
    "labou?r day": ("(?:International )?(?:Labou?r|Workers') Day", None),
}
# These differ by country too, but the library lacks them.
UNOFFICIAL_DAYS = {
    "mothers? day|mothering sunday": {
        "2th sunday of may": "US AT AU BR CA CH CN DE DK FI IN IT JP NL NZ PH SG TR ZA",
        "21 day before easter": "GB IE",
        "1th sunday of may": "ES HU PT",
        "may 10": "MX",
    },
    "fathers? day": {
        "3th sunday of june": "US AR CA FR GB IE IN JP MX NL PH SG TR ZA",
        "1th sunday of september": "AU NZ",
        "2th sunday of november": "FI NO SE",
        "march 19": "ES IT PT",
    },
    "flag day": {"june 14": "US"},
    "midsummer eve": {"friday after june 18": "FI SE", "june 23": "US DK EE GB LT LV NO"},
    "midsummer day": {"saturday after june 19": "FI SE", "june 24": "US DK EE GB LT LV NO"},
}
# These differ by region, by school or by sighting of the moon, so their dates must be asked for.
UNDATED = (
    r"(?:spring|winter|fall|summer) break|half[ -]term|(?:the|school|summer) holidays"
    r"|(?:bank|public|national) holidays?|(?:chinese|lunar) new year|c?hanukk?ah|passover|ramadan"
    r"|eid|midsummer|super ?bowl|(?:election|cup|national|family|victoria|remembrance) day"
)
HOLIDAYS = [*FIXED_DAYS, *OFFICIAL_DAYS, *UNOFFICIAL_DAYS]
HOLIDAY = "|".join(HOLIDAYS)


def holiday_in(name: str, year: int, country: str | None) -> str | None:
    """A phrase for the date of a holiday, or None in a year without it. No country means the US."""
    pattern = next(pattern for pattern in HOLIDAYS if re.fullmatch(pattern, name))
    country = country or "US"
    if pattern in FIXED_DAYS:
        return f"{FIXED_DAYS[pattern]} {year}"
    if pattern in OFFICIAL_DAYS:
        title, usual_country = OFFICIAL_DAYS[pattern]
        if own := _official(title, year, country):
            return own
        if usual_country:
            return _official(title, year, usual_country)
    for words, countries in UNOFFICIAL_DAYS.get(pattern, {}).items():
        if country in countries.split():
            return f"{words} {year}"
    raise PeriodError(
        "That holiday's date differs from place to place, and I do not know it there. "
        "Which date do you mean?"
    )


@cache
def days_off(year: int, country: str | None) -> Mapping[date, float]:
    """Each public holiday, with the share of the country's regions that keep it.

    No country means the US.
    """
    import holidays

    if not (calendar := getattr(holidays, country or "US", None)):
        return {}
    regions = calendar.subdivisions
    kept = Counter(day for region in regions for day in calendar(years=year, subdiv=region))
    shares = {day: count / len(regions) for day, count in kept.items()}
    return shares | dict.fromkeys(calendar(years=year), 1.0)


@cache
def _official(title: str, year: int, country: str) -> str | None:
    import holidays

    if not (calendar := getattr(holidays, country, None)):
        return None
    # The library warns of a year for which it lacks a holiday's date. That year then has none.
    warnings.filterwarnings("ignore", "Requested Holidays are available only")
    days = calendar(
        years=year, categories=calendar.supported_categories, observed=False, language="en_US"
    )
    named = (day for day in days for name in days.get_list(day) if re.fullmatch(title, name))
    return next((f"{day:%Y_%m_%d}" for day in sorted(named)), None)
