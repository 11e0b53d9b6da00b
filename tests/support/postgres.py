"""A real PostgreSQL on loopback, in a folder of its own, for as long as it is needed."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.processes import free_port


def programs():
    """The folder that holds PostgreSQL's server programs, or None."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).parent for path in found if path), None)


class PostgresServer:
    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="weather-postgres-")
        self._port = free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=postgres", "--no-sync", "--encoding=UTF8")
        self.control("start")
        return self

    def __exit__(self, *_):
        self.control("stop")
        shutil.rmtree(self._folder)

    def control(self, action):
        """Start, stop or restart it."""
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", action, "--wait", "--mode=fast", "--log=log", "-o", options)

    @contextmanager
    def stopped(self):
        self.control("stop")
        try:
            yield
        finally:
            self.control("start")

    @contextmanager
    def suspended(self):
        """As on a paused virtual machine: its sockets stay open, and nothing answers."""
        import psycopg

        with psycopg.connect(f"postgresql://postgres@127.0.0.1:{self._port}") as connection:
            workers = [pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")]
        parent = int(Path(self._folder, "postmaster.pid").read_text().split()[0])

        def tell(what):
            for pid in (parent, *workers):
                with suppress(ProcessLookupError):
                    os.kill(pid, what)

        tell(signal.SIGSTOP)
        try:
            yield
        finally:
            tell(signal.SIGCONT)

    def new_database(self):
        """The address of an empty database."""
        import psycopg

        server, name = f"postgresql://postgres@127.0.0.1:{self._port}", f"db_{uuid.uuid4().hex}"
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments, "--pgdata", self._folder]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
