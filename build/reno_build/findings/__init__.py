"""What no single memo says: recurring reports, their figures, promises, findings and threads."""

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.findings.ranking import add_findings
from reno_build.findings.threads import add_threads
from reno_build.promises import add_commitments


def find_patterns(collection: Collection, context: Context) -> Collection:
    if not collection.memos:
        return collection
    return add_threads(add_findings(add_commitments(collection, context)), context.resolver)
