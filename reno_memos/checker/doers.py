"""Checks who did it, and where: that a name does not stand in the place of another."""

from collections.abc import Iterator

from reno_memos.checker.arithmetic import rounds_to
from reno_memos.checker.names import ACTORS, Name, is_mentioned, names_in
from reno_memos.checker.sentence import ABSENT, HEADING, Claim, Problem, Sentence
from reno_memos.checker.sources import MemoText, Sources
from reno_memos.checker.stated import SMALL_NUMBER, lead

# Names are swapped less often than they are reworded, so a rival name needs a longer lead than a figure.
EXTRA_LEAD = 0.1
# A name is out of place if a passage holds this much of its clause, and none with the name half as much.
TOLD, APART = 0.6, 0.55
# A rival's passage may hold this much less of the clause than one with the claim's own name.
SLACK = 0.1
FEWEST_TERMS = 3
ENOUGH_OF_A_DEED = 0.3


def _is_in_title(name: Name, text: MemoText) -> bool:
    return name.terms <= text.title.terms or any(map(name.is_same, names_in(text.store, text.title)))


def _is_sender(name: Name, sources: Sources) -> bool:
    return any(name.terms <= text.header.terms for text in sources.texts)


def _is_in(name: Name, passage: Sentence, sources: Sources, least_weight: float = 0) -> bool:
    """Whether a passage has the name, in its own words or in those above it."""
    above = {term for term, weight in passage.background.items() if weight >= least_weight}
    return name.telling <= passage.terms | above or any(map(name.is_same, names_in(sources.store, passage)))


def _usurped(name: Name, claimed: list[Name], sources: Sources) -> Name | None:
    """The name that the memos put where the claim puts this one."""
    if any(_is_in_title(name, text) for text in sources.texts) or _is_sender(name, sources):
        return None
    others = {term for other in claimed if other.is_like(name) for term in other.terms}
    context = {term: weight for term, weight in name.context.items() if term not in others | name.terms}
    nearest = sources.about(context, 4)
    naming = [s for s in sources.about(context.keys() | name.terms, 40) if name.terms & s.terms][:8]
    stated = [one for s in dict.fromkeys(nearest + naming) for one in names_in(sources.store, s)]
    own = [one.context for one in stated if one.is_same(name)]
    recognised = {one.sentence for one in stated if one.is_same(name)}
    own += [
        s.weights(s.tokens)
        for s in nearest + naming
        if s not in recognised and name.terms <= s.terms | (s.lead_in.terms if s.lead_in else set())
    ]
    own = sorted(own, key=lambda one: -sources.fit(context, one))[:2] or [{}]
    own_cover = max((sources.cover(name.clause.subject, one) for one in recognised), default=0)
    rivals = [
        (lead(sources, context, own, one.context), one)
        for one in stated
        if one.sentence in nearest
        and one.is_like(name)
        and not one.sentence.series
        and one.clause.predicates
        and sources.cover(name.clause.subject, one.sentence) + SLACK >= own_cover
        and not (one.sentence in recognised and one.role == "object")
        and (one.role == name.role or (one.sentence not in recognised and one.type and one.type == name.type))
        and not any(one.is_same(other) for other in claimed if other.is_like(one))
        and (one.role == "actor" or not any(one.terms <= text.title.terms for text in sources.texts))
    ]
    margin, rival = max(rivals, key=lambda pair: pair[0], default=(0, None))
    return rival if margin > EXTRA_LEAD else None


def _other_doer(name: Name, sources: Sources) -> Name | None:
    """Return the one whom the memos put before the claim's verb, if they never put this name there."""
    active = (one for one in name.clause.predicates if not one.is_passive)
    verb = next((one.verb for one in active if name.tokens[-1] in one.subject[-2:]), None)
    if not verb or not verb.term or "reporting" in verb.tags:
        return None
    rest = name.clause.subject - name.terms
    figures = {
        token.term for token in name.clause.tokens if token.is_quantity and sources.has(str(token.term))
    }
    doers: list[Name] = []
    for passage in sources.about(rest, 12):
        if passage.is_title or sources.cover(rest, passage) < ENOUGH_OF_A_DEED:
            continue
        if figures and figures.isdisjoint(passage.terms):
            continue
        names = names_in(sources.store, passage)
        predicates = {one.verb: one for clause in passage.clauses for one in clause.predicates}
        for word in (t for t in passage.tokens if t.term == verb.term and passage.written(t).islower()):
            before = [other for other in names if other.start < word.start]
            if any(map(name.is_same, before)) or (not before and _is_sender(name, sources)):
                return None
            if word in predicates and predicates[word].is_passive:
                return None
            beside = passage.before(word, 3)
            subjects = [other for other in before if other.role == "actor" or other.tokens[-1] in beside]
            doers += subjects[-1:] if word in predicates else []
    return doers[0] if doers else None


