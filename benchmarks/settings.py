"""Settings that keep a benchmark on its stand-ins, whatever the shell or a `.env` holds."""

from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL

STAY_ON_LOOPBACK = {
    "WEATHER_AGENT_MODEL": DEFAULT_MODEL,
    "WEATHER_AGENT_FALLBACK": BUILTIN,
    "WEATHER_AGENT_DATABASE_URL": "",
    "LANGSMITH_TRACING_V2": "false",  # of LangSmith's several switches, this one is read first
}
