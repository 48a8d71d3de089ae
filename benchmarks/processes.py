"""Runs builds, commands and servers as a user would, and reads what they cost. Needs Linux."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

OURS = (sys.executable, "-m", "reno_memos")
STOCK = (sys.executable, str(Path(__file__).resolve().with_name("stock.py")))
SECONDS_TO_START = SECONDS_TO_REPLY = 120


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Reply:
    seconds: float
    # 0 where the connection failed.
    status: int
    text: str


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def request(self, path: str, method: str = "GET") -> Reply:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=SECONDS_TO_REPLY)
        start = time.perf_counter()
        try:
            connection.request(method, path)
            response = connection.getresponse()
            status, body = response.status, response.read()
        except OSError as error:
            status, body = 0, str(error).encode()
        finally:
            connection.close()
        return Reply(time.perf_counter() - start, status, body.decode(errors="replace"))

    def page(self, path: str) -> Reply:
        """A reply that succeeded. The time of any other would mean nothing."""
        reply = self.request(path)
        if reply.status != 200:
            raise RuntimeError(f"{path} gave {reply.status}: {reply.text[:300]}")
        return reply

    def cpu_seconds(self) -> float:
        """The processor time used so far, which other work on the machine changes little."""
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def wait_until_idle(self) -> None:
        """Wait for the server to finish loading its models, which it does after it starts to listen."""
        for _ in range(SECONDS_TO_START):
            before = self.cpu_seconds()
            time.sleep(1)
            if self.cpu_seconds() - before < 0.05:
                return

    def megabytes(self, field: str = "VmRSS") -> float:
        """Resident memory now, or with `VmHWM` at its highest."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6


def _environment(own: Mapping[str, str]) -> dict[str, str]:
    """Without the user's key or model server, so that no run can spend money, and with Python's bytecode."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "RENO_EMBEDDING_MODEL" or not name.startswith(("ANTHROPIC_", "RENO_", "PYTHONDONTWRITE"))
    }
    return kept | dict(own)


def run(folder: Path, *arguments: str, **environment: str) -> Cost:
    """Run `reno-memos` to its end."""
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*OURS, *arguments], cwd=folder, env=_environment(environment), stdout=log, stderr=log
        )
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            raise RuntimeError(f"reno-memos {' '.join(arguments)} failed:\n{log.read()[-2000:]}")
    return Cost(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)


@contextmanager
def serving(folder: Path, *command: str, **environment: str) -> Iterator[Server]:
    """A server on a free port of the loopback address."""
    with tempfile.NamedTemporaryFile() as log:
        arguments = [*command, "--host", "127.0.0.1", "--port", "0"]
        process = subprocess.Popen(
            arguments, cwd=folder, env=_environment(environment), stdout=log, stderr=log
        )
        try:
            deadline = time.monotonic() + SECONDS_TO_START
            while not (port := re.search(r"http://127\.0\.0\.1:(\d+)\D", said := Path(log.name).read_text())):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{' '.join(command)} did not start:\n{said}")
                time.sleep(0.1)
            yield Server(process.pid, int(port[1]))
        finally:
            process.terminate()
            process.wait()
