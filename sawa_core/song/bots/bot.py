"""How a bot plays a fight or a run."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from sawa_core.kit.bots import Bot, Intent, intents_of
from sawa_core.kit.game import Input
from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.streams import Stream
from sawa_core.song.bots.knacks import knack_of
from sawa_core.song.bots.shopping import choose_well
from sawa_core.song.bots.tactics import play_well
from sawa_core.song.bots.view import View
from sawa_core.song.content import Song
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.fight import Fight
from sawa_core.song.measures import BEAT, ms_from_ticks, nearest_beat, ticks, ticks_from_ms
from sawa_core.song.run.choices import Choice, choices, choose, new_run
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_core.song.run.state import Run
from sawa_core.song.scenario import Scenario
from sawa_core.song.terms import STEPS

_LAPSES: Final[tuple[tuple[Intent, ...], ...]] = ((), *((step,) for step in STEPS))
_OFF_BEAT_TICKS: Final = BEAT // 3
_MOST_CHOICES: Final = 500


class OffBeat(Bot):
    """It aims between beats, and never lands on one."""


class Performance(NamedTuple):
    scenario: Scenario
    fight: Fight
    events: list[Event]
    inputs: list[Input]


def play_fight(song: Song, scenario: Scenario, bot: Bot) -> Performance:
    """One decision for each beat, made a reaction time before it."""
    fight = Fight(scenario.setup(song))
    setup, human, end = fight.setup, bot.human, ticks(scenario.beats)
    reaction, tick_ms = (
        ticks_from_ms(human.reaction_ms, setup.rival.bpm),
        ms_from_ticks(1, setup.rival.bpm),
    )
    hands, dice = (Stream.derive(setup.seed, "bot", purpose) for purpose in ("hands", "dice"))
    view = View(fight, tuple(knack_of(song, slot) for slot in setup.slots), dice)
    off_beat = isinstance(bot, OffBeat)
    events: list[Event] = []
    inputs: list[Input] = []
    for due in range(_OFF_BEAT_TICKS * off_beat, end + 1, BEAT):
        events += fight.advance(due - reaction)
        if fight.over:
            break
        view.look(due)
        intents = _intents(bot, view)
        error_ms, lapsed = human.attempt(hands)
        if lapsed:
            intents = Stream.derive(setup.seed, "lapse", due).choice(_LAPSES)
        pressed = due + round(error_ms / tick_ms)
        for intent in intents:
            action, later = (
                (intent, 0) if isinstance(intent, str) else (intent[0], ticks(intent[1]))
            )
            time = max(pressed + later, fight.time + 1)
            given = Input(_off_the_beat(time, setup.timing.window) if off_beat else time, 0, action)
            fight.act(given)
            inputs.append(given)
    events += fight.advance(end)
    return Performance(scenario, fight, events, inputs)


def _intents(bot: Bot, view: View) -> Sequence[Intent]:
    if bot.decide is None:
        return play_well(view)
    return intents_of(bot.name, bot.decide, view, Fight.actions, f"beat {view.beat:.4g}", "beats")


def _off_the_beat(time: int, window: int) -> int:
    beat = nearest_beat(time) * BEAT
    return beat + window + 1 if abs(time - beat) <= window else time


def begin_run(song: Song, seed: int, bot: Bot, player_class: str | None = None) -> Run:
    """Seeds take the classes in turn, so that each is played as often."""
    run = new_run(song, seed, "class" if player_class else None)
    if run.start == "class":
        names = list(song.classes)
        return choose(song, run, Choice("start", player_class or names[seed % len(names)]))
    return make_choices(song, run, bot)


def make_choices(song: Song, run: Run, bot: Bot) -> Run:
    """All of them, up to the next fight."""
    for _ in range(_MOST_CHOICES):
        if not (options := choices(song, run)):
            return run
        if (chosen := (bot.choose or choose_well)(song, run, options)) not in options:
            raise RunawayError(f"The bot {bot.name!r} chose {chosen!r}. Return one of {options}.")
        run = choose(song, run, chosen)
    raise RunawayError(f"The bot {bot.name!r} never leaves the rewards. Let it choose 'leave'.")


def play_run(song: Song, run: Run, bot: Bot) -> Iterator[tuple[Run, Performance, Run]]:
    """Each fight, between the run as it went in and as it came out."""
    while not run.over:
        played = play_fight(song, next_fight(song, run), bot)
        after = after_fight(song, run, played.fight, played.events)
        yield run, played, after
        run = make_choices(song, after, bot)
