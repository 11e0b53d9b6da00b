"""Which words a report gets. The libraries for other languages are loaded only when needed."""

from weather_agent.weather.report import Report
from weather_agent.wording.labels import Labels


def in_english(report: Report) -> bool:
    return report.language.partition("-")[0] == "en"


def labels_for(report: Report) -> Labels:
    if in_english(report):
        return Labels(report)
    from weather_agent.wording.translated import Translated

    return Translated(report)
