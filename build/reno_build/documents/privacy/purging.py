"""Clears the caches of words that an earlier build kept and this one withholds."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from reno_build.cache import digest
from reno_build.context import Context
from reno_build.documents.privacy.withholding import read_choices, screening_code
from reno_memos.knowledge.store import Store
from reno_memos.paths import state_folder, write_whole
from reno_memos.retrieval.vectors import forget_unused_vectors


@contextmanager
def purging_caches(context: Context) -> Iterator[None]:
    """Wrap a build. If the caches were filled under other rules or choices, keep only what it used.

    A stamp names the rules and choices. It is absent while the caches may be mixed, so a build that
    fails or is killed leaves the purge to the next one.
    """
    stamp = state_folder() / "privacy-stamp"
    current = digest(screening_code(), read_choices(context.options.with_logs))
    if stamp.is_file() and stamp.read_bytes() == current.encode():
        yield
        return
    stamp.unlink(missing_ok=True)
    yield
    if not context.options.with_logs:
        context.cache.forget_unused()
        with closing(Store.open(context.options.db)) as store:
            forget_unused_vectors(store, context.encoder.used_keys)
        write_whole(stamp, current)
