"""A report's hours or days as flat rows, with its extras beside them: for CSV and for pandas.

The functions take `Report.model_dump()`, because `report.py` imports this file.
"""

from typing import Any

from weather_agent.weather.series import Row

# A day's row has the highest of these among its hours. Directions and periods have no "highest".
PEAKS = ("precipitation_probability", "wind_speed", "wind_gusts", "uv_index")
PEAKS_OF_EXTRAS = ("air_index", "pm", "pollen", "wave_height", "swell_height", "sea_temperature")


def hour_rows(report: dict[str, Any]) -> list[Row]:
    days = {day["date"]: day for day in report["days"]}
    extras = _extras(report)
    rows = []
    for hour in report["hours"]:
        day = days.get(hour["time"].date(), report)
        usual = day.get("climate") or {}
        rows.append(hour | {"source": day["source"]} | usual | extras.get(hour["time"], {}))
    return rows


def day_rows(report: dict[str, Any]) -> list[Row]:
    rows = {day["date"]: day | (day["climate"] or {}) for day in report["days"]}
    hours = [(hour["time"], {name: hour[name] for name in PEAKS}) for hour in report["hours"]]
    for time, values in [*hours, *_extras(report).items()]:
        row = rows.get(time.date(), {})
        for name, value in values.items():
            if name.startswith(PEAKS + PEAKS_OF_EXTRAS):
                row[name] = max((v for v in (row.get(name), value) if v is not None), default=None)
    return list(rows.values())


def column_units(report: dict[str, Any]) -> dict[str, str]:
    if not report["air"]:
        return dict(report["units"])
    pollens = {f"pollen_{plant}" for hour in report["air"]["hours"] for plant in hour["pollen"]}
    air = {"air_index": report["air"]["scale"], "pm2_5": "µg/m³", "pm10": "µg/m³"}
    return {**report["units"], **air, **dict.fromkeys(pollens, "grains/m³")}


def _extras(report: dict[str, Any]) -> dict[Any, Row]:
    """The air and the sea, by the hour's time."""
    rows: dict[Any, Row] = {}
    for hour in report["air"]["hours"] if report["air"] else []:
        air = {"air_index": hour["index"], "pm2_5": hour["pm2_5"], "pm10": hour["pm10"]}
        rows[hour["time"]] = air | {f"pollen_{plant}": n for plant, n in hour["pollen"].items()}
    for hour in report["sea"] or []:
        rows.setdefault(hour["time"], {}).update(hour)
    return rows
