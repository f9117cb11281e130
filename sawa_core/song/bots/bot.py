"""How a bot plays a fight or a run."""

from collections.abc import Iterator

from sawa_core.kit.bots import Bot
from sawa_core.kit.driver import Driver
from sawa_core.song.bots.player import BeatPlayer, bots_choice
from sawa_core.song.content import Song
from sawa_core.song.fight.fight import Fight
from sawa_core.song.measures import ticks
from sawa_core.song.run.choices import Choice, carry_out, choices, choose, new_run
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_core.song.run.state import Run
from sawa_core.song.run.tour import Performance
from sawa_core.song.scenario import Scenario


def play_fight(song: Song, scenario: Scenario, bot: Bot, listening: bool = True) -> Performance:
    fight = Fight(scenario.setup(song), listening)
    driver = Driver(fight, {0: bot}, None, scenario.seed, BeatPlayer)
    return Performance(scenario, fight, driver.advance(ticks(scenario.beats)), driver.inputs)


def begin_run(
    song: Song, seed: int, bot: Bot, player_class: str | None = None, encore: int = 0
) -> Run:
    """Seeds take the classes in turn, so that each is played as often."""
    run = new_run(song, seed, "class" if player_class else None, encore)
    if run.start == "class":
        names = list(song.classes)
        return choose(song, run, Choice("start", player_class or names[seed % len(names)]))
    return make_choices(song, run, bot)


def make_choices(song: Song, run: Run, bot: Bot) -> Run:
    """All of them, up to the next fight."""
    number = 0
    while options := choices(song, run):
        run = carry_out(song, run, bots_choice(song, run, bot, options, number := number + 1))
    return run


def play_run(
    song: Song, run: Run, bot: Bot, listening: bool = True
) -> Iterator[tuple[Run, Performance, Run]]:
    """Each fight from that point to the end, with the run before and after it."""
    while not (run := make_choices(song, run, bot)).over:
        played = play_fight(song, next_fight(song, run), bot, listening)
        yield run, played, (run := after_fight(song, run, played.fight))
