"""The length of a text as Twitter counts it."""

import re
import unicodedata

LINK_LENGTH = 23
LINK = r"https?://\S*[^\s.,;:!?)\"']"
# Whether a bare name is a link depends on a long list of endings, so it counts as the longer.
MAYBE_LINK = r"(?<![\w@#.-])(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}\b(?:/\S*)?"
PICTURE = (
    "(?:[\u2600-\u27bf\U0001f000-\U0001faff]|[^\\s\u200d](?=\ufe0f))"
    "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
)
EMOJI = f"[\U0001f1e6-\U0001f1ff]{{2}}|{PICTURE}(?:\u200d{PICTURE})*"
NARROW = "[\u0000-\u10ff\u2000-\u200d\u2010-\u201f\u2032-\u2037]"
PIECE = re.compile(f"(?P<link>{LINK})|(?P<maybe>{MAYBE_LINK})|{EMOJI}|(?P<narrow>{NARROW})|.", re.I)


def tweet_length(text: str) -> int:
    """A link counts 23, a whole emoji 2, a Latin, Greek or Cyrillic letter 1, and most else 2."""

    def weight(piece: re.Match[str]) -> int:
        if piece["maybe"]:
            return max(LINK_LENGTH, len(piece[0]))
        if piece["link"]:
            return LINK_LENGTH
        return 1 if piece["narrow"] else 2

    return sum(map(weight, PIECE.finditer(unicodedata.normalize("NFC", text))))


def shortened(text: str, limit: int) -> str:
    """`text` within `limit`: cut after a sentence if that leaves enough, else after a word."""
    if tweet_length(text) <= limit:
        return text
    start = text[: limit * 4]
    for boundary, ending in ((r"(?<=[.!?])\s", ""), (r"\s", "…"), (r"", "…")):
        for cut in reversed(list(re.finditer(boundary, start))):
            kept = start[: cut.start()].rstrip() + ending
            if limit / 2 <= tweet_length(kept) <= limit:
                return kept
    return "…"
