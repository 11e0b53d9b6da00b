"""Coordinates and map links are read here, and never reach a geocoder."""

import geopy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.forecasting import rigged
from weather_agent.errors import InputError
from weather_agent.places.coordinates import find_coordinates, read_coordinates

VADUZ, SYDNEY, LEEDS = (47.1411, 9.5214), (-33.8667, 151.2), (53.8, -1.55)
WRITTEN = {
    "53.8, -1.55": LEEDS,
    "53.8 −1.55": LEEDS,
    "53.8°N 1.55°W": LEEDS,
    "53.8N,1.55W": LEEDS,
    "53.8 N, -1.55 W": LEEDS,
    "1.55W 53.8N": LEEDS,
    "53.8 degrees north, 1.55 degrees west": LEEDS,
    "lat 53.8 lon -1.55": LEEDS,
    "Latitude: 53.8, Longitude: -1.55": LEEDS,
    "53°48' -1°33'": LEEDS,
    "40.7, -74": (40.7, -74),
    "21n 157w": (21, -157),
    "-0°30' 10°15'": (-0.5, 10.25),
    "47,1411 9,5214": VADUZ,
    "47,1411; 9,5214": VADUZ,
    "47,1411, 9,5214": VADUZ,
    "47°08'28\"N 9°31'17\"E": VADUZ,
    "47° 08′ 28″ N, 9° 31′ 17″ E": VADUZ,
    "47º08’28”N 9º31’17”E": VADUZ,
    "47°08'28''N 9°31'17''E": VADUZ,
    "47 08 28 N 9 31 17 E": VADUZ,
    "47d 8m 28s N 9d 31m 17s E": VADUZ,
    "N 47° 08.467 E 009° 31.283": VADUZ,
    "33°52'S 151°12'E": SYDNEY,
    "33.8667 south 151.2 east": SYDNEY,
    "geo:47.1411,9.5214?z=14": VADUZ,
    "geo:47.1411,9.5214,455;u=10": VADUZ,
    "geo:0,0?q=47.1411,9.5214(Home)&z=1": VADUZ,
    "https://www.openstreetmap.org/#map=14/47.1411/9.5214": VADUZ,
    "https://osm.org/?mlat=53.8&mlon=-1.55#map=5/50/0": LEEDS,
    "google.co.uk/maps/@53.8,-1.55,12z": LEEDS,
    f"https://www.google.com/maps/place/{'X' * 200}/@50,0,5z/data=!8m2!3d53.8!4d-1.55!16s": LEEDS,
    "https://www.google.com/maps/search/?api=1&query=53.8%2C-1.55": LEEDS,
    "https://maps.apple.com/?ll=-33.8667,151.2&q=Pin": SYDNEY,
    "https://maps.apple.com/place?coordinate=53.8,-1.55": LEEDS,
}


@pytest.mark.parametrize("text", WRITTEN)
def test_a_notation_is_read_alone_and_found_in_a_question(text):
    assert read_coordinates(text) == pytest.approx(WRITTEN[text], abs=1e-4)
    for question in ("weather at {} tomorrow", "It's wet at {}?", "At 5, ({}), 3 days", "{} 5 pm"):
        start, end = find_coordinates(question.format(text))
        assert question.format(text)[start:end] == text


@given(st.floats(-90, 90), st.floats(-180, 180))
def test_geopy_reads_degrees_minutes_and_seconds_alike(latitude, longitude):
    def written(angle, sides):
        size = abs(angle)
        return f"{int(size)}°{int(size * 60 % 60)}'{int(size * 3600 % 60)}\"{sides[angle < 0]}"

    text = f"{written(latitude, 'NS')} {written(longitude * 0.999, 'EW')}"
    assert read_coordinates(text) == pytest.approx(tuple(geopy.Point(text))[:2])


@pytest.mark.parametrize(
    "text",
    [
        "wind of 3-15 km/h",
        "at 7.45",
        "at 7.45, 8.30 or 9.15",
        "on 24.12, 25.12 and 26.12.2026",
        "on 25.12.2026 14.30",
        "2026-12-25 14:00",
        "days 5, 10",
        "between 5°, -3°",
        "is it 12.5, 13.5 degrees",
        "is it 12.5°C, 13.5°C",
        "1.5-2.5 mm or 1.5, 2.5 mm",
        "it's 5 e 10",
        "in N1 9GU or SW1A 1AA",
        "see https://example.org/1.5,2.5",
    ],
)
def test_other_figures_in_a_question_are_left_alone(text):
    assert find_coordinates(text) is None


@pytest.mark.parametrize(
    "name", ["114 55", "N1E 2W1", "01.310-100", "Landstrasse 60, 9490", "1° de Mayo", "St.Gallen"]
)
def test_a_name_is_not_coordinates(name):
    assert read_coordinates(name) is None


def test_what_cannot_be_read_is_refused_and_not_sent():
    with rigged() as rig:
        for text, cause in {
            "47°08'N": "cannot read",
            "47°78'N 9°31'E": "cannot read",
            "47.1 N, 9.5 S": "cannot read",
            "geo:95,0": "not on the map",
            "geo:0,0?q=Leeds": "no coordinates in that link",
            "https://maps.app.goo.gl/abc": "no coordinates in that link",
            "https://example.org/?ll=9.5,47.1": "no coordinates in that link",
        }.items():
            with pytest.raises(InputError, match=cause):
                rig.locate(text)
        assert not rig.server.requests
