"""`serve --workers`: several processes that behave as one server."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import requests

from tests.support import processes


def test_workers_share_flags_token_and_threads_and_end_with_the_server(services_today, tmp_path):
    (tmp_path / ".env").write_text("WEATHER_AGENT_API_TOKEN=sesame")
    flags = ["--workers", "2", "--model", "builtin", "--units", "F"]
    with processes.server("serve", *flags) as server:
        children = psutil.Process(server.pid).children()
        workers = [child for child in children if "spawn_main" in str(child.cmdline())]

        def ask(question, token="sesame"):
            body, headers = (
                {"question": question, "thread": "t"},
                {"Authorization": f"Bearer {token}"},
            )
            return requests.post(f"{server.url}/ask", json=body, headers=headers)

        ask("How warm is it in Oslo tomorrow?")
        for resting in workers:  # so that the other one has to answer
            resting.suspend()
            try:
                text, stranger = ask("And the day after?").json()["text"], ask("Rain?", "guess")
            finally:
                resting.resume()
            assert ("Oslo" in text, "°F" in text, stranger.status_code) == (True, True, 401)
        with ThreadPoolExecutor(6) as pool:
            assert all(pool.map(ask, ["And tomorrow?"] * 6))

    assert len(workers) == 2
    assert " 9 turns" in processes.run("threads", "--callers").stdout
    assert psutil.wait_procs(workers, timeout=60)[1] == []


def test_workers_need_storage_that_they_can_share(run, tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    result = run("serve", "--workers", "2")
    assert (result.status, "Cannot write to the data folder" in result.err) == (1, True)
