"""What a bot plays for each seed, and the row of figures that it gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sawa_core.kit.bots import Bot
from sawa_core.kit.schema import suggest, unknown
from sawa_core.song import Scenario, Song
from sawa_core.song.bots.bot import begin_run, play_fight, play_run
from sawa_core.song.bots.builds import sample_build
from sawa_core.song.fight import esteem
from sawa_core.song.measures import BEAT
from sawa_core.song.outcome import outcome
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import winnings
from sawa_core.song.run.tour import Performance, outcome_of
from sawa_lab.balance.trials import Trial
from sawa_lab.design import Design
from sawa_lab.errors import InputError, refuse
from sawa_lab.games import Row, check_keys
from sawa_lab.song.forks import granted
from sawa_lab.song.matches import LOADOUT, check_run, match
from sawa_lab.song.replays import FightReplay, InRun
from sawa_lab.song.scenarios import continued

Staged = tuple[Design[Song], Scenario]

Columns = Callable[[Performance], Mapping[str, Any]]


def trial_for(design: Design[Song], **what: Any) -> Trial:
    """Whole runs, unless `of="fights"` or a set rival or gear says otherwise."""
    song = design.content
    check_keys(what, ("of", "rival", *LOADOUT, "columns", "encore"), "simulate")
    columns, rival, player_class = map(what.get, ("columns", "rival", "player_class"))
    encore = what.get("encore", 0)
    if type(encore) is not int or not 0 <= encore <= len(song.encores):
        raise InputError(f"simulate: encore: Found {encore!r}. Write 0 to {len(song.encores)}.")
    geared = any(what.get(key) is not None for key in ("instruments", "artifacts"))
    kind = what.get("of") or ("fights" if rival or geared else "runs")
    if kind not in ("runs", "fights"):
        raise InputError(
            f"simulate: of: {kind!r} is not known. {suggest(kind, ('runs', 'fights'))}"
        )
    if kind == "fights" and encore:
        raise InputError("simulate: encore: It is for whole runs. Drop it, or the rival and gear.")
    if kind == "fights" and (geared or player_class or "of" not in what):
        return SetFights(
            match(song, rival, **{key: what[key] for key in LOADOUT if key in what}), columns
        )
    check_run(song)
    if kind == "fights":
        refuse(
            unknown(("rival",), "rival", rival, song.rivals) if rival else (), lambda _: "simulate"
        )
        return SampledFights(rival, columns=columns)
    if rival or geared:
        raise InputError("simulate: A whole run has no set rival or gear. Drop them, or `of`.")
    if player_class:
        refuse(
            unknown(("player_class",), "class", player_class, song.classes), lambda _: "simulate"
        )
    return Runs(player_class, columns, encore)


def fight_row(played: Performance, columns: Columns | None) -> Row:
    fight, player = played.fight, played.fight.player
    beats, setup = max(1, fight.time // BEAT), fight.setup
    won = esteem.winning(fight)
    # Under drain the totals are what is left, so the lead is counted from where they began.
    lead = player.esteem - fight.rival.esteem
    if setup.rules.scoring == "drain":
        lead -= setup.player_start.esteem - setup.rival_start.esteem
    row = {
        "rival": setup.rival_id,
        "won": won,
        "marks": esteem.marks(fight),
        "advantage": float(esteem.advantage(fight)),
        "esteem": player.esteem,
        "rival_esteem": fight.rival.esteem,
        "lead": lead / beats,
        "hits_taken": player.hits_taken,
        "on_beat": player.on_beat / max(1, player.presses),
        "shells": winnings(fight) if won else 0,
        "beats": beats,
        "instruments": " ".join(slot.id for slot in setup.slots),
        "artifacts": " ".join(setup.artifacts),
    }
    own = columns(played) if columns else {}
    for name in own.keys() & {*row, "seed", "fight"}:
        raise InputError(f"columns: There is a column {name!r} already. Name yours otherwise.")
    return {**row, **own}


def recorded(design: Design[Song], played: Performance, run: InRun | None = None) -> FightReplay:
    scenario = continued(played.scenario, played.inputs, played.fight.time)
    return FightReplay.of_fight(design, scenario, played.events, outcome(played.fight), run)


@dataclass(frozen=True)
class Runs:
    player_class: str | None = None
    columns: Columns | None = None
    encore: int = 0

    def cost(self, content: Song) -> float:
        return sum(
            content.rivals[each.boss].song_beats * (each.fights + 1)
            for each in content.leagues.values()
        )

    def play(self, content: Song, bot: Bot, seed: int) -> Row:
        run = begin_run(content, seed, bot, self.player_class, self.encore)
        fights, held = [], set[str]()
        for before, played, after in play_run(content, run, bot, listening=bool(self.columns)):
            fights.append({"fight": len(after.bouts), **fight_row(played, self.columns)})
            held |= {*(each.id for each in before.instruments), *before.artifacts}
            run = after
        return {
            "seed": seed,
            **outcome_of(run),
            "beats": sum(each["beats"] for each in fights),
            "ever_held": " ".join(sorted(held)),
            "fights": fights,
        }

    def replay(self, design: Design[Song], bot: Bot, seed: int, fight: int) -> FightReplay:
        song = design.content
        run = begin_run(song, seed, bot, self.player_class, self.encore)
        played = list(play_run(song, run, bot))
        return recorded(design, played[fight if fight < 0 else fight - 1][1])

    def replays(self, design: Design[Song], bot: Bot, seed: int) -> list[FightReplay]:
        """What a person who played so would send."""
        fights = play_run(design.content, begin_run(design.content, seed, bot), bot)
        return [recorded(design, played, InRun.of(run)) for run, played, _ in fights]


class _Fights:
    columns: Columns | None

    def scenario_for(self, content: Song, bot: Bot, seed: int) -> Scenario:
        raise NotImplementedError

    def play(self, content: Song, bot: Bot, seed: int) -> Row:
        scenario = self.scenario_for(content, bot, seed)
        played = play_fight(content, scenario, bot, listening=bool(self.columns))
        return {"seed": seed, **fight_row(played, self.columns)}

    def replay(self, design: Design[Song], bot: Bot, seed: int, fight: int) -> FightReplay:
        song = design.content
        return recorded(design, play_fight(song, self.scenario_for(song, bot, seed), bot))


@dataclass(frozen=True)
class SetFights(_Fights):
    """One set-up, on each seed."""

    scenario: Scenario
    columns: Columns | None = None

    def cost(self, content: Song) -> float:
        return self.scenario.beats

    def scenario_for(self, content: Song, bot: Bot, seed: int) -> Scenario:
        return replace(self.scenario, seed=seed)


@dataclass(frozen=True)
class SampledFights(_Fights):
    """The next fight of a build from midway through a run, with `forced` in it if that is given."""

    rival: str | None = None
    forced: str | None = None
    first_marks: int | None = None
    columns: Columns | None = None

    def cost(self, content: Song) -> float:
        return max(rival.song_beats for rival in content.rivals.values())

    def scenario_for(self, content: Song, bot: Bot, seed: int) -> Scenario:
        run = sample_build(content, seed, bot, self.rival, self.first_marks)
        return next_fight(content, (self.forced and granted(content, run, self.forced)) or run)
