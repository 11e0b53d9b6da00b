"""What someone typed for a place, read into what a geocoder should be asked."""

import ipaddress
import re
from typing import Literal, NamedTuple
from urllib.parse import unquote_plus

from weather_agent.basics.text import folded, tidy
from weather_agent.errors import InputError, PlaceNotFoundError
from weather_agent.places import gazetteer

Meaning = Literal["town", "state", "country", "airport"]

MAX_LENGTH = 200
IN_DOUBT = "?"  # ends a word that may be no place at all, as in "merci?"
# Names that mean a place of the user's own, though a geocoder would find something for each.
PERSONAL = "work office school college university gym cabin cottage allotment farm club".split()
POSTCODE = r"(?i)(?=.*\d)(?!.*[a-z]{4})[a-z\d]{2,7}([ -][a-z\d]{2,4})?"
ZIP_PLUS_FOUR = r"\b(\d{5})[-+]\d{4}\b"  # the map knows the first five digits only
AIRPORT_CODE = r"[A-Z]{3,4}"
MEANINGS: dict[str, Meaning] = {
    "city": "town",
    "town": "town",
    "village": "town",
    "state": "state",
    "province": "state",
    "country": "country",
}
WORD = f"(?P<word>{'|'.join(MEANINGS)})"
QUALIFIED = [
    rf"(?:the )?(?:US )?{WORD} of (?P<name>.+)",  # the state of Washington
    rf"(?P<name>.+?),? (?:\(|\(?the ){WORD}\)?",  # Georgia (country); Georgia, the country
]


class Query(NamedTuple):
    text: str
    meaning: Meaning | None = None  # which of several namesakes is meant
    country: str | None = None  # where a postcode is tried first, as an ISO code
    exact: bool = False  # only a settlement of this very name will do


def read_query(location: str, home_country: str | None = None) -> Query:
    """Read a typed place. Raises `InputError` for text that no geocoder should be sent."""
    if location.endswith(IN_DOUBT):
        return Query(_checked(tidy(location.rstrip(IN_DOUBT))), exact=True)
    text = re.sub(ZIP_PLUS_FOUR, r"\1", location)
    if text != location:
        home_country = "US"
    text = _checked(tidy(unquote_plus(text).replace("_", " ")))
    if country := _country_of_postcode(text, home_country):
        return Query(text, country=country)
    if re.fullmatch(AIRPORT_CODE, text) and folded(text) not in gazetteer.regions():
        return Query(text, "airport")
    for pattern in QUALIFIED:
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            return Query(found["name"], MEANINGS[found["word"].lower()])
    # A last word "state" counts only after a region that we know, as "Free State" is one name.
    name, _, word = text.rpartition(" ")
    town, _, area = name.rpartition(",")
    if MEANINGS.get(word.lower()) == "state" and folded(area) in gazetteer.regions():
        return Query(name, None if town else "state")
    return Query(text)


def not_found(query: Query) -> PlaceNotFoundError:
    return PlaceNotFoundError(
        f"I found no place called “{query.text}”. Check the spelling, or add the state or country."
    )


def _country_of_postcode(text: str, home_country: str | None) -> str | None:
    """The home country for "2000", Australia for "2000, AU", or None if `text` is no postcode."""
    if re.fullmatch(POSTCODE, text):
        return home_country
    code, _, area = text.rpartition("," if "," in text else " ")
    if not re.fullmatch(POSTCODE, code):
        return None
    if folded(area) in gazetteer.state_codes((home_country or "").upper()).values():
        return home_country  # to an American, DE is Delaware
    return gazetteer.country_codes().get(folded(area))


def _checked(text: str) -> str:
    advice = 'Give a town, a postcode or "latitude, longitude".'
    if len(text) > MAX_LENGTH:
        raise InputError(f"That is too long to be the name of a place. {advice}")
    if not any(map(str.isalnum, text)):
        raise InputError(f"“{text}” is not the name of a place. {advice}")
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return text
    raise InputError(f"I do not look up IP addresses. {advice}")
