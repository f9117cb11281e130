"""The base for games in real time. Time is in milliseconds."""

from bisect import insort
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Final

from sawa_core.kit.game import STAGE_SIZE, Action, Cue, Event, Input
from sawa_core.kit.schema import suggest
from sawa_core.kit.state import State, seen_by

KINDS: Final = ("button", "held", "pointer")
RELEASE: Final = "release"

_GLANCE_MS: Final = 50


class Timeline(State):
    """A game lists its `actions`, writes `press`, `tick` and `outcome`, and sets `over`.

        class Jumper(Timeline):
            actions = {"jump": "button", "run": "held"}

    `actions` is a list of buttons, or a dict that gives each its kind: "button", "held" or
    "pointer". Letting go of a key is the input ("release", key), and moving a pointer is the input
    (pointer, x, y).
    """

    actions: Collection[Action] = ()
    tick_ms: ClassVar[int] = 10
    seat = 0  # On a bot's copy, the seat that it plays.

    # These are replaced and never changed, so that a game's own shallow `clone` stays right.
    __held: frozenset[tuple[int, str]] = frozenset()
    __pointers: Mapping[int, tuple[int, int]] = {}

    def __init__(self, content: Any, seed: int) -> None:
        super().__init__(content, seed)
        self.time = 0
        self.waiting: list[Input] = []
        self.events: list[Event] = []

    def press(self, action: Any) -> None:
        """A button or a held key goes down, just before its instant's tick."""
        if kind_of(self, action) != "held":
            raise NotImplementedError(f"{type(self).__name__} needs a method press(self, action).")

    def let_go(self, action: str) -> None:
        """A held key comes up.

        def let_go(self, action):
            self.shoot(self.charge)
        """

    def receive(self, given: Input) -> None:
        """Every input comes here. A game of several seats writes it in place of `press`."""
        if is_release(self, given.action):
            self.let_go(given.action[1])
        elif not is_pointing(self, given.action):
            self.press(given.action)

    def is_held(self, action: str, seat: int = 0) -> bool:
        """Whether that seat is holding the key down.

        self.x += self.is_held("right") - self.is_held("left")
        """
        if action not in self.actions:
            raise ValueError(f"There is no action {action!r}. {suggest(action, self.actions)}")
        return (seat, action) in self.__held

    def pointer(self, seat: int = 0) -> tuple[int, int]:
        """Where that seat last pointed on the stage of 640 by 360. It starts in the middle.

        x, y = self.pointer()
        """
        return self.__pointers.get(seat, (STAGE_SIZE[0] // 2, STAGE_SIZE[1] // 2))

    def takes(self, action: Any) -> bool:
        """A game writes this if it takes more than it lists, as a word with any argument."""
        return kind_of(self, action) in ("button", "held")

    def tick(self) -> None:
        """Called every `tick_ms`."""

    def announce(self, name: str) -> None:
        """Make an event, for sounds and replays."""
        self.events.append(Cue(self.time, name))

    def next_wake(self) -> int:
        """A game that knows when it next needs a tick can skip to it: early is safe, late not."""
        return self.time + self.tick_ms - self.time % self.tick_ms

    def view(self, reaction_ms: int) -> Any:
        """A game writes this to show bots something other than a copy of itself."""
        return self

    def view_for(self, seat: int, reaction_ms: int) -> Any:
        """As `view`, for a game of several seats."""
        if (view := self.view(reaction_ms)) is not self:
            return view
        twin = seen_by(self, seat)
        if len(self.seats) > 1 and "seat" not in vars(self):
            twin.seat = seat
        twin.waiting = [given for given in twin.waiting if given.seat == seat]
        return twin

    def slips(self, meant_to_press: bool) -> Sequence[Any]:
        """What a bot that lapses may press by mistake, if it presses anything."""
        return [
            each for each in self.actions if meant_to_press and kind_of(self, each) != "pointer"
        ]

    def next_look(self, reaction_ms: int) -> int:
        """When a bot next decides. By default it glances often, once its last press is made."""
        alone = len(self.seats) == 1 and self.waiting
        return max(self.time + _GLANCE_MS, self.waiting[-1].time if alone else 0)

    def act(self, given: Input) -> None:
        if not accepts(self, given.action):
            fix = suggest(given.action, self.actions)
            raise ValueError(f"There is no action {given.action!r}. {fix}")
        if given.time <= self.time:
            raise ValueError(f"Time {given.time} has passed. Act after {self.time}.")
        if not self.over:
            insort(self.waiting, given, key=lambda queued: queued.time)

    def advance(self, until: int) -> list[Any]:
        while self.time < until and not self.over:
            wake = self.next_wake()
            self.time = min(wake, until, self.waiting[0].time if self.waiting else wake)
            pressed = False
            while self.waiting and self.waiting[0].time == self.time and not self.over:
                self.__track(given := self.waiting.pop(0))
                self.receive(given)
                pressed = True
            if (self.time == wake or (pressed and self.time % self.tick_ms == 0)) and not self.over:
                self.tick()
        events, self.events = self.events, []
        return events

    def __track(self, given: Input) -> None:
        _, seat, action = given
        if not isinstance(self.actions, dict):
            return
        if is_release(self, action):
            self.__held -= {(seat, action[1])}
        elif is_pointing(self, action):
            self.__pointers = {**self.__pointers, seat: action[1:]}
        elif kind_of(self, action) == "held":
            self.__held |= {(seat, action)}


def kind_of(game: Timeline, action: Action) -> str | None:
    """One of `KINDS`, or None for an action that the game does not list."""
    if isinstance(game.actions, dict):
        return next((kind for each, kind in game.actions.items() if each == action), None)
    return "button" if action in game.actions else None


def actions_of_kind(game: Timeline, kind: str) -> list[Action]:
    return [each for each in game.actions if kind_of(game, each) == kind]


def is_release(game: Timeline, action: Action) -> bool:
    is_pair = type(action) is tuple and len(action) == 2
    return is_pair and action[0] == RELEASE and kind_of(game, action[1]) == "held"


def is_pointing(game: Timeline, action: Action) -> bool:
    is_place = type(action) is tuple and [*map(type, action[1:])] == [int, int]
    return is_place and kind_of(game, action[0]) == "pointer"


def accepts(game: Timeline, action: Action) -> bool:
    """All that the game `takes`, and the releases and pointer moves that its `actions` imply."""
    return is_release(game, action) or is_pointing(game, action) or game.takes(action)


def releases(game: Timeline, seat: int) -> list[Action]:
    """The inputs that let go of every key that the seat holds."""
    return [(RELEASE, key) for key in actions_of_kind(game, "held") if game.is_held(key, seat)]
