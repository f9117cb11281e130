"""Random inputs for any game, through the kit's protocol alone."""

from sawa_core import Input, Turns
from sawa_core.kit.turns import legal_moves
from sawa_lab import Replay
from sawa_lab.games import Setup
from sawa_lab.song.matches import match
from sawa_lab.validation import as_tables


def is_held(state, action, seat):
    return isinstance(state.actions, dict) and state.is_held(action, seat)


def play_at_random(state, dice, count=5000, gap=900):
    """In every seat. Returns the inputs and the events."""
    inputs, events = [], []
    while not state.over and len(inputs) < count:
        if isinstance(state, Turns):
            seat, action = state.to_move, dice.choice(legal_moves(state))
        else:
            seat, action = dice.choice(state.seats), dice.choice(state.actions)
            action = ("release", action) if is_held(state, action, seat) else action
        inputs.append(Input(state.time + 1 + dice.below(gap), seat, action))
        state.act(inputs[-1])
        events += state.advance(inputs[-1].time)
    return inputs, events


def recordable_setup(design, seed, **options):
    """Sawa's Song records a fight at a time."""
    if design.game.name != "song":
        return design.game.setup(design.content, seed, options)
    song = design.content
    rival, player_class = (list(each)[seed % len(each)] for each in (song.rivals, song.classes))
    return Setup(0, {"scenario": as_tables(match(song, rival, None, None, player_class, seed))})


def record(design, setup, inputs, until):
    return (design.game.replay_class or Replay).of(design, setup, inputs, until)
