"""What `review` does with cuts: shows where each lies, restores one, or adds one."""

from reno_memos.errors import RenoError
from reno_memos.knowledge.cuts import MARK
from reno_memos.knowledge.records import Cut, Evidence, Memo, Section
from reno_memos.knowledge.store import Store
from reno_memos.knowledge.verdicts import AddedCut, CutVerdict, read_verdicts, record_verdict
from reno_memos.language.phrasing import listed

WORDS_OF_CONTEXT = 25
FEWEST_LETTERS = 3


def cut_context(store: Store, cut: Cut) -> tuple[Evidence, ...]:
    """Return the words that lead up to a cut, by which a person can find it in the document."""
    parts = (f"{section.heading or ''} {section.text}" for section in store.sections(cut.global_id))
    between_marks = MARK.split(" ".join(parts))
    number = store.of_memos(Cut, [cut.global_id]).index(cut)
    before = between_marks[number].split() if number < len(between_marks) else []
    return (Evidence(cut.global_id, "memo", " ".join(before[-WORDS_OF_CONTEXT:])),) if before else ()


def decide_cut(store: Store, cut_id: str, *, restore: bool) -> None:
    # A restored cut is in the database no more, but can be accepted again.
    if not store.select(Cut, "WHERE id = ?", [cut_id]) and cut_id not in read_verdicts().cuts:
        raise RenoError(f"There is no cut {cut_id}. `reno-memos review cut --json` lists them.")
    record_verdict(CutVerdict(cut_id, "restore" if restore else "accept"))


def add_cut(store: Store, private_words: str) -> str:
    """Withhold these words from the next build on. Return a sentence that says which memos hold them."""
    added = AddedCut.of(private_words)
    if added.letters < FEWEST_LETTERS:
        raise RenoError('Give the words to withhold, in quotation marks: reno-memos review cut add "Jo Doe"')
    texts = [(each.global_id, f"{each.heading or ''} {each.text}") for each in store.select(Section)]
    texts += [(each.global_id, each.search_text or "") for each in store.select(Memo)]
    memo_ids = sorted({global_id for global_id, text in texts if any(added.places(text))})
    if not memo_ids:
        raise RenoError(
            "No memo in the database holds those words, so nothing was saved. Copy whole words from its page."
        )
    record_verdict(added)
    return f"The words will be withheld from {listed(memo_ids)}, and from any later memo that holds them."
