"""How a bot plays a fight or a run."""

from sawa_core.kit.bots import Bot
from sawa_core.kit.driver import Driver, play_out
from sawa_core.song.bots.player import BeatPlayer, bots_choice
from sawa_core.song.content import Song
from sawa_core.song.fight.fight import Fight
from sawa_core.song.measures import ticks
from sawa_core.song.run.choices import Choice, choices, choose, new_run
from sawa_core.song.run.state import Run
from sawa_core.song.run.tour import Performance, Tour
from sawa_core.song.scenario import Scenario


def play_fight(song: Song, scenario: Scenario, bot: Bot, listening: bool = True) -> Performance:
    fight = Fight(scenario.setup(song), listening)
    driver = Driver(fight, {0: bot}, None, scenario.seed, BeatPlayer)
    return Performance(scenario, fight, driver.advance(ticks(scenario.beats)), driver.inputs)


def begin_run(song: Song, seed: int, bot: Bot, player_class: str | None = None) -> Run:
    """Seeds take the classes in turn, so that each is played as often."""
    run = new_run(song, seed, "class" if player_class else None)
    if run.start == "class":
        names = list(song.classes)
        return choose(song, run, Choice("start", player_class or names[seed % len(names)]))
    return make_choices(song, run, bot)


def make_choices(song: Song, run: Run, bot: Bot) -> Run:
    """All of them, up to the next fight."""
    number = 0
    while options := choices(song, run):
        run = choose(song, run, bots_choice(song, run, bot, options, number := number + 1))
    return run


def play_run(song: Song, run: Run, bot: Bot, listening: bool = True) -> Tour:
    """From that point to its end."""
    play_out(tour := Tour(song, run.seed, run, listening), bot, None, run.seed, BeatPlayer)
    return tour
