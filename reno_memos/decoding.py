"""Turns the bytes of a file into text, for memos, drafts, outlines and tables alike."""

from charset_normalizer import from_bytes

from reno_memos.errors import Fault, RenoError

# What editors save English in. Offered every encoding, the library takes a short text for Chinese.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(content: bytes, name: str) -> str:
    """Return the text of a file. Raises RenoError, with `name` in it, if the bytes are not text."""
    text = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if text is None:
        raise RenoError(str(Fault(name, "", "is not a text file", "Save it as plain text in UTF-8.")))
    return str(text)
