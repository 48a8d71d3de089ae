"""The patterns that make a connection: a kind of joiner, and what is at stake on each side."""

from dataclasses import dataclass

from reno_build.findings.connections.stakes import Stake
from reno_memos.knowledge.records import JoinedBy


@dataclass(frozen=True)
class Pattern:
    joiners: tuple[JoinedBy, ...]
    # Each side needs one of its stakes. An earlier one is better.
    first: tuple[Stake, ...]
    second: tuple[Stake, ...]
    # The importance of a joiner that only these two stories name.
    strength: float
    # What follows the joiner's name in the title.
    title: str
    why: str
    is_tension: bool = False
    # How many stories may stand on the second side.
    most_seconds: int = 1


PATTERNS = (
    Pattern(
        ("place", "topic"),
        (Stake.DELAY,),
        (Stake.PLAN, Stake.SUM),
        0.75,
        "one memo tells of a delay, and another of plans",
        "A reader of the plans alone could miss the delay.",
        is_tension=True,
    ),
    Pattern(
        ("body",),
        (Stake.HEARING,),
        (Stake.VACANCY,),
        0.7,
        "a matter to consider, and seats to fill",
        "A body that has a say in this matter has seats that are empty or coming open.",
    ),
    Pattern(
        ("money",),
        (Stake.ENDING,),
        (Stake.ENDING, Stake.SUM, Stake.PLAN),
        0.75,
        "one source of money in different subjects, with an end date",
        "These subjects have had money from one source, so its end date is worth asking about for each.",
        most_seconds=3,
    ),
    Pattern(
        ("people",),
        (Stake.PRICE_RISE,),
        (Stake.ENDING,),
        0.8,
        "a higher price, and funding that ends",
        "One group meets both changes, which are announced in separate memos.",
    ),
    Pattern(
        ("people",),
        (Stake.PRICE_RISE,),
        (Stake.CLOSING,),
        0.75,
        "a higher price, and a service that ends",
        "One group meets both changes, which are announced in separate memos.",
    ),
    Pattern(
        ("people",),
        (Stake.PRICE_RISE,),
        (Stake.PRICE_RISE,),
        0.65,
        "two higher prices",
        "One group meets both changes, which are announced in separate memos.",
    ),
    Pattern(
        ("place",),
        (Stake.TROUBLE,),
        (Stake.PLAN, Stake.SUM),
        0.6,
        "trouble in one memo, and plans or money in another",
        "A reader of either memo alone could miss the other news of this place.",
    ),
    Pattern(
        ("vendor",),
        (Stake.SUM,),
        (Stake.TROUBLE, Stake.DELAY, Stake.SUM, Stake.PRICE_RISE),
        0.55,
        "one company in two matters",
        "The company's dealings with the City are reported apart, and can be read together.",
    ),
    Pattern(
        ("body",),
        (Stake.TROUBLE, Stake.DELAY),
        (Stake.TROUBLE, Stake.DELAY),
        0.55,
        "named in two difficulties",
        "Memos on different subjects each tell of a difficulty in which this body has a part.",
    ),
    Pattern(
        ("money",),
        (Stake.SUM,),
        (Stake.SUM,),
        0.5,
        "the same money in two matters",
        "Neither memo alone shows all that is said of this money.",
    ),
    Pattern(
        ("law",),
        (Stake.SUM, Stake.PLAN, Stake.CHANGE),
        (Stake.SUM, Stake.PLAN, Stake.CHANGE, Stake.WORD),
        0.5,
        "one law in two matters",
        "Neither memo alone shows how far this law reaches into the City's work.",
    ),
    Pattern(
        ("topic", "place"),
        (Stake.TROUBLE, Stake.SUM, Stake.CHANGE),
        (Stake.OWN_TOPIC,),
        0.45,
        "one memo's subject, with news of it in another",
        "A reader who follows this subject could miss the news, which is in a memo on something else.",
    ),
)
