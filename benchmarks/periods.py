"""Score `resolve_period` on the Recognizers-Text expressions: python -m benchmarks.periods FOLDER

An expression is right, refused (a PeriodError), or silently wrong. To be right against any one of
its gold values, the period must:
- for a date, be exactly that day;
- for a time, hold that minute and last an hour at most, or six for a part of the day (on any day,
  where the gold names none);
- for a range of hours, have the same ends; or overlap it, where the text names no clock time,
  since our afternoon need not be Microsoft's;
- for a range of days, have the same ends. Days already gone may be left off the start; the last
  day may be included where the text names it; "early" or "mid" need only overlap.
"""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta

from benchmarks import parts
from weather_agent.errors import PeriodError
from weather_agent.period import resolve_period

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
VAGUE_DAYS = r"earl|mid|late|begin|start of|end of"
PART_OF_DAY = r"morning|afternoon|evening|night|nite|lunch|dinner|breakfast|\b[ap]m|day"


def moment(text, day):
    if re.fullmatch(r"\d\d:\d\d:\d\d", text):
        text = f"{day} {text}"
    value = datetime.fromisoformat(text).replace(tzinfo=UTC)
    return value + timedelta(seconds=1) if value.second == 59 else value


def agrees(row, gold, period, now):
    text, start, end = row["expression"].lower(), period.start, period.end
    if "value" in gold:
        value = moment(gold["value"], start.date())
        if row["type"] == "date":
            return (start, end) == (value, value + DAY)
        if gold["value"].endswith("23:59:59"):
            return end == value
        vague = re.search(PART_OF_DAY, text) and not re.search(r"\d", text)  # "mid-morning"
        return start <= value < end <= start + (6 if vague else 1) * HOUR
    if "start" not in gold or "end" not in gold:
        return any(moment(gold[k], start.date()) == getattr(period, k) for k in gold)
    first, last = moment(gold["start"], start.date()), moment(gold["end"], start.date())
    last += DAY * (last < first)
    overlaps = start < last and first < end
    if row["type"] == "daterange":
        if re.search(VAGUE_DAYS, text) and "starting" not in text:
            return overlaps and end - start <= 2 * (last - first)
        today = now.replace(hour=0, minute=0, second=0)
        names_end = re.search(r"\b(?:to|and|until|till|through|thru)\b|-", text)
        return start in (first, max(first, today)) and end in (last, last + DAY * bool(names_end))
    if re.search(PART_OF_DAY, text) and not re.search(r"\d", text):
        return overlaps and end - start < DAY
    return (start, end) == (first, last)


def judge(row):
    now = datetime.fromisoformat(row["reference"]).replace(tzinfo=UTC)
    try:
        period = resolve_period(row["expression"], now, day_first=False)  # the specs are American
    except PeriodError as error:
        return "refused", str(error)[:60]
    right = any(agrees(row, gold, period, now) for gold in row["values"])
    return "right" if right else "wrong", f"{period.start:%a %F %R} to {period.end:%F %R}"


def main():
    arguments = parts.parser(__doc__).parse_args()
    rows = parts.load(arguments.folder, "time-expressions", arguments.part).values()
    counts = Counter()
    for row in rows:
        verdict, detail = judge(row)
        counts[verdict] += 1
        if arguments.show and verdict != "right":
            print(verdict, repr(row["expression"]), row["reference"], detail, row["values"][-1])
    for verdict in ("right", "refused", "wrong"):
        print(f"{verdict:8}{counts[verdict]:4} of {len(rows)}  {counts[verdict] / len(rows):6.1%}")


if __name__ == "__main__":
    main()
