"""Stage 1: an outline, however its office lays it out, as headings with what each asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from reno_memos.briefing.limits import take_limit
from reno_memos.briefing.results import Heading, Limit, Template
from reno_memos.errors import RenoError
from reno_memos.language.words import squash

LONGEST_OUTLINE = 20_000
MOST_SECTIONS = 30
_LONGEST_HEADING = 10

BUILT_IN = Template(
    tuple(
        map(
            Heading,
            (
                *("Summary", "Background", "Timeline", "Figures", "Decisions", "Open promises"),
                *("Tensions", "What the memos do not say"),
            ),
        )
    )
)
DIGEST = Template(
    tuple(map(Heading, ("New memos", "Figures that moved", "Promises kept", "Promises slipped or overdue")))
)

# The ways to mark a heading, strongest first. The strongest that an outline uses twice marks its sections.
_MARKS = {
    "hash": re.compile(r"#{1,6}\s*(.+?)[\s#]*$"),
    "bold": re.compile(r"((?:\w{1,4}[.)]\s+)?(?:\*\*|__).+?(?:\*\*|__).*)"),
    "number": re.compile(
        r"((?:(?i:section|part) \w{1,4}[.:)]?|\(?(?:[0-9]{1,2}(?:\.[0-9]{1,2})*|[IVX]{1,4}|[A-Za-z])[.)]"
        r"|[0-9]{1,2}(?:\.[0-9]{1,2})+)\s+.+)"
    ),
    "bullet": re.compile(r"[-*+•▪●◦]\s+(.+)"),
}
NUMBERING = re.compile(
    r"^(?:(?i:section|part) \w{1,4}[.:)]?|\(?(?:[0-9.]{1,6}|[IVX]{1,4}|[A-Za-z])[.)]|[0-9.]{3,6})\s+"
)
_UNSEEN = re.compile(r"<!--|-->|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]")
# No-break and other spaces that a word processor puts in.
_OTHER_SPACE = re.compile(r"[^\S\t]")
_RULE = re.compile(r"[-=_*]{3,}")
_ADDRESS = re.compile(r"(?:to|from|date|re|subject|cc|through|prepared (?:by|for))\s*:", re.I)
_TITLE = re.compile(
    r"\b(?:brief(?:ing)?(?<!in brief)|template|outline|memo(?:randum)?|backgrounder|report|format|office|note"
    r"|paper|one-pager)\b",
    re.I,
)
_INSTRUCTION = re.compile(
    r"(?:describe|list|give|explain|summari[sz]e|include|state|say|provide|identify|show|keep|use|write|tell"
    r"|note (?:any|the|wh\w+)|name|set out|cite|please|do not)\s",
    re.I,
)
_AFTER_HEADING = re.compile(
    r"(?<=\w)(?:\*\*|__)|(?<=[:.?)])(?:\*\*|__)|:\s|\s[–—-]{1,2}\s|\t|\s(?=[(\[])|(?<=[a-z]{2})\.\s|(?<=\?)\s"
)
_WHOLE = re.compile(
    r"\b(?:whole|entire|total|overall)(?: \w+)? (?:brief\w*|document|memo|length|report)", re.I
)
_EACH = re.compile(r"\b(?:each|every|per) section", re.I)


@dataclass(frozen=True)
class _Line:
    text: str
    mark: str
    depth: int
    is_indented: bool
    after_blank: bool


def _lines(outline: str) -> list[_Line]:
    found: list[_Line] = []
    after_blank = True
    for line in _UNSEEN.sub("", outline).splitlines():
        raw = _OTHER_SPACE.sub(" ", line).replace("\N{NON-BREAKING HYPHEN}", "-")
        text = raw.strip().lstrip("> ")
        if _RULE.fullmatch(text) and not after_blank and text[0] in "=-" and found[-1].mark == "plain":
            found[-1] = replace(found[-1], mark="hash", depth=1 if text[0] == "=" else 2)
        elif re.search(r"[^\W_]", text) and not _ADDRESS.match(text.replace("*", "")):
            marked = ((name, m[1]) for name, mark in _MARKS.items() if (m := mark.fullmatch(text)))
            mark, body = next(marked, ("plain", text))
            depth = len(text) - len(text.lstrip("#"))
            found.append(_Line(body, mark, depth, raw[:2].isspace() or raw[0] == "\t", after_blank))
        after_blank = not text
    return found


def _heading(line: _Line) -> Heading:
    """A heading's line may go on to its instruction or its limit."""
    head, rest = line.text, ""
    start = numbering.end() if (numbering := NUMBERING.match(head.replace("**", "  ").lstrip())) else 0
    if cut := _AFTER_HEADING.search(head, start):
        tail = head[cut.end() :]
        is_note = take_limit(tail)[1] != Limit() or _INSTRUCTION.match(tail.lstrip("([ "))
        if is_note or (line.mark != "hash" and not re.fullmatch(r"\([A-Z0-9 ]+\)", tail)):
            head, rest = head[: cut.start()], tail
    head = squash(re.sub(r"\*+|__|`", "", head))
    bare, limit = take_limit(head)
    text = (bare if bare and limit != Limit() else head).rstrip(":. ")
    return _instructed(Heading(text, limit=limit, level=line.depth), rest)


