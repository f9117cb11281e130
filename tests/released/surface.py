"""The public surface, a line for each thing. `python -m tests.released.surface` pins it."""

import ast
import inspect
import pkgutil
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

import typer.main

from sawa_core import Timeline, Turns
from sawa_core.kit.state import State
from sawa_core.kit.streams import Stream
from sawa_lab import Game
from sawa_lab.answers.balance import Balance
from sawa_lab.answers.worth import Worth
from sawa_lab.balance.charts import Finding
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import Comparison
from sawa_lab.balance.sweeps import Sweep
from sawa_lab.balance.tuning import Tuning
from sawa_lab.cli import app
from sawa_lab.content.checking import Report
from sawa_lab.playtests import Playtest
from sawa_lab.song.builds.telling import Builds
from sawa_widgets.bench.widget import Workbench
from sawa_widgets.explorer import Explorer
from sawa_widgets.generic.painter import GamePainter
from sawa_widgets.jupyter.widget import StageWidget
from sawa_widgets.song.sandbox.widget import Sandbox
from sawa_widgets.stage.painter import Painter

PINNED = Path(__file__).with_name("surface.txt")
PACKAGES = ("sawa_core", "sawa_lab", "sawa_widgets")
# Nobody imports these, but public functions hand them over.
HANDED_OVER = (Comparison, Estimate, Finding, Painter, Report, Results, Stream, Sweep, Tuning)
HANDED_OVER += (Balance, Builds, GamePainter, Playtest, Worth)
WIDGETS = (Explorer, Sandbox, StageWidget, Workbench)


def modules():
    for name in PACKAGES:
        yield (package := import_module(name))
        for found in pkgutil.walk_packages(package.__path__, f"{name}."):
            if not found.name.endswith("__main__"):
                yield import_module(found.name)


def spelled(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def members(kind):
    """Its own, and those of its bases that are Sawa's. A library's are the library's to keep."""
    ours = (base for base in kind.__mro__[1:] if base.__module__.partition(".")[0] in PACKAGES)
    return {key for each in (kind, *ours) for key in vars(each)}


def described(name, thing):
    yield name + spelled(thing) if inspect.isfunction(thing) or thing is Game else name
    if inspect.isclass(thing) and thing is not Game:  # Only how to make one is promised.
        data = [each.name for each in fields(thing)] if is_dataclass(thing) else []
        makers = (each for each in thing.__mro__ if each in (Results, State, Timeline, Turns))
        begun = "".join(inspect.getsource(each.__init__) for each in makers)
        for key in {*members(thing), *data, *re.findall(r"self\.(\w+)", begun)}:
            if not key.startswith("_"):
                yield from described(f"{name}.{key}", getattr(thing, key, None))


def commands(name, command):
    words = (
        "/".join(each.opts) if each.param_type_name == "option" else each.name.upper()
        for each in command.params
    )
    yield " ".join((name, *words))
    for key, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {key}", inner)


def is_kept(pinned, offered):
    """A function may gain optional arguments at its end, and a command may gain flags."""
    name = pinned.partition("(")[0]
    return pinned in offered or any(
        _extends(pinned, each) if "(" in pinned else each.startswith(f"{pinned} --")
        for each in offered
        if each.startswith(name)
    )


def _extends(old, new):
    (name, _, was), (other, _, now) = old.partition("("), new.partition("(")
    if name != other or not now:
        return False
    was, now = (ast.parse(f"def f({each}: ...").body[0].args for each in (was, now))
    before, after = _parameters(was), _parameters(now)
    in_order = [each.arg for each in now.args[: len(was.args)]] == [each.arg for each in was.args]
    kept = all(name in after and default in (None, after[name]) for name, default in before.items())
    return in_order and kept and None not in [after[name] for name in after.keys() - before.keys()]


def _parameters(arguments):
    """The default of each by name, as text. One that is required has None."""
    defaults = [None] * (len(arguments.args) - len(arguments.defaults)) + arguments.defaults
    pairs = zip(
        arguments.args + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True
    )
    starred = {key: "" for key in ("vararg", "kwarg") if getattr(arguments, key)}
    return {each.arg: default and ast.unparse(default) for each, default in pairs} | starred


def surface():
    lines = list(commands("sawa", typer.main.get_command(app)))
    for module in modules():
        for name in vars(module).get("__all__", ()):
            lines += described(f"{module.__name__}.{name}", getattr(module, name))
    for kind in (*HANDED_OVER, *WIDGETS):
        lines += described(kind.__name__.removesuffix("Widget"), kind)
    return sorted(lines)


if __name__ == "__main__":
    # It only adds, so that a name that has been lost cannot be unpinned by running this.
    pinned = {*PINNED.read_text("utf-8").splitlines(), *surface()}
    PINNED.write_text("\n".join(sorted(pinned)) + "\n", encoding="utf-8")
