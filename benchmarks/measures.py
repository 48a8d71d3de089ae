"""The measures. Each gives lines of the report, as a name and a value."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks.crowd import Titles, flood, visit_together
from benchmarks.processes import OURS, STOCK, Reply, Server, run, serving
from benchmarks.visits import FACETED, QUESTIONS, STOCK_FACETED, asking, every_page, unseen
from reno_memos.knowledge.store import Store
from tests.fake_models import DUMMY_KEY, FakeModel
from tests.fake_models import Reply as ModelReply

Lines = Iterator[tuple[str, str]]

REPEATS = 9
COLD_STARTS = 5
# Before each of the stand-in's six events, so that a call takes 12 seconds.
MODEL_PAUSE = 2
SLOWEST_SHOWN = 5
_FACET_TIMED_OUT = re.compile("These facets timed out|Counting by .* took too long")


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{int(seconds < 0.01)}f} ms"


def _spread(replies: list[Reply]) -> str:
    seconds = [reply.seconds for reply in replies]
    if len(seconds) < 2:
        return ", ".join(map(_ms, seconds))
    high = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {_ms(median(seconds))}, 95th percentile {_ms(high)}"


def _side_by_side(ours: Server, stock: Server, paths: Iterable[tuple[str, str]]) -> str:
    """The two take turns, so that other work on the machine slows both alike."""
    before = ours.cpu_seconds(), stock.cpu_seconds()
    pairs = [(ours.page(our).seconds, stock.page(their).seconds) for our, their in paths]
    our_time, their_time = (median(times) for times in zip(*pairs, strict=True))
    our_cpu, their_cpu = ours.cpu_seconds() - before[0], stock.cpu_seconds() - before[1]
    slowest = max(seconds for seconds, _ in pairs)
    return (
        f"{_ms(our_time)} (slowest {_ms(slowest)}), stock {_ms(their_time)}: "
        f"{our_time / their_time:,.2f} of stock's time, {our_cpu / their_cpu:,.2f} of its CPU"
    )


def _beside_stock(ours: Server, stock: Server) -> Lines:
    ours.page(asking("Who repairs the streets?"))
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


def _outcomes(replies: list[Reply]) -> str:
    """How many replies had each status, and how long they took."""
    statuses = sorted(Counter(reply.status for reply in replies).items())
    return "; ".join(
        f"{number:,} got {status}, {_spread([reply for reply in replies if reply.status == status])}"
        for status, number in statuses
    )


def _flood(ours: Server, titles: Titles) -> Lines:
    questions, searches = flood(ours, titles)
    yield f"{len(questions)} questions at once", _outcomes(questions)
    yield "  searches meanwhile", _outcomes(searches)


def _crowd(ours: Server, titles: Titles, minutes: float, with_model: bool) -> Lines:
    crowd = visit_together(ours, titles, minutes * 60, with_model)
    yield f"A crowd for {minutes:g} minutes", ", ".join(f"{each:.0f}" for each in crowd.megabytes) + " MB"
    for kind, replies in sorted(crowd.replies.items()):
        yield f"  {kind}", _outcomes(replies)


def site(folder: Path, crowd_minutes: float, with_model: bool) -> Lines:
    db = folder / "reno.db"
    with closing(FakeModel()) as model:
        model.respond = lambda request: ModelReply({"claims": []}, pause=MODEL_PAUSE)
        stand_in = {
            "ANTHROPIC_BASE_URL": model.url,
            "ANTHROPIC_API_KEY": DUMMY_KEY,
            "RENO_ASKS_PER_HOUR": "100000",
            "RENO_DAILY_CAP": "100000",
        }
        with serving(folder, *OURS, "serve", **(stand_in if with_model else {})) as ours:
            ours.wait_until_idle()
            with serving(folder, *STOCK, "serve", "-i", db.name) as stock:
                yield from _beside_stock(ours, stock)
            yield from _pages(ours, db)
            titles = [(row[0], row[1]) for row in Store.open(db).query("SELECT global_id, title FROM memos")]
            yield from _flood(ours, titles)
            if crowd_minutes:
                yield from _crowd(ours, titles, crowd_minutes, with_model)
            if with_model:
                yield "Calls to the stand-in", f"{len(model.requests):,}"
            embeddings = Store.open(db).about("embedding_model") or "no embeddings"
            yield "Server's peak memory", f"{ours.megabytes('VmHWM'):.0f} MB ({embeddings})"


def cold_starts(folder: Path) -> Lines:
    questions = list(QUESTIONS)[:COLD_STARTS]
    commands = {"--help": [["--help"]] * COLD_STARTS, "ask": [["ask", question] for question in questions]}
    for name, runs in commands.items():
        costs = [run(folder, *arguments) for arguments in runs]
        seconds, cpu = [cost.seconds for cost in costs], median(cost.cpu_seconds for cost in costs)
        yield f"Cold {name}", f"{median(seconds):.2f} s (slowest {max(seconds):.2f} s), {cpu:.2f} s of CPU"
