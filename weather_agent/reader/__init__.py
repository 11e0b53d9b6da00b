"""English in, one typed `Intent` out. It is all rules: no model takes part, and no LangChain.

    topic = recall(earlier_exchanges, now)     what the conversation is about so far
    intent = read(question, topic, now)        what this question asks, and which lookups answer it
    request = read_watch(words, now)           what a watch is to look out for, where and when

Other packages use these names and nothing else of this one. Inside it:

    reading        one question alone: its `subjects`, `forms`, `places`, `times` and `wishes`
                   or which of the `remarks` or other `kinds` of text it is
    story          what is told around a question, and which of its `clauses` ask
    unread         the words that no rule has read, and `doubts` what they could still change
    conversation   a follow-up changes the parts that it names: its `questions`, or its `legs`,
                   which are places and times. Its `context` may give it another sense first
    steps          times that count from another date, and `looking_back` those that have gone
    planning       from there to an `Intent`, with `saving` for a preference or a watch
    lookups        the tool calls for each part of it, and `scopes` the hours that it asks about
    watches        the frame of a request for a watch, and `warning_filter` its kinds of warning
    watch_talk     what such a request leaves unsaid, and changes to the last one
"""

from weather_agent.reader.intent import Intent, Part
from weather_agent.reader.lookups import FORECAST, REMEMBER, PlannedCall
from weather_agent.reader.planning import read
from weather_agent.reader.recall import CompletedCall, Exchange, recall, with_findings
from weather_agent.reader.replies import GREETING, WHERE
from weather_agent.reader.topic import Topic
from weather_agent.reader.watches import Schedule, WatchRequest, read_watch

__all__ = [
    "FORECAST",
    "GREETING",
    "REMEMBER",
    "WHERE",
    "CompletedCall",
    "Exchange",
    "Intent",
    "Part",
    "PlannedCall",
    "Schedule",
    "Topic",
    "WatchRequest",
    "read",
    "read_watch",
    "recall",
    "with_findings",
]
