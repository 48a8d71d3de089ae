"""Stage 2: what the topic stands for in the registry, and the question behind each heading."""

import re

from reno_memos.answers.wants import whole_words
from reno_memos.briefing.results import Heading, Plan, Role, SectionPlan, Template
from reno_memos.briefing.template import NUMBERING
from reno_memos.knowledge.names import resolver_for
from reno_memos.knowledge.records import Alias, Entity
from reno_memos.knowledge.store import Store
from reno_memos.language.words import STOP_WORDS, fold, stem, words

# Each role's question, and the words that call for it. The first role that matches is taken.
ROLES: dict[Role, tuple[str, str]] = {
    "sources": ("", r"^(?:sources?|references|citations|bibliography|memos cited)$"),
    "gaps": (
        "What do the memos leave unsaid about {}?",
        r"(?:do(?:es)? not|don't|doesn't) (?:yet )?(?:say|know|tell|cover|answer)"
        r"|unknowns?|gaps?|unanswered|missing"
        r"|(?:open|outstanding|remaining) questions?|questions?(?= (?:to|for))"
        r"|^questions|not (?:yet )?known|unclear"
        r"|caveats?|limitations?|unsaid|uncertaint\w+",
    ),
    "summary": (
        "What matters most about {}?",
        r"summar\w+|overview|bottom line|bluf|tl;?dr|in (?:brief|short)|at a glance"
        r"|takeaways?|highlights?|gist|lede"
        r"|(?:key|main|talking) (?:points?|messages?|findings?)|top ?lines?"
        r"|headlines?|nutshell|need to know|synopsis"
        r"|purpose|^(?:the )?(?:issue|lead|story|news)$|big picture|abstract|snapshot|short version|nut graf",
    ),
    "opinion": ("", r"recommend\w*|opinions?|our (?:view|position)"),
    "new memos": ("Which memos on {} are new?", r"new memos?|what(?:'s| is) new"),
    "kept": ("Which promises on {} were kept?", r"(?:promises|commitments) (?:kept|met)$|accomplish\w+"),
    "slipped": ("Which promises on {} slipped?", r"slip\w*|overdue|delay\w*|behind schedule|stalled"),
    "voices": (
        "What have residents said about {}?",
        r"complain\w+|feedback|reactions?|input|(?:residents?'?|public|community) (?:concerns|comments?)",
    ),
    "tensions": (
        "Where do the memos on {} conflict, or report trouble?",
        r"tensions?|risks?|concerns?|conflicts?|discrepanc\w+|contradict\w+"
        r"|inconsisten\w+|disagree\w*|problems?"
        r"|challenges?|issues|(?:red )?flags?|controvers\w+|obstacles?"
        r"|sticking points?|watch.?outs?|contention",
    ),
    "promises": (
        "What is still to happen on {}?",
        r"promis\w+|commit(?:ments?|ted)|next|upcoming|ahead|outstanding|pending"
        r"|deadlines?|follow.?ups?|to watch"
        r"|(?:action|open) items?|outlook|coming(?: up)?|forward|future|to come"
        r"|loose ends|still (?:open|owed)|due",
    ),
    "timeline": (
        "What happened when on {}?",
        r"time ?lines?|chronolog\w+|dates|milestones?|sequence|events|happened"
        r"|in (?:date )?order|developments",
    ),
    "decisions": (
        "What was decided on {}, and by whom?",
        r"decisions?|decided|actions?|approv\w+|direction|(?:has|have|was|been) (?:\w+ ){0,2}done",
    ),
    "money": (
        "What sums do the memos give for {}?",
        r"fiscal|financ\w+|costs?|budget\w*|money|fund(?:s|ing)|dollars?|spending"
        r"|price\w*|pa(?:y|ys|id)|amounts?",
    ),
    "figures": (
        "Which figures do the memos give for {}, and how have they moved?",
        r"figures?|numbers?|data|statistics|stats|metrics?|trends?|indicators?"
        r"|measures|performance|results|outcomes"
        r"|how (?:many|much)|tables?|charts?",
    ),
    "people": (
        "Who is involved in {}?",
        r"who(?! (?:is|are) affected)|stakeholders?|players|contacts?|responsib\w+"
        r"|departments?|parties|agencies|owners?",
    ),
    "status": (
        "Where does {} stand?",
        r"status|current\w*|stands?|latest|now|today|situation|state of play"
        r"|updates?|progress|recent\w*|happening"
        r"|chang(?:e|es|ed|ing)|conclusions?",
    ),
    "reasons": (
        "What reasons do the memos give for {}?",
        r"why(?! (?:\w+ ){1,2}matters?)|reasons?|causes?|rationale|drivers",
    ),
    "background": (
        "What is the background to {}?",
        r"background|context|history|introduction|got here|so far|origins?"
        r"|discussion|analysis|details?|facts|basics",
    ),
}
_CUES = {role: whole_words(cue) for role, (_, cue) in ROLES.items()}
# Words of a heading that name no subject.
PLAIN_WORDS = """
    affect already anything area attention available basic brief briefing bullet chief citizen city
    community consideration constituent council councilmember cover date describe effect else executive
    expect explain far finding further general get give go happen identify impact implication important
    include information involve item key know language level list local look made main major make manager
    matter mayor mean member memo month move need new notable note one open order other over overall
    paragraph past people period plain please point policy possible potential previous prior provide public
    question quick reader related relevant remain reno report resident s say section sentence short show
    significant since staff state step still take taken tell thing time top topic unresolved use watch work
    worth write yet
"""
_PLAIN = frozenset(map(stem, PLAIN_WORDS.split()))
_NAMES_A_SUBJECT = whole_words(r"on|for|with|about|from|in|to")


