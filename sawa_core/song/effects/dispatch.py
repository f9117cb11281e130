"""Setting off the effects that wait for a trigger."""

from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Held, Phrase
from sawa_core.song.fight.events import EffectApplied
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.runaway import endless, overworked
from sawa_core.song.fight.state import State

Waiting = list[tuple[Held, Phrase]]


def fire(state: State, trigger: str, on_beat: bool = False) -> None:
    if trigger in state.setup.effects and (heard := state.setup.hearers(trigger, "")):
        now = Occasion(state)
        now.on_beat = on_beat
        apply(now, heard)
    if tricks := state.tricks.get(trigger):
        now = Occasion(state)
        now.on_beat = on_beat
        apply(now, tricks)


def fire_for_note(state: State, trigger: str, note: Note, other: Note | None = None) -> None:
    if trigger in state.setup.effects and (heard := state.setup.hearers(trigger, note.source)):
        now = Occasion(state)
        now.note, now.other_note = note, other
        apply(now, heard)
    if tricks := state.tricks.get(trigger):
        now = Occasion(state)
        now.note, now.other_note = (note, None) if other is None else (other, note)
        apply(now, tricks)


def apply(now: Occasion, heard: list[Held]) -> Waiting:
    """In a play, this returns the actions that must wait until its notes have left."""
    state, slot = now.fight, now.slot
    waiting: Waiting = []
    for held in heard:
        turn_to(now, held, slot)
        for check in held.effect.checks:
            if not check.run(now, check):
                break
        else:
            if state.listening:
                state.events.append(EffectApplied(state.time, held.source, held.effect))
            for action in held.effect.actions:
                if action.waits and now.draft is not None:
                    waiting.append((held, action))
                else:
                    perform(now, action)
    return waiting


def turn_to(now: Occasion, held: Held, played_slot: int | None) -> None:
    """Make the moment that of one effect."""
    now.source, now.key, now.side = held.source, held.key, held.side
    now.slot = played_slot if held.slot is None else held.slot


def perform(now: Occasion, action: Phrase) -> None:
    """Every action goes through here, so that no chain of them can run for ever."""
    state, setup = now.fight, now.fight.setup
    state.chain.append((now.source, action.text))
    state.performed.append(now.source)
    if len(state.chain) > setup.most_depth:
        raise endless(state.time, setup.most_depth, state.chain)
    if len(state.performed) > setup.most_actions:
        raise overworked(state.time, setup.most_actions, state.performed)
    action.run(now, action)
    state.chain.pop()
