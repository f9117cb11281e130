"""`check` plays a game at random, and names what is wrong with it."""

import pytest

from sawa_lab import check
from tests.folders import GALLERY, HIGH_CARDS, TIC_TAC_TOE, line_of, write_game

SHUFFLE = "deck = list(self.luck.shuffled(range(50, 80)))"
ENDING = "self.to_move, self.over = 1 - self.to_move, not any(self.hands)"
MISTAKES = {
    "never ends": (GALLERY, "self.time >= self.content.length_ms", "False"),
    "has no legal move": (HIGH_CARDS, ENDING, "self.to_move = 1 - self.to_move"),
    "to_move is 2": (HIGH_CARDS, "= 1 - self.to_move, not", "= 1 + self.to_move, not"),
    "uses the random module": (
        HIGH_CARDS,
        SHUFFLE,
        "import random; deck = random.sample(range(50, 80), 30)",
    ),
    "the order of a set": (
        HIGH_CARDS,
        SHUFFLE,
        "deck = [int(n) for n in {str(n) for n in range(50, 80)}]",
    ),
    "A clone shares state with its original: playing on a copy changed board": (
        TIC_TAC_TOE,
        "    def outcome",
        "    def clone(self):\n        return __import__('copy').copy(self)\n\n    def outcome",
    ),
    "redeal changes what the seat can see: its legal moves": (HIGH_CARDS, "1 - seat", "seat"),
    "The rules change the numbers that they are given (log)": (
        TIC_TAC_TOE,
        *("size: int = 3", "log: list[int] = field(default_factory=list)"),
        *("    def outcome(self):", "    def outcome(self):\n        self.content.log.append(1)"),
    ),
    "only once. Make it a list": (
        HIGH_CARDS,
        "= deck, [0, 0]",
        "= self.luck.shuffled(deck), [0, 0]",
    ),
    "no attribute 'pop'. Make it a list": (HIGH_CARDS, SHUFFLE, "deck = self.luck.shuffled([1])"),
    "Playing changes SEEN, which every game shares": (
        HIGH_CARDS,
        *("class Rules(", "SEEN = []\nclass Rules("),
        *("= deck, [0, 0]", "= deck, [SEEN.append(1) or len(SEEN), 0]"),
    ),
    "There is no action 'Up'. Did you mean 'up'": (GALLERY, 'is_held("up")', 'is_held("Up")'),
    "The dice have no 'shuffle'": (HIGH_CARDS, "luck.shuffled(range", "luck.shuffle(range"),
    "art: There is no sound 'a.wav'": (TIC_TAC_TOE, "Rules)", "Rules, sounds={'a': 'a.wav'})"),
    'Return a dict that has "won"': (TIC_TAC_TOE, '{"winner":', '{"victor":'),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_classic_mistake_is_named(workspace, words):
    path = write_game("mine", *MISTAKES[words])
    errors = check("mine").errors
    assert [each for each in errors if words in each and each.startswith(str(path))], errors


@pytest.mark.parametrize(
    "source", [GALLERY, HIGH_CARDS, TIC_TAC_TOE], ids=["time", "cards", "grid"]
)
def test_a_sound_game_has_no_finding(workspace, source):
    write_game("mine", source)
    report = check("mine")
    assert (report.errors, report.warnings) == ([], [])


def test_floats_sets_and_objects_are_allowed_and_a_risk_is_only_a_warning(workspace):
    path = write_game(
        "mine",
        GALLERY,
        *("self.held, self.shots = 0, []", "self.held, self.shots, self.seen = 0.5, [], {1, 2}"),
        *("self.held +=", "self.held += __import__('math').sin(self.time) *"),
    )
    report = check("mine")
    (warning,) = report.warnings
    assert report and f"line {line_of(path, '.sin(')}, uses math.sin" in warning


def test_a_loop_that_never_ends_is_found_by_its_line(workspace):
    path = write_game("mine", HIGH_CARDS, ENDING, "while True: pass")
    (error,) = check("mine").errors
    assert f"never ends: {path}, line {line_of(path, 'while True')}" in error


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def move(self, action):", "def move(self, action)", "SyntaxError"),
        ("self.points[self.to_move] +=", "self.pints[self.to_move] +=", "AttributeError"),
        ("class Rules(Turns)", "class Rules(Turn)", "NameError"),
    ],
)
def test_an_exception_names_the_designers_line(workspace, old, new, words):
    path = write_game("mine", HIGH_CARDS, old, new)
    (error,) = check("mine").errors
    assert f"{path}: line {line_of(path, new)}: {words}" in error


def test_a_deck_that_is_as_long_as_the_seats_are_many_is_no_seats_own(workspace):
    drawing = "self.deck.pop(); self.points[self.to_move] +="
    write_game("mine", HIGH_CARDS, "50, 80", "50, 63", "self.points[self.to_move] +=", drawing)
    assert check("mine").warnings == []
