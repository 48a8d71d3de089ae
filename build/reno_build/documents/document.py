"""One file of the documents folder, with what is known so far of which memo it is."""

from dataclasses import dataclass
from pathlib import Path

from reno_build.cache import digest
from reno_build.documents.header import read_day
from reno_build.documents.matching import Publication, likely_date
from reno_build.documents.parsing import ParsedDocument
from reno_build.today import is_far_ahead
from reno_memos.language.words import words

# Within the documents folder, where `fetch` puts a document that the City has since published again.
EARLIER_VERSIONS = "earlier-versions"


def file_key(path: Path, subject: str | None) -> str:
    # Each hash starts with a letter, so that a spreadsheet does not take it for a number.
    return "k" + digest(path.stem, words(subject or ""))[:12]


@dataclass(frozen=True)
class Document:
    path: Path
    parsed: ParsedDocument
    global_id: str | None = None
    doc_id: int | None = None
    publication: Publication | None = None
    # The memo's other files: copies, other formats and earlier versions.
    set_aside: tuple["Document", ...] = ()
    # Whether the City published it again with other words.
    is_revised: bool = False

    @property
    def subject(self) -> str | None:
        return self.parsed.header.subject

    @property
    def dates_given(self) -> list[str]:
        """The header's date, then any in the file's name or, if there is no DATE line, in the first lines."""
        header = self.parsed.header
        if (day := likely_date(header)) and not is_far_ahead(day):
            return [day]
        top = "" if header.date_text else self.parsed.sections[0].text[: header.end or 120]
        return list(filter(None, [day, read_day(self.path.stem.replace("_", " ")), read_day(top)]))

    @property
    def written_on(self) -> str | None:
        return next((day for day in self.dates_given if not is_far_ahead(day)), None)

    @property
    def published(self) -> str | None:
        return (self.publication and self.publication.date) or self.written_on

    @property
    def is_superseded(self) -> bool:
        return self.path.parent.parent.name == EARLIER_VERSIONS

    @property
    def is_listed(self) -> bool:
        """Whether its own number is on the listing now."""
        return bool(
            self.publication and self.publication.is_listed and self.doc_id == self.publication.doc_id
        )
