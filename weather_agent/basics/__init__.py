"""What every layer needs and none of it is weather: time, time limits, locks, text and trust."""
