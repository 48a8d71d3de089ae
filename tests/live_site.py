"""`reno-memos serve` in a process of its own, on loopback."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def served(*args, command=(sys.executable, "-m", "reno_memos"), **options):
    """Yields the site's address, without a closing slash."""
    arguments = [*command, "serve", "--port", "0", *map(str, args)]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            said = ""
            while not (address := re.search(r"http://127\S+", said)):
                line = process.stderr.readline()
                assert line, said
                said += line
            yield address[0].rstrip("/")
        finally:
            process.terminate()
            said = process.communicate()[1]
    assert "Traceback" not in said, said
