"""Recognises sentences that the database already holds, word for word."""

from collections.abc import Iterator

from reno_memos.checker.sources import Sources, key
from reno_memos.knowledge.records import Commitment, Decision, Flag, ThreadMonth
from reno_memos.knowledge.store import IN_LIST, as_json
from reno_memos.language.sentences import sentences
from reno_memos.language.words import fold


def _across_memos(sources: Sources) -> Iterator[tuple[str | None, tuple[str, ...]]]:
    """What we worked out or read from the memos, with the memos that it rests on."""
    store, ids = sources.store, [text.memo.global_id for text in sources.texts]
    yield from ((finding.text, finding.memo_ids) for finding in store.findings(ids))
    yield from ((edge.reason, (edge.source_id, edge.target_id)) for edge in store.relationships(ids))
    threads = store.threads(ids)
    yield from (
        (thread.key_signal, tuple(set(thread.memo_ids) - set(thread.automatic_ids))) for thread in threads
    )
    months = store.select(ThreadMonth, f"WHERE thread {IN_LIST}", [as_json(t.name for t in threads)])
    yield from ((month.summary, month.memo_ids) for month in months)
    flags = store.cached("checker flags", lambda: store.select(Flag))
    for flag in flags:
        yield from ((text, flag.source_memos) for text in (flag.flag, flag.signal) if flag.source_memos)
    yield from ((decision.decision, ()) for decision in store.of_memos(Decision, ids))
    yield from ((promise.outcome_text, ()) for promise in store.of_memos(Commitment, ids))


def is_restated(sentence: str, sources: Sources) -> bool:
    """Return True for a sentence of a cited memo, or a stored one whose memos are all cited."""
    wanted = key(sentence)
    if any(wanted in text.keys for text in sources.texts):
        return True
    cited = {text.memo.global_id for text in sources.texts}
    stored = (text for text, ids in _across_memos(sources) if text and cited.issuperset(ids))
    return any(wanted == key(one) for text in stored if wanted in key(text) for one in sentences(fold(text)))
