"""What flows through the writer's graph."""

from weather_agent.results import Critique, Revision
from weather_agent.writer.task import Brief, Task


class WriterState(Brief):
    """One request's rounds. Nobody is "human" or "AI" here: each prompt hands out the roles."""

    task: Task
    drafts: list[Revision]
    critiques: list[Critique]
    written_by: str  # the model that replied last
    stopped: bool  # there is no language model, or none left
    text: str  # the result
    notices: list[str]  # filled for those who run the graph themselves
