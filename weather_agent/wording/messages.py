"""Several pieces of news as one message, with what matters first, within a service's limit."""

from bisect import bisect_right
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from weather_agent.basics.text import tidy
from weather_agent.wording.phrases import listed

LEAST_DETAIL = 150  # characters of each text that are kept, even if that takes another message
LONGEST_TITLE = 100
TITLE_MARKUP = 10  # bytes, for a service that puts the title in the body
CUT = " […]"
WAS_CUT = "Cut short. All of it is in: weather-agent watch list"


class Item(NamedTuple):
    """One piece of news. It is read out of context, so its lead names the place and the day."""

    what: str  # for the title
    places: tuple[str, ...]
    lead: str
    credit: str
    details: tuple[str, ...] = ()  # an issuer's own words, which are cut if they must be
    small_print: tuple[str, ...] = ()  # what a source's terms ask for
    watches: tuple[int, ...] = ()


class Message(NamedTuple):
    title: str
    body: str

    @property
    def size(self) -> int:
        return len(self.title.encode()) + TITLE_MARKUP + len(self.body.encode())


def merged(same: Sequence[Item]) -> Item:
    """One item for news that several watches have found."""
    first = same[0]
    places = tuple(dict.fromkeys(place for item in same for place in item.places))
    others = f" The same goes for {listed(places[1:])}." if places[1:] else ""
    watches = tuple(id for item in same for id in item.watches)
    return first._replace(places=places, lead=first.lead + others, watches=watches)


def fits(items: Sequence[Item], room: int | None) -> bool:
    return room is None or _message(items, LEAST_DETAIL).size <= room


def compose(items: Sequence[Item], room: int | None) -> Message:
    """At most `room` bytes. The longest details are cut first, and all to the same length."""
    whole = _message(items, None)
    if room is None or whole.size <= room:
        return whole
    lengths = range(len(CUT), max(room, len(CUT) + 1))
    fitting = bisect_right(lengths, room, key=lambda length: _message(items, length).size)
    if fitting:
        return _message(items, lengths[fitting - 1])
    # Not even the leads fit, as in a text message.
    title = _within(whole.title, room // 3)
    return Message(title, _within(whole.body, room - Message(title, "").size))


def _message(items: Sequence[Item], longest: int | None) -> Message:
    """Every lead comes before any detail, as a desktop shows only the first few lines."""
    lines, was_cut = [item.lead for item in items], False
    for item in items:
        if item.details and len(items) > 1:
            lines.append(f"\n{_title(item)}")
        for text in item.details:
            too_long = longest is not None and len(text) > longest
            lines.append(shorten(text, longest or 0, placeholder=CUT) if too_long else text)
            was_cut = was_cut or too_long
    if was_cut:
        lines.append(WAS_CUT)
    lines += dict.fromkeys(line for item in items for line in item.small_print)
    return Message(_joint_title(items), "\n".join([*lines, *_credits(items)]))


def _title(item: Item) -> str:
    return tidy(f"{item.what} in {listed(item.places)}")


def _joint_title(items: Sequence[Item]) -> str:
    titles = list(dict.fromkeys(map(_title, items)))
    if len(every := "; ".join(titles)) <= LONGEST_TITLE:
        return every
    more = f", and {len(titles) - 1} more" if titles[1:] else ""
    return _within(titles[0], LONGEST_TITLE - len(more)) + more


def _credits(items: Sequence[Item]) -> list[str]:
    watches: dict[str, set[int]] = {}
    for item in items:
        watches.setdefault(item.credit, set()).update(item.watches)
    return [
        f"{'Watch' if len(ids) == 1 else 'Watches'} {listed(map(str, sorted(ids)))}. {credit}"
        for credit, ids in watches.items()
    ]


def _within(text: str, size: int) -> str:
    if len(text.encode()) <= size:
        return text
    return text.encode()[: size - len("…".encode())].decode(errors="ignore") + "…"
