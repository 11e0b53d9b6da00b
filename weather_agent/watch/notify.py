"""Sending, through Apprise. An address holds a token, so no message here quotes one."""

import hashlib
from typing import TYPE_CHECKING

from weather_agent.errors import MissingExtraError, ServiceError, SettingsError

if TYPE_CHECKING:
    from apprise import Apprise


class Address:
    def __init__(self, url: str, number: int) -> None:
        self._url = url
        self._name = f"notify address {number}"
        self.id = hashlib.sha256(url.encode(errors="replace")).hexdigest()[:16]

    def client(self) -> "Apprise":
        try:
            from apprise import Apprise
        except ImportError as error:
            raise MissingExtraError("Sending a watch's messages", "notify") from error
        if not (client := Apprise()).add(self._url):
            raise SettingsError(
                f"Apprise cannot use {self._name}. One looks like ntfys://ntfy.sh/my-topic. "
                "Set it again with: weather-agent config set notify"
            )
        return client

    def send(self, text: str) -> None:
        if not self.client().notify(body=text, title="Weather", body_format="text"):
            raise ServiceError(f"Could not send to {self._name}. Check it, and the network.")


def addresses(urls: list[str]) -> list[Address]:
    return [Address(url, number) for number, url in enumerate(urls, 1)]
