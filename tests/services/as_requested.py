"""Other programs made the recordings, in formats that we never ask for. This converts them."""

from datetime import UTC, datetime

from tests.support.forecasting import address

TO_METRIC = {
    "°F": lambda value: (value - 32) / 1.8,
    "mp/h": lambda value: value * 1.609344,
    "m/s": lambda value: value * 3.6,
    "inch": lambda value: value * 25.4,
    "ft": lambda value: value * 0.3048,
}
TIMES = ("time", "sunrise", "sunset")


def as_requested(service, reply):
    if service == "nominatim":
        return [_with_class_and_address(hit) for hit in reply]
    blocks = reply.keys() & {"hourly", "daily", "current"}
    return reply | {block: _metric_with_unix_times(reply, block) for block in blocks}


def _with_class_and_address(hit):
    areas = [area for area in hit["display_name"].split(", ")[1:] if not area[0].isdigit()]
    return {"class": hit.get("category"), "address": address(", ".join(areas))} | hit


def _metric_with_unix_times(reply, block):
    def converted(name, value):
        if isinstance(value, list):
            return [converted(name, item) for item in value]
        if name in TIMES:
            as_if_utc = datetime.fromisoformat(value).replace(tzinfo=UTC)
            return int(as_if_utc.timestamp()) - reply["utc_offset_seconds"]
        convert = TO_METRIC.get(reply.get(f"{block}_units", {}).get(name))
        return round(convert(value), 2) if convert and value is not None else value

    return {name: converted(name, value) for name, value in reply[block].items()}
