import csv
import io
from datetime import date

import pytest

from tests.support.reports import SATURDAY, make_report, usual_day
from weather_agent import Report
from weather_agent.basics.clock import HOUR
from weather_agent.ui.export import to_csv
from weather_agent.weather.extras import Air, AirHour


def rows_of(*reports):
    return list(csv.DictReader(io.StringIO(to_csv(reports))))


def test_hours_come_with_place_offset_and_units():
    first, second = rows_of(make_report(count=2, temperature=[-3.5, None]))
    assert first["place"] == "Leeds, England, United Kingdom"
    assert first["time"] == "2026-12-26T00:00:00+00:00"
    assert (first["temperature (°C)"], second["temperature (°C)"]) == ("-3.5", "")


def test_days_stand_in_for_hours_and_name_their_source():
    (row,) = rows_of(make_report(hours=[], days=[usual_day(date(2027, 6, 12))]))
    assert (row["date"], row["source"], row["wet_share (%)"]) == ("2027-06-12", "climate", "30.0")


def test_several_reports_share_one_header():
    rows = rows_of(make_report("Ayr", count=1), make_report("Ely", count=1, demo=True))
    assert [(row["place"], row["simulated"]) for row in rows] == [("Ayr", "False"), ("Ely", "True")]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r\n=1"])
def test_text_cannot_become_a_formula(name):
    assert rows_of(make_report(name, count=1))[0]["place"] == f"'{name.strip()}"


def test_later_columns_follow_those_of_hours_days_and_climate():
    header = list(rows_of(make_report(count=1, days=[usual_day(date(2027, 6, 12))]))[0])
    assert header[15:20] == ["daylight", "source", "stale", "simulated", "date"]
    assert header[header.index("wet_share (%)") + 1] == "pressure (hPa)"


def test_what_is_usual_follows_the_columns_of_real_weather(run):
    plain, usual = (
        run("forecast", "Oslo", "tomorrow", "--csv", *more).out for more in ([], ["--normal"])
    )
    assert usual.split(",")[:19] == plain.split(",")[:19]
    assert all(row["typical_high (°C)"] for row in csv.DictReader(io.StringIO(usual)))


def test_air_and_sea_are_kept_in_their_released_columns(run):
    arguments = ["forecast", "Sydney", "tomorrow", "--demo"]
    report = Report.model_validate_json(run(*arguments, "--air", "--sea", "--json").out)
    plain, full = run(*arguments, "--csv").out, run(*arguments, "--air", "--sea", "--csv").out
    rows = list(csv.DictReader(io.StringIO(full)))

    released, last, _ = plain.partition("sunshine (h)")
    assert full.startswith(f"{released}{last},air_index")
    assert [float(r["air_index (US AQI)"]) for r in rows] == [h.index for h in report.air.hours]
    assert [float(r["wave_height (m)"]) for r in rows] == [h.wave_height for h in report.sea]
    assert list(report.to_dataframe()["pm2_5"]) == [h.pm2_5 for h in report.air.hours]


def test_confidence_has_no_column_but_is_not_lost(run):
    assert "model runs" in run("forecast", "Oslo", "tomorrow", "--csv", "--confidence").err


def test_a_day_has_the_highest_of_its_hours():
    air = [AirHour(time=SATURDAY + n * HOUR, index=n, pollen={"birch": 9 - n}) for n in (1, 2)]
    gusts = {3: 70.0, 4: None, 30: 55.0}
    report = make_report(count=48, wind_gusts=gusts, air=Air(scale="US AQI", hours=air))
    rows = list(csv.DictReader(io.StringIO(to_csv([report], days=True))))

    columns = ["date", "wind_gusts (km/h)", "air_index (US AQI)", "pollen_birch (grains/m³)"]
    assert [[row[name] for name in columns] for row in rows] == [
        ["2026-12-26", "70.0", "2.0", "8.0"],
        ["2026-12-27", "55.0", "", ""],
    ]
    assert list(report.to_dataframe(days=True)["wind_gusts"]) == [70, 55]
