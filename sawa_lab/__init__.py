"""The designer's side of Sawa: content files, scenarios and the command line."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sawa_lab.design import Design, load
    from sawa_lab.errors import InputError

__all__ = ["Design", "InputError", "load"]

# Imported on first use, so that `sawa --help` does not wait for pydantic.
_HOMES = {"Design": "design", "load": "design", "InputError": "errors"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
