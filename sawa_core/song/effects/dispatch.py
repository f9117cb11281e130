"""Setting off the effects that wait for a trigger."""

from collections.abc import Iterable
from typing import Any

from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Held, Phrase
from sawa_core.song.effects.triggers import TRIGGERS
from sawa_core.song.fight.events import EffectApplied
from sawa_core.song.fight.runaway import endless, overworked
from sawa_core.song.fight.state import State

Waiting = list[tuple[Occasion, Phrase]]


def fire(state: State, trigger: str, cause: str | None = None, **facts: Any) -> Waiting:
    """`cause` is the source of the play, note or unit; `facts` are fields of the `Occasion`.

    In a play, this returns the actions that must wait until its notes have left.
    """
    held = state.setup.effects.get(trigger)
    if not held:
        return []
    if (heard := state.setup.hearers.get((trigger, cause))) is None:
        heard = state.setup.hearers[trigger, cause] = [
            each
            for each in held
            if each.slot is None or each.source == cause or not TRIGGERS[each.effect.trigger].own
        ]
    return apply(Occasion(state, **facts), heard) if heard else []


def apply(facts: Occasion, held: Iterable[Held]) -> Waiting:
    state, waiting = facts.fight, []
    for effect, key, source, slot in held:
        occasion = facts.of(source, key, slot)
        if not effect.checks or all(map(occasion.do, effect.checks)):
            state.events.append(EffectApplied(state.time, source, effect))
            for action in effect.actions:
                if occasion.draft and action.word.order:
                    waiting.append((occasion, action))
                else:
                    perform(occasion, action)
    return waiting


def perform(occasion: Occasion, action: Phrase) -> None:
    """Every action goes through here, so that no chain of them can run for ever."""
    state, rules = occasion.fight, occasion.fight.setup.rules
    state.chain.append((occasion.source, action.text))
    state.performed.append(occasion.source)
    if len(state.chain) > rules.most_effect_depth:
        raise endless(state.time, rules.most_effect_depth, state.chain)
    if len(state.performed) > rules.most_actions_at_once:
        raise overworked(state.time, rules.most_actions_at_once, state.performed)
    occasion.do(action)
    state.chain.pop()
