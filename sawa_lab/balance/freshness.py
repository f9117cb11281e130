"""Before any seed is played: bringing the arms up to the code that is on disk, or refusing."""

import hashlib
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Final

from sawa_lab.balance import imports, sources
from sawa_lab.balance.reloading import Versions, reload_edited
from sawa_lab.balance.results import Arm
from sawa_lab.balance.survey import PLAIN, Survey, filled_cells, globals_of, is_remembered
from sawa_lab.content.actions import current_action
from sawa_lab.design import own_actions, with_tables
from sawa_lab.errors import InputError

_AGAIN: Final = "Sawa has loaded the new code, so run again the cell that made it."

_mentioned: Final[set[tuple[Path, bytes | None]]] = set()


@dataclass(frozen=True)
class Fresh:
    arms: list[Arm]
    digests: list[bytes]  # Of each arm's own objects.
    survey: Survey
    rules: dict[str, bytes]  # The digest of each of Sawa's packages that the arms use.


def parts_of(arm: Arm) -> tuple[Any, ...]:
    """The game is first, since unpickling it may install modules that the rest need."""
    return arm.design.game, arm.design.content, arm.bot, arm.trial


def freshened(given: Sequence[Arm]) -> Fresh:
    sources.record_the_rest()
    arms, survey, digests = _surveyed(given)
    while reloaded := reload_edited({*survey.own, *_homes(survey)}):
        _refuse_renamed(survey, reloaded)
        arms, survey, digests = _renewed(arms, survey)
    if (versions := Versions()).edited:
        arms, survey, digests = _renewed(arms, survey)
        _refuse_outdated(survey, versions)
    _mention_other_edits()
    packages = {".".join(name.split(".")[:2]) for name in survey.others if sources.is_sawas(name)}
    rules = rules_digests(packages - set(sources.SAWA), "Restart the kernel to play the new rules.")
    _forget_results(survey, [arm.design.content for arm in arms if own_actions(arm.design)])
    return Fresh(arms, digests, survey, rules)


def rules_digests(packages: Iterable[str], fix: str) -> dict[str, bytes]:
    """Of packages of Sawa's, having checked that what is loaded of them is what is on disk."""
    digests = {}
    for package in sorted(packages):
        for name, each in list(sources.loaded.items()):
            if f"{name}.".startswith(f"{package}."):
                if each.edited or any(old.replaced for old in each.earlier):
                    raise InputError(f"{each.path}: It has changed since it was imported. {fix}")
                _refuse_set_constants(name, each)
        top, _, inner = package.partition(".")
        home = Path(sys.modules[top].__path__[0], inner)
        files = sorted(home.rglob("*.py")) or [home.with_suffix(".py")]
        digests[package] = hashlib.sha256(
            b"\0".join(imports.read(f) or b"" for f in files)
        ).digest()
    return digests


def _refuse_set_constants(name: str, module: sources.Loaded) -> None:
    now = vars(sys.modules[name]) if name.startswith("sawa_core.") and name in sys.modules else {}
    for key, value in module.names.items():
        if type(value) in PLAIN and not key.startswith("__") and now.get(key, value) != value:
            raise InputError(
                f"{module.path}: {key}: It was set from outside, which workers would not see. "
                f"Set it back to {value!r}, or edit the file and restart the kernel."
            )


def _surveyed(given: Sequence[Arm]) -> tuple[list[Arm], Survey, list[bytes]]:
    versions, survey = Versions(), Survey()
    arms = [_with_current_actions(arm, versions) for arm in given]
    digests, known = [], dict[int, bytes]()
    for arm in arms:
        for part in parts_of(arm):
            if id(part) not in known:
                known[id(part)] = survey.digest_alone(part)
        digests.append(b"".join(known[id(part)] for part in parts_of(arm)))
    survey.follow_modules()
    return arms, survey, digests


def _with_current_actions(arm: Arm, versions: Versions) -> Arm:
    design, old = arm.design, own_actions(arm.design)
    new = [versions.latest(current_action(design.workspace_data, design.game, one)) for one in old]
    if all(one is other for one, other in zip(old, new, strict=True)):
        return arm
    return replace(arm, design=with_tables(design, design.tables, lambda _: design.folder, new))


def _copied(survey: Survey) -> list[tuple[str, Any]]:
    """The globals that functions in cells use, which `from ... import` may have put there."""
    functions = (each for each in survey.objects.values() if type(each) is FunctionType)
    in_cells = (each for each in functions if each.__globals__.get("__name__") == "__main__")
    return [pair for each in in_cells for pair in globals_of(each).items()]


