"""`serve --workers`: several processes that behave as one server."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import requests

from tests.support import processes


def test_workers_share_flags_token_and_threads_and_end_with_the_server(services_today, tmp_path):
    (tmp_path / ".env").write_text("WEATHER_AGENT_API_TOKEN=sesame")
    flags = ["--workers", "2", "--model", "builtin", "--units", "F"]
    with processes.server("serve", *flags) as server:

        def ask(question, token="sesame"):
            body, headers = (
                {"question": question, "thread": "t"},
                {"Authorization": f"Bearer {token}"},
            )
            return requests.post(f"{server.url}/ask", json=body, headers=headers)

        ask("How warm is it in Oslo tomorrow?")
        workers, replies = [], []
        for worker in processes.each_worker_alone(server):
            workers.append(worker)
            replies.append((ask("And the day after?"), ask("Rain?", "guess")))
        with ThreadPoolExecutor(6) as pool:
            assert all(pool.map(ask, ["And tomorrow?"] * 6))

    assert [(ours.status_code, theirs.status_code) for ours, theirs in replies] == [(200, 401)] * 2
    texts = [ours.json()["text"] for ours, _ in replies]
    assert all("Oslo" in text and "°F" in text for text in texts)
    assert " 9 turns" in processes.run("threads", "--callers").stdout
    assert psutil.wait_procs(workers, timeout=60)[1] == []


def test_workers_need_storage_that_they_can_share(run, tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    result = run("serve", "--workers", "2")
    assert (result.status, "Cannot write to the data folder" in result.err) == (1, True)
