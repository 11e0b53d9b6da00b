"""How to have the system run the checks. A scheduler has none of the shell's variables."""

import os
import shlex
import sys

from weather_agent.basics import trust
from weather_agent.settings import Settings, variable_names

MINUTES = 15  # between checks; a forecast is cached for as long
# What a check depends on. Those in the first list are shown in the line, and the others never are.
PLAIN_SETTINGS = [
    *("data_dir", "home_place", "quiet_hours", "timeout", "contact"),
    *("nominatim_url", "open_meteo_url", "nws_url", "warnings_url"),
]
SECRET_SETTINGS = ["database_url", "open_meteo_api_key"]
PROXIES = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"]
SYSTEM_VARIABLES = ["TZ", *trust.VARIABLES, *PROXIES, *map(str.lower, PROXIES)]
DESKTOP_BUS = "DBUS_SESSION_BUS_ADDRESS"
DESKTOP_ADDRESSES = ("dbus:", "gnome:", "kde:", "qt:", "glib:", "gio:")
NOTIFY = variable_names("notify")[0]


def how_to_schedule(settings: Settings) -> str:
    """What to do first, if anything, and then a line to copy."""
    check = "-m weather_agent watch check" + (" --demo" if settings.demo else "")
    shown, secret = _variables(settings)
    steps = []
    if os.environ.get(NOTIFY, "").strip():
        show = f"echo %{NOTIFY}%" if sys.platform == "win32" else f"printenv {NOTIFY}"
        steps.append(
            f"A scheduled check does not see {NOTIFY}, and would send nothing there. "
            f"Save those addresses first:\n{show} | weather-agent config set notify"
        )
    if sys.platform == "win32":
        if needed := ", ".join([*shown, *secret]):
            steps.append(f"It needs these too, so set them for your account with setx: {needed}.")
        task = f"/sc minute /mo {MINUTES} /tn weather-agent /tr \"'{sys.executable}' {check}\""
        return "\n".join([*steps, f"To schedule checks, run this once:\nschtasks /create {task}"])
    if secret:
        steps.append(
            f"A scheduled check needs {', '.join(secret)} too. "
            "In the crontab, put NAME=value on a line above it."
        )
    assignments = [f"{name}={shlex.quote(value)}" for name, value in shown.items()]
    line = " ".join([*assignments, shlex.quote(sys.executable), check]).replace("%", r"\%")
    steps.append(f"To schedule checks, add this with `crontab -e`:\n*/{MINUTES} * * * * {line}")
    return "\n".join(steps)


def _variables(settings: Settings) -> tuple[dict[str, str], list[str]]:
    """The values that a check needs and that may be shown, and the names of the secret ones."""
    given = {field for field in settings.model_fields_set if getattr(settings, field) is not None}
    if "XDG_DATA_HOME" in os.environ:
        given.add("data_dir")
    values = dict(settings) | {"data_dir": settings.data_dir.absolute()}
    needed = {variable_names(f)[0]: str(values[f]) for f in PLAIN_SETTINGS if f in given}
    needed |= {name: os.environ[name] for name in SYSTEM_VARIABLES if os.environ.get(name)}
    on_desktop = any(url.startswith(DESKTOP_ADDRESSES) for url in settings.notify_addresses)
    if on_desktop and DESKTOP_BUS in os.environ:
        needed[DESKTOP_BUS] = os.environ[DESKTOP_BUS]
    secret = [variable_names(field)[0] for field in SECRET_SETTINGS if field in given]
    secret += [name for name, value in needed.items() if _has_a_password(name, value)]
    return {name: value for name, value in needed.items() if name not in secret}, secret


def _has_a_password(name: str, value: str) -> bool:
    return name.upper().endswith(("_URL", "_PROXY")) and "@" in value
