"""Writes a part of a DOCX as text while its XML streams by, so that no tree of it is ever in memory."""

import re
from collections import Counter
from dataclasses import dataclass, field

from reno_build.documents.labels import field_of, opens_field
from reno_build.documents.layout.geometry import LIST_MARK
from reno_build.documents.layout.tables import Cell, Row, table_text
from reno_build.documents.lines import ends_sentence
from reno_build.documents.pages import LeftOut, raised_text
from reno_build.documents.readers.word.styles import Numbering, Properties, is_on, local, whole_number

MOST_COLUMNS, DEEPEST_NESTING = 63, 200
LONGEST_HEADING = 200

_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {"F0FE": "☒", "F0FD": "☒", "F0A8": "☐", "F06F": "☐", "F0FC": "✓", "F0B7": "•"}
# Text that was moved away, formatting as it was before a change, and the second copy of a text box.
_SKIPPED = {"moveFrom", "Fallback", "pPrChange", "rPrChange", "tcPrChange", "trPrChange", "sectPrChange"}
# Each of these holds the properties of the element that it stands in.
_PROPERTIES = {"pPr", "rPr", "tcPr", "trPr", "sdtPr", "sectPr", "ffData"}
_CONTAINERS = {"tc", "txbxContent", "footnote", "endnote"}


@dataclass
class Shared:
    """What the parts of one document have in common."""

    styles: dict[str, Properties]
    numbering: Numbering
    notes: dict[str, str] = field(default_factory=dict)
    headings: set[str] = field(default_factory=set)
    left_out: Counter[LeftOut] = field(default_factory=Counter)
    # How much has been read so far, for the limits.
    characters: int = 0
    paragraphs: int = 0


