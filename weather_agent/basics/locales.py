"""Countries and languages, from the ways in which people and systems write them."""

import locale
import os
import re
from functools import cache

from weather_agent.basics.text import folded

NOT_COUNTRIES = ("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")  # Babel lists these among them
GREECE_IN_THE_EU = "EL"
TWELVE_HOUR = "AU BD CA CO EG IN MX MY NZ PH PK SA US".split()  # countries that write 3 pm


@cache
def country_code(text: str) -> str:
    """`GB`, from `gb`, `UK`, `GBR` or `United Kingdom`."""
    from babel.core import Locale, get_global  # most commands start sooner without it

    countries: dict[str, str] = {
        code: name
        for code, name in Locale("en").territories.items()
        if code.isalpha() and code not in NOT_COUNTRIES
    }
    aliases = {**get_global("territory_aliases"), GREECE_IN_THE_EU: ["GR"]}
    typed = folded(text).upper()
    for code, name in countries.items():
        if typed in (code, folded(name).upper()) or aliases.get(typed) == [code]:
            return code
    raise ValueError("names no country: it should be a code such as GB, US or DE")


def country_of_locale() -> str | None:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MEASUREMENT", "LANG")]
    return _country_in(next(filter(None, names), None) or locale.getlocale()[0] or "")


def usual_clock(country: str | None) -> str:
    """The clock of `LC_TIME` where that is in force, or else of the country: "12" or "24"."""
    if (name := os.environ.get("LC_TIME")) and not os.environ.get("LC_ALL"):
        country = _country_in(name)
    return "12" if country in TWELVE_HOUR else "24"


def clock_named(text: str) -> str:
    """Either "12" or "24", from such as `24`, `24h`, `12-hour` or `am/pm`."""
    typed = re.sub(r"[\W_]", "", text.lower()).replace("ampm", "12")
    if found := re.fullmatch(r"(12|24)(?:h|hrs?|hours?)?(?:clock|time)?", typed):
        return found[1]
    raise ValueError("should be 12 or 24")


def _country_in(name: str) -> str | None:
    """The country in a locale's name, such as `en_GB.UTF-8`."""
    region = re.split(r"[.@]", name.partition("_")[2])[0].upper()
    # Windows gives a name, and en_UK is a common slip.
    code = {"UNITED STATES": "US", "UNITED KINGDOM": "GB", "UK": "GB"}.get(region, region)
    return code if len(code) == 2 else None


def language_tag(text: str) -> str:
    """`de`, `pt-BR` or `zh-Hant`, from a tag in any letter case or a locale (`de_DE.UTF-8`)."""
    tag = re.split(r"[.@]", text.strip())[0].replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
        raise ValueError("should be a language tag such as de or pt-BR")
    language, *rest = tag.lower().split("-")
    return "-".join([language, *(p.upper() if len(p) == 2 else p.title() for p in rest)])


@cache
def language_named(text: str) -> str:
    """The tag of a language that exists, from that tag or from its English name."""
    from babel.core import Locale  # most commands start sooner without it

    names = Locale("en").languages
    codes = {folded(name): code for code, name in names.items()}
    tag = language_tag(codes.get(folded(text), text))
    if tag.partition("-")[0] not in names:
        raise ValueError("should be a language tag such as de or pt-BR")
    return tag
