"""Many visitors at once: some browse, some ask, and some wait for a slow stand-in for the model."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count
from urllib.parse import quote_plus

from benchmarks.processes import Reply, Server
from benchmarks.visits import FACETED, QUESTIONS, asking, unseen

VISITORS = 50
MODEL_ASKERS = 3
# The mean time that a visitor spends reading each page.
READING_SECONDS = 3
MOST_REQUESTS_EACH = 2000
MEMORY_READINGS = 10
FLOOD = 60
_POPULAR = ("/", FACETED, "/threads", "/metrics", "/promises", "/findings")
_FRAMES = ("What is the status of {}?", "How much did {} cost?", "When is {} due?", "Why was {} needed?")
_numbers = count()

# The id and title of each memo.
Titles = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Crowd:
    # By what was asked for: "pages", "questions" or "model questions".
    replies: dict[str, list[Reply]]
    megabytes: list[float]


def _question(chance: random.Random, titles: Titles) -> str:
    """A question about any memo, so that few are asked twice."""
    return unseen(asking(chance.choice(_FRAMES).format(chance.choice(titles)[1])), next(_numbers))


def _search(chance: random.Random) -> str:
    return unseen(f"/search?q={quote_plus(chance.choice(list(QUESTIONS.values())))}", next(_numbers))


def _next_visit(chance: random.Random, titles: Titles) -> tuple[str, str]:
    """Half of all visits go to popular pages. The cache has seen none of the others."""
    memo = unseen(f"/reno/memos/{chance.choice(titles)[0]}", next(_numbers))
    pages = [chance.choice(_POPULAR), memo, _search(chance)]
    visits = [*(("pages", page) for page in pages), ("questions", _question(chance, titles))]
    return chance.choices(visits, [5, 3, 1, 1])[0]


def visit_together(server: Server, titles: Titles, seconds: float, with_model: bool) -> Crowd:
    people = VISITORS + MODEL_ASKERS if with_model else VISITORS
    deadline = time.monotonic() + seconds
    replies: dict[str, list[Reply]] = defaultdict(list)

    def visitor(seed: int) -> None:
        chance, asks_model = random.Random(seed), seed >= VISITORS
        for _ in range(MOST_REQUESTS_EACH):
            time.sleep(chance.uniform(0, 2 * READING_SECONDS))
            if time.monotonic() > deadline:
                break
            kind, path = (
                ("model questions", _question(chance, titles)) if asks_model else _next_visit(chance, titles)
            )
            reply = server.request(path, "POST" if asks_model else "GET")
            replies[kind].append(replace(reply, text=""))

    with ThreadPoolExecutor(people) as pool:
        visitors = pool.map(visitor, range(people))
        megabytes = []
        for _ in range(MEMORY_READINGS):
            time.sleep(seconds / MEMORY_READINGS)
            megabytes.append(server.megabytes())
        list(visitors)
    return Crowd(replies, megabytes)


def flood(server: Server, titles: Titles) -> tuple[list[Reply], list[Reply]]:
    """Send many questions at once, and search while they wait. Return the replies to each."""
    chance, searches = random.Random("flood"), list[Reply]()
    with ThreadPoolExecutor(FLOOD) as pool:
        questions = [pool.submit(server.request, _question(chance, titles)) for _ in range(FLOOD)]
        for _ in range(FLOOD):
            searches.append(server.request(_search(chance)))
            if all(question.done() for question in questions):
                break
    return [question.result() for question in questions], searches
