"""Sending, through Apprise. An address holds a token, so no message here quotes one."""

from __future__ import annotations

import copy
import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import MissingExtraError, OutOfTimeError, ServiceError, SettingsError
from weather_agent.wording.messages import Message

if TYPE_CHECKING:
    from apprise import NotifyBase

SEND_SECONDS = 20
# Sizes are in bytes, which no service counts more strictly than.
MOST_BYTES = 4000  # ntfy makes an attachment of more
WEBHOOK_BYTES = 1024  # Pushover's limit, as a service that states none may pass a message on
# The attributes in which Apprise's services list their chats, topics or numbers.
TARGET_LISTS = ("targets", "topics", "channels")


@dataclass(frozen=True)
class Target:
    """One place where a message arrives, or fails to: a topic, a chat, a mailbox."""

    id: str
    address_id: str  # of the whole address, which may name several targets
    name: str
    service: NotifyBase

    @property
    def room(self) -> int | None:
        """How many bytes of title and body it takes; None for any number."""
        from apprise import NotifyBase, OverflowMode

        service = self.service
        if service.overflow_mode == OverflowMode.SPLIT or service.service_name == "E-Mail":
            return None
        states_a_limit = service.body_maxlen != NotifyBase.body_maxlen
        return min(service.body_maxlen, MOST_BYTES) if states_a_limit else WEBHOOK_BYTES

    def send(self, message: Message) -> None:
        """Raises `ServiceError` if it is refused, and `OutOfTimeError` if no answer comes."""
        from apprise import Apprise

        def notify() -> bool:
            client = Apprise(self.service)
            return bool(client.notify(message.body, message.title, body_format="text"))

        try:
            taken = Deadline.after(SEND_SECONDS).run(notify)
        except OutOfTimeError:
            raise OutOfTimeError(f"No answer came from {self.name} in {SEND_SECONDS} s.") from None
        if not taken:
            raise ServiceError(f"Could not send to {self.name}. Check it, and the network.")


def find_targets(urls: list[str]) -> tuple[list[Target], list[SettingsError]]:
    """The targets of these addresses, and an error for each address that cannot be used."""
    if not urls:
        return [], []
    try:
        from apprise import Apprise, AppriseAsset
    except ImportError:
        return [], [MissingExtraError("Sending a watch's messages", "notify")]
    targets, errors = [], []
    for number, url in enumerate(urls, 1):
        name = f"notify address {number}"
        # With a time limit of its own, Apprise sends from a small pool that one target can clog.
        client = Apprise(asset=AppriseAsset(service_timeout=0))
        if not client.add(url):
            errors.append(
                SettingsError(
                    f"Apprise cannot use {name}. One looks like ntfys://ntfy.sh/my-topic. "
                    "Set it again with: weather-agent config set notify"
                )
            )
        services = [single for service in client for single in _one_for_each_target(service)]
        if len(services) == 1:
            targets.append(Target(_digest(url), _digest(url), name, services[0]))
        else:
            targets += [
                Target(_digest(f"{url} {part}"), _digest(url), f"{name}, target {part}", service)
                for part, service in enumerate(services, 1)
            ]
    return targets, errors


def _one_for_each_target(service: NotifyBase) -> list[NotifyBase]:
    """Apprise reports one outcome for them all, so a bad topic would repeat to the good ones."""
    if len(service) < 2 or service.protocol == "cups":  # which keeps a second list of its printers
        return [service]
    for attribute in TARGET_LISTS:
        if isinstance(listed := getattr(service, attribute, None), list):
            singles = [copy.copy(service) for _ in listed]
            for single, target in zip(singles, listed, strict=True):
                setattr(single, attribute, [target])
            if len(singles) == len(service) and all(len(single) == 1 for single in singles):
                return singles
    return [service]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
