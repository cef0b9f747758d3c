"""Results beside their targets, as a Markdown table."""

from dataclasses import dataclass

HEADER = ("Measure", "Stock", "Display", "Ratio", "Target", "Result")


@dataclass(frozen=True)
class Row:
    measure: str
    unit: str
    stock: float | None
    ours: float
    target: str = ""
    is_missed: bool = False

    def cells(self) -> tuple[str, ...]:
        return (
            self.measure,
            "" if self.stock is None else _amount(self.stock, self.unit),
            _amount(self.ours, self.unit),
            "" if self.stock is None else f"{self.stock / self.ours:.1f}×",
            self.target,
            "missed" if self.is_missed else "met" if self.target else "",
        )


def against_stock(measure: str, unit: str, stock: float, ours: float, *, factor: float) -> Row:
    """A row whose target is to need `factor` times less than stock."""
    return Row(measure, unit, stock, ours, f"≥ {factor:g}×", is_missed=ours * factor > stock)


def against_limit(measure: str, unit: str, ours: float, *, limit: float) -> Row:
    return Row(measure, unit, None, ours, f"≤ {_amount(limit, unit)}", is_missed=ours > limit)


def as_table(rows: list[Row]) -> str:
    lines = [HEADER, *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, tuple("-" * width for width in widths))
    padded = (map(str.ljust, line, widths, strict=True) for line in lines)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)


def _amount(value: float, unit: str) -> str:
    digits = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{digits} {unit}".strip()
