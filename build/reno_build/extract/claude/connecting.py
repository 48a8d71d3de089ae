"""Has Claude propose connections for memos that the catalog lacks. They are checked, and wait in review."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import accumulate

from pydantic import BaseModel

from reno_build.assembly import trial_store
from reno_build.citing import by_date, finding_id, published
from reno_build.collection import Collection
from reno_build.context import Context
from reno_build.extract.claude.asking import Asker
from reno_build.extract.claude.text import instructions, memo_text
from reno_build.extract.engine import reading_for
from reno_build.findings.connections.detecting import WINDOW
from reno_build.findings.connections.stakes import is_sentence
from reno_build.findings.connections.telling import line_with
from reno_memos.checker import check_claim
from reno_memos.knowledge.records import Connection, Evidence, JoinedBy, Memo
from reno_memos.knowledge.store import Store
from reno_memos.language.likeness import figures_in, key_stems
from reno_memos.language.phrasing import counted
from reno_memos.language.reading import Sentence
from reno_memos.language.sentences import sentences
from reno_memos.language.times import Calendar
from reno_memos.language.words import squash, words
from reno_memos.llm.model import Prompt

# A memo is shown beside this many earlier ones: whole sections of each, up to this many characters.
MOST_OTHERS, MOST_CHARACTERS = 4, 12_000
# A word that more earlier memos have than this points to none of them.
RARE_WORD = 8
# A shorter quote shows nothing.
FEWEST_WORDS = 2


class ProposedSide(BaseModel):
    memo: str
    says: str
    quote: str


class Proposed(BaseModel):
    title: str
    joined_by: JoinedBy
    subject: str
    sides: list[ProposedSide]
    why: str


class Proposals(BaseModel):
    connections: list[Proposed]


def _comparisons(collection: Collection, story_of: Mapping[str, str]) -> Iterator[list[Memo]]:
    """Yield each new memo, then the earlier memos of other stories that share most rare words with it.

    Only earlier memos count, so that a later one changes no prompt that has been paid for.
    """
    having: dict[str, list[Memo]] = defaultdict(list)
    for memo in sorted(collection.memos, key=by_date):
        statements = collection.statements_by_memo[memo.global_id]
        prose = (
            one for one in statements if one.source == "memo" and one.part == "body" and is_sentence(one)
        )
        shared: Counter[str] = Counter()
        for term in sorted({term for one in prose for term in key_stems(one.text)}):
            recent = [each for each in having[term] if published(memo) - published(each) <= WINDOW]
            for other in recent if len(recent) <= RARE_WORD else ():
                shared[other.global_id] += 1
            having[term] = [*recent[-RARE_WORD:], memo]
        others = {story_of[memo.global_id]: memo}
        for key, _ in shared.most_common():
            if not collection.memo_by_id[key].replaced_by:
                others.setdefault(story_of[key], collection.memo_by_id[key])
        if len(others) > 1 and not (memo.global_id in collection.catalogued or memo.replaced_by):
            yield list(others.values())[: 1 + MOST_OTHERS]


def _shown(memo: Memo, collection: Collection) -> str:
    reading = reading_for(memo, collection)
    sizes = accumulate(len(section.text) for section in reading.sections)
    count = max(1, sum(size <= MOST_CHARACTERS for size in sizes))
    return memo_text(replace(reading, sections=reading.sections[:count]))


def _connection(proposed: Proposed, memos: Sequence[Memo], collection: Collection) -> Connection | None:
    """Return the proposal, if it joins the new memo to another that was shown, by quotes that are theirs."""
    shown = {memo.global_id: memo for memo in memos}
    ids = {side.memo for side in proposed.sides}
    if len(ids) < 2 or memos[0].global_id not in ids or not ids <= shown.keys():
        return None
    cues = []
    for side in proposed.sides:
        quote = Evidence(side.memo, "memo", next(iter(sentences(side.quote)), ""))
        line = line_with(quote, collection) if len(words(quote.text)) >= FEWEST_WORDS else None
        if not line:
            return None
        cues.append(line.evidence)
    subject, title, why = squash(proposed.subject), squash(proposed.title), squash(proposed.why)
    if not (subject and title and why):
        return None
    return Connection(
        id=finding_id("connection", subject.casefold(), *sorted(ids)),
        title=title.rstrip("."),
        joined_by=proposed.joined_by,
        subject=subject,
        sides=tuple(Evidence(side.memo, "summary", squash(side.says)) for side in proposed.sides),
        why=why,
        origin="claude",
        review_state="unconfirmed",
        cues=tuple(cues),
    )


def _holds(connection: Connection, store: Store, calendar: Calendar) -> bool:
    """Return True if each memo backs its side, and the reading of them adds no figure and no cause."""
    reading = f"{connection.title}. {connection.why}"
    given = figures_in(" ".join(side.text for side in connection.sides))
    return (
        figures_in(reading) <= given
        and not Sentence(reading, calendar).has_tag("causes")
        and all(check_claim(store, side.text, [side.global_id]).supported for side in connection.sides)
        and check_claim(store, reading, connection.memo_ids).verdict != "contradicted"
    )


def _checked(proposals: Sequence[Connection], collection: Collection, context: Context) -> list[Connection]:
    ids = sorted({key for each in proposals for key in each.memo_ids})
    # A model's summary must not vouch for a model's claim.
    bare = (replace(collection.memo_by_id[key], tldr=None) for key in ids)
    statements = (one for key in ids for one in collection.statements_by_memo[key])
    cited = Collection(
        memos=tuple(replace(memo, key_stats=None, key_decisions=None, action_items=None) for memo in bare),
        categories=collection.categories,
        sections=tuple(section for key in ids for section in collection.sections_by_memo[key]),
        statements=tuple(one for one in statements if one.source == "memo"),
        today=collection.today,
    )
    calendar = reading_for(cited.memos[0], collection).calendar
    with closing(trial_store(cited, context)) as store:
        return [each for each in proposals if _holds(each, store, calendar)]


def propose_connections(
    collection: Collection, context: Context, story_of: Mapping[str, str]
) -> list[Connection]:
    compared = list(_comparisons(collection, story_of))
    prompts = [
        Prompt(
            "connections",
            instructions("connections"),
            tuple(_shown(memo, collection) for memo in memos),
            Proposals,
            2500,
        )
        for memos in compared
    ]
    asker = Asker(context)
    asker.announce(prompts)
    proposed = [
        _connection(each, memos, collection)
        for memos, reply in zip(compared, asker.replies(prompts), strict=True)
        for each in (reply.connections if reply else ())
    ]
    quoted = list(filter(None, proposed))
    checked = _checked(quoted, collection, context) if quoted else []
    if failed := len(proposed) - len(checked):
        context.warn(
            f"{counted(failed, 'connection')} that Claude proposed did not pass the checks: left out."
        )
    return checked
