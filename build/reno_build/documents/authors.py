"""Reads the names of a memo's authors, from its header or from the block that signs it off."""

import re

from reno_build.documents.labels import LABELS, field_of, opening_label
from reno_build.documents.lines import Line, is_prose, split_lines
from reno_memos.language.words import squash, word_set, words

POSTS = word_set(
    """accountant administrator advisor aide analyst architect assistant associate attorney auditor captain
    ceo cfo chair chief clerk commissioner controller coordinator councilman councilmember councilwoman
    counsel deputy director economist engineer forester inspector intern liaison librarian lieutenant manager
    marshal mayor member officer planner president secretary sergeant specialist superintendent supervisor
    technician treasurer"""
)
OFFICE_WORDS = POSTS | word_set(
    """acting administration administrative affairs agency agenda board budget building bureau city
    commission committee communications community council county department development district division
    economic enforcement engagement engineering environmental executive facilities finance financial fire
    general housing human information interim legal library management none office operations planning
    police principal program project public recreation regional relations report resources safety senior
    services staff sustainability team technology town transportation utilities vice water
    works"""
)
LINES_IN_A_SIGN_OFF = 8

_NAME = re.compile(r"[A-ZÀ-Þ][\w'.-]*(?: (?:[A-ZÀ-Þ][\w'.-]*|\"\w+\"|de|del|la|van|von|der)){1,4}")
_ELECTED = re.compile(r"(?i:council ?member|(?:vice )?mayor) ([A-ZÀ-Þ][\w-]+)")
_HONORIFIC = re.compile(r"^(?:/?[sS]/ ?|(?:Dr|Mr|Mrs|Ms|Lt|Sgt|Capt|Hon)\.? )+")
_CREDENTIALS = re.compile(r"(?: (?:P\.?E|AICP|CPA|[CM]MC|MPA|Ph\.?D|Esq|PLS|ICMA-CM)\.?)+$")
_CONTACT_DETAILS = re.compile(r"\S+@\S+|\(?\d{3}\)?[ .-]*\d{3}[.-]\d{4}|\b(?:[Ee]xt\.?|x) ?\d+|_{2,}")
_BETWEEN_NAMES = re.compile(r"\s*(?:[,/|():\t]|\s(?:and|&|[-–—])\s)\s*")
_BY = f"{LABELS['preparer']}|{LABELS['contact']}"
# In order of trust. A letter from a resident closes in the same way, so the later kinds need a post.
_SIGN_OFFS = (
    re.compile(r"(?im)^[ \t]*(?:(?:staff )?report )?(?:prepared|written|authored)(?: and \w+)? by\b[ \t]*:?"),
    re.compile(r"(?im)^[ \t]*(?:respectfully(?: submitted)?(?: by)?|sincerely)\b[,:]?|^[ \t]*(?=/s/)"),
    re.compile(rf"(?im)^[ \t]*(?:{_BY})[ \t]*(?::|$)"),
)


def _is_name(piece: str) -> bool:
    if elected := _ELECTED.fullmatch(piece):
        return OFFICE_WORDS.isdisjoint(words(elected[1]))
    return bool(_NAME.fullmatch(piece)) and OFFICE_WORDS.isdisjoint(words(piece))


def _names_post(text: str) -> bool:
    return not POSTS.isdisjoint(words(text))


def _bare_name(piece: str) -> str:
    """Return the piece without letters after the name, or a post before it: "Fire Chief Ada Marsh"."""
    piece = _CREDENTIALS.sub("", re.sub(r"^([FPTVWY]) (?=[a-z])", r"\1", squash(piece)))
    parts = piece.split()
    last_post = max((index for index, part in enumerate(parts) if part.lower() in POSTS), default=-1)
    after_post = " ".join(parts[last_post + 1 :])
    return after_post if _is_name(after_post) else piece


def read_authors(lines: list[str]) -> tuple[str, ...]:
    """Return the people on the FROM lines, without their titles."""
    lines = [_CONTACT_DETAILS.sub(",", line).replace("’", "'") for line in lines]
    parts = [_HONORIFIC.sub("", part.strip()) for line in lines for part in line.split(";")]
    names = []
    for part in parts:
        pieces = [_bare_name(_HONORIFIC.sub("", piece)) for piece in _BETWEEN_NAMES.split(part) if piece]
        in_title = False
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
            # After a title, a department's name can look like a person's. A person has a title in turn.
            if _is_name(piece) and (not in_title or not OFFICE_WORDS.isdisjoint(words(following))):
                names.append(piece)
            else:
                in_title = True
    if not names and parts:
        # A name may run into its title with no comma, or follow its department.
        opening = re.match(r"\S+ (?:[A-Z]\. )?\S+", parts[0])
        closing = _BETWEEN_NAMES.split(parts[0])[-1]
        if opening and _is_name(opening[0]) and _names_post(parts[0]):
            names = [opening[0]]
        elif _is_name(closing) and not re.search(r" (?:and|&) ", parts[0]):
            names = [closing]
    return tuple(dict.fromkeys(name.title() if name.isupper() else name for name in names))


def is_signature(line: Line, below: Line) -> bool:
    """Return True for a name on a line of its own, with a post under it."""
    is_post = _names_post(below.text) and len(below.text) < 50 and not (below.after_gap or below.is_bullet)
    return is_post and _is_name(line.text.partition(",")[0])


def _block_after(text: str, start: int) -> list[str]:
    """Return the lines under a sign-off's label, up to the next label or the next prose."""
    block: list[str] = []
    for line in split_lines(text, start, start + 600)[:LINES_IN_A_SIGN_OFF]:
        if block and line.after_gap and not _names_post(f"{line.text} {text[line.end : line.end + 60]}"):
            break
        if field_of(opening_label(line.text) or line.text) or (block and is_prose(line.text)):
            break
        block.append(line.text.partition("\t")[0])
    return block


def _with_posts(block: list[str]) -> tuple[str, ...]:
    """Return the names that have a post beside or under them."""
    pairs = zip(block, [*block[1:], ""], strict=False)
    return read_authors([line for line, below in pairs if _names_post(line) or _names_post(below)])


def signing_authors(body: str) -> tuple[str, ...]:
    """Return the people who sign the memo off, for a header that names none."""
    for trust, pattern in enumerate(_SIGN_OFFS):
        for match in pattern.finditer(body):
            block = _block_after(body, match.end())
            if names := _with_posts(block) or (read_authors(block[:1]) if trust == 0 else ()):
                return names
    # A signature needs no label.
    lines = split_lines(body)
    for before, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        if before.ends_sentence and line.after_gap and is_signature(line, below):
            return read_authors([line.text])
    return ()
