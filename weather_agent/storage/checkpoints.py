"""The agent's working memory: a wrapper that keeps LangGraph's checkpointer small and safe."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from uuid import UUID

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from weather_agent.errors import StorageError
from weather_agent.storage.database import Database
from weather_agent.storage.unsaved import Held

SEAL = b"crc32"
SEAL_BYTES = len(SEAL) + 4
DAMAGED = "This thread's memory is damaged. Start a new one."


class SealedSerializer(JsonPlusSerializer):
    """Ends each value with a checksum, so that a figure damaged on disk is not given as weather.

    MessagePack stops reading before the seal, so values with and without one load alike.
    """

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = super().dumps_typed(obj)
        return kind, (data + _seal(data) if kind == "msgpack" else data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        body, seal = data[1][:-SEAL_BYTES], data[1][-SEAL_BYTES:]
        if seal.startswith(SEAL) and seal != _seal(body):
            raise StorageError(DAMAGED)
        return super().loads_typed(data)


def _seal(data: bytes) -> bytes:
    return SEAL + zlib.crc32(data).to_bytes(4)


class Checkpoints(BaseCheckpointSaver[str]):
    """Wraps the database's own checkpointer for one question.

    Each checkpoint repeats all the messages, so only the latest is kept. When the database fails
    the question is still answered, its checkpoint is `held`, and `failure` says why.
    """

    get_next_version = InMemorySaver().get_next_version  # in the form that the databases' have

    def __init__(self, database: Database, held: Held) -> None:
        # Strict: by default, loading a checkpoint builds any class that it names.
        super().__init__(serde=SealedSerializer(allowed_msgpack_modules=None))
        self._database = database
        self._held = held
        self._loaded_id = ""
        self.failure: StorageError | None = None

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        saved = self._read(config)
        latest = self._held.checkpoint or saved
        if self.failure and not latest and self._held.follows != 0:
            self._held.missing = True  # the thread has turns, and the model will not be shown them
        self._loaded_id = max(each.checkpoint["id"] if each else "" for each in (saved, latest))
        return latest

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        # The highest id counts as the latest. Ids come from the clock, and ours may be behind.
        if checkpoint["id"] <= self._loaded_id:
            checkpoint = checkpoint | {"id": str(UUID(int=UUID(self._loaded_id).int + 1))}
        if not self.failure:  # never write over what could not be read
            with self._noting_failure(), self._saver() as saver:
                try:
                    config = saver.put(config, checkpoint, metadata, new_versions)
                except TypeError as error:  # such as a model's 30-digit argument
                    raise StorageError("It holds a value that cannot be stored.") from error
                self._database.prune(saver, config["configurable"]["thread_id"])
        self._held.checkpoint = None
        if self.failure:
            thread = {"thread_id": config["configurable"]["thread_id"], "checkpoint_ns": ""}
            config = {"configurable": thread | {"checkpoint_id": checkpoint["id"]}}
            self._held.checkpoint = CheckpointTuple(config, checkpoint, metadata)
        return config

    def put_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        """Do nothing. LangGraph saves half-finished steps to resume them, and we never do."""

    def delete_thread(self, thread_id: str) -> None:
        with self._saver() as saver:
            saver.delete_thread(thread_id)

    def questions(self, thread_id: str) -> list[str]:
        """The thread's last few questions, whether they were answered or not."""
        saved = self._read({"configurable": {"thread_id": thread_id}})
        messages = saved.checkpoint["channel_values"].get("messages", []) if saved else []
        return [message.text for message in messages if isinstance(message, HumanMessage)]

    def thread_ids(self) -> list[str]:
        with self._saver():  # which makes the table, if it is not there yet
            rows = self._database.execute("SELECT DISTINCT thread_id FROM checkpoints")
        return [str(thread_id) for (thread_id,) in rows]

    def _read(self, config: RunnableConfig) -> CheckpointTuple | None:
        with self._noting_failure(), self._saver() as saver:
            try:
                saved = saver.get_tuple(config)
                row_id = saved.config["configurable"]["checkpoint_id"] if saved else ""
                if saved and saved.checkpoint["id"] != row_id:
                    raise StorageError(DAMAGED)
            except (ValueError, TypeError, LookupError, AttributeError, NotImplementedError):
                raise StorageError(DAMAGED) from None  # the row is not a checkpoint
            return saved
        return None

    def _saver(self) -> AbstractContextManager[BaseCheckpointSaver[str]]:
        return self._database.saver(self.serde)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.failure = error
