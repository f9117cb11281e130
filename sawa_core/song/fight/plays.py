"""Playing an instrument."""

from functools import lru_cache
from typing import Final

from sawa_core.song.effects import dispatch
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import PlayTarget
from sawa_core.song.fight.draft import Draft, Play, PlayedKind
from sawa_core.song.fight.events import Played, Refused
from sawa_core.song.fight.flight import spawn
from sawa_core.song.fight.pieces import Volley
from sawa_core.song.fight.rhythm import judge
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import SlotState, State
from sawa_core.song.measures import BEAT, CELL, nearest_beat, ticks
from sawa_core.song.notes import keyword_set, with_keywords
from sawa_core.song.slots import Slot, Stats
from sawa_core.song.terms import FIGURES, PLAYS

_NOTHING: Final = Draft()
# Most plays repeat an earlier one, and a frozen dataclass is slow to make.
_played_kind: Final = lru_cache(maxsize=1024)(PlayedKind)


def press_play(state: State, slot: int) -> None:
    slots, timing, now = state.player.slots, state.setup.timing, state.time
    if slot >= len(slots):
        state.events.append(Refused(now, PLAYS[slot], "empty_slot"))
    elif now < slots[slot].ready_at:
        slots[slot] = slots[slot]._replace(pressed_at=now)
        state.events.append(Refused(now, PLAYS[slot], "cooldown"))
    else:
        judgement = judge(state, now, mashing=now - slots[slot].pressed_at < timing.mash)
        state.events.append(Played(now, slot, judgement))
        _play(state, slot, judgement.on_beat)


def _play(state: State, slot: int, on_beat: bool) -> None:
    held = state.setup.slots[slot]
    draft, promised = _draft(held), state.next_play
    if was_promised := promised != _NOTHING:
        state.next_play = Draft()
    waiting = dispatch.fire(state, "play", held.id, slot=slot, on_beat=on_beat, draft=draft)
    if was_promised:
        _add(draft, promised)
    play = _clamp(state.setup, slot, draft)
    ready_at = (nearest_beat(state.time) + play.cooldown) * BEAT - state.setup.timing.window
    idle = state.player.slots[slot].idle
    state.player.slots[slot] = SlotState(state.time, ready_at, state.time, idle)
    send(state, play)
    for occasion, action in waiting:
        occasion.play = play
        dispatch.perform(occasion, action)
    state.player.slots[slot] = state.player.slots[slot].idling(True)


def usual_play(setup: Setup, slot: int) -> Play:
    """A slot's stats with every change that has no condition, for showing to the player."""
    played = setup.slots[slot]
    occasion = Occasion(State(setup), played.id, slot=slot, draft=_draft(played))
    for held in setup.effects.get("play", ()):
        heard = held.slot in (None, slot) or held.effect.trigger == "always"
        for action in held.effect.actions if heard and not held.effect.conditions else ():
            if PlayTarget("this") in action.arguments.values() and not action.word.order:
                occasion.do(action)
    return _clamp(setup, slot, occasion.find(PlayTarget("this"))[0])


def _draft(held: Slot) -> Draft:
    (_, instrument, boost), stats = held, held.stats
    return Draft(
        rank=stats.rank,
        count=stats.notes,
        cooldown=stats.cooldown,
        keywords=keyword_set(instrument.keywords + boost.keywords),
        earworm=instrument.earworm + boost.earworm,
        silence=ticks(instrument.silence),
        accompaniment=instrument.accompaniment,
    )


def _add(draft: Draft, more: Draft) -> None:
    for trait in more.stripped:
        draft.strip(trait)
    draft.rank += more.rank
    draft.count += more.count
    draft.cooldown += more.cooldown
    draft.keywords = with_keywords(draft.keywords, more.keywords)
    draft.earworm += more.earworm
    draft.silence = max(draft.silence, more.silence)
    draft.accompaniment += tuple(
        each for each in more.accompaniment if each not in draft.accompaniment
    )
    draft.changed_by += tuple(each for each in more.changed_by if each not in draft.changed_by)


def _clamp(setup: Setup, slot: int, draft: Draft) -> Play:
    source, instrument, _ = setup.slots[slot]
    stats = Stats(draft.rank, draft.count, draft.cooldown).clamped(setup.rules, instrument)
    kind = _played_kind(
        figure=FIGURES[stats.rank],
        keywords=tuple(sorted(draft.keywords)),
        earworm=draft.earworm,
        silence=draft.silence / BEAT,
        accompaniment=draft.accompaniment,
        changed_by=draft.changed_by,
    )
    one_row = instrument.placement == "sequence"
    lanes = instrument.lanes or ((0,) if one_row else setup.rules.spread_lanes)
    return Play(source, kind, stats.notes, stats.cooldown, lanes)


def send(state: State, play: Play) -> None:
    for number, sent in enumerate(range(0, play.notes, len(play.lanes))):
        time = state.time + number * state.setup.timing.volley
        volley = Volley(time, play.source, play.kind, play.lanes[: play.notes - sent])
        if number:
            state.enqueue(state.volleys, volley, "volleys waiting")
        else:
            fire(state, volley)


def fire(state: State, volley: Volley) -> None:
    column, row = state.player.column + 1, state.player.row
    for lane in volley.lanes:
        spawn(state, "player", volley.source, volley.kind, row + lane, column * CELL)


def shift_cooldown(state: State, slot: int, change: int | None) -> None:
    """None makes the slot ready. A slot that is ready is delayed from the nearest beat."""
    before, now = state.player.slots[slot], state.time
    if change is None:
        after = before._replace(ready_at=min(before.ready_at, now))
    elif change > 0 and before.ready_at <= now:
        ready_at = nearest_beat(now) * BEAT + change - state.setup.timing.window
        after = before._replace(played_at=now, ready_at=ready_at)
    else:
        after = before._replace(ready_at=before.ready_at + change)
    state.player.slots[slot] = after
