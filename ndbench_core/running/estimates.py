"""The calls, tokens and cost of a run, before it is paid for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from ndbench_core.render.formats import number
from ndbench_core.render.terminal import print_table

if TYPE_CHECKING:
    from ndbench_core.running.models import Price


@dataclass(frozen=True)
class Workload:
    name: str
    calls: int
    input_tokens: int
    output_tokens: int
    price: "Price | None"

    @property
    def cost(self) -> float | None:
        if self.price is None:
            return None
        return (self.input_tokens * self.price.input + self.output_tokens * self.price.output) / 1e6


def print_estimate(workloads: Sequence[Workload], assumption: str) -> None:
    costs = [each.cost for each in workloads if each.cost is not None]
    counts = [(each.calls, each.input_tokens, each.output_tokens) for each in workloads]
    rows = [
        [each.name, *(f"{n:,}" for n in row), number(each.cost, 2)]
        for each, row in zip(workloads, counts, strict=True)
    ]
    totals = [f"{sum(column):,}" for column in zip(*counts, strict=True)]
    print_table(
        ["Model", "Calls", "Input tokens", "Output tokens", "Cost"],
        [*rows, ["Total", *totals, number(sum(costs) if costs else None, 2)]],
    )
    click.echo(
        f"\nTokens are estimates: {assumption} Reasoning tokens, retries and batch discounts are not "
        "included."
    )
    if len(costs) < len(workloads):
        click.echo(
            f"{len(workloads) - len(costs)} of {len(workloads)} have no `price`, and are left out of the "
            "cost."
        )
