"""A forecast that a test writes itself, served by the stand-in in the real service's form."""

from datetime import UTC, datetime, timedelta

from tests.support.weather_server import Reply
from weather_agent.weather.quantities import QUANTITIES

ROWS = {row.column: row for row in QUANTITIES}
MILD = {"temperature": 12, "precipitation": 0, "snowfall": 0, "wind_speed": 10, "wind_gusts": 20}
MILD |= {"precipitation_probability": 0, "cloud_cover": 90}


class Scripted:
    """Mild, grey and dry, but for what is `set`."""

    def __init__(self, server):
        self._server, self._values = server, {}
        server.faults["forecast"] = self.reply

    def set(self, start, hours=1, **values):
        """From a time in UTC, such as "12-26 02"."""
        first = datetime.fromisoformat(f"{2026 + start.startswith('01')}-{start}:00+00:00")
        for column, value in values.items():
            for count in range(hours):
                self._values[column, first + timedelta(hours=count)] = value

    def clear(self):
        self._values.clear()

    def reply(self, request):
        body = self._server.usual(request)
        hourly = body["hourly"]
        times = [datetime.fromtimestamp(seconds, UTC) for seconds in hourly["time"]]
        for column, usual in MILD.items():
            shift = timedelta(hours=ROWS[column].looks_back)
            hourly[ROWS[column].service] = [
                self._values.get((column, time - shift), usual) for time in times
            ]
        hourly["weather_code"] = [61 if amount else 3 for amount in hourly["precipitation"]]
        return Reply(200, body)
