"""What no single memo says: recurring reports, their figures, promises, findings and threads."""

from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.findings.connections import add_connections
from reno_build.findings.ranking import add_findings
from reno_build.findings.threads import add_threads
from reno_build.promises import add_commitments


def find_patterns(collection: Collection, context: Context) -> Collection:
    if not collection.memos:
        return collection
    collection = add_findings(add_commitments(collection, context))
    return add_connections(add_threads(collection, context.resolver), context)
