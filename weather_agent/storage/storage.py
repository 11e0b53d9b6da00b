"""Opens the storage that the settings ask for."""

from weather_agent.errors import MissingExtraError
from weather_agent.settings import Settings
from weather_agent.storage.cache import DatabaseStore
from weather_agent.storage.callers import Callers
from weather_agent.storage.database import Database, Notify
from weather_agent.storage.history_file import HistoryFile
from weather_agent.storage.preference_stores import PreferenceFile, PreferenceRows, PreferenceStore
from weather_agent.storage.preferences import Preferences
from weather_agent.storage.seen import Seen
from weather_agent.storage.sqlite import Sqlite
from weather_agent.storage.threads import Threads
from weather_agent.storage.unsaved import HeldPreferences, Unsaved
from weather_agent.storage.watches import WatchRows

LOCAL_USER = ""


class Storage:
    """Nothing is opened or created until it is used."""

    def __init__(self, settings: Settings, notify: Notify) -> None:
        self._settings = settings
        self._notify = notify
        self.database: Database
        self._cache_database: Database
        if settings.database_url:
            try:
                from weather_agent.storage.postgres import Postgres
            except ImportError as error:
                raise MissingExtraError("WEATHER_AGENT_DATABASE_URL", "postgres") from error
            self.database = Postgres(settings.database_url.get_secret_value(), settings.timeout)
            self._cache_database = self.database
        else:  # two files, so that the cache can be deleted at any time
            self.database = Sqlite(settings.data_dir / "conversations.db", notify)
            self._cache_database = Sqlite(settings.data_dir / "cache.db", notify)
        self._unsaved = Unsaved(settings.data_dir)
        self.cache = DatabaseStore(self._cache_database)
        self.callers = Callers(self.database, self._unsaved, self.cache)

    def memory_of(self, owner: str | None) -> tuple[Preferences, Threads]:
        """One owner's preferences and conversations. With None, they are kept in memory only."""
        database = Sqlite(None, self._notify) if owner is None else self.database
        store: PreferenceStore = PreferenceRows(database, owner or "")
        if owner == LOCAL_USER and not self._settings.database_url:
            store = PreferenceFile(self._settings.data_dir / "preferences.txt", self._notify)
        visitor, seen = owner != LOCAL_USER, Seen(database, owner)
        if owner:
            store = HeldPreferences(store, self._unsaved, owner)
        watches = None if visitor else WatchRows(database, demo=self._settings.demo)
        preferences = Preferences(store, self._settings, seen, watches, visitor=visitor)
        return preferences, self._threads_of(owner, database)

    def close(self) -> None:
        self.database.close()
        self._cache_database.close()

    def _threads_of(self, owner: str | None, database: Database) -> Threads:
        if owner is None:
            return Threads(database, "", Unsaved(None))
        typed = HistoryFile(self._settings.data_dir / "history.txt")
        return Threads(
            database, owner, self._unsaved, self.cache, typed if owner == LOCAL_USER else None
        )
