"""The base of every value in a report."""

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable pydantic model whose validator is built on first use, for a quick start."""

    model_config = ConfigDict(frozen=True, defer_build=True)
