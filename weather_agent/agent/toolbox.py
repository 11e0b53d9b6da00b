"""Runs the model's tool calls. Whatever goes wrong becomes a sentence that it can act on."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from langchain_core.messages import ToolCall, ToolMessage
from pydantic import ValidationError

from weather_agent.agent.tools import TOOLS, remember
from weather_agent.basics.deadline import in_background
from weather_agent.basics.text import plain
from weather_agent.desk import Desk
from weather_agent.errors import CancelledError, InputError, ServiceError, WeatherAgentError
from weather_agent.events import Emit, Notice, Status

MAX_CALLS = 10  # in one step
BY_NAME = {tool.name: tool for tool in TOOLS}


@dataclass(frozen=True)
class Toolbox:
    desk: Desk
    emit: Emit

    def run(self, calls: Sequence[ToolCall]) -> list[ToolMessage]:
        """One result for each call, in the order of the calls."""
        allowed, surplus = calls[:MAX_CALLS], calls[MAX_CALLS:]
        # Preferences change first, so that the lookups beside them use the new home and units.
        done = {i: self._run(c) for i, c in enumerate(allowed) if c["name"] == remember.name}
        running: dict[int, Future[ToolMessage]] = {
            i: in_background(partial(self._run, c)) for i, c in enumerate(allowed) if i not in done
        }
        done |= {i: future.result() for i, future in running.items()}
        too_many = InputError(f"Not run: at most {MAX_CALLS} lookups can be made at once.")
        return [done[i] for i in sorted(done)] + [_failed(call, too_many) for call in surplus]

    def _run(self, call: ToolCall) -> ToolMessage:
        try:
            return self._invoke(call)
        except CancelledError:
            raise
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            return _failed(call, InputError(f"Bad arguments ({'; '.join(faults)})."))
        except InputError as error:
            return _failed(call, error)
        except WeatherAgentError as error:
            self.emit(Notice(str(error)))  # the user hears of it, whatever the model makes of it
            return _failed(call, ServiceError(str(error)))

    def _invoke(self, call: ToolCall) -> ToolMessage:
        tool = BY_NAME.get(call["name"])
        if not tool:
            raise InputError(f"Unknown tool {call['name']!r}. The tools are {', '.join(BY_NAME)}.")
        args = {name: value for name, value in call["args"].items() if value is not None}
        if tool is not remember:
            subject = f"{args.get('location') or 'home'}, {args.get('date') or 'from now on'}"
            self.emit(Status(plain(f"Looking up {subject}")[:100]))

        result: ToolMessage = tool.invoke(call | {"args": args | {"desk": self.desk}})
        if tool is remember:
            self.emit(Notice(result.text))
        if result.artifact:
            result.artifact = {"report": result.artifact.model_dump(mode="json")}
        return result


def _failed(call: ToolCall, error: WeatherAgentError) -> ToolMessage:
    return ToolMessage(
        plain(f"Error: {error}")[:1000],
        tool_call_id=call["id"],
        name=call["name"],
        status="error",
        artifact={"error": type(error).__name__},
    )
