"""A game with no screens of its own, played without a browser."""

import asyncio
from itertools import count

import pytest

from sawa_lab import load, open_replay, simulate
from sawa_lab.replays import recorded_replays
from sawa_lab.workspace import save_folder
from sawa_widgets import play, shapes, watch
from sawa_widgets.reloading import Reloader
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.scene import RELEASED
from sawa_widgets.stage.svg import SvgPainter
from tests.editing import complaint, edit
from tests.folders import GALLERY, HIGH_CARDS, TIC_TAC_TOE, copy_example, line_of, write_game
from tests.widgets.rehearsal import FakeBrowser
from tests.widgets.sitting import Sitting


def sit(name, **options):
    return Sitting(load(name), **{"seed": 1, **options})


def words(sitting, now=0):
    return [text for text, _, _ in sitting.draw(now).texts]


def let_bots_move(sitting):
    while sitting.screen == "TurnBoard" and "Your turn" not in sitting.status:
        sitting.scene.confirm(0)


def test_with_no_drawing_it_is_played_to_its_end_with_buttons(workspace):
    write_game("mine", TIC_TAC_TOE)
    game = sit("mine").click("play.new", "Mark 4")
    let_bots_move(game)
    board = game.scene.session.game.board
    assert (board[4], board.count(1), len(game.scene.top.controls)) == (0, 1, 7)
    assert "board" in words(game)
    while game.screen == "TurnBoard":
        let_bots_move(game.press("Enter"))
    assert game.screen == "Result" and open_replay().differences() == []
    assert open_replay().outcome == game.scene.session.game.outcome()


def test_a_save_whose_moves_are_out_of_order_goes_on_from_the_last_good_one(workspace):
    copy_example("pig")
    sit("pig", seats="human,human").click("play.new", "Hold", "Hold")
    (path,) = save_folder("pig").glob("run_*.json")
    edit(path, '[2, 1, "hold"]', '[2, 1, "hold"], [1, 0, "hold"]')
    game = Sitting(load("pig")).click("play.continue", "Hold")
    assert game.scene.session.game.time == 3


def test_what_redeal_changes_is_masked(workspace):
    write_game("mine", HIGH_CARDS)
    game = sit("mine").click("play.new")
    mine, theirs = game.scene.session.game.hands
    shown = " ".join(words(game))
    assert f"{mine}, [?, ?, ?]" in shown and "? × 24" in shown
    assert not any(str(card) in shown for card in theirs)


def test_in_hot_seat_play_secrets_are_hidden_between_turns(workspace):
    write_game("mine", HIGH_CARDS)
    game = sit("mine", seats="human,human").click("play.new")
    hands = game.scene.session.game.hands
    for seat in (0, 1):
        assert game.screen == "HandOver" and f"Player {seat + 1}" in game.status
        assert not any(str(card) in " ".join(words(game)) for card in hands[0] + hands[1])
        shown = " ".join(words(game.click("play.reveal")))
        assert str(hands[seat]) in shown and not any(str(c) in shown for c in hands[1 - seat])
        game.press("Enter").scene.confirm(0)


def test_a_drawing_and_a_bot_get_neither_the_real_dice_nor_the_real_secrets(workspace):
    write_game("mine", HIGH_CARDS)
    seen = []
    game = sit("mine", draw=lambda painter, view: seen.append(view)).click("play.new")
    game.draw(0)
    real = game.scene.session.game
    for view in (seen[-1], real.view_for(0, 0)):
        assert view.hands[0] == real.hands[0] and view.hands[1] != real.hands[1]
        assert view.luck != real.luck


def test_seats_are_chosen_on_the_title_or_named(workspace):
    copy_example("pig")
    game = sit("pig").click("Player 1", "play.new")
    let_bots_move(game)
    assert game.screen == "Result" and game.scene.session.players == {0: "random", 1: "casual"}
    assert "Name 2 player(s)" in complaint(play, "pig", seats="human")
    assert "no bot 'expret'" in complaint(play, "pig", seats="human,expret")


