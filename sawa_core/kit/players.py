"""A bot in a seat: when it looks, and how what it decides becomes inputs."""

from collections.abc import Sequence
from typing import Any, Final

from sawa_core.kit.bots import Bot, Decide, RandomBot
from sawa_core.kit.game import STAGE_SIZE, Action, Input
from sawa_core.kit.runaway import RunawayError, code_failed
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import RELEASE, Timeline, accepts, actions_of_kind, kind_of
from sawa_core.kit.turns import Turns, legal_moves, matching

MOST_MS: Final = 3_600_000
MOST_MOVES: Final = 50_000


class EndlessError(RunawayError):
    """The game has gone on for longer than any may."""


class Player:
    """`hands` are the dice for human errors, which all the bots of one game share."""

    def __init__(self, bot: Bot, seat: int, tactics: Decide | None, seed: int, hands: Stream):
        self.bot, self.seat, self.seed, self.hands = bot, seat, seed, hands
        self.tactics = bot.decide or (None if isinstance(bot, RandomBot) else tactics)
        self.dice = Stream.derive(seed, "bot", "random", seat)

    def next_look(self, game: Any) -> int | None:
        """When it next decides, or None while it waits for another seat."""
        raise NotImplementedError

    def decide(self, game: Any, news: Sequence[Any]) -> list[Input]:
        """`news` are the events since the last look of any seat."""
        raise NotImplementedError

    def ask(self, tactics: Decide, view: object, when: str) -> Any:
        try:
            return tactics(view)
        except Exception as error:
            raise code_failed(when, f"the bot {self.bot.name!r}", error) from None

    def intents(self, decided: Any, game: Any, unit: str) -> list[tuple[Action, float]]:
        """A decision in real time, checked: each action, and how much later it is meant."""

        def read(given: Any) -> tuple[Action, float] | None:
            if isinstance(given, list | tuple) and given not in list(game.actions):
                match given:
                    case (str() as name, int() | float() as x, int() | float() as y) if (
                        isinstance(game, Timeline) and kind_of(game, name) == "pointer"
                    ):
                        return (name, round(x), round(y)), 0
                    case (str() | tuple() as action, int() | float() as later) if is_taken(action):
                        return action, later
            return (given, 0) if is_taken(given) else None

        def is_taken(action: Any) -> bool:
            try:
                return isinstance(action, str | tuple) and accepts(game, action)
            except (AttributeError, TypeError):  # The game's own `takes` knows only words.
                return False

        if not decided:
            return []
        if one := read(decided):
            return [one]
        several = [read(each) for each in decided] if isinstance(decided, list | tuple) else [None]
        if None in several:
            raise RunawayError(
                f"The bot {self.bot.name!r} returned {decided!r}. Return an action, "
                f"(action, {unit} later), a list of those, or None. "
                f"The actions are: {', '.join(map(str, game.actions))}."
            )
        return [each for each in several if each]


