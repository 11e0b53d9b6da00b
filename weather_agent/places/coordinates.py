"""Reading coordinates and map links, as people write them."""

import re
from urllib.parse import unquote_plus

from weather_agent.errors import InputError
from weather_agent.weather.point import Position, on_earth

ADVICE = 'Give the latitude and then the longitude, as in "53.8, -1.55" or "53°48′N 1°33′W".'

# Each mark becomes one character, so a span in the result also fits the text as it was typed.
PLAIN_MARKS = str.maketrans("−º˚′’‘´″”“", "-°°" + "'" * 4 + '"' * 3)
NUMBER = r"\d{1,3}(?:[.,]\d+)?"
SIXTIETHS = r"[0-5]?\d(?:[.,]\d+)?"
DEGREES = r" ?(?:°|deg(?:rees)?|d)"
MARKED = rf"""{NUMBER}(?:{DEGREES}(?: ?{SIXTIETHS} ?['m](?: ?{SIXTIETHS} ?(?:"|''|s))?)?)?"""
# Only a hemisphere shows where an angle such as "47 08 28" ends.
ANY = rf"(?:\d{{1,3}}(?:° ?|[ :])(?:[0-5]?\d[ :])?{SIXTIETHS}|{MARKED})"
NORTH, EAST = (
    rf"(?:-?{ANY} ?(?:{side})|(?:{side}) ?{ANY})" for side in ("north|south|[ns]", "east|west|[ew]")
)
SIGNED = rf"[-+]?{MARKED}"
GAP = r"(?: ?[,;/] ?| )"
NOTATIONS = [
    rf"(?P<north>{NORTH}){GAP}?(?P<east>{EAST})",  # 53°48'N 1°33'W
    rf"(?P<east>{EAST}){GAP}?(?P<north>{NORTH})",
    rf"lat(?:itude)?[ :=]+(?P<north>{NORTH}|{SIGNED})(?:{GAP}| and |&)"
    rf"(?:lng|lon|long|longitude)[ :=]+(?P<east>{EAST}|{SIGNED})",  # lat 53.8, lon -1.55
    rf"(?P<north>{NORTH}|{SIGNED})(?P<gap>{GAP})(?P<east>{EAST}|{SIGNED})",  # 53.8, -1.55
]
ONLY_FIGURES = r"""(?=.*°|.*\d\.\d.*[ ,;/].*\d\.\d|-?\d+\.\d+,?$)[-+\d .,;:/()°'"nsew]+"""
TIME_OR_DATE = r"[0-3]?\d[.,][0-5]\d"
UNIT = r" ?(?:%|(?:[cf]|[ap]m|[mck]?m|mph|kph|knots?|inch\w*|hours?)\b)"

LINK = r"geo:|https?://|www\.|[\w.-]+\.[a-z]{2,}/"
MAPS = r"geo:|(?:https?://)?(?:www\.)?(?:maps\.|google\.[a-z.]+/maps|(?:openstreetmap|osm)\.org)"
DECIMAL = r"(-?\d+(?:\.\d+)?)"
IN_LINKS = [  # the pin comes before the middle of the view
    rf"!3d{DECIMAL}!4d{DECIMAL}",
    rf"mlat={DECIMAL}&mlon={DECIMAL}",
    rf"[?&](?:q|query|coordinate|daddr|destination)=(?:loc:)?{DECIMAL}, ?{DECIMAL}",
    rf"/(?:place|search)/{DECIMAL}, ?{DECIMAL}",
    rf"(?:^geo:(?!0,0\?q=)|/@|[?&](?:ll|center)=){DECIMAL}, ?{DECIMAL}",
    rf"map=[\d.]+/{DECIMAL}/{DECIMAL}",
]


def read_coordinates(text: str) -> Position | None:
    """The point in "53.8, -1.55", "53°48′N 1°33′W" or a map link; None if `text` is a name."""
    written = text.translate(PLAIN_MARKS).lower().strip("()[]<> ")
    position = _in_link(written) if re.match(LINK, written) else _in_figures(written)
    if not position and re.fullmatch(ONLY_FIGURES, written):
        raise InputError(f"I cannot read “{text}” as coordinates. {ADVICE}")
    if position and not on_earth(*position):
        raise InputError(
            f"{text!r} is not on the map. Give the latitude (-90 to 90) first, "
            "then the longitude (-180 to 180)."
        )
    return position


def find_coordinates(text: str) -> tuple[int, int] | None:
    """Where a question has coordinates or a map link, for `read_coordinates` to read or refuse."""
    text = text.translate(PLAIN_MARKS)
    if link := re.search(rf"(?i)\b(?:{MAPS}|(?:https?://)?goo\.gl/maps)\S*[^\s.,;?!)>]", text):
        return link.span()
    for notation in NOTATIONS:
        # A lookahead, so that a pair which is passed over does not hide one that overlaps it.
        alone = rf"(?i)(?<![\w.:/'+-])(?<!\d,)(?=({notation})(?![\w°'-]|[.,:/]\d))"
        for pair in re.finditer(alone, text):
            if "gap" not in pair.groupdict() or _is_unmistakable(pair):
                return pair.span(1)
    return None


def _in_link(link: str) -> Position:
    for pattern in IN_LINKS if re.match(MAPS, link) else []:
        if found := re.search(pattern, unquote_plus(link)):
            return Position(*map(float, found.groups()))
    raise InputError(
        "I find no coordinates in that link, and I do not open links. Copy the full address "
        f"from OpenStreetMap, Google Maps or Apple Maps, or name the place. {ADVICE}"
    )


def _in_figures(text: str) -> Position | None:
    if re.fullmatch(r"\d+[ /]\d+", text):
        return None  # a postcode such as "114 55"
    for notation in NOTATIONS:
        if pair := re.fullmatch(notation, text):
            return Position(_degrees(pair["north"]), _degrees(pair["east"]))
    return None


def _degrees(angle: str) -> float:
    parts = [float(part.replace(",", ".")) for part in re.findall(NUMBER, angle)]
    size = sum(part / 60.0**place for place, part in enumerate(parts))
    # The "s" of "8m 28s" stands for seconds.
    side = re.sub(rf"{DEGREES}|m ?{SIXTIETHS} ?s|east", "", angle)
    return -size if re.search("[-sw]", side) else size


def _is_unmistakable(pair: re.Match[str]) -> bool:
    """Whether two bare numbers in a sentence are coordinates, and not times, dates or amounts."""
    both = pair["north"], pair["east"]
    fine = [bool(re.search(r"\d[.,]\d|'", angle)) for angle in both]
    return (
        (all(fine) or (any(fine) and "-" in pair[1] and "," in pair["gap"]))
        and not all(re.fullmatch(TIME_OR_DATE, angle) for angle in both)
        and not re.match(UNIT, pair.string[pair.end(1) :], re.IGNORECASE)
        and not pair["east"].endswith(("deg", "degrees"))
    )
