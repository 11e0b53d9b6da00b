"""A journey as the check sees it: each named stop as it is passed, and the way as a whole."""

from collections.abc import Iterable, Iterator

from weather_agent.basics.clock import HOUR
from weather_agent.facts.journeys import report_at
from weather_agent.weather.days import dates_of
from weather_agent.weather.report import Day, Report, Stop

THE_WAY = "the way"  # it stands for the name of a place


def with_journeys_unfolded(reports: Iterable[Report]) -> Iterator[Report]:
    for report in reports:
        if not report.journey:
            yield report
            continue
        yield from (_passing([stop], report) for stop in report.stops if stop.named)
        way = _passing(report.stops, report)
        place = way.place.model_copy(update={"name": THE_WAY})
        yield way.model_copy(
            update={"place": place, "stops": report.stops, "journey": report.journey}
        )


def _passing(stops: list[Stop], journey: Report) -> Report:
    """Times of passing are estimates, so each point's hour is laid evenly around its time.

    An answer gives each point's time on its own clock, so all are read as if on the first's.
    """
    times = (stop.time.replace(tzinfo=stops[0].time.tzinfo) - HOUR / 2 for stop in stops)
    passed = zip(stops, times, strict=True)
    hours = [stop.weather.model_copy(update={"time": time}) for stop, time in passed]
    hours.sort(key=lambda hour: hour.time)
    first = report_at(stops[0], journey)
    report = first.model_copy(update={"start": hours[0].time, "end": hours[-1].time + HOUR})
    days = [Day(date=day) for day in dates_of(report.period)]
    return report.model_copy(update={"hours": hours, "days": days, "notes": journey.notes})
