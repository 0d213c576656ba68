"""Importing this cuts work that no test looks at."""

import gc

from rich.console import Console

# The tests keep large logs alive, which the collector would otherwise walk again and again.
gc.set_threshold(100_000, 50, 100)

# With no display, Inspect still lays out every metric for a silent console, which takes a second a run.
_print = Console.print
Console.print = lambda self, *parts, **options: None if self.quiet else _print(self, *parts, **options)
