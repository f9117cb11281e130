"""The tutorial's game, and the mistakes that someone making their own would make."""

from dataclasses import dataclass

import nbformat
import pytest

from sawa_core import Timeline
from sawa_core.kit.runaway import RunawayError
from sawa_lab import compare, export, open_replay, prototype, save, simulate, tune
from sawa_lab.workspace import packaged
from sawa_widgets import play, watch
from tests.editing import complaint
from tests.widgets.sitting import Sitting

CELLS = [
    cell.source
    for cell in nbformat.read(packaged("notebooks") / "70-your-own-game.ipynb", 4).cells
    if cell.cell_type == "code"
]


@pytest.fixture(scope="module")
def made():
    """As in a notebook, a worker can import none of it."""
    names = {"__name__": "__main__"}
    for cell in CELLS[:-1]:
        exec(cell.replace("runs=100", "runs=1, jobs=1"), names)
    return type("Names", (), names)


def test_it_is_under_100_lines():
    assert sum(len(cell.splitlines()) for cell in CELLS) < 100


def test_the_lab_takes_it_on_any_number_of_processes(made):
    game, fast = made.fireflies, made.fireflies.tweak({"fall_ms": 600})
    assert simulate(game, runs=8, jobs=2).digest == simulate(game, runs=8, jobs=1).digest
    assert compare(game, fast, runs=20, jobs=1).table.high[2] < 0
    tuned = tune(game, {"fall_ms": [500, 2000]}, {"casual": 1}, trials=6, runs=4, jobs=1)
    assert tuned.values == {"fall_ms": 2000}
    assert "Did you mean 'fall_ms'" in complaint(game.tweak, {"fall": 1})


def test_it_plays_sounds_ends_retries_and_replays(made, tmp_path):
    game = Sitting(made.fireflies, draw=made.draw, sounds={"caught": 70, "lost": 50}, seed=1)
    assert game.status == "Fireflies | ←/A Left · →/D Right | New game"
    game.press("Enter").press("KeyA", at=100)
    assert game.scene.session.recording.guess(101)[0].jar == 1
    for now in (1210, 1220):
        game.draw(now)
    game.scene.confirm(60_000)
    assert game.status.startswith("Game over | Caught: ") and game.browser.played.count("lost") == 1
    game.scene.replay.save(path := tmp_path / "a.replay.json")
    assert "of=your_design" in complaint(open_replay, path)
    replay = open_replay(path, of=made.fireflies)
    assert replay.differences() == []
    assert (
        watch(replay, draw=made.draw).scene.session.recording.guess(60_000)[0].outcome()
        == replay.outcome
    )
    assert game.press("Enter").scene.session.recording.confirmed.time == 0


def test_mistakes_are_explained(made):
    @dataclass
    class Loose:
        lanes: int = 3

    class Endless(made.Fireflies):
        tick_ms = 60_000

        def tick(self):
            pass

    numbers, rules, chase, game = made.Numbers(), made.Fireflies, made.chase, made.fireflies
    assert "Pass an instance" in complaint(prototype, "a", made.Numbers, rules, chase)
    assert "extends Timeline" in complaint(prototype, "a", numbers, Loose, chase)
    assert "Write a new one" in complaint(prototype, "parry", numbers, rules, chase)
    assert "no action 'jump'" in complaint(play, game, draw=made.draw, keys={"KeyX": "jump"})
    assert "made in a notebook" in complaint(save, game)
    assert "made in a notebook" in complaint(export, "build", game)
    with pytest.raises(RunawayError, match="has not ended"):
        simulate(prototype("a", numbers, Endless, lambda game: None), runs=1, jobs=1)
    with pytest.raises(RunawayError, match="returned 'jump'"):
        simulate(prototype("a", numbers, rules, lambda game: "jump"), runs=1, jobs=1)


def test_a_beginners_slips_are_explained(made):
    numbers, chase = made.Numbers(), made.chase

    def slip(**changes):
        return complaint(prototype, "a", numbers, type("Slip", (made.Fireflies,), changes), chase)

    @dataclass(frozen=True)
    class Untyped(made.Numbers):
        speed = 3

    assert "as a list" in slip(actions="left")
    assert "from 1" in slip(tick_ms=0)
    assert "super().__init__" in slip(__init__=lambda *_: None)
    assert "speed: float = 3" in complaint(prototype, "a", Untyped(), made.Fireflies, chase)
    assert "KeyX" in complaint(play, made.fireflies, draw=made.draw, keys={"x": "left"})


class Darts(Timeline):
    """A throw names its target, and is taken only once the board is up."""

    actions = ("wait",)

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.hit = None

    def takes(self, action):
        return action in self.actions or (self.time >= 100 and action.startswith("throw "))

    def press(self, action):
        self.hit = action.partition(" ")[2] or self.hit

    def tick(self):
        self.over = self.time >= 2000

    def outcome(self):
        return {"won": self.hit == "20"}


def test_an_action_with_an_argument_serves_bots_replays_and_playback(made):
    darts = prototype("darts", made.Numbers(), Darts, lambda g: "throw 20" * (g.time >= 100))
    replay = simulate(darts, "expert", runs=1, jobs=1).replay(0)
    assert (replay.outcome, replay.differences()) == ({"won": True}, [])
    recording = watch(replay, draw=print).scene.session.recording
    assert recording.guess(2000)[0].outcome() == {"won": True}
    recording.confirm(2000)
    assert recording.confirmed.outcome() == {"won": True}