def test_a_game_in_turns_resumes_after_a_reload(workspace):
    copy_example("battler")
    first = sit("battler", seed=None).click("play.new", "Play", "End turn")
    let_bots_move(first)
    again = sit("battler", seed=None).click("play.continue")
    assert vars(again.scene.session.game).keys() == vars(first.scene.session.game).keys()
    assert again.scene.replay.stored() == first.scene.replay.stored()
    assert "Continue" not in Sitting(load("battler").tweak({"life": 9})).status


def test_a_game_that_is_left_is_recorded_until_it_is_finished(workspace):
    write_game("mine", TIC_TAC_TOE)
    let_bots_move(sit("mine").click("play.new", "Mark 4"))
    for _ in range(2):
        again = sit("mine")
    assert "Download replays" in words(again)
    assert [open_replay(each).over for each in recorded_replays(load("mine"))] == [False]
    again.click("play.continue")
    while again.screen == "TurnBoard":
        let_bots_move(again.press("Enter"))
    (replay,) = map(open_replay, recorded_replays(load("mine")))
    assert (replay.over, replay._people) == (True, (0,))


def test_a_watched_game_can_be_taken_over(workspace):
    write_game("mine", TIC_TAC_TOE)
    replay, game = simulate("mine", "random", 1).replay(), sit("mine")
    game.scene = watch(replay).scene
    game.scene.seconds = count().__next__
    game.scene.open(game.browser, replay.design.texts["en"])
    game.click("play.watch").scene.confirm(0)
    game.press("Escape").click("play.take_over")
    let_bots_move(game)
    made = game.press("Enter").scene.replay.inputs
    assert len(made) == 3 and made[0] == replay.inputs[0]


def test_held_keys_and_the_pointer_are_inputs_that_replay(workspace):
    write_game("mine", GALLERY)
    game = sit("mine").click("play.new").press("KeyW", at=100).press("ArrowUp", at=200)
    scene = game.scene
    scene.press("KeyW" + RELEASED, 300)
    scene.press("ArrowUp" + RELEASED, 600)
    scene.pointer("move", "1", 200, 100, 700)
    game.press("Space", at=800)
    scene.pointer("down", "2", 1280, 9000, 900)
    scene.confirm(10_000)
    assert (scene.session.game.held, scene.session.game.shots) == (50, [(100, 50), (640, 360)])
    replay = open_replay()
    assert (replay.state().shots, replay.differences()) == (scene.session.game.shots, [])
    assert watch(replay).scene.session.recording.guess(3000)[0].held == 50


def test_a_pause_lets_go_of_keys_and_a_reload_goes_on_from_it(workspace):
    write_game("mine", GALLERY)
    sit("mine").click("play.new").press("KeyW", at=100).scene.pause(400)
    scene = sit("mine").click("play.continue").scene
    assert scene.session.game.time == 400
    scene.confirm(10_000)
    assert scene.session.game.held == 31


def test_pictures_are_drawn_and_sound_files_played(workspace):
    folder = copy_example("lander")
    game = sit("lander").click("play.new").press("ArrowUp", at=10)
    assert game.draw(100, SvgPainter(1280, 720)).document().count("data:image/") == 3
    game.scene.press("ArrowUp" + RELEASED, 110)
    game.draw(9000)
    assert game.browser.loaded["crash"] == (folder / "art/crash.wav").read_bytes()
    assert "crash" in game.browser.played


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("example", ["pig", "lander", "battler"])
def test_an_examples_text_is_legible(workspace, example, language):
    copy_example(example)
    game = Sitting(load(example), language, seed=1).click("play.new")
    assert list(game.draw(0).faults(PAGE)) == []


