"""Arms on their way to a worker, with the designer's modules as this process has them.

A worker runs those modules from the source that it is sent, and never from its own disk or from
an earlier simulation. It then takes over whatever values in them differ here.
"""

import pickle
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import reduce
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from threading import RLock
from typing import Any, ClassVar, Final
from uuid import uuid4

import cloudpickle

from sawa_lab.balance import imports, sources
from sawa_lab.balance.freshness import Fresh, parts_of, rules_digests
from sawa_lab.balance.survey import Slot, Survey, slots_of
from sawa_lab.errors import InputError

_RESTART: Final = "Restart the kernel, and the cluster's workers if there are any."

# A worker that is a thread of the sender plays the sender's own objects.
_sent_from_here: Final[dict[str, Fresh]] = {}
# A worker's threads share its modules, and may be given batches of different simulations.
_one_at_a_time: Final = RLock()


@dataclass(frozen=True)
class _Code:
    id: str
    files: dict[str, tuple[Path, bytes]]
    values: dict[Slot, tuple[bytes, bytes | None]]  # A digest, and a pickle if there can be one.
    rules: dict[str, bytes]


@dataclass(frozen=True)
class Parcel:
    code: _Code
    games: bytes
    arms: dict[int, bytes]

    def only(self, wanted: Iterable[int]) -> "Parcel":
        return replace(self, arms={index: self.arms[index] for index in wanted})

    @contextmanager
    def opened(self) -> Iterator[dict[int, tuple[Any, ...]]]:
        if here := _sent_from_here.get(self.code.id):
            yield {index: parts_of(here.arms[index]) for index in self.arms}
            return
        with _one_at_a_time:
            if _Sent.installed != self.code.id:
                _install(self.code, self.games)
            # Content learns as it is played, so it is kept from one batch to the next.
            for index in self.arms.keys() - _Sent.arms.keys():
                _Sent.arms[index] = pickle.loads(self.arms[index])
            yield _Sent.arms


@contextmanager
def packed(fresh: Fresh) -> Iterator[Parcel]:
    survey = fresh.survey
    code = _Code(
        uuid4().hex,
        {name: (path, imports.read(path) or b"") for name, path in survey.own.items()},
        {
            slot: (survey.slots[slot], _pickled_if_possible(value))
            for name in survey.own
            for slot, value in slots_of(name)
        },
        fresh.rules,
    )
    try:
        games = cloudpickle.dumps([arm.design.game for arm in fresh.arms])
        # A fresh copy leaves behind what the content has cached, which is slow to send.
        arms = [
            cloudpickle.dumps((game, replace(content), *rest))
            for game, content, *rest in map(parts_of, fresh.arms)
        ]
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"simulate: Something that is played cannot go to a worker ({error}). Pass jobs=1."
        ) from None
    _sent_from_here[code.id] = fresh
    try:
        yield Parcel(code, games, dict(enumerate(arms)))
    finally:
        del _sent_from_here[code.id]


def _pickled_if_possible(value: object) -> bytes | None:
    try:
        return bytes(cloudpickle.dumps(value))
    except Exception:  # There is no one error for it.
        return None


class _SentLoader(sources.Loader):
    def get_data(self, path: str) -> bytes:
        file, source = _Sent.files[self.name]
        return source if Path(path) == file else super().get_data(path)


class _Sent:
    """Finds the modules that came with the simulation."""

    installed: ClassVar[str] = ""
    files: ClassVar[dict[str, tuple[Path, bytes]]] = {}
    arms: ClassVar[dict[int, tuple[Any, ...]]] = {}

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in cls.files:
            return None
        file = str(cls.files[name][0])
        return spec_from_file_location(name, file, loader=_SentLoader(name, file))


def _install(code: _Code, games: bytes) -> None:
    _Sent.installed, _Sent.arms = "", {}
    sources.record_the_rest()
    for name in {*sources.own_modules(), *_Sent.files, *code.files}:
        sys.modules.pop(name, None)
        sources.loaded.pop(name, None)
    # Otherwise a class from a cell would keep its bases from the modules that were just dropped.
    cloudpickle.cloudpickle._DYNAMIC_CLASS_TRACKER_BY_ID.clear()
    invalidate_caches()
    _Sent.files = code.files
    if _Sent not in sys.meta_path:
        sys.meta_path.insert(0, _Sent)
    pickle.loads(games)
    for package, digest in rules_digests(code.rules, _RESTART).items():
        if digest != code.rules[package]:
            raise InputError(f"{package}: A worker has another version of it. {_RESTART}")
    for name in dict.fromkeys(slot[0] for slot in code.values):
        import_module(name)
    for slot, (digest, value) in code.values.items():
        _take_over(slot, digest, value)
    _Sent.installed = code.id


def _take_over(slot: Slot, digest: bytes, value: bytes | None) -> None:
    name, *owners, key = slot
    owner = reduce(getattr, owners, sys.modules[name])
    if key in vars(owner) and Survey().digest(vars(owner)[key]) == digest:
        return
    if value is None:
        place = f"{_Sent.files[name][0]}: {'.'.join(slot[1:])}"
        raise InputError(f"{place}: Its value cannot go to a worker. Pass jobs=1.")
    setattr(owner, key, pickle.loads(value))
