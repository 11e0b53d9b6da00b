"""Our errors, sorted by who can fix them. Each message names the cause and the next step."""


class WeatherAgentError(Exception):
    """The base of every error that this package raises on purpose."""


class InputError(WeatherAgentError):
    """Whoever asked, person or model, can fix this by asking differently."""


class PeriodError(InputError):
    """A time that cannot be read in full, or for which there is no data."""


class PlaceNotFoundError(InputError):
    """The geocoders answered, and know no such place. Never raised for an outage."""


class NoHomeError(InputError):
    """No place was named, and no home is saved."""


class NoCommuteError(InputError):
    """A question is about the user's commute, and none is saved."""


class SettingsError(InputError):
    """A flag, variable or file of the user's is wrong."""


class MissingExtraError(SettingsError):
    """A feature needs packages that are not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(
            f"{feature} needs the '{extra}' extra. "
            f'In your clone of weather-agent, run: pip install ".[{extra}]"'
        )


class ServiceError(WeatherAgentError):
    """A geocoder or weather service failed."""


class ModelError(WeatherAgentError):
    """A language model gave no usable reply."""


class StorageError(WeatherAgentError):
    """The data folder or the database cannot be used."""

    def __init__(self, message: str, *, detail: str = "") -> None:
        """A server's callers may see `message`. Paths and hosts go in `detail`, for its log."""
        super().__init__(message)
        self.detail = detail


class BusyError(WeatherAgentError):
    """Another question is still being answered on the same thread."""


class OutOfTimeError(WeatherAgentError):
    """The question's deadline passed."""


class CancelledError(WeatherAgentError):
    """Whoever asked has stopped listening."""
