"""Keeps each label with its value where a header or a sign-off block is set in columns."""

from dataclasses import dataclass

from reno_build.documents.labels import field_of, opening_label, opens_field
from reno_build.documents.layout.geometry import Line, Paragraph
from reno_build.documents.lines import CONVENTIONAL_HEADING, is_prose

# A signature may stand between a label and the name under it.
SIGNATURE_DROP = 5.5


@dataclass
class _Field:
    label: Line
    last: Line
    text: str
    # Where the value begins, if it stands apart from the label.
    indent: float | None = None

    @property
    def name(self) -> str | None:
        return field_of(opening_label(self.text) or "")

    @property
    def is_empty(self) -> bool:
        return self.text == opening_label(self.text)

    def takes(self, part: Line, spacing: float, in_columns: bool) -> bool:
        """Return True if a part that stands lower on the page goes on with this field."""
        drop = part.drop_from(self.last)
        if part.left < self.label.left - 2 * part.size or CONVENTIONAL_HEADING.fullmatch(part.text):
            return False
        if in_columns and self.text.partition("\n")[0].endswith(":") and not is_prose(part.text):
            return drop < SIGNATURE_DROP and (self.is_empty or not part.bold)
        hangs = part.left > self.label.left + part.size
        return drop <= spacing and (hangs or (in_columns and not is_prose(part.text)))


def _is_label(part: Line, fields: list[_Field]) -> bool:
    """An unknown label counts where it is alone, or in line with another. Else it is part of a value."""
    subjects = (field for field in fields if field.name == "subject" and field.indent is not None)
    if any(abs(part.left - (field.indent or 0)) < 2 for field in subjects):
        return False
    label = opening_label(part.text)
    in_line = any(abs(field.label.left - part.left) < 2 for field in fields)
    return opens_field(part.text) or (label is not None and (in_line or label == part.text))


def _centred_lines(lines: list[Line], start: int) -> int:
    """Count the lines of a value that stand above its label, as in a cell that is centred vertically."""
    for count, line in enumerate(lines[start : start + 4]):
        if count and line.drop_from(lines[start + count - 1]) > 1.45:
            return 0
        if opens_field(line.text):
            above, below = lines[start : start + count], lines[start + count + 1 : start + 2 * count + 1]
            edges = [other.left for other in above + below]
            in_line = count and len(below) == count and max(edges) - min(edges) < 2
            is_apart = start == 0 or lines[start].drop_from(lines[start - 1]) > 1.45
            is_beside = in_line and line.parts[0].right < edges[0] and below[0].drop_from(line) < 1.45
            return count if is_apart and is_beside else 0
    return 0


def _in_reading_order(lines: list[Line], start: int) -> list[Line]:
    """Return a label and the lines of its value, where the label is centred beside them. Else nothing."""
    count = _centred_lines(lines, start)
    if not count:
        return []
    label, *beside = lines[start + count].parts
    return [label, *lines[start : start + count], *beside, *lines[start + count + 1 : start + 2 * count + 1]]


def read_fields(lines: list[Line], start: int, spacing: float) -> tuple[list[Paragraph], int]:
    """Return the labelled values that open at `start`, and where they end."""
    if centred := _in_reading_order(lines, start):
        value = "\n  ".join(line.text for line in centred[1:])
        return [Paragraph(f"{centred[0].text} {value}")], start + 2 * _centred_lines(lines, start) + 1
    if not any(opens_field(part.text) for part in lines[start].parts):
        return [], start
    fields: list[_Field] = []
    # Words to the left of the block, such as a seal's or a letterhead's.
    beside: list[Line] = []
    end = start
    for index, line in enumerate(lines[start:], start):
        margin = min((field.label.left for field in fields), default=0) - 3 * line.size
        parts = [part for part in line.parts if part.right > margin or opens_field(part.text)]
        if parts and fields and not _goes_on(fields, parts, spacing):
            break
        beside += [part for part in line.parts if part not in parts]
        if parts:
            beside += _add_line(fields, parts, spacing)
            end = index + 1
    last_baseline = max(word.baseline for word in lines[end - 1].words)
    loose = "\n".join(part.text for part in beside if part.baseline <= last_baseline)
    return [Paragraph(text) for text in (loose, "\n".join(field.text for field in fields)) if text], end


def _goes_on(fields: list[_Field], parts: list[Line], spacing: float) -> bool:
    """Return True if the parts of a line add to the block's values, or open fields close under them."""
    if any(opens_field(part.text) for part in parts):
        return min(parts[0].drop_from(field.last) for field in fields) <= spacing
    return all(_owner(fields, part, spacing) and not _is_label(part, fields) for part in parts)


def _add_line(fields: list[_Field], parts: list[Line], spacing: float) -> list[Line]:
    """Add the parts of one line to the fields, and return those that belong to none."""
    owners = [_owner(fields, part, spacing) for part in parts]
    opened: _Field | None = None
    loose = []
    for part, owner in zip(parts, owners, strict=True):
        if opened and opened.is_empty and _could_be_value(part, opened):
            opened.text += f" {part.text}"
            opened.indent = part.left
        elif _is_label(part, fields):
            fields.append(opened := _Field(part, part, part.text))
        elif opened and (not owner or owner.label.left <= opened.label.right):
            # A subject that is justified has wide gaps. After another value, a gap parts something else.
            opened.text += f" {part.text}" if opened.name == "subject" else f"\n{part.text}"
        elif owner:
            owner.text += f" {part.text}" if part.drop_from(owner.last) < 0.5 else f"\n  {part.text}"
            owner.last = part
        else:
            loose.append(part)
    return loose


def _could_be_value(part: Line, field: _Field) -> bool:
    """A subject may open like a label, as in "Public Hearing: Fees"."""
    name = field_of(opening_label(part.text) or "")
    return name is None or (field.name == "subject" and name in ("meeting", "item", "other"))


def _owner(fields: list[_Field], part: Line, spacing: float) -> _Field | None:
    """Return the field that a part stands under: the rightmost that takes it, and of those the latest."""
    in_columns = any(field.label.left > fields[0].label.right for field in fields)
    takers = [field for field in reversed(fields) if field.takes(part, spacing, in_columns)]
    rightmost = max((field.label.left for field in takers), default=0)
    return next((field for field in takers if field.label.left > rightmost - 6 * part.size), None)