def _owner_of_figure(name: Name, claimed: list[Name], sources: Sources) -> Name | None:
    """Return the like name that the memos give the clause's figure to, if they never give it to this one."""
    figures = [one for one in name.sentence.amounts if one in name.clause.tokens and one.value > SMALL_NUMBER]
    if len(figures) != 1 or _is_sender(name, sources):
        return None
    stated = [
        pair
        for pair in sources.values(figures[0].kind)
        if rounds_to(name.sentence, figures[0], pair[1].value)
    ]
    passages = [passage for passage, _ in stated]
    if any(_is_in(name, passage, sources, HEADING) for passage in passages):
        return None
    others = [
        one
        for passage, figure in stated
        for one in names_in(sources.store, passage)
        if one.start < figure.start
    ]
    others += [
        one for passage in passages if passage.lead_in for one in names_in(sources.store, passage.lead_in)
    ]
    titles = [sources.text_of(passage) for passage in passages]
    others = [one for one in others if one.is_like(name) and not any(_is_in_title(one, t) for t in titles)]
    others = [one for one in others if not one.terms <= name.sentence.terms]
    return next((one for one in others if not any(map(one.is_same, claimed))), None)


def _elsewhere(name: Name, claimed: list[Name], sources: Sources) -> Sentence | None:
    """Return the passage that tells of the rest of a name's clause, if none that has the name comes near."""
    if any(one is not name and one.is_like(name) for one in claimed):
        return None  # Each of several subjects may have its own passage.
    rest = name.clause.subject - name.terms
    rest |= {token.term for token in name.clause.tokens if token.term and token.is_quantity}
    covers = {passage: sources.cover(rest, passage) for passage in sources.about(rest, 30)}
    if len(rest) < FEWEST_TERMS or max(covers.values(), default=0) < TOLD:
        return None
    best = max(covers, key=covers.__getitem__)
    near = (passage for passage, cover in covers.items() if cover >= APART * covers[best])
    if any(_is_in(name, passage, sources) for passage in near) or _is_in_title(name, sources.text_of(best)):
        return None
    if any(one.is_like(name) for one in names_in(sources.store, best)):
        return best
    # With no other name in its place, only the one who is said to act can be missed.
    has_figure = any(
        one.value > SMALL_NUMBER for one in name.clause.tokens if one.term in best.terms and one.is_quantity
    )
    acts = (name.type in ACTORS or has_figure) and name.role == "actor"
    return best if acts and (best.has_tag("hired_hands") or not _is_sender(name, sources)) else None


def _stands_with_its_figure(name: Name, sources: Sources) -> bool:
    """Whether a passage has the clause's figure with this name, and with no other like it."""
    figures = {one.term for one in name.clause.tokens if one.is_quantity and one.value > SMALL_NUMBER}
    for passage in (one for one in sources.sentences if figures and figures <= one.terms):
        alike = [one for one in names_in(sources.store, passage) if one.is_like(name)]
        if alike and all(map(name.is_same, alike)):
            return True
    return False


def _misplacement(name: Name, claimed: list[Name], sources: Sources) -> Problem | None:
    if _stands_with_its_figure(name, sources):
        return None
    rival = _owner_of_figure(name, claimed, sources)
    if not name.is_label:
        rival = rival or _usurped(name, claimed, sources) or _other_doer(name, sources)
    if rival and not rival.terms <= name.clause.terms:
        reason = f"The nearest passage says this of {rival.written}, not of {name.written}."
        return Problem(reason, rival.sentence)
    passage = None if name.is_label else _elsewhere(name, claimed, sources)
    return (
        Problem(f"The passage that tells of this does not name {name.written}.", passage) if passage else None
    )


def name_problems(claim: Claim, sources: Sources) -> Iterator[Problem]:
    claimed = names_in(sources.store, claim)
    for name in claimed:
        if name.clause.stance in ("fact", "inference") and not is_mentioned(name, sources):
            yield Problem(f"We did not find {name.written} in {sources.label}.", check=ABSENT)
        elif name.clause.stance == "fact" and (problem := _misplacement(name, claimed, sources)):
            yield problem
