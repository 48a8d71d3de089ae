"""The files that a briefing can be saved as."""

from reno_memos.briefing.as_html import as_html
from reno_memos.briefing.as_markdown import as_markdown
from reno_memos.briefing.results import Briefing

# By extension: what readers call it, and its media type.
FORMATS = {
    "md": ("Markdown", "text/markdown;charset=utf-8"),
    "html": ("HTML", "text/html;charset=utf-8"),
    "docx": ("Word", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
}


def as_file(briefing: Briefing, extension: str) -> bytes:
    if extension == "docx":
        from reno_memos.briefing.as_docx import as_docx

        return as_docx(briefing)
    return (as_html if extension == "html" else as_markdown)(briefing).encode()
