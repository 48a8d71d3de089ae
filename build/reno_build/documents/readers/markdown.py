"""Reads Markdown as the words that a reader would see."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from reno_build.documents.layout.tables import Cell, table_text
from reno_build.documents.pages import LeftOut, Pages, raised_text
from reno_build.documents.readers.plain import read_text
from reno_build.hooks import hookimpl

_FRONT_MATTER = re.compile(r"\A---\n((?:[\w ]+:.*\n)+)---\n")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_STRUCK = re.compile(r"<(s|del|strike)>([^<]*)</\1>", re.IGNORECASE)
_RAISED = re.compile(r"<sup>([^<]*)</sup>|\[\^(\w{1,3})\](?:: ?)?", re.IGNORECASE)


class _Writer:
    def __init__(self) -> None:
        self.left_out: Counter[LeftOut] = Counter()
        self.headings: list[str] = []

    def without_marks(self, source: str) -> str:
        """Return the source without comments and footnote marks, and with one way to strike text."""

        def raised(match: re.Match[str]) -> str:
            before = match.string[max(0, match.start() - 12) : match.start()].rpartition("\n")[2]
            return raised_text(before, match[1] or match[2] or "", self.left_out)

        def struck(match: re.Match[str]) -> str:
            self.left_out[LeftOut.STRUCK] += len(match[2].split())
            return ""

        source, self.left_out[LeftOut.COMMENTS] = _COMMENT.subn("", source)
        return _RAISED.sub(raised, _STRUCK.sub(struck, source))

    def inline(self, node: SyntaxTreeNode) -> str:
        if node.type in ("text", "code_inline"):
            return node.content.replace("\t", " ")
        if node.type in ("softbreak", "hardbreak"):
            return "\n"
        if node.type == "html_inline":
            return "\n" if re.fullmatch(r"(?i)<br ?/?>", node.content) else ""
        text = "".join(map(self.inline, node.children))
        if node.type == "s":
            self.left_out[LeftOut.STRUCK] += len(text.split())
        self.left_out[LeftOut.PICTURES] += node.type == "image"
        return "" if node.type in ("s", "image") else text

    def blocks(self, parent: SyntaxTreeNode) -> Iterator[str]:
        for node in parent.children:
            if node.type == "table":
                rows = (row for part in node.children for row in part.children)
                yield table_text(
                    [[Cell(self.inline(c), c.type == "th") for c in row.children] for row in rows]
                )
            elif node.type in ("bullet_list", "ordered_list"):
                yield "\n".join(self.items(node))
            elif node.type in ("paragraph", "heading"):
                yield (text := self.inline(node))
                if node.type == "heading":
                    self.headings.append(text.strip())
            elif node.type in ("code_block", "fence"):
                yield node.content.expandtabs().rstrip()
            elif node.type == "html_block":
                spaced = re.sub(r"(?i)</t[dh]>|\t", " ", node.content)
                yield re.sub(r"<[^<>]*>", "", spaced).strip()
            else:
                yield from self.blocks(node)

    def items(self, node: SyntaxTreeNode) -> Iterator[str]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = f"{number}{item.markup}" if node.type == "ordered_list" else "•"
            blocks = (f"\n{block}\n" if "\t" in block else block for block in self.blocks(item))
            yield f"{mark} " + "\n".join(blocks)


@hookimpl
def read_document(path: Path) -> list[str] | None:
    if path.suffix.lower() not in (".md", ".markdown"):
        return None
    text = read_text(path).replace("\0", "")
    # Front matter is often the memo's header.
    text = _FRONT_MATTER.sub(lambda match: re.sub(r"(?m)(?<=: )[\"']|[\"']$", "", match[1]) + "\n", text)
    writer = _Writer()
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(writer.without_marks(text))
    page = "\n\n".join(filter(None, writer.blocks(SyntaxTreeNode(tokens))))
    return Pages([page], writer.left_out, writer.headings)
