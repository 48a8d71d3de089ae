import errno
import socket
from pathlib import Path

import click

from reno_memos.cli.options import db_option, warn
from reno_memos.errors import RenoError


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RenoError(
                f"Port {port} is already in use. Stop what uses it, or pass another --port."
            ) from None
        raise RenoError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None


@click.command()
@db_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8001, show_default=True, help="The port.")
def command(db: Path, host: str, port: int) -> None:
    """Serve the site, building the database first if it is missing."""
    import uvicorn

    from reno_memos.web.server import make_datasette

    _listen(host, port).close()
    if not db.exists():
        from reno_build.context import Options
        from reno_memos.cli.build import default_catalog, run_build

        warn(f"There is no {db} yet. Building it from the catalog.")
        warn(run_build(Options(db, default_catalog())))
    app = make_datasette(db).app()
    listener = _listen(host, port)
    warn(f"Reno Memos is at http://{host}:{listener.getsockname()[1]}/ (Ctrl+C stops it).")
    uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="on")).run([listener])
