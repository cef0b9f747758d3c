"""The result of a run, as Markdown."""

from collections import Counter
from dataclasses import dataclass

from .gauges import GAUGES, Reading


@dataclass(frozen=True, kw_only=True)
class Report:
    setting: str
    seconds: float
    done: Counter[str]
    outcomes: Counter[str]
    slowest_s: float
    readings: list[Reading]
    problems: list[str]

    def __str__(self) -> str:
        lines = [
            f"{self.setting}: {self.seconds:.0f} s",
            f"Done: {_listed(self.done)}",
            f"Answers: {_listed(self.outcomes)}. The slowest took {self.slowest_s:.1f} s.",
            "",
            "| Gauge | First quarter | Second | Third | Last | Allowed growth |",
            "| --- | --: | --: | --: | --: | --: |",
        ]
        for gauge in GAUGES:
            figures = (*gauge.quarters(self.readings), gauge.allowance)
            cells = " | ".join(map(_cell, figures))
            lines.append(f"| {gauge.label} | {cells} |")
        return "\n".join([*lines, "", *(self.problems or ["No problems."])])


def _listed(counts: Counter[str]) -> str:
    return "; ".join(f"{count:,} {name}" for name, count in counts.most_common())


def _cell(figure: float | None) -> str:
    return "–" if figure is None else f"{round(figure, 2 if figure < 10 else None):,g}"