class _Blocks:
    """The paragraphs and tables of the body, a cell, a text box or a note."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.is_bold = True
        # Paragraphs in a row that tabs divide, which may be a table that was typed.
        self._typed: list[Row] = []
        # Whether the last paragraph stopped in mid-sentence, as where a typist breaks each line by hand.
        self._is_open = False

    def add(self, text: str) -> None:
        typed, self._typed, self._is_open = self._typed, [], False
        if typed:
            is_even = len({len(row) for row in typed}) == 1
            is_header = any(opens_field(row[0].text) or field_of(row[0].text) for row in typed)
            lines = (" ".join(cell.text for cell in row).strip() for row in typed)
            self.texts.append(table_text(typed) if is_even or is_header else "\n".join(lines))
        if text.strip():
            self.texts.append(text)

    def add_paragraph(self, text: str, is_bold: bool, is_heading: bool) -> None:
        self.is_bold = self.is_bold and (is_bold or not text.strip())
        cells = re.split(r" *\t\s*", text.strip())
        hangs = text.startswith("\t") and len(cells) == 1 and self._typed and len(self._typed[-1]) == 2
        if hangs and opens_field(self._typed[-1][0].text):
            self._typed[-1][-1].text += f"\n{cells[0]}"
        elif 1 < len(cells) <= MOST_COLUMNS and not LIST_MARK.fullmatch(cells[0]):
            self._typed.append([Cell(cell, is_bold) for cell in cells])
        else:
            line = " ".join(cells)
            if line and self._is_open and not self._typed and not is_heading:
                self.texts[-1] += f"\n{line}"
            else:
                self.add(line)
            self._is_open = bool(line) and not is_heading and not ends_sentence(line)

    def text(self, between: str = "\n\n") -> str:
        self.add("")
        return between.join(self.texts)


@dataclass(slots=True)
class _Open:
    """An element that has begun and not yet ended."""

    name: str
    properties: Properties = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)


class Story:
    """A target for an XML parser. `close` returns the text."""

    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        # The id of each page header of the first section, by its type, and whether its first page differs.
        self.first_section: Properties | None = None
        self._blocks = [_Blocks()]
        self._open = [_Open("")]
        self._tables: list[list[Row]] = []
        self._depth = 0
        self._skipped_from = self._properties_from = 0
        self._reads_text = False
        # What follows the paragraph: its notes and text boxes.
        self._after: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise ValueError("nested too deeply")
        if self._skipped_from:
            return
        name = local(tag)
        values = {local(key): value for key, value in attributes.items()} if attributes else attributes
        if name in _SKIPPED or (name == "rPr" and self._open[-1].name != "r"):
            self._skipped_from = self._depth
        elif self._properties_from:
            self._note_property(name, values)
        elif name in _PROPERTIES:
            self._properties_from = self._depth
        elif name in ("p", "r", "sdt", "tr", "tbl") or name in _CONTAINERS:
            self._begin(name, values)
        elif self._open[-1].name == "r":
            self._add_to_run(name, values)

    def _note_property(self, name: str, values: Properties) -> None:
        properties = self._open[-1].properties
        if name == "headerReference":
            properties[f"header {values.get('type')}"] = values.get("id", "")
        elif name == "listEntry":
            self._open[-1].pieces.append(values.get("val", ""))
        elif len(properties) < 100:
            properties[name] = values.get("val", "1")

    def _begin(self, name: str, values: Properties) -> None:
        self._open.append(_Open(name, {"id": values.get("id", "")} if name.endswith("note") else {}))
        if name in _CONTAINERS:
            self._blocks.append(_Blocks())
        elif name == "tbl":
            self._tables.append([])
        elif name == "tr" and self._tables:
            self._tables[-1].append([])

    def _add_to_run(self, name: str, values: Properties) -> None:
        run = self._open[-1]
        if name in ("t", "delText"):
            self._reads_text = True
            if name == "delText":
                run.properties["strike"] = "1"
        elif name in _SIGNS:
            run.pieces.append(_SIGNS[name])
        elif name == "sym":
            run.pieces.append(_SYMBOLS.get(values.get("char", "").upper(), " "))
        elif name in ("footnoteReference", "endnoteReference"):
            run.properties["note"] = name.removesuffix("Reference") + values.get("id", "")
        elif name == "commentReference":
            self.shared.left_out[LeftOut.COMMENTS] += 1
        elif name in ("blip", "chart", "imagedata"):
            self.shared.left_out[LeftOut.PICTURES] += 1

    def data(self, text: str) -> None:
        if self._reads_text:
            self._open[-1].pieces.append(text)
            self.shared.characters += len(text)

    def end(self, tag: str) -> None:
        depth, self._depth, self._reads_text = self._depth, self._depth - 1, False
        if self._skipped_from:
            self._skipped_from = 0 if depth == self._skipped_from else self._skipped_from
            return
        name = local(tag)
        if name == "sectPr" and self.first_section is None:
            self.first_section = dict(self._open[-1].properties)
        if self._properties_from:
            self._properties_from = 0 if depth == self._properties_from else self._properties_from
        elif name == self._open[-1].name:
            self._finish(self._open.pop())

    def _finish(self, element: _Open) -> None:
        if element.name == "r":
            self._finish_run(element)
        elif element.name == "p":
            self._finish_paragraph(element)
        elif element.name == "tc":
            self._finish_cell(element, self._blocks.pop())
        elif element.name == "tbl":
            self._blocks[-1].add(table_text(self._tables.pop()))
            self._add_what_follows()
        elif element.name == "txbxContent":
            self._after.append(self._blocks.pop().text())
        elif element.name in _CONTAINERS:
            self.shared.notes[element.name + element.properties["id"]] = self._blocks.pop().text(" ")

    def _styled(self, properties: Properties, style: str) -> Properties:
        return self.shared.styles.get(properties.get(style, ""), {})

    def _finish_run(self, run: _Open) -> None:
        paragraph = next((each for each in reversed(self._open) if each.name == "p"), None)
        if paragraph is None or not (run.pieces or run.properties):
            return
        look = self._styled(paragraph.properties, "pStyle") | self._styled(run.properties, "rStyle")
        look |= run.properties
        text, left_out = _field_value(run) or "".join(run.pieces), self.shared.left_out
        is_prompt = any("showingPlcHdr" in each.properties for each in self._open)
        if is_on(look, "vanish") or is_prompt:
            left_out[LeftOut.HIDDEN] += 0 if is_prompt else len(text.split())
        elif is_on(look, "strike", "dstrike"):
            left_out[LeftOut.STRUCK] += len(text.split())
        elif "note" in look:
            left_out[LeftOut.MARKS] += 1
            if note := self.shared.notes.pop(look["note"], None):
                self._after.append(f"[{re.sub('[a-z]', '', look['note'])}] {note}")
        elif text:
            if look.get("vertAlign") == "superscript" or whole_number(look.get("position")) > 4:
                text = raised_text("".join(paragraph.pieces[-4:])[-12:], text, left_out)
            paragraph.pieces.append(text)
            if text.strip() and not is_on(look, "b"):
                paragraph.properties["has plain text"] = "1"

    def _finish_paragraph(self, paragraph: _Open) -> None:
        if not paragraph.pieces and not self._after:
            self._blocks[-1].add("")
            return
        self.shared.paragraphs += bool(self._blocks[-1].texts) or not self._tables
        text = "".join(paragraph.pieces)
        look = self._styled(paragraph.properties, "pStyle") | paragraph.properties
        is_bold = "has plain text" not in look
        if text.strip() and (mark := self.shared.numbering.next_mark(look)):
            text = f"{mark} {text.strip().lstrip('• ')}"
        is_styled = whole_number(look.get("outlineLvl"), 9) < 9 or look.get("name", "").lower() == "title"
        is_heading = (is_styled or is_bold) and len(text) < LONGEST_HEADING and not opens_field(text)
        if is_heading:
            self.shared.headings.add(" ".join(text.split()))
        self._blocks[-1].add_paragraph(text, is_bold, is_heading)
        self._add_what_follows()

    def _add_what_follows(self) -> None:
        if self._after and len(self._blocks) == 1:
            for text in self._after:
                self._blocks[0].add(text)
            self._after = []

    def _finish_cell(self, element: _Open, blocks: _Blocks) -> None:
        if not self._tables or not self._tables[-1]:
            raise ValueError("a cell outside a table")
        rows, of_row = self._tables[-1], next(each for each in reversed(self._open) if each.name != "sdt")
        row = rows[-1]
        if not row:
            row += [Cell()] * min(whole_number(of_row.properties.get("gridBefore")), MOST_COLUMNS)
        is_heading = blocks.is_bold or is_on(of_row.properties, "tblHeader")
        cell = Cell(blocks.text("\n" if len(blocks.texts) < 6 else "\n\n"), is_heading)
        is_merged = element.properties.get("vMerge", "restart") != "restart"
        if is_merged and not cell.text and len(rows) > 1 and len(row) < len(rows[-2]):
            cell = rows[-2][len(row)]
        if len(row) >= MOST_COLUMNS:
            raise ValueError("more columns than Word allows")
        span = min(whole_number(element.properties.get("gridSpan"), 1) or 1, MOST_COLUMNS - len(row))
        row += [cell] * span
        self.shared.paragraphs += span

    def close(self) -> str:
        return self._blocks[0].text()

    def doctype(self, *_: str) -> None:
        raise ValueError("Word writes no document type")


def _field_value(run: _Open) -> str:
    """Return what a form's check box or drop-down list shows."""
    if "checkBox" in run.properties:
        return "☒" if is_on(run.properties, "checked" if "checked" in run.properties else "default") else "☐"
    if "ddList" in run.properties:
        chosen = whole_number(run.properties.get("result"))
        return "".join(run.pieces[chosen : chosen + 1])
    return ""
