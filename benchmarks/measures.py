"""The measures. Each gives lines of the report, as a name and a value."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks.crowd import visit_together
from benchmarks.processes import OURS, STOCK, Reply, Server, run, serving
from benchmarks.visits import FACETED, QUESTIONS, STOCK_FACETED, asking, every_page, unseen
from reno_memos.knowledge.store import Store
from tests.fake_models import DUMMY_KEY, FakeModel
from tests.fake_models import Reply as ModelReply

Lines = Iterator[tuple[str, str]]

REPEATS = 9
COLD_STARTS = 5
CROWD_SECONDS = 60
# Before each of the stand-in's six events, so that a call takes 12 seconds.
MODEL_PAUSE = 2
SLOWEST_SHOWN = 5
_FACET_TIMED_OUT = re.compile("These facets timed out|Counting by .* took too long")


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{int(seconds < 0.01)}f} ms"


def _spread(replies: list[Reply]) -> str:
    seconds = [reply.seconds for reply in replies]
    return f"median {_ms(median(seconds))}, 95th percentile {_ms(quantiles(seconds, n=20)[-1])}"


def _side_by_side(ours: Server, stock: Server, paths: Iterable[tuple[str, str]]) -> str:
    """The two take turns, so that other work on the machine slows both alike."""
    pairs = [(ours.page(our).seconds, stock.page(their).seconds) for our, their in paths]
    our_time, their_time = (median(times) for times in zip(*pairs, strict=True))
    slowest = max(seconds for seconds, _ in pairs)
    return (
        f"{_ms(our_time)} (slowest {_ms(slowest)}), stock {_ms(their_time)}: "
        f"{their_time / our_time:,.2f} times as fast"
    )


def _beside_stock(ours: Server, stock: Server) -> Lines:
    ours.page(asking("What is new?"))
    for server, path in ((ours, FACETED), (stock, STOCK_FACETED)):
        server.page(path)
    yield "Faceted page, again", _side_by_side(ours, stock, [(FACETED, STOCK_FACETED)] * REPEATS)
    first_times = [(unseen(FACETED, number), STOCK_FACETED) for number in range(REPEATS)]
    yield "Faceted page, first time", _side_by_side(ours, stock, first_times)
    lost = [
        bool(_FACET_TIMED_OUT.search(server.page(unseen(path, REPEATS)).text))
        for server, path in ((ours, FACETED), (stock, STOCK_FACETED))
    ]
    yield "A facet timed out", "ours {}, stock {}".format(*("yes" if each else "no" for each in lost))
    questions = [
        (asking(question), f"/reno/memos?_search={words.replace(' ', '+')}")
        for question, words in QUESTIONS.items()
    ]
    yield "New question, beside _search", _side_by_side(ours, stock, questions)


def _pages(ours: Server, db: Path) -> Lines:
    replies = {path: ours.request(path) for path in every_page(db)}
    failed = [f"{path} ({reply.status})" for path, reply in replies.items() if reply.status != 200]
    slowest = sorted(replies, key=lambda path: -replies[path].seconds)[:SLOWEST_SHOWN]
    yield f"{len(replies)} kinds of page, first time", _spread(list(replies.values()))
    yield "  slowest", ", ".join(f"{path} {_ms(replies[path].seconds)}" for path in slowest)
    yield "  failed", ", ".join(failed) or "none"


def _crowds(ours: Server, db: Path, model: FakeModel) -> Lines:
    memo_ids = [row[0] for row in Store.open(db).query("SELECT global_id FROM memos")]
    for name, with_model in (("50 visitors", False), ("50 visitors, with model calls", True)):
        crowd = visit_together(ours, memo_ids, CROWD_SECONDS, with_model)
        errors = sum(reply.status != 200 for reply in crowd.browsing + crowd.model_answers)
        yield name, f"{len(crowd.browsing):,} pages, {errors} errors, {_spread(crowd.browsing)}"
        if with_model:
            yield "  model calls", f"{len(model.requests)}, answered in {_spread(crowd.model_answers)}"
        yield "  memory along the way", ", ".join(f"{reading:.0f}" for reading in crowd.megabytes) + " MB"


def site(folder: Path, with_crowd: bool) -> Lines:
    db = folder / "reno.db"
    with closing(FakeModel()) as model:
        model.respond = lambda request: ModelReply({"claims": []}, pause=MODEL_PAUSE)
        stand_in = {
            "ANTHROPIC_BASE_URL": model.url,
            "ANTHROPIC_API_KEY": DUMMY_KEY,
            "RENO_ASKS_PER_HOUR": "100000",
            "RENO_DAILY_CAP": "100000",
        }
        with serving(folder, *OURS, "serve", **stand_in) as ours:
            with serving(folder, *STOCK, "serve", "-i", db.name) as stock:
                yield from _beside_stock(ours, stock)
            yield from _pages(ours, db)
            if with_crowd:
                yield from _crowds(ours, db, model)
            embeddings = Store.open(db).about("embedding_model") or "no embeddings"
            yield "Server's peak memory", f"{ours.megabytes('VmHWM'):.0f} MB ({embeddings})"


def cold_starts(folder: Path) -> Lines:
    questions = list(QUESTIONS)[:COLD_STARTS]
    commands = {"--help": [["--help"]] * COLD_STARTS, "ask": [["ask", question] for question in questions]}
    for name, runs in commands.items():
        seconds = [run(folder, *arguments).seconds for arguments in runs]
        yield f"Cold {name}", f"{median(seconds):.2f} s (slowest {max(seconds):.2f} s)"
