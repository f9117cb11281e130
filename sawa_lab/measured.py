"""What takes pydantic or Pillow to work out. A web build has neither, and carries the answers."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Final, TypeVar

_T = TypeVar("_T")

IN_BROWSER: Final = sys.platform == "emscripten"

carried: Final[dict[str, Any]] = {}
_records: Final[list[dict[str, Any]]] = []


def measured(key: str, measure: Callable[[], _T]) -> _T:
    """The result is made of JSON's types."""
    result: _T = carried[key] if key in carried else measure()
    for record in _records:
        record[key] = result
    return result


@contextmanager
def recording() -> Iterator[dict[str, Any]]:
    """Of all that is measured meanwhile, for a build to carry."""
    record: dict[str, Any] = {}
    _records.append(record)
    try:
        yield record
    finally:
        _records.remove(record)
