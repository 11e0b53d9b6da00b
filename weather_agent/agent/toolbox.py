"""Runs the model's tool calls. Whatever goes wrong becomes a sentence that it can act on."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import TypeVar, cast

from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.pydantic import get_fields
from langgraph.errors import GraphBubbleUp
from pydantic import ValidationError

from weather_agent import wording
from weather_agent.agent.tools import OUR_NAMES, TOOLS, remember
from weather_agent.basics.deadline import in_background
from weather_agent.basics.text import plain
from weather_agent.context import RunContext
from weather_agent.desk import Desk
from weather_agent.errors import (
    CancelledError,
    InputError,
    NoHomeError,
    ServiceError,
    WeatherAgentError,
)
from weather_agent.events import Notice, Status
from weather_agent.models.messages import (
    failed,
    redacted,
    reports_in,
    storable,
    stored_reports,
)
from weather_agent.places.query import IN_DOUBT
from weather_agent.weather.report import Report
from weather_agent.wording.languages import in_english

MAX_CALLS = 10  # in one step
T = TypeVar("T")


def tools_of(context: RunContext) -> list[BaseTool]:
    return [*TOOLS, *context.added_tools]


def refuse_unusable(added: Sequence[object]) -> None:
    names = [tool.name for tool in TOOLS]
    for tool in added:
        if not isinstance(tool, BaseTool):
            raise InputError("`tools` is a list of LangChain tools. Put @tool on each function.")
        if tool.name in names:
            raise InputError(f"There is a tool named {tool.name!r} already. Rename yours.")
        names.append(tool.name)


def run(calls: Sequence[ToolCall], context: RunContext, language: str = "") -> list[ToolMessage]:
    """One result for each call, in order. `language` is for reports whose call named none."""
    allowed, surplus = calls[:MAX_CALLS], calls[MAX_CALLS:]
    # Preferences change first, so that the lookups beside them use the new home and units.
    done = {
        i: _result(c, context, language)
        for i, c in enumerate(allowed)
        if c["name"] == remember.name
    }
    rest = {i: call for i, call in enumerate(allowed) if i not in done}
    running = {
        i: in_background(partial(_result, call, context, language)) for i, call in rest.items()
    }
    done |= {i: future.result() for i, future in running.items()}
    too_many = InputError(f"Not run: at most {MAX_CALLS} lookups can be made at once.")
    results = [done[i] for i in sorted(done)] + [failed(call, too_many) for call in surplus]
    return [
        redacted(result, context.settings.redact) for result in _with_comparison(results, context)
    ]


def _with_comparison(results: list[ToolMessage], context: RunContext) -> list[ToolMessage]:
    """What was fetched together is compared, at the end of our last lookup's text."""
    ours = [result for result in results if result.name in OUR_NAMES and stored_reports(result)]
    if sum(len(stored_reports(result)) for result in ours) > 1:
        comparison = wording.comparison_digest(reports_in(ours), now=context.now)
        ours[-1].content = f"{ours[-1].text}\n{comparison}".strip()
    return results


def _result(call: ToolCall, context: RunContext, language: str) -> ToolMessage:
    try:
        result = _invoke(call, context)
    except CancelledError:
        raise
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        return failed(call, InputError(f"Bad arguments ({'; '.join(faults)})."))
    except InputError as error:
        if call["args"].get("watch") and not isinstance(error, NoHomeError):
            context.emit(Notice(str(error)))  # or they might wait for a message that never comes
        return failed(call, error)
    except WeatherAgentError as error:
        context.emit(Notice(str(error)))  # the user hears of it, whatever the model makes of it
        return failed(call, ServiceError(str(error)))
    except Exception as error:
        if call["name"] in OUR_NAMES:  # a bug of ours, which no model can put right
            raise
        if context.embedded and isinstance(error, GraphBubbleUp):  # the tool called `interrupt()`
            raise
        return failed(call, WeatherAgentError(f"{call['name']} failed with {error!r}."))
    return result.model_copy(update={"artifact": storable(in_language(result.artifact, language))})


def in_language(artifact: T, language: str) -> T:
    """Code words a report in the report's own language."""
    if isinstance(artifact, list):
        return cast(T, [in_language(each, language) for each in artifact])
    if language and isinstance(artifact, Report) and in_english(artifact):
        return artifact.model_copy(update={"language": language})
    return artifact


def _invoke(call: ToolCall, context: RunContext) -> ToolMessage:
    tools = {tool.name: tool for tool in tools_of(context)}
    if not (tool := tools.get(call["name"])):
        raise InputError(f"Unknown tool {call['name']!r}. The tools are {', '.join(tools)}.")
    if tool.name not in OUR_NAMES:
        context.emit(Status(f"Using {tool.name}"))
        return context.desk.deadline.run(
            lambda: asyncio.run(_invoke_added(tool, call, context.desk))
        )

    if tool is not remember:
        place = str(call["args"].get("location") or "").removesuffix(IN_DOUBT)
        time = call["args"].get("date")
        context.emit(Status(plain(f"Looking up {place or 'home'}, {time or 'from now on'}")[:100]))
    result: ToolMessage = tool.invoke(_with_desk(call, context.desk))
    if tool is remember:
        context.emit(Notice(result.text))
    return result


async def _invoke_added(tool: BaseTool, call: ToolCall, desk: Desk) -> ToolMessage:
    """Awaited, because every LangChain tool can be, and some can only be."""
    from langgraph.prebuilt import ToolNode

    hidden = get_fields(tool.get_input_schema()).keys() - tool.args.keys()
    if "desk" in hidden:
        result = await tool.ainvoke(_with_desk(call, desk))
    else:  # LangGraph fills in what it offers to tools: `ToolRuntime`, the state, the store
        output = await ToolNode([tool], handle_tool_errors=False).ainvoke([call])
        result = output["messages"][0] if isinstance(output, dict) else output
    if not isinstance(result, ToolMessage):
        raise TypeError("a tool must return its result, not a Command")
    return result


def _with_desk(call: ToolCall, desk: Desk) -> ToolCall:
    """Models send null for an argument that they mean to leave out."""
    given = {name: value for name, value in call["args"].items() if value is not None}
    return {**call, "args": given | {"desk": desk}}