def _role(text: str) -> Role | None:
    return next((role for role, cue in _CUES.items() if cue.search(fold(text))), None)


def subject_words(text: str, topic: str = "") -> list[str]:
    """The words that say what a heading is about, beyond the topic and the kind of section."""
    text, known = fold(text), _PLAIN | set(map(stem, words(topic)))
    cued = {word for cue in _CUES.values() for found in cue.finditer(text) for word in words(found[0])}
    return [word for word in words(text) if word not in STOP_WORDS | cued and stem(word) not in known]


def _section(heading: Heading, topic: str) -> SectionPlan:
    text = NUMBERING.sub("", heading.text)
    own, asked = _role(text), _role(heading.asks)
    subject = subject_words(text, topic)
    role = own or asked or "background"
    if not subject or own in ("summary", "sources", "opinion"):
        return SectionPlan(role, ROLES[role][0].format(topic))
    is_repeated = not set(map(stem, subject)).isdisjoint(map(stem, words(heading.asks)))
    is_meant = is_repeated or _NAMES_A_SUBJECT.search(text) or asked in ("figures", "money", "opinion")
    otherwise = None if is_meant or own else asked
    question = f"What do the memos on {topic} say about {' '.join(subject)}?"
    return SectionPlan(own or "subject", question, " ".join(subject), otherwise)


def make_plan(store: Store, topic: str, template: Template, since: str | None) -> Plan:
    resolver = resolver_for(store)
    entity = resolver.resolve(topic) or resolver.resolve(re.sub(r"(?i)^the ", "", topic))
    named = [entity] if entity else [span.entity for span in resolver.find(topic, casual=True)]
    aliases = [a.alias for each in named for a in store.select(Alias, "WHERE entity_id = ?", [each.id])]
    related = store.select(Entity, "WHERE parent_id = ? AND type <> 'person'", [entity.id]) if entity else []
    owners = filter(None, (resolver.entity(each.parent_id or "") for each in named))
    return Plan(
        topic,
        since,
        entity.id if entity else None,
        tuple(dict.fromkeys([*(each.name for each in named), *aliases])),
        tuple(each.id for each in related),
        tuple(owner.name for owner in owners),
        tuple(_section(heading, topic) for heading in template.sections),
    )
