"""Playing an instrument."""

from math import ceil

from sawa_core.song.effects import dispatch
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import PlayTarget
from sawa_core.song.fight.draft import Draft, Play
from sawa_core.song.fight.events import Played
from sawa_core.song.fight.flight import spawn
from sawa_core.song.fight.pieces import Volley
from sawa_core.song.fight.rhythm import judge, judgement, refuse
from sawa_core.song.fight.setup import Printed, Setup
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, CELL, nearest_beat
from sawa_core.song.notes import with_keywords
from sawa_core.song.terms import PLAYS


def press_play(state: State, number: int) -> None:
    if number >= len(state.player.slots):
        return refuse(state, PLAYS[number], "empty_slot")
    slot, now = state.player.slots[number], state.time
    mashing, slot.pressed_at = now - slot.pressed_at < state.setup.timing.mash, now
    if now < slot.ready_at:
        return refuse(state, PLAYS[number], "cooldown")
    on_beat = judge(state, now, mashing)
    if state.listening:
        state.events.append(Played(now, number, judgement(state, now, mashing)))
    return _play(state, number, on_beat)


def _play(state: State, number: int, on_beat: bool) -> None:
    setup, slot, printed = state.setup, state.player.slots[number], state.setup.printed[number]
    draft, promised, now = printed.draft.clone(), state.next_play, Occasion(state)
    state.next_play = None
    now.slot, now.on_beat, now.draft = number, on_beat, draft
    waiting = dispatch.apply(now, setup.hearers("play", printed.id))
    if tricks := state.tricks.get("play"):
        waiting += dispatch.apply(now, tricks)
    if promised is not None:
        _add(draft, promised)
    now.play = play = _clamped(setup, printed, draft)
    slot.played_at = state.time
    slot.ready_at = ceil((nearest_beat(state.time) + draft.cooldown) * BEAT) - setup.timing.window
    send(state, play)
    for held, action in waiting:
        dispatch.turn_to(now, held, number)
        dispatch.perform(now, action)
    slot.idle = True


def usual_play(setup: Setup, number: int) -> Draft:
    """A slot's stats with every change that has no condition, for showing to the player."""
    printed = setup.printed[number]
    draft, now = printed.draft.clone(), Occasion(State(setup), printed.id)
    now.slot, now.draft = number, draft
    for held in setup.effects.get("play", []):
        heard = held.slot in (None, number) or held.effect.trigger == "always"
        for action in held.effect.actions if heard and not held.effect.conditions else ():
            if PlayTarget("this") in action.arguments.values() and not action.waits:
                action.run(now, action)
    return _clamped(setup, printed, draft).kind


def _add(draft: Draft, more: Draft) -> None:
    for trait in more.stripped:
        draft.strip(trait)
    draft.rank += more.rank
    draft.count += more.count
    draft.cooldown += more.cooldown
    if more.keywords:
        draft.keywords = with_keywords(draft.keywords, more.keywords)
    draft.earworm += more.earworm
    draft.silence = max(draft.silence, more.silence)
    draft.accompaniment = _joined(draft.accompaniment, more.accompaniment)
    draft.changed_by = _joined(draft.changed_by, more.changed_by)


def _joined(some: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return some + tuple([each for each in more if each not in some])


def _clamped(setup: Setup, printed: Printed, draft: Draft) -> Play:
    draft.clamp(setup.top_rank, printed.count)
    return Play(printed.id, draft, printed.lanes)


def send(state: State, play: Play) -> None:
    """Notes that find no lane follow in volleys."""
    time, notes, lanes = state.time, play.kind.count, len(play.lanes)
    let_fly(state, play, notes)
    while (notes := notes - lanes) > 0:
        time += state.setup.timing.volley
        state.enqueue(state.volleys, Volley(time, play, notes), "volleys waiting")


def let_fly(state: State, play: Play, notes: int) -> None:
    x, row = (state.player.column + 1) * CELL, state.player.row
    for index in range(min(notes, len(play.lanes))):
        spawn(state, "player", play.source, play.kind, row + play.lanes[index], x)


def shift_cooldown(state: State, number: int, change: int | None) -> None:
    """None makes the slot ready. A slot that is ready is delayed from the nearest beat."""
    slot, now = state.player.slots[number], state.time
    if change is None:
        slot.ready_at = min(slot.ready_at, now)
    elif change > 0 and slot.ready_at <= now:
        slot.played_at = now
        slot.ready_at = nearest_beat(now) * BEAT + change - state.setup.timing.window
    else:
        slot.ready_at += change