class OpenGame:
    """A stage on which Pig has begun, and what a browser does when it is told to say hello."""

    def __init__(self, monkeypatch):
        made = []
        monkeypatch.setattr("sawa_widgets.playing.Reloader", lambda *a: made.append(Reloader(*a)))
        self.stage = play("pig", seed=3).stage
        self.reloader = made[0]
        self.hello()
        self.stage.scene.seconds = count().__next__
        for _ in range(2):
            self.stage.scene.browser.hear("keys", 1)
            self.stage.scene.press("confirm", None)

    def hello(self):
        self.stage.scene.open(FakeBrowser(), self.stage._texts["en"])

    def look(self):
        self.reloader.look()
        self.hello()
        return self.stage.scene.session.game


def test_saving_the_code_or_the_data_reloads_an_open_game(workspace, monkeypatch):
    folder = copy_example("pig")
    game = OpenGame(monkeypatch)
    pot = game.stage.scene.session.game.pot
    edit(folder / "game.py", "self.pot + self.die if", "self.pot + 2 * self.die if")
    assert game.look().pot == 2 * pot > 0
    (folder / "data/numbers.toml").write_text("format = 1\ngoal = 50")
    assert (game.look().content.goal, game.stage._warning) == (50, "")


@pytest.mark.parametrize(
    ("old", "new"),
    [("def legal(self):", "def legal(self)"), ("320, 180)", "320, y0)"), ("(1, 6)", "(1)")],
)
def test_a_mistake_shows_its_line_and_the_last_good_version_runs(workspace, monkeypatch, old, new):
    path = copy_example("pig") / "game.py"
    game = OpenGame(monkeypatch)
    running = game.stage.scene
    edit(path, old, new)
    game.look()
    assert game.stage.scene is running
    assert game.stage._warning.startswith(f"games/pig/game.py: line {line_of(path, new)}: ")
    edit(path, new, old)
    assert (game.look().time, game.stage._warning) == (1, "")


def test_a_mistake_that_shows_only_later_brings_the_last_good_version_back(workspace, monkeypatch):
    path = copy_example("pig") / "game.py"
    game = OpenGame(monkeypatch)
    edit(path, 'return {"winner"', 'return {"late": self.late and 1 / 0, "winner"')
    edit(path, "seats = (0, 1)", "seats, late = (0, 1), False")
    game.look().late = True

    async def fail():
        with game.stage._showing_errors():
            game.stage.scene.session.game.outcome()
        await asyncio.sleep(0)

    asyncio.run(fail())
    assert "ZeroDivisionError" in game.stage._warning
    assert not hasattr(game.stage.scene.session.game, "late")


def test_each_folder_has_its_own_save_which_keeps_its_seats(workspace, tmp_path, monkeypatch):
    copy_example("pig")
    sit("pig", seats="human,human").click("play.new", "Roll")
    assert sit("pig").find("Player 2").label == "Player 2: person"
    (other := tmp_path / "other").mkdir()
    monkeypatch.chdir(other)
    copy_example("pig")
    assert "Continue" not in sit("pig").status


def test_objects_are_shown_by_name_and_equal_ones_are_one_choice(workspace):
    cards = "class Card:\n    def __init__(self): self.name, self.value = 'Coin', 1\n"
    players = "class Player:\n    def __init__(self): self.hand = [Card(), Card()]\n"
    write_game(
        "mine",
        cards + players + TIC_TAC_TOE,
        *("self.board, self.winner =", "self.players = [Player(), Player()]; self.board, _ ="),
        *('[("mark", n) for', '[("bank", c) for c in self.players[0].hand] or [n for'),
    )
    shown = words(sit("mine").click("play.new"))
    assert shown[shown.index("players[1]") + 1] == "hand: [Coin, Coin]"

    def draw(painter, game):
        painter.shape(shapes.box(0, 0, 9, 9), (255, 0, 0), "00ff00")
        painter.region(shapes.box(0, 0, 9, 9), ("bank", game.players[0].hand[1]))

    game = sit("mine", draw=draw).click("play.new")
    assert len(game.scene.top.controls) == 1
    assert 'fill="#ff0000" stroke="#00ff00"' in game.draw(0, SvgPainter(1280, 720)).document()