def _homes(survey: Survey) -> Iterable[str]:
    """Modules that something surveyed came from, though playing it may not import them."""
    copied = _copied(survey)
    functions = (each for each in survey.objects.values() if type(each) is FunctionType)
    yield from (each.__globals__.get("__name__", "") for each in functions)
    for name, module in sources.own_modules().items():
        for names in (each.names for each in (module, *module.earlier)):
            if any(map(_is_telling, _held(survey, names).values())) or any(
                names.get(key, copied) is value and type(value) in PLAIN for key, value in copied
            ):
                yield name


def _held(survey: Survey, names: dict[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in names.items() if id(v) in survey.objects and not k.startswith("__")}


def _is_telling(value: object) -> bool:
    """Many a module holds the same library, function or class of one, or empty tuple."""
    if isinstance(value, type | FunctionType | BuiltinFunctionType):
        return value.__module__ in sources.loaded and not sources.is_sawas(value.__module__)
    return not (isinstance(value, ModuleType) or (type(value) in (tuple, frozenset) and not value))


def _renewed(arms: list[Arm], survey: Survey) -> tuple[list[Arm], Survey, list[bytes]]:
    """Puts each old object's new version in its place, in whatever holds it."""
    versions = Versions()

    def latest(value: Any) -> Any:
        if type(value) is MethodType and versions.outdated_in(value.__func__):
            owner = versions.latest(value.__self__)
            return getattr(owner, value.__name__, value)
        if type(value) is tuple and any(latest(each) is not each for each in value):
            return tuple(map(latest, value))
        return versions.latest(value)

    def renew(holder: Any, keys: Iterable[Any]) -> bool:
        changed = {key: new for key in keys if (new := latest(holder[key])) is not holder[key]}
        for key, new in changed.items():
            holder[key] = new
        return bool(changed)

    arms = [_with_current_actions(arm, versions) for arm in arms]
    current = [each for each in survey.objects.values() if versions.latest(each) is each]
    for each in current:
        versions.move_to_latest_class(each)
    for each in current:
        if type(each) is FunctionType:
            renew(each.__globals__, globals_of(each))
            for cell in filled_cells(each):
                cell.cell_contents = latest(cell.cell_contents)
        elif type(each) in (list, dict):
            renew(each, list(each) if type(each) is dict else range(len(each)))
        elif not isinstance(each, type | ModuleType):
            names = getattr(each, "__dict__", {})
            if renew(names, list(names)):
                for key in [key for key in names if is_remembered(each, key)]:
                    del names[key]
    return _surveyed([replace(arm, bot=latest(arm.bot)) for arm in arms])


def _refuse_renamed(survey: Survey, reloaded: Iterable[str]) -> None:
    """After `decide = bold` becomes `decide = shy`, `bold` is current and yet may not be meant."""
    versions = Versions()
    for now in (sources.loaded[name] for name in reloaded):
        for key, old in _held(survey, now.earlier[-1].names).items():
            new = now.names.get(key, old)
            if callable(old) and new is not old and not versions.outdated_in(old):
                raise InputError(f"{now.path}: {key}: This uses what it was before. {_AGAIN}")


def _refuse_outdated(survey: Survey, versions: Versions) -> None:
    for each in survey.objects.values():
        if path := versions.outdated_in(each):
            name = getattr(each, "__qualname__", type(each).__name__)
            raise InputError(f"{path}: {name}: This was made before the file changed. {_AGAIN}")
    for key, value in _copied(survey):
        for name, old in versions.edited.items():
            now = sources.loaded[name]
            if any(each.names.get(key, old) is value for each in old):
                new = now.names.get(key, value)
                if Survey().digest(new) != Survey().digest(value):
                    raise InputError(
                        f"{now.path}: {key}: A cell has its old value. Run `from {name} import "
                        f"{key}` again, or rename the cell's if it is another {key}."
                    )


def _mention_other_edits() -> None:
    """A number that a cell took from one leaves no trace."""
    for module in sources.own_modules().values():
        if module.edited and (edit := (module.path, imports.read(module.path))) not in _mentioned:
            _mentioned.add(edit)
            print(
                f"warning: {module.path}: It has changed since it was imported, and none of its "
                "code is played here. If a value here came from it, reload it.",
                file=sys.stderr,
            )


def _forget_results(survey: Survey, with_actions: Sequence[object]) -> None:
    """A function that remembers its results may have them from before a global was set."""
    found = list(survey.objects.values())
    # What a bot has learnt of an instrument depends on a designer's actions.
    for content in with_actions:
        getattr(content, "memory", {}).clear()
    if with_actions:
        core = (each for name, each in sources.loaded.items() if name.startswith("sawa_core."))
        found += [value for each in core for value in each.names.values()]
    for each in found:
        if hasattr(type(each), "cache_clear"):
            home = each.__module__
            if home == "__main__" or home in survey.own or home.startswith("sawa_core."):
                each.cache_clear()