def _instructed(heading: Heading, instruction: str) -> Heading:
    asks, limit = take_limit(instruction.replace("*", "").strip("_ "))
    both = Limit(heading.limit.words or limit.words, heading.limit.sentences or limit.sentences)
    return replace(heading, asks=squash(f"{heading.asks} {asks}"), limit=both)


def _looks_like_heading(line: _Line) -> bool:
    text = _heading(line).text
    is_whole_line = take_limit(line.text)[0].rstrip(". ") == text
    return not (
        line.is_indented
        or line.text[0] in "([_*"
        or not take_limit(line.text)[0]
        or text[:1].islower()
        or len(text.split()) > _LONGEST_HEADING
        or _INSTRUCTION.match(text)
        or (line.text.endswith(".") and (is_whole_line or len(text.split()) > 5 or ":" not in line.text))
    )


def _plain_headings(lines: Sequence[_Line]) -> list[_Line]:
    """Where nothing marks headings: the short lines, narrowed by capitals or blank lines."""
    short = [line for line in lines if line.mark == "plain" and _looks_like_heading(line)]
    capitals = [line for line in short if _heading(line).text.isupper()]
    spaced = [line for line in short if line.after_blank]
    if len(capitals) > 2:
        return capitals
    if len(spaced) > 2 or len(spaced) == len(short):
        return spaced
    stated = [line for line in short if not line.text.endswith("?")]
    return stated if 2 * len(stated) >= len(short) else short


def _heading_lines(lines: Sequence[_Line]) -> list[_Line]:
    plain = _plain_headings(lines)
    for mark in _MARKS:
        marked = [line for line in lines if line.mark == mark and not line.is_indented]
        # Lists that stand under several plain headings are those headings' instructions.
        is_under = (
            mark in ("number", "bullet")
            and marked
            and sum(lines.index(line) > lines.index(marked[0]) for line in plain)
            >= (1 if mark == "bullet" else max(2, len(marked) // 2 + 1))
        )
        if len(marked) > 1 and not is_under:
            return marked
    return (
        plain
        or [line for line in lines if line.mark != "plain"]
        or [line for line in lines if len(line.text.split()) <= _LONGEST_HEADING]
    )


def _opens_with_title(chosen: Sequence[_Line]) -> bool:
    first, *rest = chosen
    if not rest:
        return False
    if first.mark == "hash" and any(line.depth != first.depth for line in rest):
        return all(line.depth > first.depth for line in rest)
    return not NUMBERING.match(first.text) and bool(_TITLE.search(_heading(first).text))


def read_template(outline: str, name: str = "The outline") -> Template:
    if len(outline) > LONGEST_OUTLINE:
        raise RenoError(
            f"{name} has more than {LONGEST_OUTLINE:,} characters. Keep only its headings and notes."
        )
    lines = _lines(outline)
    chosen = _heading_lines(lines)
    if not chosen:
        problem = "has no headings" if outline.strip() else "is empty"
        raise RenoError(f"{name} {problem}. Put each section's heading on a line of its own.")
    chosen = chosen[1:] if _opens_with_title(chosen) else chosen
    if len(chosen) > MOST_SECTIONS:
        raise RenoError(
            f"{name} has {len(chosen)} sections, and a briefing takes {MOST_SECTIONS}. Merge some."
        )
    sections: list[Heading] = []
    preamble: list[_Line] = []
    starts = set(map(id, chosen))
    for line in lines:
        if id(line) in starts:
            sections.append(_heading(line))
        elif sections and not (_WHOLE.search(line.text) or _EACH.search(line.text)):
            sections[-1] = _instructed(sections[-1], line.text)
        else:
            preamble.append(line)
    each = take_limit(" ".join(_EACH.sub("", p.text) for p in preamble if _EACH.search(p.text)))[1]
    whole = take_limit(" ".join(line.text for line in preamble if not _EACH.search(line.text)))[1]
    top = min(section.level for section in sections)
    sections = [
        replace(s, level=min(s.level - top + 1, 3), limit=each if s.limit == Limit() else s.limit)
        for s in sections
    ]
    has_title = preamble and preamble[0] is lines[0] and _looks_like_heading(lines[0])
    title = take_limit(lines[0].text.replace("*", ""))[0] if has_title else None
    return Template(tuple(sections), title, whole.words)
