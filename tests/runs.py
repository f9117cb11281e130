"""Runs brought to any point without playing their songs."""

from dataclasses import replace

from sawa_core.song import Fight
from sawa_core.song.measures import BEAT
from sawa_core.song.run.choices import Choice, choices, choose, new_run
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_core.song.run.state import Equipped, Offer, Spoils

# The player's esteem and the rival's, in multiples of the rival's par.
LOSS, NO_MARKS, ONE_MARK, TWO_MARKS = (1, 3), (11, 9), (3, 1), (9, 1)


def fought(song, run, result=TWO_MARKS):
    """Its next fight, cut to a beat and started at the given totals."""
    scenario = replace(next_fight(song, run), song_beats=1)
    fight = Fight(scenario.setup(song))
    fight.player.esteem, fight.rival.esteem = (each * fight.setup.rival.par for each in result)
    fight.advance(BEAT)
    return after_fight(song, run, fight)


def started(song, seed=1, **changes):
    run = new_run(song, seed, "class")
    return replace(choose(song, run, choices(song, run)[0]), **changes)


def after_wins(song, wins, seed=1, **changes):
    run = started(song, seed, **changes)
    for _ in range(wins):
        run = replace(fought(song, run), spoils=None)
    return run


def holding(*instruments):
    return tuple(each if isinstance(each, Equipped) else Equipped(each) for each in instruments)


def offered(song, kind, stock=None, seed=1, **changes):
    """A run that has just opened a reward of this kind."""
    run = replace(after_wins(song, 1, seed), **changes)
    genre = song.instruments[run.instruments[0].id].genre
    spoils = Spoils(offers=(Offer(kind, stock=stock),), genre=genre)
    return choose(song, replace(run, spoils=spoils), Choice("open", kind))


def random_play(song, seed, random, start=None, results=(NO_MARKS, ONE_MARK, TWO_MARKS)):
    """Every state of a run in which choices and results are drawn at random."""
    run = new_run(song, seed, start)
    yield run
    while not run.over:
        options = choices(song, run)
        # Leaving is made rare, or most rewards would never be opened.
        weights = [1 if each.verb in ("leave", "close") else 3 for each in options]
        if options:
            run = choose(song, run, random.choices(options, weights)[0])
        else:
            run = fought(song, run, random.choice(results))
        yield run
