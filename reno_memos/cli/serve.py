"""`reno-memos serve`: runs the site."""

import errno
import importlib
import socket
import threading
from contextlib import suppress
from pathlib import Path

import click

from reno_memos.cli.options import EXISTING_FILE, db_option, warn
from reno_memos.errors import RenoError
from reno_memos.knowledge.city import city_of
from reno_memos.knowledge.store import Store
from reno_memos.llm.engines import model_for
from reno_memos.yaml_files import read_yaml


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


def _base_url(typed: str) -> str:
    path = f"/{typed.strip('/')}/".replace("//", "/")
    if path == "/reno/":
        raise RenoError("The site's tables are under /reno/, so --base-url cannot be. Choose another path.")
    return path


def _build_first(db: Path) -> None:
    from reno_build.reuse import Request, options_for
    from reno_memos.cli.build import run_build

    warn(f"There is no {db} yet. Building it.")
    warn(run_build(options_for(Request(db), warn)))


def _warm_up(store: Store) -> None:
    """Load the models' libraries and the names now, so that the first visitor does not wait for them."""
    from reno_memos.answers.ask import ask

    ask(store, "What has changed?")
    if (model := model_for(None)) and model.engine == "claude":
        importlib.import_module("anthropic")


@click.command()
@db_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8001, show_default=True, help="The port.")
@click.option(
    "--public", is_flag=True, help="No free SQL, rating or debug pages; rate limits and security headers."
)
@click.option("--base-url", default="/", metavar="PATH", help="The path that a proxy serves the site under.")
@click.option(
    "--trust-proxy", metavar="ADDRESS", help="Believe X-Forwarded-For and -Proto from this address."
)
@click.option(
    "--metadata",
    type=EXISTING_FILE,
    help="Datasette metadata of your own, laid over the site's.",
)
def command(
    db: Path,
    host: str,
    port: int,
    public: bool,
    base_url: str,
    trust_proxy: str | None,
    metadata: Path | None,
) -> None:
    """Serve the site, building the database first if it is missing.

    A later `reno-memos build` is picked up without a restart.
    """
    import uvicorn

    from reno_memos.answers.saved import room_in_bytes
    from reno_memos.cli.staleness import stale_notice
    from reno_memos.web.access import store_of
    from reno_memos.web.server import make_datasette
    from reno_memos.web.serving.memory import keep_the_heap_small

    own_metadata = read_yaml(metadata) if metadata else None
    if not isinstance(own_metadata, dict | None):
        raise RenoError(f"{metadata} must hold a mapping, as Datasette's metadata.yml does.")
    keep_the_heap_small()
    # A faulty setting stops the start, not a visitor's question.
    model_for(None)
    room_in_bytes()
    base_url = _base_url(base_url)
    _listen(host, port).close()
    if not db.exists():
        _build_first(db)
    datasette = make_datasette(db, public, own_metadata, base_url=base_url)
    if notice := stale_notice(db, store_of(datasette)):
        warn(notice)
    listener = _listen(host, port)
    if not public and listener.getsockname()[0] not in {"127.0.0.1", "::1"}:
        warn("Other machines can reach this site, with free SQL and no rate limits. Consider --public.")
    threading.Thread(target=_warm_up, args=[store_of(datasette)]).start()
    name = city_of(store_of(datasette)).site_name
    warn(f"{name} is at http://{host}:{listener.getsockname()[1]}{base_url} (Ctrl+C stops it).")
    config = uvicorn.Config(
        datasette.app(),
        log_level="warning",
        lifespan="on",
        proxy_headers=bool(trust_proxy),
        forwarded_allow_ips=trust_proxy,
        timeout_graceful_shutdown=5,
    )
    with suppress(KeyboardInterrupt):  # Ctrl+C is the way to stop, and no failure.
        uvicorn.Server(config).run([listener])
