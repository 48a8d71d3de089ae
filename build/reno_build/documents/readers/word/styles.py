"""A DOCX's styles and list numbering."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

# The properties of a paragraph or a run: each element's name, and its value.
Properties = dict[str, str]
OFF = ("0", "false", "off", "none")
LEVELS = 9

_ROMAN = {1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"}
_ROMAN |= {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}


@lru_cache(maxsize=1024)
def local(name: str) -> str:
    """Return an element's or attribute's name without its namespace, which differs in Strict files."""
    return name.rpartition("}")[2]


def _attribute(element: Element | None, name: str = "val", default: str = "") -> str:
    attributes = element.attrib if element is not None else {}
    return next((value for key, value in attributes.items() if local(key) == name), default)


def _properties(element: Element) -> Properties:
    return {local(child.tag): _attribute(child, default="1") for child in element.iter()}


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,6}", text) else default


def is_on(properties: Properties, *names: str) -> bool:
    return any(properties.get(name, "0") not in OFF for name in names)


def read_styles(root: Element) -> dict[str, Properties]:
    """Return the properties of each style, with those that it inherits."""
    own = {_attribute(style, "styleId"): _properties(style) for style in root.iterfind("{*}style")}
    styles = {}
    for style_id, properties in own.items():
        chain = [properties]
        while len(chain) < 20 and (parent := own.get(chain[-1].get("basedOn", ""))) is not None:
            chain.append(parent)
        styles[style_id] = {name: value for each in reversed(chain) for name, value in each.items()}
    return styles


def _spelled(number: int, form: str) -> str:
    text = str(number).zfill(2 if form == "decimalZero" else 1)
    if form.endswith("Letter") and 0 < number < 200:
        text = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    elif form.endswith("Roman") and 0 < number < 4000:
        text = ""
        for value, letters in _ROMAN.items():
            times, number = divmod(number, value)
            text += letters * times
    return text.upper() if form.startswith("upper") else text


@dataclass
class _List:
    # Lists made from one definition count on from each other, unless they restart.
    definition: str
    levels: dict[int, Properties]
    restarts: dict[int, int]


class Numbering:
    """Counts the items of each list as Word does."""

    def __init__(self, root: Element) -> None:
        def levels(parent: Element) -> dict[int, Properties]:
            return {
                whole_number(_attribute(lvl, "ilvl")): _properties(lvl)
                for lvl in parent.iterfind(".//{*}lvl")
            }

        defined = {
            _attribute(each, "abstractNumId"): levels(each) for each in root.iterfind("{*}abstractNum")
        }
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._lists = {}
        for each in root.iterfind("{*}num"):
            definition = _attribute(each.find("{*}abstractNumId"))
            restarts = {
                whole_number(_attribute(override, "ilvl")): whole_number(_attribute(start))
                for override in each.iterfind("{*}lvlOverride")
                for start in override.iterfind("{*}startOverride")
            }
            self._lists[_attribute(each, "numId")] = _List(
                definition, defined.get(definition, {}) | levels(each), restarts
            )

    def next_mark(self, paragraph: Properties) -> str:
        """Return a paragraph's bullet or number, or "" if it is in no list."""
        listed = self._lists.get(paragraph.get("numId", ""))
        if listed is None:
            return ""
        depth = min(whole_number(paragraph.get("ilvl")), LEVELS - 1)
        level, counts = listed.levels.get(depth, {}), self._counts[listed.definition]
        if level.get("numFmt", "bullet") == "bullet":
            return "•"
        following = counts[depth] + 1 if depth in counts else whole_number(level.get("start"), 1)
        counts[depth] = listed.restarts.pop(depth, following)
        for deeper in range(depth + 1, LEVELS):
            counts.pop(deeper, None)

        def number(match: re.Match[str]) -> str:
            shown = int(match[1]) - 1
            form = listed.levels.get(shown, {}).get("numFmt", "")
            return "" if form == "none" else _spelled(counts.get(shown, 1), form)

        return re.sub(r"%([1-9])", number, level.get("lvlText", "")[:60]).strip()
