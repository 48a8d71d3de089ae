"""A server in a process of its own, on loopback."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

DATASETTE = (sys.executable, "-m", "datasette")
SECONDS_TO_START = 300


@contextmanager
def served(*args, command=(sys.executable, "-m", "reno_memos"), log=None, **options):
    """Runs `serve`, and yields the site's address without a closing slash. Its messages go to `log`."""
    arguments = [*command, "serve", "--port", "0", *map(str, args)]
    with tempfile.TemporaryDirectory() as folder:
        log = Path(log or Path(folder, "log"))
        with (
            log.open("wb") as file,
            subprocess.Popen(arguments, stdout=file, stderr=file, **options) as server,
        ):
            try:
                yield _address(server, log)
            finally:
                server.terminate()
        said = log.read_text(errors="replace")
    assert "Traceback" not in said, said


def _address(server, log):
    deadline = time.monotonic() + SECONDS_TO_START
    while not (address := re.search(r"(http://127\S+)\s", said := log.read_text(errors="replace"))):
        assert server.poll() is None and time.monotonic() < deadline, said
        time.sleep(0.05)
    return address[1].rstrip("/")
