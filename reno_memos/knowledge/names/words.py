"""The words that names are made of, and the spellings that do not change a name."""

import re
import unicodedata
from functools import lru_cache

from reno_memos.language.words import WORD, fold, singular, word_set

# In a name, "&" is a word.
NAME_WORD = re.compile(f"{WORD.pattern}|&")

JOINING_WORDS = word_set("the and of for at on")

# Words that say what kind of thing a name is, and that writers add or drop freely.
BODY_WORDS = word_set("department office division team unit inc llc pc corp company")
PROJECT_WORDS = word_set("program project pilot initiative system software modernization apartment")
KIND_WORDS = BODY_WORDS | PROJECT_WORDS

# Words that may trail a name without making it another one: "Lear Theater building".
TRAILING_WORDS = {
    "department": word_set("staff"),
    "board": word_set("meeting member"),
    "agency": word_set("staff officer service"),
    "project": word_set("platform facility plant property building site area complex operation update"),
}
# The same, after an acronym only: "ARPA funds" is ARPA, but a "River Fund" is no river.
FUNDING_WORDS = word_set("fund funding grant money")

SPELLINGS = {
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
    return "".join(c for c in fold(word).casefold() if c.isalnum() and c != "\u02bc")


@lru_cache(maxsize=1 << 16)
def standard(word: str) -> str:
    """A plain word spelled out and singular. Empty for a joining word."""
    if word in JOINING_WORDS:
        return ""
    one = singular(word) if len(word) > 3 else word
    return SPELLINGS.get(word) or SPELLINGS.get(one) or one


def plain_words(name: str) -> list[str]:
    return [plain(word) for word in NAME_WORD.findall(unicodedata.normalize("NFC", name))]


def standard_words(words: list[str]) -> list[str]:
    return " ".join(map(standard, words)).split()


def name_words(name: str) -> list[str]:
    """The standard words of a name, without those such as "Program" that say only what kind it is."""
    return [word for word in standard_words(plain_words(name)) if word not in KIND_WORDS]


def name_key(name: str) -> str:
    """A key shared by names that differ only in case, spacing, plurals or a word like "Program"."""
    return "".join(name_words(name))


def is_acronym(name: str) -> bool:
    return name.isupper() and " " not in name


def initials(name: str) -> str:
    return "".join(word[0] for word in plain_words(name) if word and word not in JOINING_WORDS)
