"""Tells which findings, promises and figures of a thread's memos are on the thread's subject.

A memo can be in a thread for one of its paragraphs: a quarterly financial report belongs with sewer fees for
what it says of the sewer fund, and the rest of it does not.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from reno_memos.knowledge.records import Finding, Record, Thread, ThreadMonth
from reno_memos.knowledge.store import Store
from reno_memos.language.words import stems, words
from reno_memos.retrieval.expressions import phrase
from reno_memos.retrieval.search import having
from reno_memos.web.passages import word_pairs

IN_THREAD = "global_id IN (SELECT global_id FROM thread_memos WHERE thread = :thread)"


@dataclass(frozen=True)
class ThreadSubject:
    # The memos that are about the subject from start to end.
    whole_memos: frozenset[str]
    # The pairs of words in the thread's name and summaries, and the words of its name that are its alone.
    terms: frozenset[str]

    def covers(self, about: str, memo_ids: Iterable[str]) -> bool:
        """Return True if something about this, taken from these memos, is on the subject."""
        if self.whole_memos.intersection(memo_ids):
            return True
        return bool(self.terms & {*stems(about), *word_pairs(about)})


def thread_subject(store: Store, thread: Thread) -> ThreadSubject:
    params = {"thread": thread.name}
    months = store.select(ThreadMonth, "WHERE thread = :thread", params)
    texts = [thread.name, thread.key_signal or "", *(month.summary for month in months)]
    pairs = {pair for text in texts for pair in word_pairs(text)}
    own_words = [word for word in words(thread.name) if _titled(store, word) <= set(thread.memo_ids)]
    return ThreadSubject(_whole_memos(store, thread), frozenset({*pairs, *stems(" ".join(own_words))}))


def _titled(store: Store, word: str) -> set[str]:
    """Return the memos that have the word in their title."""
    return having(store, f"title: {phrase(word)}")


def _whole_memos(store: Store, thread: Thread) -> frozenset[str]:
    """Return the memos that no other thread holds, and those titled with most of this one's name."""
    name = set(stems(thread.name))
    threads = "SELECT count(*) FROM thread_memos WHERE thread_memos.global_id = memos.global_id"
    rows = store.query(
        f"SELECT global_id, title, ({threads}) FROM memos WHERE {IN_THREAD}", {"thread": thread.name}
    )
    return frozenset(
        global_id
        for global_id, title, count in rows
        if count == 1 or 2 * len(name.intersection(stems(title))) > len(name)
    )


def thread_findings(store: Store, thread: Thread) -> list[Finding]:
    """Return the findings on the thread's subject, most important first."""
    subject = thread_subject(store, thread)
    return [
        finding
        for finding in store.findings(thread.memo_ids)
        if subject.covers(finding.subject or finding.text, finding.memo_ids)
    ]


def ids_on_subject(store: Store, kind: type[Record], name: str) -> list[object]:
    """Return the ids of the findings, or of the promises, on the subject of the thread of this name."""
    threads = store.select(Thread, "WHERE name = ?", [name])
    if not threads:
        return []
    if kind is Finding:
        return [finding.id for finding in thread_findings(store, threads[0])]
    subject = thread_subject(store, threads[0])
    rows = store.query(f"SELECT id, item, global_id FROM commitments WHERE {IN_THREAD}", {"thread": name})
    return [key for key, item, global_id in rows if subject.covers(item, [global_id])]
