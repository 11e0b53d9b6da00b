"""Cutting a phrase into the times that it lists, and the times that it rules out."""

import re

from weather_agent.period.words import SHORT_MONTH, WEEKDAY

MOST_ITEMS = 7
DAY = rf"(?:{WEEKDAY}|mon|tues?|weds?|thur?s?|fri|sat|sun)"
DAY_NUMBER = r"(?:the )?\d\d?(?:st|nd|rd|th)?"
DATE = rf"(?P<before>{SHORT_MONTH}) {DAY_NUMBER}|{DAY_NUMBER}(?: of)? (?P<after>{SHORT_MONTH})"
# These words stand between a time and what is left out of it: "this week but not Thursday".
# Some need a comma, for "can I skip tomorrow's watering?" is about tomorrow.
EXCEPT = (
    r"(?:(?:but |and |(?<=[,;(])\s?)?(?:(?:not|without) (?:counting|including)|ignoring|omitting)"
    r"|(?:but |(?<=[,;(])\s?)(?:ignore|skip(?:ping)?|leav(?:e|ing) out)"
    r"|(?:but|and) not|(?<=[,;(])\s?not|except|excluding|(?:apart|aside) from|other than|besides)"
)
OUTSIDE_HOURS = r"outside (?:of )?((?:work|working|business|office) hours)"


def split_exclusion(text: str) -> tuple[str, str]:
    """The words for what is wanted, and those for what is left out of it, which may be none."""
    if outside := re.search(f"(?i){OUTSIDE_HOURS}", text):
        days = text.replace(outside[0], "").strip() or "every day"
        return split_exclusion(f"{days} except {outside[1]}")
    wanted, *unwanted = re.split(rf"(?i){EXCEPT}\b(?: for\b)?", text)
    unwanted = [words.strip(" ,;()") for words in unwanted]
    return (wanted.strip(" ,;("), " and ".join(unwanted)) if any(unwanted) else (text, "")


def items_of(text: str) -> list[str]:
    """The items of a list, each with the words that they share: "Monday or Friday morning"."""
    spaced = re.sub(rf"(?i)({WEEKDAY}) (?={WEEKDAY})", r"\1, ", text)
    items = re.split(r"(?i),? (?:and|or|&|vs|versus) (?:on )?|, ", spaced)
    if re.search(r"\bat \d", items[0]):
        items = [f"at {item}" if item.isdigit() else item for item in items]
    if shared := re.fullmatch(rf"(?i){DAY}( (?!\d+(?:st|nd|rd|th)).+)", items[-1]):
        items = [i + shared[1] if re.fullmatch(f"(?i)(?:on )?{DAY}", i) else i for i in items]
    dates = (re.fullmatch(DATE, item, re.IGNORECASE) for item in items)
    if month := next((date["before"] or date["after"] for date in dates if date), None):
        items = [f"{i} {month}" if re.fullmatch(DAY_NUMBER, i) else i for i in items]
    return items
