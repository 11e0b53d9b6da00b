"""Getting news to its recipients: together, outside quiet hours, and once.

There is no queue. A recipient's record changes only when a message has gone, so news that was held
back or refused is found again by the next check, with the forecast as it then stands.
"""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import cached_property
from itertools import groupby

from weather_agent.basics.deadline import Deadline
from weather_agent.desk import Desk
from weather_agent.errors import OutOfTimeError, ServiceError, SettingsError
from weather_agent.storage.watches import WatchRows
from weather_agent.watch.ledger import Ledger, Recipient
from weather_agent.watch.news import News
from weather_agent.watch.notify import Target
from weather_agent.watch.quiet import quiet_until
from weather_agent.watch.told import Attempt, Outcome
from weather_agent.wording.messages import Item, compose, fits, merged

RETRY_SECONDS = 60  # for one target in one round, once it has refused a message

Found = tuple[int, News]  # by the watch of this number
Story = list[Found]  # the same news, from each watch that found it


class Delivery:
    """Serves one round, and adds what goes wrong to `failures`."""

    def __init__(self, desk: Desk, rows: WatchRows, ledger: Ledger, failures: list[str]) -> None:
        self._desk, self._rows, self._ledger = desk, rows, ledger
        self._failures, self._now = failures, desk.clock()
        self._patience: dict[str, Deadline] = {}  # for each target that has failed

    def show(self, found: list[Found], show: Callable[[str], None]) -> None:
        """Quiet hours do not hold back the screen. It gets one message for each watch."""
        stories = sorted(_stories(found), key=_first_watch)
        for _, group in groupby(stories, _first_watch):
            batch = list(group)
            text = compose([_item(story) for story in batch], room=None).body
            show(text)
            self._record(batch, None, "delivered", text)

    def send(self, found: list[Found], target: Target) -> None:
        stories = _stories(found)
        held = [story for story in stories if self._can_wait(story)]
        failed = []
        for batch in _batches([story for story in stories if story not in held], target.room):
            if not self._sent(batch, target):
                # One story that the service will not take must not stop the others.
                alone = len(batch) == 1
                failed += [story for story in batch if alone or not self._sent([story], target)]
        self._record(held, target, "held")
        self._record(failed, target, "failed")

    def _sent(self, batch: list[Story], target: Target) -> bool:
        patience = self._patience.get(target.id)
        if patience and not patience.remaining:
            return False
        try:
            target.send(compose([_item(story) for story in batch], target.room))
        except (ServiceError, OutOfTimeError) as error:
            self._failures.append(f"{error} The next check will try again.")
            if isinstance(error, OutOfTimeError):
                self._patience[target.id] = Deadline.after(0)
            self._patience.setdefault(target.id, Deadline.after(RETRY_SECONDS))
            return False
        self._record(batch, target, "delivered")
        return True

    def _record(
        self, stories: list[Story], recipient: Recipient, outcome: Outcome, text: str = ""
    ) -> None:
        name = recipient.name if recipient else "the screen"
        for story in stories:
            for id, news in story:
                told = self._ledger.told(id, recipient)
                leads = self._delivered(id, recipient)
                if outcome == "delivered":
                    told = news.learn(told)
                    leads = [*leads, news.item.lead]
                attempt = Attempt(at=self._now, outcome=outcome, to=name, text=text, leads=leads)
                self._ledger.record(id, recipient, told.changed(last=attempt))

    def _delivered(self, id: int, recipient: Recipient) -> list[str]:
        """Which items of a watch's last printed message the recipient has had."""
        last, printed = (self._ledger.told(id, each).last for each in (recipient, None))
        if not (last and printed) or (not recipient and printed.at != self._now):
            return []
        return [lead for lead in last.leads if lead in printed.leads]

    def _can_wait(self, story: Story) -> bool:
        due = min((news.due for _, news in story if news.due), default=None)
        if due and due <= self._now:
            return False
        return self._morning is not None and (due is None or due >= self._morning)

    @cached_property
    def _morning(self) -> datetime | None:
        """When the present quiet hours end. A mistake in the preferences holds nothing back."""
        try:
            return quiet_until(self._desk, self._rows)
        except SettingsError as error:
            self._failures.append(f"Quiet hours were not kept. {error}")
            return None


def _stories(found: list[Found]) -> list[Story]:
    """The gravest first."""
    stories: dict[Hashable, Story] = {}
    for id, news in sorted(found, key=lambda each: (-each[1].gravity, each[0])):
        stories.setdefault(news.about or news.item.lead, []).append((id, news))
    return list(stories.values())


def _batches(stories: list[Story], room: int | None) -> list[list[Story]]:
    """As few messages as will fit."""
    batches: list[list[Story]] = []
    for story in stories:
        if batches and fits([_item(each) for each in (*batches[-1], story)], room):
            batches[-1].append(story)
        else:
            batches.append([story])
    return batches


def _item(story: Story) -> Item:
    return merged([news.item._replace(watches=(id,)) for id, news in story])


def _first_watch(story: Story) -> int:
    return story[0][0]
