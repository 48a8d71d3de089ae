"""Stage 1: an outline, however its office lays it out, as headings with what each asks for.

A line is a heading unless something shows that it is not. Every other line is a note or is named as unused.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from reno_memos.briefing.limits import take_limit
from reno_memos.briefing.results import Heading, Limit, Template
from reno_memos.errors import RenoError
from reno_memos.language.words import squash

LONGEST_OUTLINE, MOST_SECTIONS, DEEPEST, LONGEST_LETTERHEAD = 20_000, 30, 3, 6
# In words. A sentence is a note from a shorter length on.
LONGEST_HEADING, LONGEST_WITH_FULL_STOP = 14, 4

_USUAL = "Summary, Background, Timeline, Figures, Decisions, Open promises, Tensions, Connections"
_NEWS = "New memos, Figures that moved, Promises kept, Promises slipped or overdue"
BUILT_IN = Template(tuple(map(Heading, [*_USUAL.split(", "), "What the memos do not say"])))
DIGEST = Template(tuple(map(Heading, _NEWS.split(", "))))

NUMBERING = re.compile(
    r"^(?:(?i:section|part) (?:[0-9]{1,2}|[IVX]{1,4}|[A-Z])\b[.:)]?(?: [–—-])?"
    r"|\(?(?:[0-9]{1,2}(?:\.[0-9]{1,2})*|[IVX]{1,4}|[ivx]{1,4}|[A-Za-z])[.)]|[0-9]{1,2}(?:\.[0-9]{1,2})+)\s+"
    r"|^[0-9]{1,2}[.)](?=[A-Za-z])"
)
# The ways to mark a line, strongest first.
_MARKS = {
    "hash": re.compile(r"#{1,6}\s*(.+?)[\s#]*$"),
    "bold": re.compile(r"((?:\w{1,4}[.)]\s+)?(?:\*\*|__).+?(?:\*\*|__).*)"),
    "number": re.compile(rf"((?:{NUMBERING.pattern}).+)"),
    "bullet": re.compile(r"(?:[-*+–—]\s|[-•▪●◦·\uf0b7]|o\t)\s*(.+)"),
    "plain": re.compile(r"(.+)"),
}
_UNSEEN = re.compile(r"<!--|-->|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]")
# No-break and other spaces that a word processor puts in.
_OTHER_SPACE = re.compile(r"[^\S\t]")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_ADDRESS = re.compile(r"(?:to|from|date|re|subject|cc|through|prepared (?:by|for))\s*:", re.I)
_TITLE = re.compile(
    r"\b(?:brief(?:ing)?(?<!in brief)|template|outline|memo(?:randum)?|backgrounder|format|one-pager"
    r"|(?:staff|council|briefing|policy|issue) (?:report|note|paper))(?:$|:| (?:for|on|to|[–—-]) )",
    re.I,
)
# "Use", "state" and "list" open headings too, so they count only before such a word as "the".
_INSTRUCTION = re.compile(
    r"(?:describe|explain|summari[sz]e|include|provide|identify|give|tell|say|write|cite|please|do not)\s"
    r"|(?:list|state|show|keep|use|note|name|outline|set out) "
    r"(?:the|an?|any|all|each|every|it|this|to|under|no|only|plain|bullets?|wh\w+|how)\b",
    re.I,
)
_AFTER_HEADING = re.compile(
    # A row of a table whose cells were run together: "Use of funds Give the sums."
    rf"(?<=[a-z])\s(?=[A-Z][a-z]+ [a-z].*\.$)(?=(?i:{_INSTRUCTION.pattern}))|"
    r"(?<=[\w:.?)])(?:\*\*|__)|:\s|\s[–—-]{1,2}\s|\t|\s(?=[(\[])|(?<=[a-z]{2})\.\s|(?<=\?)\s"
)
_WHOLE = re.compile(
    r"\b(?:whole|entire|total|overall)(?: \w+)? (?:brief\w*|document|memo|length|report)", re.I
)
_EACH = re.compile(r"\b(?:each|every|per) section", re.I)


@dataclass(frozen=True, eq=False)
class _Line:
    text: str
    mark: str
    hashes: int
    indent: int


def _lines(outline: str) -> list[_Line]:
    rows = _UNSEEN.sub("", outline).strip("\r\n").splitlines()
    if len(rows) == 1 and (";" in outline or outline.count(",") > 1):
        rows = [
            row.strip().removeprefix("and ")
            for row in re.split(r";" if ";" in outline else r",(?![^(]*\))", rows[0])
        ]
    found: list[_Line] = []
    after_blank = True
    for row in rows:
        row = _OTHER_SPACE.sub(" ", row).replace("\N{NON-BREAKING HYPHEN}", "-")
        text = re.sub(r" *\| *", "\t", row.strip().lstrip("> ")).strip()
        # The line under a table's own heading.
        if found and "|" in row and re.fullmatch(r"[-:\s]+", text):
            found.pop()
        if _UNDERLINE.fullmatch(text) and found and not after_blank and found[-1].mark == "plain":
            found[-1] = replace(found[-1], mark="hash", hashes=1 if text[0] == "=" else 2)
        elif re.search(r"[^\W_]", text):
            mark, body = next((name, m[1]) for name, mark in _MARKS.items() if (m := mark.fullmatch(text)))
            indent = len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())
            found.append(_Line(body, mark, len(text) - len(text.lstrip("#")), indent))
        after_blank = not text
    return found


def _instructed(heading: Heading, instruction: str) -> Heading:
    asks, limit = take_limit(instruction.replace("*", "").strip("_ "))
    both = Limit(heading.limit.words or limit.words, heading.limit.sentences or limit.sentences)
    return replace(heading, asks=squash(f"{heading.asks} {asks}"), limit=both)


def _heading(line: _Line) -> Heading:
    """Return the heading on a line, which may go on to its note or its limit."""
    head, rest = line.text, ""
    numbering = NUMBERING.match(head.replace("**", "  ").lstrip())
    if cut := _AFTER_HEADING.search(head, numbering.end() if numbering else 0):
        tail = head[cut.end() :]
        is_note = take_limit(tail)[1] != Limit() or _INSTRUCTION.match(tail.lstrip("([ "))
        if is_note or (line.mark != "hash" and not re.fullmatch(r"\([A-Z0-9 ]+\)", tail)):
            head, rest = head[: cut.start()], tail
    head = squash(re.sub(r"\*+|__|`", "", head))
    bare, limit = take_limit(head)
    return _instructed(
        Heading(
            (bare if bare and limit != Limit() and head.startswith(bare) else head).rstrip(":. "), limit=limit
        ),
        rest,
    )


def _is_note(line: _Line) -> bool:
    """Return True for a line that reads as an instruction, a limit or an address."""
    text = NUMBERING.sub("", _heading(line).text)
    is_sentence = line.text.endswith(f"{text}.") and len(text.split()) > LONGEST_WITH_FULL_STOP
    is_set_apart = line.mark == "plain" and line.text[0] in "([_*"
    is_limit = not take_limit(line.text)[0].strip(". ") or _WHOLE.search(text) or _EACH.search(text)
    is_instruction = _INSTRUCTION.match(text) or len(text.split()) > LONGEST_HEADING
    return bool(is_sentence or is_set_apart or is_limit or is_instruction or _ADDRESS.match(line.text))


def _main_mark(lines: Sequence[_Line]) -> str:
    """Return the strongest mark that is used twice. Lists under plain headings do not mark the sections."""
    plain = [place for place, line in enumerate(lines) if line.mark == "plain" and not _is_note(line)]
    for mark in _MARKS:
        marked = [place for place, line in enumerate(lines) if line.mark == mark]
        if marked[1:] and mark in ("hash", "bold"):
            return mark
        later = [place for place in plain if marked and place > marked[0] and not lines[place].indent]
        if marked[1:] and not (later and plain[0] < marked[0] and (mark == "bullet" or later[1:])):
            return mark
    return "plain" if plain else next((line.mark for line in lines), "plain")


def _prompts(lines: Sequence[_Line], main: str) -> set[_Line]:
    """Return the questions or unmarked lines that are notes, because most headings have one under them."""
    weaker = {line for line in lines if line.text.endswith("?") or line.mark == "plain" != main}
    heads = [line for line in lines if line.mark == main and line not in weaker and not _is_note(line)]
    under = {line for above, line in pairwise(lines) if above in heads and line in weaker}
    if len(under) > max(1, len(heads) / 2):
        return {line for line in weaker if line.mark == "plain"}
    return {line for line in weaker if line.text.endswith("?") and (line.mark != main or line.indent > 1)}


def _levels(lines: Sequence[_Line]) -> dict[_Line, int]:
    """Return the lines that are headings, each with its depth."""
    main = _main_mark(lines)
    margin = min((line.indent for line in lines if line.mark == main), default=0)
    prompts = _prompts(lines, main)
    has_capitals = sum(_heading(line).text.isupper() for line in lines) > 2
    levels: dict[_Line, int] = {}
    depth = 0
    for line in (line for line in lines if not _ADDRESS.match(line.text.replace("*", ""))):
        is_inside = line.indent > margin + 1
        if line.mark == "hash":
            depth = levels[line] = line.hashes
        elif line.mark == main != "plain" and not is_inside:
            depth = levels[line] = 2 if re.match(r"[0-9]+\.[0-9]", line.text) else 1
        elif _is_note(line) or (line in prompts and levels) or line.mark == "bullet":
            continue
        elif main == "plain":
            is_in_lower_case = has_capitals and not _heading(line).text.isupper()
            levels[line] = 2 if is_inside or line.mark == "number" or is_in_lower_case else 1
        elif line.mark != "plain" or not (is_inside or main == "hash"):
            levels[line] = depth + 1 if is_inside or main == "hash" else max(depth, 1)
    return levels


def _title(lines: Sequence[_Line], levels: dict[_Line, int]) -> _Line | None:
    first, others = lines[0], [line for line in levels if line is not lines[0]]
    if not others or NUMBERING.match(first.text) or (first.mark != "hash" and _is_note(first)):
        return None
    is_above = first.mark == "hash" and all(one.hashes > first.hashes or not one.hashes for one in others)
    is_unmarked = first.mark == "plain" and others[1:] and all(one.mark != "plain" for one in others)
    return first if is_above or is_unmarked or _TITLE.search(_heading(first).text) else None


def _letterhead(lines: Sequence[_Line]) -> list[_Line]:
    """Return the opening lines down to a block such as "To:" and "From:"."""
    for place, pair in enumerate(pairwise(lines[:LONGEST_LETTERHEAD])):
        if all(_ADDRESS.match(line.text.replace("*", "")) for line in pair):
            return list(lines[:place])
    return []


def read_template(outline: str, name: str = "The outline") -> Template:
    if len(outline) > LONGEST_OUTLINE:
        raise RenoError(
            f"{name} has more than {LONGEST_OUTLINE:,} characters. Keep only its headings and notes."
        )
    lines = _lines(outline)
    letterhead = _letterhead(lines)
    if not (levels := _levels(lines[len(letterhead) :])):
        problem = "has no headings" if outline.strip() else "is empty"
        raise RenoError(f"{name} {problem}. Put each section's heading on a line of its own.")
    title, whole, each = None, Limit(), Limit()
    if first := letterhead[-1] if letterhead else _title(lines, levels):
        title, whole = take_limit(first.text.replace("*", ""))
        lines.remove(first)
        levels.pop(first, None)
    if len(levels) > MOST_SECTIONS:
        raise RenoError(
            f"{name} has {len(levels)} sections, and a briefing takes {MOST_SECTIONS}. Merge some."
        )
    sections: list[Heading] = []
    unused = []
    for line in lines:
        limit = take_limit(_EACH.sub("", line.text))[1]
        if line in levels:
            level = min(levels[line] - min(levels.values()) + 1, DEEPEST)
            sections.append(replace(_heading(line), level=level))
        elif limit != Limit() and _EACH.search(line.text):
            each = limit
        elif limit.words and (_WHOLE.search(line.text) or not sections):
            whole = limit
        elif sections:
            sections[-1] = _instructed(sections[-1], line.text)
        else:
            unused.append(line.text.replace("*", ""))
    sections = [replace(one, limit=each) if one.limit == Limit() else one for one in sections]
    return Template(tuple(sections), title or None, whole.words, tuple(unused))
