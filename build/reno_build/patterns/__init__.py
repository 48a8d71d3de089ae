"""What no single memo says: recurring reports, their figures, promises, findings and threads."""

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.patterns.commitments import add_commitments
from reno_build.patterns.ranking import add_findings
from reno_build.patterns.threads import add_threads


def find_patterns(collection: Collection, context: Context) -> Collection:
    if not collection.memos:
        return collection
    return add_threads(add_findings(add_commitments(collection, context)), context.resolver)
