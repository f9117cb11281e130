"""A campaign on disk. It carries the content that it is played on, so it outlives any edit."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from sawa_core.kael import Kael
from sawa_core.kael.campaign import Campaign
from sawa_core.kit.schema import Limits, Problem, Record, within
from sawa_lab.design import Design, with_tables
from sawa_lab.errors import refuse
from sawa_lab.files import Tables
from sawa_lab.saves import Autosave
from sawa_lab.validation import as_tables, build, plain

Device = Literal["keys_a", "keys_b", "pad_1", "pad_2", "pad_3", "pad_4", "bot", "empty"]


@dataclass(frozen=True, kw_only=True)
class _Stored(Record):
    game: Literal["kael"]
    campaign: Campaign
    seats: Annotated[tuple[Device, ...], Limits(min_length=4, max_length=4)]
    content: dict[str, Any]

    def problems(self, kael: Kael) -> Iterator[Problem]:
        yield from within(("campaign",), self.campaign.problems(kael))
        people = [each for each in self.seats if each not in ("bot", "empty")]
        if self.seats[0] not in people or len(set(people)) < len(people):
            yield Problem(("seats",), "Give the first a device, and no device to two.")


class Saved(NamedTuple):
    design: Design[Kael]
    campaign: Campaign
    seats: tuple[Device, ...]

    def tables(self) -> Tables:
        stored = {"campaign": as_tables(self.campaign), "seats": list(self.seats)}
        return {"game": "kael", **stored, "content": plain(self.design.tables)}


def campaign_file(today: Design[Kael]) -> Autosave[Saved]:
    def decode(tables: Tables, path: Path) -> Saved:
        stored, design = build(_Stored, tables, lambda _: path), today
        if stored.content != plain(today.tables):
            design = with_tables(today, stored.content, lambda _: f"{path}: content")
        refuse(stored.problems(design.content), lambda _: path)
        return Saved(design, stored.campaign, stored.seats)

    return Autosave(today.game.name, "campaign", decode)
