"""Entries of the four warning feeds, in each one's own form, for tests to change between checks."""

from datetime import datetime

from tests.support.weather_server import Reply

EVERYWHERE = [(-80, -179), (80, -179), (80, 179), (-80, 179)]  # latitude and longitude


def moment(time):
    """From a time in UTC, such as "12-26 07:00", or from a datetime."""
    return time.isoformat() if isinstance(time, datetime) else time and f"2026-{time}:00+00:00"


def nws(event, code, start, end, *, id=None, after=(), action="NEW", threat=None, **fields):
    """`code` is as in "TO.W.0041", and `after` has the ids of the messages that this follows."""
    parameters = {"VTEC": [f"/O.{action}.KTSA.{code}.000000T0000Z-000000T0000Z/"]} if code else {}
    if threat:
        parameters["tornadoDamageThreat"] = [threat]
    message = {
        "id": id or f"urn:{code}",
        "status": "Actual",
        "messageType": {"NEW": "Alert", "CAN": "Cancel"}.get(action, "Update"),
        "event": event,
        "senderName": "NWS Tulsa OK",
        "severity": "Severe",
        "onset": moment(start),
        "ends": moment(end),
        "description": f"About {code}.",
        "references": [{"identifier": each} for each in after],
        "parameters": parameters,
    }
    return "nws", {"properties": message | fields}


def dwd(event, id, start, end, severity="minor"):
    times = {"onset": moment(start), "expires": moment(end)}
    return "brightsky", {"alert_id": id, "event_en": event, "severity": severity} | times


def eccc(event, id, start, end, *, status="issued", colour="yellow", **fields):
    message = {"id": id, "alert_name_en": event, "status_en": status, "risk_colour_en": colour}
    message |= {"validity_datetime": moment(start), "event_end_datetime": moment(end)}
    outline = {"type": "Polygon", "coordinates": [[[east, north] for north, east in EVERYWHERE]]}
    return "eccc", {"properties": message | fields, "geometry": outline}


def meteoalarm(event, id, start, end, *, level=2, after=(), kind="Alert", **fields):
    info = {"language": "en-GB", "event": event, "senderName": "Met Office"}
    info |= {"onset": moment(start), "expires": moment(end)}
    info["parameter"] = [{"valueName": "awareness_level", "value": f"{level}; any; Any"}]
    info["area"] = [{"polygon": [" ".join(f"{north},{east}" for north, east in EVERYWHERE)]}]
    message = {"identifier": id, "status": "Actual", "msgType": kind, "info": [info | fields]}
    message["references"] = " ".join(f"office,{each},2026-12-24T00:00:00Z" for each in after)
    return "meteoalarm", {"alert": message}


LISTS = {"nws": "features", "eccc": "features", "brightsky": "alerts", "meteoalarm": "warnings"}


def publish(server, *entries):
    """Have the stand-in's feeds hold just these."""
    for service, key in LISTS.items():
        listed = [entry for feed, entry in entries if feed == service]
        server.faults[service] = Reply(200, {key: listed})
