"""A `Bound`: one side of a figure, as in "visibility of 500 m or less"."""

import re
from dataclasses import dataclass
from typing import Self

from weather_agent.weather.quantities import BY_COLUMN, QUANTITIES, Quantity

WRITTEN = r"([^<>]+?) ?([<>])=? ?(-?\d{1,6}(?:\.\d+)?) ?(.*)"


@dataclass(frozen=True)
class Bound:
    quantity: Quantity
    above: bool  # at `threshold` or above it; else at it or below
    threshold: float
    # A person's figure has the unit that they named, or "" for their usual one. Our own thresholds
    # are metric, and have None.
    unit: str | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read "humidity < 60" or "visibility >= 500 m". Raises `ValueError` with what to write."""
        if not (match := re.fullmatch(WRITTEN, " ".join(text.lower().split()))):
            raise ValueError(f"write {text[:40]!r} like 'humidity < 60' or 'visibility > 500 m'")
        name, sign, figure, spelling = match.groups()
        named = (row for row in QUANTITIES if re.fullmatch(row.pattern, name))
        if not (quantity := BY_COLUMN.get(name.replace(" ", "_")) or next(named, None)):
            raise ValueError(f"{name[:40]!r} is none of {', '.join(BY_COLUMN)}")
        spelled = (unit.symbol for unit in quantity.units if re.fullmatch(unit.spellings, spelling))
        unit = next(spelled, "")
        if spelling and not unit:
            known = ", ".join(unit.symbol for unit in quantity.units) or "no unit"
            raise ValueError(f"{quantity.column} takes {known}, not {spelling[:40]!r}")
        return cls(quantity, sign == ">", float(figure), unit)

    def __str__(self) -> str:
        """The form that `parse` reads."""
        sign = ">=" if self.above else "<="
        figure = f"{self.threshold:.4f}".rstrip("0").rstrip(".")
        return f"{self.quantity.column} {sign} {figure} {self.unit or ''}".strip()

    def excess(self, value: float) -> float:
        """How far a value in the bound's unit is on the wrong side; 0 if it meets the bound."""
        return max(0.0, self.threshold - value if self.above else value - self.threshold)
