"""The `sawa` command. It imports nothing slow until it has taken charge of signals."""

import sys
from typing import Any

from sawa_lab import signals


def main() -> None:
    # Another program that calls this keeps its own signals.
    if getattr(sys.modules["__main__"], "main", None) is main:
        signals.end_at_once()

    from sawa_lab.cli.commands import app
    from sawa_lab.cli.common import PROGRAM
    from sawa_lab.hosts.ending import clean_ending
    from sawa_lab.hosts.quick_start import skip_iri_grammar

    skip_iri_grammar()
    with clean_ending():
        app(prog_name=PROGRAM)


def __getattr__(name: str) -> Any:
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from sawa_lab.cli.commands import app

    return app