class RealTimePlayer(Player):
    """Each press comes a reaction time after its look, give or take an error.

    A held key stays down for as long as the bot keeps deciding on it.
    """

    _busy_until = 0
    _holding: Sequence[Action] = ()

    def next_look(self, game: Timeline) -> int:
        return game.next_look(round(self.bot.human.reaction_ms))

    def decide(self, game: Timeline, news: Sequence[Any]) -> list[Input]:
        if game.time > MOST_MS:
            raise EndlessError(
                f"After an hour of play by the bot {self.bot.name!r}, the game has not ended. "
                "Give it a way to end."
            )
        reaction = round(self.bot.human.reaction_ms)
        if (intents := self._intents(game, reaction)) is None:
            return []
        error_ms, lapsed = self.bot.human.attempt(self.hands)
        if lapsed:
            slips = ("", *game.slips(bool(intents)))
            slip = Stream.derive(self.seed, "lapse", game.time).choice(slips)
            intents = [(slip, 0)] if slip else []
        inputs = []
        for action, later in self._with_releases(game, intents):
            self._busy_until = game.time + max(1, round(reaction + later + error_ms))
            inputs.append(Input(self._busy_until, self.seat, action))
        return inputs

    def _intents(self, game: Timeline, reaction: int) -> list[tuple[Action, float]] | None:
        """None if it has nothing to decide."""
        # With one seat, the game's `next_look` has said when to look.
        if len(game.seats) > 1 and self._busy_until > game.time:
            return None
        if not self.tactics:
            return self._at_random(game)
        if (view := game.view_for(self.seat, reaction)) is None:
            return None
        return self.intents(self.ask(self.tactics, view, f"{game.time} ms"), game, "ms")

    def _at_random(self, game: Timeline) -> list[tuple[Action, float]]:
        if self._busy_until > game.time:
            return []
        aims = [(n, *map(self.dice.below, STAGE_SIZE)) for n in actions_of_kind(game, "pointer")]
        press = self.dice.choice([None, *game.slips(True)])
        return [(action, 0) for action in (*aims, press) if action]

    def _with_releases(
        self, game: Timeline, intents: list[tuple[Action, float]]
    ) -> list[tuple[Action, float]]:
        if not isinstance(game.actions, dict):
            return intents
        before = self._holding
        self._holding = [action for action, _ in intents if kind_of(game, action) == "held"]
        releases = [((RELEASE, key), 0.0) for key in before if key not in self._holding]
        return [*releases, *(each for each in intents if each[0] not in before)]


class TurnPlayer(Player):
    """It follows a plan until something happens or another seat moves. A lapse is any action."""

    _plan: Sequence[Action] = ()
    _last: Input | None = None

    def next_look(self, game: Turns) -> int | None:
        time = game.time
        if self._last and self._last.time > time:
            return self._last.time
        if game.to_move == self.seat:
            return time
        if game.to_move not in game.seats and (error := stuck_error(game, [])):
            raise error
        return None

    def decide(self, game: Turns, news: Sequence[Any]) -> list[Input]:
        if game.to_move != self.seat:
            self._plan = ()
            return []
        plan = self._choose(game, self._legal(game), news)
        self._last, self._plan = Input(game.time + 1, self.seat, plan[0]), plan[1:]
        return [self._last]

    def _choose(self, game: Turns, legal: list[Action], news: Sequence[Any]) -> list[Action]:
        if not self.tactics:
            return [self.dice.choice(legal)]
        if self.bot.human.lapses(self.hands):
            return [Stream.derive(self.seed, "lapse", game.time).choice(legal)]
        if self._plan and not news and self._plan[0] in legal:
            return list(self._plan)
        return self._new_plan(game, self.tactics, legal)

    def _legal(self, game: Turns) -> list[Action]:
        if game.time >= MOST_MOVES:
            last = f" Its last action was {self._last.action!r}." if self._last else ""
            raise EndlessError(
                f"After {MOST_MOVES:,} moves by the bot {self.bot.name!r}, the game has not ended."
                f"{last} Give the game a way to end, or have the bot make progress."
            )
        if not (legal := legal_moves(game)) and (error := stuck_error(game, legal)):
            raise error
        return legal

    def _new_plan(self, game: Turns, tactics: Decide, legal: list[Action]) -> list[Action]:
        decided = self.ask(tactics, game.view_for(self.seat, 0), f"action {game.time + 1}")
        is_plan = isinstance(decided, list | tuple) and decided and decided[0] in legal
        if is_plan and tuple(decided) not in legal:
            return list(decided)
        if not (found := matching(legal, decided)):
            raise RunawayError(
                f"The bot {self.bot.name!r} returned {decided!r}. Return one of the legal actions, "
                f"or a list that starts with one. They were: {', '.join(map(repr, legal))}."
            )
        return found


def stuck_error(game: Turns, legal: list[Action]) -> RunawayError | None:
    """Why a game that is not over cannot go on, if it cannot."""
    if game.to_move not in game.seats:
        return RunawayError(
            f"After {game.time} move(s), to_move is {game.to_move!r}. Set it to one of the seats, "
            f"{tuple(game.seats)}, or list more `seats` on the class."
        )
    if not legal:
        return RunawayError(
            f"After {game.time} move(s), seat {game.to_move} has no legal move, and the game is "
            'not over. Set self.over = True there, or let legal() return ["pass"].'
        )
    return None
