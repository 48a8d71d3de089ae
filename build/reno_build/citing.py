"""What promises and findings share: "today", the words for a later memo's silence, quoting and ids."""

import hashlib
import re
from bisect import bisect_right
from collections import defaultdict
from datetime import date

from reno_build.collection import Collection
from reno_memos.knowledge.city import working_city
from reno_memos.knowledge.records import ListingEntry, Memo
from reno_memos.language.lexicon import lexicon
from reno_memos.language.periods import long_date, without_dates
from reno_memos.language.phrasing import counted
from reno_memos.language.words import STOP_WORDS, squash, word_set, words

LONGEST_QUOTATION = 260
# Words of a title that say nothing of its subject.
TITLE_FILLER = STOP_WORDS | word_set(
    """update report memo memorandum city council monthly weekly quarterly annual program project
    progress process statu meeting community notice plan planned regarding revision action outcome staff
    development service request item review schedule timeline department year fy corrected
    municipal code section completed"""
)
# A word that more of the listing's titles have than this share does not point to one subject.
RARE_IN_TITLES = 0.03


def today(collection: Collection) -> date:
    """The day of the newest memo. The clock would make two builds of the same memos differ."""
    return date.fromisoformat(collection.today or max(memo.date_published for memo in collection.memos))


def published(memo: Memo) -> date:
    return date.fromisoformat(memo.date_published)


def by_date(memo: Memo) -> tuple[str, str]:
    return memo.date_published, memo.global_id


def is_catalogued(memo: Memo) -> bool:
    return memo.summary_origin in ("model", "catalog")


def finding_id(kind: str, *about: object) -> str:
    """An id that depends on what a finding is about, not on its wording, so that a dismissal lasts."""
    return f"{kind}-{hashlib.sha256('|'.join(map(str, about)).encode()).hexdigest()[:10]}"


def quoted(passage: str, keep: str = "", longest: int = LONGEST_QUOTATION) -> str:
    """The City's words in quotation marks. If they are long, they are cut at a word, sparing `keep`."""
    passage = squash(passage).replace("“", "‘").replace("”", "’")
    start = passage.find(keep) + len(keep) - longest if keep in passage else 0
    if start > 0:
        passage = f"…{passage[start:].split(' ', 2)[-1]}"
    if len(passage) > longest:
        passage = f"{passage[:longest].rsplit(' ', 1)[0].rstrip(',;:')}…"
    return f"“{passage}”"


def topic(title: str) -> str:
    """A title without its dates and its "Update on"."""
    text = squash(re.sub(r"\b(?:(?:19|20)\d\d|Q[1-4]|FY\d\d(?= Q))\b", "", without_dates(title)))
    text = re.sub(
        r"^\W*(?:Monthly |Updates? (?:on|regarding) (?:the )?(?:progress of (?:the )?)?)",
        "",
        text,
        flags=re.I,
    )
    return re.sub(r"(?:\W+(?:Quarterly |Progress )?Updates?)?[\s,:–—-]*$", "", text).strip(" ,:–—-") or title


def subject_words(title: str) -> list[str]:
    """Not stemmed, which would make one word of "parks" and "parking"."""
    subject = without_dates(working_city().without_name(title))
    found = (word.removesuffix("s") for word in words(subject) if word not in TITLE_FILLER)
    return [word for word in found if word not in TITLE_FILLER and word.isalpha()]


def memo_label(memo: Memo) -> str:
    return f"memo of {long_date(memo.date_published)}"


def named_memo(memo: Memo) -> str:
    """`Parking Updates memo of April 14, 2026`. A title such as "December Report" names nothing."""
    name = re.sub(r" Memo$", "", memo.series or topic(memo.title))
    if all("memo_form" in lexicon().tags(word) for word in words(without_dates(name))):
        return memo_label(memo)
    return f"{name} {memo_label(memo)}"


class Unloaded:
    """The memos that the City's listing has and this build lacks."""

    def __init__(self, collection: Collection) -> None:
        self.has_listing = bool(collection.listing)
        self._today = today(collection)
        self._without_text = sorted(
            memo.date_published for memo in collection.memos if not (memo.has_text or memo.replaced_by)
        )
        self._entries = sorted(
            (entry for entry in collection.listing if entry.date and not entry.global_id),
            key=lambda entry: (entry.date, entry.doc_id),
        )
        self._dates = [entry.date or "" for entry in self._entries]
        self._rare = max(3, RARE_IN_TITLES * len(collection.listing))
        self._by_first_word: dict[str, list[ListingEntry]] = defaultdict(list)
        for entry in self._entries:
            for word in subject_words(entry.title)[:1]:
                self._by_first_word[word].append(entry)

    def after(self, day: str) -> list[ListingEntry]:
        return self._entries[bisect_right(self._dates, day) :]

    def on_subject(self, memo: Memo, item: str = "") -> ListingEntry | None:
        """The first later entry whose title starts with a rare word that leads the memo's title or item."""
        found = [
            entry
            for word in {*subject_words(memo.title)[:3], *subject_words(item)[:4]}
            if len(entries := self._by_first_word.get(word, [])) <= self._rare
            for entry in entries
            if (entry.date or "") > memo.date_published
        ]
        return min(found, key=lambda entry: (entry.date, entry.doc_id), default=None)

    def silence(self, memo: Memo, item: str) -> str:
        """That nothing loaded follows up on the memo, with what is listed that might."""
        text = f"We found no later memo through {long_date(self._today)} that mentions it"
        unread = len(self._without_text) - bisect_right(self._without_text, memo.date_published)
        if unread:
            text += f" in our summaries, but we lack the full text of {counted(unread, 'later memo')}"
        later = self.after(memo.date_published)
        if not later:
            return f"{text}."
        text += f"; the City's listing has {counted(len(later), 'later memo')} not loaded here"
        if entry := self.on_subject(memo, item):
            text += f", including {entry_label(entry)}"
        return f"{text}."


def entry_label(entry: ListingEntry) -> str:
    return f"one dated {long_date(entry.date or '')} and titled {squash(entry.title)}"
