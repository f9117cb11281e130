"""A bot in the player's seat: when it looks, and how its presses go astray."""

from collections.abc import Sequence
from typing import Any, Final

from sawa_core.kit.bots import Bot, Intent, RandomBot, SearchBot
from sawa_core.kit.game import Input
from sawa_core.kit.players import Player
from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.search.imagining import Imagination
from sawa_core.kit.search.plans import Planner
from sawa_core.kit.streams import Stream
from sawa_core.song.bots.knacks import knack_of
from sawa_core.song.bots.restricted import OffBeat
from sawa_core.song.bots.shopping import choose_well
from sawa_core.song.bots.tactics import play_well
from sawa_core.song.bots.view import View
from sawa_core.song.content import Song
from sawa_core.song.fight.fight import Fight
from sawa_core.song.measures import BEAT, ms_from_ticks, nearest_beat, ticks, ticks_from_ms
from sawa_core.song.run.choices import Choice
from sawa_core.song.run.state import Run
from sawa_core.song.run.tour import Tour
from sawa_core.song.terms import STEPS

_LAPSES: Final[tuple[tuple[Intent, ...], ...]] = ((), *((step,) for step in STEPS))
_OFF_BEAT_TICKS: Final = BEAT // 3
_MOST_CHOICES: Final = 500


class BeatPlayer(Player):
    """In a fight, one decision for each beat, made a reaction time before it."""

    _fight: Fight | None = None
    _choices_made = 0
    _chosen_for = 0  # The instant of its latest choice.

    def next_look(self, game: Fight | Tour) -> int:
        fight, origin = _fight_in(game)
        if fight is None:
            return max(game.time, self._chosen_for)
        if fight is not self._fight:
            self._begin(fight)
        return origin + min(self._due - self._reaction, fight.setup.timing.end)

    def _begin(self, fight: Fight) -> None:
        self._fight, setup, self._choices_made = fight, fight.setup, 0
        self.hands, dice = [Stream.derive(setup.seed, "bot", use) for use in ("hands", "dice")]
        self._view = View(fight, tuple(knack_of(fight.content, slot) for slot in setup.slots), dice)
        self._reaction = ticks_from_ms(self.bot.human.reaction_ms, setup.rival.bpm)
        self._tick_ms = ms_from_ticks(1, setup.rival.bpm)
        self._off_beat = isinstance(self.bot, OffBeat)
        self._planner: Planner | None = None
        if isinstance(self.bot, SearchBot):
            self._planner = Planner(fight, dice, BEAT, self.bot.without, punctual=True)
        self._is_random = isinstance(self.bot, RandomBot)
        self._due = _OFF_BEAT_TICKS * self._off_beat

    def decide(self, game: Fight | Tour, news: Sequence[Any]) -> list[Input]:
        fight, origin = _fight_in(game)
        if fight is None and isinstance(game, Tour):
            self._choices_made, self._chosen_for = self._choices_made + 1, game.time + 1
            chosen = bots_choice(
                game.content, game.run, self.bot, list(game.actions), self._choices_made
            )
            return [Input(self._chosen_for, self.seat, chosen)]
        if fight is None or fight is not self._fight:
            return []
        due, self._due = self._due, self._due + BEAT
        presses = self._presses(fight, due) if due <= fight.setup.timing.end else []
        return [Input(origin + time, self.seat, action) for time, action in presses]

    def _presses(self, fight: Fight, due: int) -> list[tuple[int, str]]:
        setup, presses = fight.setup, []
        self._view.look(due)
        intents = self._intents(fight)
        error_ms, lapsed = self.bot.human.attempt(self.hands)
        if lapsed:
            intents = Stream.derive(setup.seed, "lapse", due).choice(_LAPSES)
        pressed = due + round(error_ms / self._tick_ms)
        for intent in intents:
            action = intent if isinstance(intent, str) else intent[0]
            later = 0 if isinstance(intent, str) else ticks(intent[1])
            time = max(pressed + later, fight.time + 1)
            presses.append(
                (_off_the_beat(time, setup.timing.window) if self._off_beat else time, action)
            )
        return presses

    def _intents(self, fight: Fight) -> Sequence[Intent]:
        view = self._view
        if self.bot.decide:
            decided = self.ask(self.bot.decide, view, f"beat {view.beat:.4g}")
            return self.intents(decided, fight, "beats")
        if self._planner is not None:
            return self._searched(fight, self._planner)
        return [view.luck.choice(fight.actions)] if self._is_random else play_well(view)

    def _searched(self, fight: Fight, planner: Planner) -> list[Intent]:
        assert isinstance(self.bot, SearchBot)
        (quiet := fight.clone()).listening = False
        imagination, due = Imagination(quiet, 0, self._view.luck), self._view.due
        step = planner.next_step(imagination, max(due, fight.time + 1), (), self.bot.playouts)
        return list(step.presses)


def _fight_in(game: Fight | Tour) -> tuple[Fight | None, int]:
    """And the game's time at the fight's tick 0."""
    if isinstance(game, Fight):
        return game, 0
    return (game.current.fight if game.current else None), game.origin


def _off_the_beat(time: int, window: int) -> int:
    beat = nearest_beat(time) * BEAT
    return beat + window + 1 if abs(time - beat) <= window else time


def bots_choice(song: Song, run: Run, bot: Bot, options: list[Choice], number: int) -> Choice:
    """`number` counts the choices since the last fight."""
    if number > _MOST_CHOICES:
        raise RunawayError(f"The bot {bot.name!r} never leaves the rewards. Let it choose 'leave'.")
    if isinstance(bot, RandomBot) and not bot.choose:
        return Stream.derive(run.seed, "bot", len(run.bouts), number).choice(options)
    if (chosen := (bot.choose or choose_well)(song, run, options)) not in options:
        raise RunawayError(f"The bot {bot.name!r} chose {chosen!r}. Return one of {options}.")
    return options[options.index(chosen)]
