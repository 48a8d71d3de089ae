"""An answer as plain text with its citations, for the terminal and for copying."""

from collections.abc import Mapping

from reno_memos.answers.answer import Answer
from reno_memos.knowledge.addresses import LISTING_LEAD
from reno_memos.language.periods import long_date
from reno_memos.language.phrasing import counted

MOST_CITED = 12


def as_text(answer: Answer, titles: Mapping[str, str], listing_url: str | None = None) -> str:
    """`titles` names the cited memos that are not among the answer's own."""
    titles = {**titles, **{memo.global_id: memo.title for memo in answer.memos}}
    notice, blocks = answer.notice, []
    if answer.kind == "no_answer":
        notice, blocks = "", [answer.notice]
    if answer.passages:
        blocks.append("The nearest passages, which are not an answer:")
    for passage in answer.passages:
        words = f"“{passage.text}”" if passage.source == "memo" else f"Our summary: {passage.text}"
        blocks.append(f"{words}\n    {passage.global_id} {titles.get(passage.global_id, '')}".rstrip())
    if rows := [f"{row.subject}: {row.figure}" for row in answer.comparison if row.figure]:
        blocks.append("\n".join(rows))
    for claim in answer.claims:
        cited = [f"    {one} {titles.get(one, '')}".rstrip() for one in claim.memo_ids[:MOST_CITED]]
        more = [f"    and {', '.join(claim.memo_ids[MOST_CITED:])}"] if claim.memo_ids[MOST_CITED:] else []
        blocks.append("\n".join([f"{claim.text} [{claim.basis}]", *cited, *more]))
    if answer.withheld:
        blocks.append(f"Withheld for failing the check: {counted(answer.withheld, 'claim')}.")
    cited_ids = {one for claim in answer.claims for one in claim.memo_ids}
    shown = [memo for memo in answer.memos if memo.global_id in cited_ids or not cited_ids]
    lines = []
    for memo in shown:
        line = f"    {memo.global_id} {memo.title}, {long_date(memo.date_published)}"
        lines.append(
            f"{line} {memo.link}\n        Internet Archive: {memo.archive_link}" if memo.link else line
        )
    if lines and listing_url:
        lines.append(f"{LISTING_LEAD} {listing_url}")
    if lines:
        blocks.append("\n".join(["Sources:" if cited_ids else "Nearest memos:", *lines]))
    return "\n\n".join(filter(None, [*blocks, notice]))
