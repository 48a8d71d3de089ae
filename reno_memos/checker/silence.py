"""Checks a remark that the memos leave something out."""

from collections.abc import Iterator, Sequence

from reno_memos.checker.alignment import Alignment
from reno_memos.checker.premises import meant_by, nearest_in_meaning, worded
from reno_memos.checker.sentence import ABSENT, Claim, Doubt, Problem, Sentence, subject_terms
from reno_memos.checker.sources import Sources
from reno_memos.checker.support import TOO_LITTLE
from reno_memos.language.assertions import left_out
from reno_memos.language.tokens import Token
from reno_memos.models.ranker import RANKER
from reno_memos.models.reader import READER, Passage

PASSAGES_RANKED, PASSAGES_READ = 8, 3
# The ranker's and the reader's scores run this far on each side of 0.
SCORE_RANGE = 10
# The memo that is said to be silent is named within so many words.
NAMED_WITHIN = 25
# A false "the memo does not say" does most harm, so it must be likelier than other claims to pass.
SILENT_FROM = 0.6

_POINTING = frozenset({"other", "that", "this", "these", "those"})
_INDIRECT = _POINTING | {"why", "whether", "how"}
_ASKING = frozenset({"who", "what", "when", "where", "which", "why", "whether", "how", "if"})


def silence_problem(aligned: Alignment) -> Problem | None:
    """Check a remark that memos leave something out. Only the City's whole text can show that."""
    part, sources = aligned.part, aligned.sources
    is_of_later = any(token.word in ("later", "follows") for token in part.tokens)
    if not all(text.memo.has_text for text in sources.texts):
        # Our summary may say so itself, and the build has looked for later word of each promise.
        is_noted = any(one.denied and share >= TOO_LITTLE for one, share in aligned.shares.items())
        if is_noted or (is_of_later and any("loaded" in finding.text for finding in sources.findings)):
            return None
        return Problem(
            f"Only {sources.label} is loaded, and that cannot show what a memo leaves out.", check=ABSENT
        )
    verb = next((at for at, token in enumerate(part.tokens) if "mentioning" in token.tags), len(part.tokens))
    matter = subject_terms(part.tokens[verb + 1 :])
    # "The other project" and "that agreement" are not matters that their own words can find.
    if is_of_later or not matter or any(token.word in _INDIRECT for token in part.tokens[verb:]):
        return None
    found = {
        one.global_id: one
        for one in reversed(sources.sentences)
        if matter <= one.terms and one.is_in_body and not one.is_negative
    }
    is_of_all = any(token.word in ("neither", "none", "no") for token in part.tokens[:verb])
    if found and (is_of_all or len(found) == len(sources.texts)):
        passage = next(iter(found.values()))
        return Problem(f"{passage.global_id} does speak of this.", passage)
    return None


def _remarks(claim: Claim) -> Iterator[list[Token]]:
    """Yield each remark that something is left out, with any "whether" clause that completes it."""
    for part, following in zip(claim.clauses, [*claim.clauses[1:], None], strict=True):
        completes = following and following.stance == "caveat" and following.tokens[0].word in _ASKING
        if part.stance == "silence":
            yield [*part.tokens, *(following.tokens if following and completes else ())]


def _can_be_looked_up(remark: Sequence[Token], matter: Sequence[Token], cited: Sources) -> bool:
    """Return False for "that agreement", and for what came after the memos, which they can only plan."""
    latest = max(text.published for text in cited.texts)
    is_later = any(token.word == "later" for token in remark)
    is_later |= any(token.period and token.period.first > latest for token in remark)
    return not is_later and not any(token.word in _POINTING for token in matter[:2])


def _answered(words: str, question: str, near: list[Sentence], sources: Sources) -> Doubt | None:
    ranker, reader = RANKER.installed(), READER.installed()
    if not (ranker and reader and near):
        return None
    ranks = {one: ranker.score(question, worded(one)) / SCORE_RANGE + 1 for one in near}
    best = sorted(ranks, key=lambda one: -ranks[one])[:PASSAGES_READ]
    passages = tuple(Passage(f"{sources.text_of(one).memo.title}.", worded(one)) for one in best)
    marked = {one: span.margin for one, span in zip(best, reader.read(question, passages), strict=True)}
    passage = max(best, key=lambda one: max(marked[one], 0))
    margin = max(marked[passage], 0) / SCORE_RANGE
    features = {"remark": 1, "remark_ranked": ranks[best[0]], "remark_read": margin * ranks[passage]}
    reason = f'{passage.global_id} may give what this says is left out: "{words}".'
    return Doubt(Problem(reason, passage), features, SILENT_FROM)


def silence_doubts(claim: Claim, cited: Sources) -> Iterator[Doubt]:
    """Put what is said to be left out as a question, and yield how well the memo's own words answer it."""
    for remark in _remarks(claim):
        matter = left_out(remark)
        if not (terms := subject_terms(matter)) or not _can_be_looked_up(remark, matter, cited):
            continue
        words = claim.text[matter[0].start : matter[-1].end]
        question = f"{words[0].upper()}{words[1:]}?" if matter[0].word in _ASKING else f"What is {words}?"
        naming = [token for token in claim.tokens if token.start < matter[0].start]
        sources = meant_by(claim, naming[-NAMED_WITHIN:], cited).in_own_words()
        near = [one for one in nearest_in_meaning(question, terms, sources) if one.is_in_body]
        if doubt := _answered(words, question, near[:PASSAGES_RANKED], sources):
            yield doubt
