"""The time is always passed in, so that tests and notebooks can choose it."""

from collections.abc import Callable
from datetime import datetime, timedelta

MINUTE = timedelta(minutes=1)
QUARTER = timedelta(minutes=15)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)

Clock = Callable[[], datetime]  # gives an aware datetime


def local_time() -> datetime:
    return datetime.now().astimezone()
