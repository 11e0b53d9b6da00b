"""Rewrite the list of towns' names: python tools/list_towns.py cities5000.txt

That file is GeoNames' table of places with over 5,000 people: https://www.geonames.org/export/
"""

import re
import sys
from pathlib import Path

from weather_agent.basics.text import folded
from weather_agent.places.dictionary import is_english

LIST = Path(__file__).parent.parent / "weather_agent/places/towns.txt"
ENGLISH_SPEAKING = ("AU", "CA", "GB", "IE", "NZ", "US")


def is_listed(name, country, population, zone):
    """Whether the name is likely to be typed, and unlikely to be typed with another meaning."""
    words = name.split()
    if not re.fullmatch(r"(?=.{4})(?!the )[a-z]+(?: [a-z]+){0,3}", name):
        return False
    if all(map(is_english, words)):  # "Grand Rapids", but neither "Dry Run" nor "Surprise"
        return len(words) > 1 and population >= (11_000 if country in ENGLISH_SPEAKING else 200_000)
    if country == "IN" or zone.startswith("Europe/"):
        return country in ENGLISH_SPEAKING or population >= 15_000
    return country in ENGLISH_SPEAKING or population >= 50_000


def main():
    rows = (line.split("\t") for line in Path(sys.argv[1]).read_text("utf-8").splitlines())
    towns = ((folded(row[1]), row[8], int(row[14]), row[17]) for row in rows)
    LIST.write_text("\n".join(sorted({town[0] for town in towns if is_listed(*town)})) + "\n")


if __name__ == "__main__":
    main()
