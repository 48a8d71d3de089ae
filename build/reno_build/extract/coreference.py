"""Pass 3: what "the Department" or "this project" means within its memo. Doubt leaves it unresolved."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace

from reno_build.extract.engine import Reading
from reno_build.extract.mentions import WholeText
from reno_memos.knowledge.names import NameSpan, Resolver
from reno_memos.knowledge.records import Entity, Mention
from reno_memos.language.words import words

# The type of entity that each vague noun can stand for.
NOUN_TYPES = {
    **dict.fromkeys(("department", "office", "division", "team"), "department"),
    **dict.fromkeys(("board", "commission", "committee"), "board"),
    **dict.fromkeys(("program", "project", "center", "facility", "plan", "study", "system"), "project"),
    **dict.fromkeys(("authority", "vendor", "consultant", "contractor"), "agency"),
}
# No name holds these nouns: the memo says who has the role.
ROLES = ("vendor", "consultant", "contractor")
NOT_DEPARTMENTS = frozenset({"council", "office", "court", "agency"})
PAPERS = frozenset({"analysis", "agreements", "comparison", "report", "code", "act", "fund"})
NEAR = 600
BESIDE = 50

_VAGUE = re.compile(
    rf"\b(?:(?P<article>[Tt]he|[Tt]his|[Oo]ur)\s+(?P<noun>(?i:{'|'.join(NOUN_TYPES)}))"
    r"|(?<=\band\s)(?P<bare>board|commission)|(?P<staff>[Ss]taff))\b(?!\s+of\b|-| +[A-Z][a-z])"
)
# "Staff" is the memo's own only where no word before it says whose.
_BEFORE_OWN_STAFF = re.compile(r"(?:^|[.,:;•]|\b(?:and|by|that|directed|asked|to|from|City))\s*$")


class _Memo:
    """The names of one memo, in order, and the words that each entity goes by there."""

    def __init__(self, reading: Reading, resolver: Resolver) -> None:
        self.whole = WholeText(reading.sections)
        self._resolver = resolver
        self._named: list[NameSpan] = []
        self._header: dict[str, list[Entity]] = defaultdict(list)
        self._goes_by: dict[Entity, set[str]] = defaultdict(set)
        for mention in reading.mentions:
            if entity := resolver.entity(mention.entity_id):
                self._goes_by[entity].update(words(f"{entity.name} {mention.text}"))
                if span := self.whole.span(mention):
                    self._named.append(NameSpan(*span, entity))
                else:
                    self._header[mention.kind].append(entity)
        self._ends = [named.end for named in self._named]
        self._holders = {role: self._holding(role) for role in ROLES}

    def meaning(self, vague: re.Match[str]) -> Entity | None:
        at = bisect_left(self._ends, vague.start() + 1)
        if at < len(self._named) and self._named[at].start < vague.end():
            return None
        if vague["staff"]:
            before = self.whole.text[max(0, vague.start() - 12) : vague.start()]
            return self._own_department() if _BEFORE_OWN_STAFF.search(before) else None
        noun = (vague["noun"] or vague["bare"]).lower()
        if noun in ROLES:
            nearest = min(self._holders[noun], key=lambda n: abs(n.start - vague.start()), default=None)
            return nearest.entity if nearest else None
        if (vague["article"] or "").lower() == "our":
            return self._own_department() if NOUN_TYPES[noun] == "department" else None
        earlier = [named for named in reversed(self._named[:at]) if named.entity.type == NOUN_TYPES[noun]]
        near = [named.entity for named in earlier if vague.start() - named.end <= NEAR]
        if noun == "department":
            # "This department" points at one just named, which need not be the memo's own.
            own = self._own_department() if vague["article"].lower() == "the" else None
            return next(filter(None, map(self._department_of, near)), own)
        if noun == "team" and (titled := self._from_title(noun)):
            return titled
        fitting = next((entity for entity in near if noun in self._goes_by[entity]), None)
        if fitting or vague["bare"]:
            return fitting
        last = [named.entity for named in earlier[:1] if noun in self._goes_by[named.entity]]
        return self._from_title(noun) or next(iter(last), None)

    def _own_department(self) -> Entity | None:
        own = self._header["department"]
        return own[0] if len(own) == 1 else None

    def _department_of(self, unit: Entity) -> Entity | None:
        department = self._resolver.entity(unit.parent_id or "") or unit
        return None if NOT_DEPARTMENTS.intersection(words(department.name)) else department

    def _from_title(self, noun: str) -> Entity | None:
        titled = [entity for entity in self._header["title"] if entity.type == NOUN_TYPES[noun]]
        fitting = [entity for entity in titled if noun in self._goes_by[entity]]
        if noun == "project":
            # Whatever a memo is about may be called its project, though its name does not say so.
            fitting = fitting or [e for e in titled if not PAPERS.intersection(words(e.name))]
        return fitting[0] if len(fitting) == 1 else None

    def _holding(self, role: str) -> list[NameSpan]:
        """Outside bodies named right beside the role: "its vendor, Acme" or "Acme (the meter vendor)"."""
        before = re.compile(rf"\b{role}\s*[,(]?\s*$")
        after = re.compile(rf"\s*[,(][^.,()]*\b{role}\b")
        return [
            named
            for named in self._named
            if named.entity.type == "agency"
            and (
                before.search(self.whole.text, max(0, named.start - BESIDE), named.start)
                or after.match(self.whole.text, named.end, named.end + BESIDE)
            )
        ]


def find_coreference(reading: Reading, resolver: Resolver) -> tuple[Mention, ...]:
    memo = _Memo(reading, resolver)
    return tuple(
        replace(memo.whole.mention(vague.start(), vague.end(), entity.id), kind="coreference")
        for vague in _VAGUE.finditer(memo.whole.text)
        if (entity := memo.meaning(vague))
    )
