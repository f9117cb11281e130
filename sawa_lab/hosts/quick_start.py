"""Spares Sawa's own processes a slow import that Jupyter brings and never uses."""

import sys


def skip_iri_grammar() -> None:
    """Call it before Jupyter is imported. jsonschema then does without its `iri` format.

    Importing that compiles a grammar, which takes longer than all the rest of a server's start.
    """
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
