"""Scores answers by entailment against the text that they cite. A proxy: the judge is a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from reno_memos.checker.drafts import CitedText, read_lines
from reno_memos.checker.sentence import Sentence
from reno_memos.checker.sources import Sources
from reno_memos.errors import RenoError
from reno_memos.evaluation.claims import Agreement, LabelledClaim, Tally, agreement
from reno_memos.knowledge.store import Store
from reno_memos.language.sentences import sentences
from reno_memos.progress import track

MODEL = "facebook/bart-large-mnli"
PASSAGES, LONGEST_PASSAGE, MOST_TOKENS = 3, 400, 384
ENTAILED = 0.5

# From a premise and a hypothesis to the probability that the one entails the other.
Judge = Callable[[str, str], float]


class _AnswerLine(BaseModel):
    claims: list[CitedText]


@dataclass(frozen=True)
class Faithfulness:
    entailed: Tally
    not_entailed: tuple[str, ...]
    with_model_labels: Agreement
    with_people: Agreement | None


def read_answers(path: Path) -> list[CitedText]:
    """The claims of every answer in a JSON Lines file."""
    example = "one answer, as `reno-memos ask --json` gives it but on a single line"
    return [
        claim
        for line in read_lines(path.read_bytes(), str(path), _AnswerLine, example)
        for claim in line.claims
    ]


def load_judge() -> Judge:
    try:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer
    except ImportError:
        cure = 'In the project\'s folder, run: pip install ".[nli]"'
        raise RenoError(f"This needs PyTorch and transformers, which are optional. {cure}") from None
    try:
        tokenizer = AutoTokenizer.from_pretrained(MODEL)
        model = AutoModelForSequenceClassification.from_pretrained(MODEL).eval()
    except OSError as error:
        raise RenoError(f"{MODEL} could not be loaded. Its first use downloads 1.6 GB. {error}") from None

    def judge(premise: str, hypothesis: str) -> float:
        pair = tokenizer(premise, hypothesis, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        with torch.inference_mode():
            return float(model(**pair).logits.softmax(-1)[0, model.config.label2id["entailment"]])

    return judge


def premise(store: Store, claim: CitedText) -> str:
    """The passages of each cited memo nearest to the claim: the City's where loaded, else our summary's."""
    memos = store.memos(claim.memo_ids)
    parts = []
    for memo in memos:
        sources = Sources(store, [memo])
        terms = Sentence(claim.text, sources.calendar).terms
        nearest = [
            sentence.text[:LONGEST_PASSAGE].rstrip(".")
            for sentence in sources.about(terms, 50)
            if bool(sentence.lead_in) == memo.has_text and not sentence.is_title
        ]
        parts += [memo.title, *nearest[: max(1, PASSAGES + 1 - len(memos))]]
    return "".join(f"{part}. " for part in parts).strip()


def _is_entailed(store: Store, claim: CitedText, judge: Judge) -> bool:
    """Each sentence is judged against its own passages, since a short premise cannot cover several."""
    parts = [CitedText(text=text, memo_ids=claim.memo_ids) for text in sentences(claim.text)]
    return bool(parts) and all(
        (passages := premise(store, part)) and judge(passages, part.text) >= ENTAILED for part in parts
    )


def _entailed(store: Store, claims: Sequence[CitedText], judge: Judge, description: str) -> list[bool]:
    return [_is_entailed(store, claim, judge) for claim in track(claims, description)]


def evaluate(
    store: Store,
    claims: Sequence[CitedText],
    judge: Judge,
    model_labelled: Sequence[LabelledClaim],
    people_labelled: Sequence[LabelledClaim] = (),
) -> Faithfulness:
    def agreement_with(labelled: Sequence[LabelledClaim]) -> Agreement:
        return agreement(labelled, _entailed(store, labelled, judge, "Labelled claims"))

    verdicts = _entailed(store, claims, judge, "Claims in answers")
    return Faithfulness(
        Tally(sum(verdicts), len(verdicts)),
        tuple(claim.text for claim, entailed in zip(claims, verdicts, strict=True) if not entailed),
        agreement_with(model_labelled),
        agreement_with(people_labelled) if people_labelled else None,
    )
