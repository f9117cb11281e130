"""Who a run meets, and the fight that comes next."""

from typing import Any

from sawa_core.kit.streams import Stream
from sawa_core.song.content import Song
from sawa_core.song.memory import remembered
from sawa_core.song.perks import Perks, perks
from sawa_core.song.run.state import Equipped, Fixture, Run
from sawa_core.song.run.upgrades import slot_of
from sawa_core.song.scenario import PlayerSide, RivalSide, Scenario


def draw_bracket(song: Song, seed: int) -> tuple[Fixture, ...]:
    bracket = []
    for name, league in song.leagues.items():
        order = Stream.derive(seed, "rivals", name).shuffled(dict.fromkeys(league.rivals))
        drawn = sorted(order, key=lambda rival: rival != league.opener)[: league.fights]
        bracket += [*(Fixture(name, rival) for rival in drawn), Fixture(name, league.boss, True)]
    return tuple(bracket)


def next_fight(song: Song, run: Run) -> Scenario:
    """The same every time it is asked for, so a fight that was left starts again as it did."""
    rival = run.fixture.rival
    beats = song.rivals[rival].song_beats
    return Scenario(
        beats=beats,
        song_beats=beats,
        seed=Stream.derive(run.seed, "fight", len(run.bouts)).below(2**31),
        rival=RivalSide(id=rival, effects=encore_effects(song, run.encore)),
        player=player_side(song, run.player_class, run.instruments, run.artifacts),
    )


@remembered
def encore_effects(song: Song, encore: int) -> tuple[str, ...]:
    return tuple(line for each in list(song.encores.values())[:encore] for line in each.effects)


def player_side(
    song: Song, player_class: str | None, band: tuple[Equipped, ...], artifacts: tuple[str, ...]
) -> PlayerSide:
    return PlayerSide(
        player_class=player_class,
        instruments=tuple(held.id for held in band),
        upgrades={held.id: slot_of(song, held).boost for held in band if held.upgrade},
        artifacts=artifacts,
    )


def shop_perks(song: Song, run: Run) -> Perks:
    return _shop_perks(song, run.player_class, run.instruments, run.artifacts)


@remembered
def _shop_perks(song: Song, *loadout: Any) -> Perks:
    return perks(Scenario(beats=0, player=player_side(song, *loadout)).setup(song), "shop")
