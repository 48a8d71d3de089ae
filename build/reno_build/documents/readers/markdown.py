"""Markdown, as the words that a reader would see: a heading on a line of its own, a table's row on one."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from reno_build.documents.readers.plain import read_text
from reno_build.hooks import hookimpl

_FRONT_MATTER = re.compile(r"\A---\n((?:[\w ]+:.*\n)+)---\n")


def _inline(token: Token) -> Iterator[str]:
    for child in token.children or []:
        if child.type in ("softbreak", "hardbreak") or re.fullmatch(r"(?i)<br ?/?>", child.content):
            yield "\n"
        elif child.type in ("text", "code_inline"):
            yield child.content


def _plain(tokens: list[Token]) -> Iterator[str]:
    in_row = False
    for token in tokens:
        if token.type in ("tr_open", "tr_close"):
            in_row = token.type == "tr_open"
            yield "" if in_row else "\n"
        elif token.type == "inline":
            yield "".join(_inline(token)) + ("\t" if in_row else "\n")
        elif token.type == "list_item_open":
            yield f"{token.info}{token.markup} " if token.info else "• "
        elif token.type in ("code_block", "fence"):
            yield token.content
        elif token.type == "html_block":
            yield re.sub(r"<[^<>]*>", "", token.content)
        if token.level == 0 and token.nesting != 1:
            yield "\n"


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() not in (".md", ".markdown"):
        return None
    text = read_text(path).replace("\0", "")
    # Front matter is often the memo's header.
    text = _FRONT_MATTER.sub(lambda match: re.sub(r"(?m)(?<=: )[\"']|[\"']$", "", match[1]) + "\n", text)
    return ["".join(_plain(MarkdownIt("commonmark").enable("table").parse(text)))]
