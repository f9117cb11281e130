"""A game in progress on disk, for any game: its seed, its players and its inputs so far."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any, Final

from sawa_core.kit.game import Input
from sawa_core.kit.schema import Id, Limits, Line, Record
from sawa_lab.design import Design
from sawa_lab.files import Tables
from sawa_lab.games import Setup
from sawa_lab.replays import Instant, Seed, StoredInputs, in_order, read_inputs, stored_inputs
from sawa_lab.saves import Autosave
from sawa_lab.validation import build

PERSON: Final = "human"  # Among players, any other name is a bot's.


@dataclass(frozen=True, kw_only=True)
class Position(Record):
    """It holds no content: a designer who edits the game wants to go on with the edit."""

    game: Id
    version: Line  # A digest of the rules and content that it was played on.
    seed: Seed
    options: dict[Id, Any]
    players: Annotated[tuple[Line, ...], Limits(max_length=100)]
    inputs: StoredInputs
    until: Instant

    @staticmethod
    def of(
        design: Design[Any],
        setup: Setup,
        players: Iterable[object],
        inputs: Iterable[Input],
        until: int,
    ) -> "Position":
        return Position(
            game=design.game.name,
            version=_version(design),
            seed=setup.seed,
            options=dict(setup.options),
            players=tuple(str(getattr(each, "name", each)) for each in players),
            inputs=stored_inputs(in_order(inputs, until)),
            until=until,
        )

    @property
    def moves(self) -> tuple[Input, ...]:
        return read_inputs(self.inputs)

    def is_of(self, design: Design[Any]) -> bool:
        return self.version == _version(design)

    def tables(self) -> Tables:
        return dict(vars(self))


def _version(design: Design[Any]) -> str:
    held = [design.tables, design.game.rules_version, design.game.code_digest]
    return sha256(json.dumps(held, sort_keys=True).encode()).hexdigest()[:16]


def position_file(design: Design[Any]) -> Autosave[Position]:
    """A tweaked design has a save apart, and so has each folder of one name, such as a build's."""
    name = "tweaked" if design.tweaked else "run"
    if folder := design.game.folder:
        name += f"_{sha256(os.fsencode(folder)).hexdigest()[:8]}"
    return Autosave(design.game.name, name, lambda t, path: build(Position, t, lambda _: path))
