"""The words that names are made of, and the spellings that do not change a name."""

import re
import unicodedata
from functools import lru_cache


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


WORD = re.compile(r"[^\W_]+(?:['’‘\u02bc`][sS]\b)?|&")

JOINING_WORDS = word_set("the and of for at on")
CITY_WORDS = word_set("city reno")

# Words that say what kind of thing a name is, and that writers add or drop freely.
BODY_WORDS = word_set("department office division team unit inc llc pc corp company")
PROJECT_WORDS = word_set("program project pilot initiative system software modernization apartment")
KIND_WORDS = BODY_WORDS | PROJECT_WORDS

# Words that may trail a name without making it another one: "Lear Theater building".
TRAILING_WORDS = {
    "department": word_set("staff"),
    "board": word_set("meeting member"),
    "agency": word_set("staff officer service"),
    "project": word_set("platform facility plant property building site area complex motel operation update"),
}
# The same, after an acronym only: "ARPA funds" is ARPA, but a "River Fund" is no river.
FUNDING_WORDS = word_set("fund funding grant money")

# Before the name of a City body, these make it another government's, or a job title.
OTHER_OWNERS = word_set(
    "sparks county nevada state federal regional national international university vegas "
    "carson henderson california tribal airport assistant deputy"
)

# Names that are also everyday words. Prose must capitalise them where grammar does not.
EVERYDAY_NAMES = word_set("council police finance congress")
# The same, but more often a topic than a name, so a question must capitalise them too.
TOPIC_NAMES = word_set("fire park communication dispatch perimeter spark allied taxation")
# Acronyms and surnames that mean something else in lower case.
EVERYDAY_WORDS = word_set("it up cares hand met aims deeds bid rise fab rah barber fisher canner stone")

SPELLINGS = {
    "&": "and",
    "dept": "department",
    "div": "division",
    "pd": "police department",
    "fd": "fire department",
    "dev": "development",
    "rec": "recreation",
    "svcs": "service",
    "ops": "operation",
    "maint": "maintenance",
    "mgmt": "management",
    "mgr": "manager",
    "asst": "assistant",
    "atty": "attorney",
    "assn": "association",
    "apts": "apartment",
    "incorporated": "inc",
    "corporation": "corp",
    "programme": "program",
    "theatre": "theater",
    "centre": "center",
    "nv": "nevada",
    "st": "street",
    "ave": "avenue",
    "blvd": "boulevard",
    "rd": "road",
    "dr": "drive",
    "hwy": "highway",
    "mt": "mount",
    "councilman": "councilmember",
    "councilwoman": "councilmember",
    "councilor": "councilmember",
    "congresswoman": "congressman",
    "sen": "senator",
    "rep": "representative",
    "gov": "governor",
    **{word: str(n) for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)},
    **{"fourth": "4th", "fifth": "5th", "sixth": "6th", "seventh": "7th", "eighth": "8th"},
}


@lru_cache(maxsize=1 << 16)
def plain(word: str) -> str:
    """One word in lower case, without accents, ligatures or its apostrophe."""
    if word == "&":
        return "and"
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(c for c in letters if c.isalnum() and c != "\u02bc")


@lru_cache(maxsize=1 << 16)
def standard(word: str) -> str:
    """A plain word spelled out and singular. Empty for a joining word."""
    if word in JOINING_WORDS:
        return ""
    if spelled := SPELLINGS.get(word) or (len(word) > 3 and SPELLINGS.get(word.removesuffix("s"))):
        return spelled
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        return word[:-1]
    return word


def plain_words(name: str) -> list[str]:
    return [plain(word) for word in WORD.findall(unicodedata.normalize("NFC", name))]


def standard_words(words: list[str]) -> list[str]:
    return " ".join(map(standard, words)).split()


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing, plurals or a word like "Program"."""
    return "".join(word for word in standard_words(plain_words(name)) if word not in KIND_WORDS)


def is_acronym(name: str) -> bool:
    return name.isupper() and " " not in name


def initials(name: str) -> str:
    return "".join(word[0] for word in plain_words(name) if word and word not in JOINING_WORDS)
