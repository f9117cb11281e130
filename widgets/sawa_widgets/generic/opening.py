"""The ways into a game that has no screens of its own."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sawa_core.kit.schema import Language
from sawa_core.kit.state import State
from sawa_lab.art import Art
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.games import Look, Setup, seed_or_random
from sawa_lab.replays import Replay
from sawa_widgets.generic.blank import BlankPainter
from sawa_widgets.generic.keys import check_keys_given
from sawa_widgets.generic.painter import GamePainter, run_drawing
from sawa_widgets.generic.scene import GenericScene
from sawa_widgets.generic.session import checked_players
from sawa_widgets.generic.sounds import event_sounds
from sawa_widgets.generic.theme import skin_for
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_lab.content.edit_history import EditHistory
    from sawa_widgets.bench.preview import Hooks, Preview


def open_game(
    design: Design[Any],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    **options: Any,
) -> Stage:
    scene = scene_for(design, seed, language, design.game.data is not None, options)
    return Stage(scene, design.texts, language, fill_window)


def scene_for(
    design: Design[Any],
    seed: int | None,
    language: Language | None,
    saves: bool,
    options: dict[str, Any],
) -> GenericScene:
    game, content = design.game, design.content
    chosen = {key: each for key, each in options.items() if key not in (*Look._fields, "seats")}

    def next_setup() -> Setup:
        return game.setup(content, seed_or_random(seed), chosen)

    seats = len(game.begin(content, next_setup()).seats)
    players = checked_players(design, options["seats"], seats) if "seats" in options else ()
    look = _look(design, next_setup(), options, "play")
    return GenericScene(design, look, language, next_setup, players, saves=saves)


def open_replay(replay: Replay, language: Language | None, **options: Any) -> Stage:
    look = _look(replay.design, replay.setup, options, "watch")
    scene = GenericScene(replay.design, look, language, lambda: replay.setup, watched=replay)
    return Stage(scene, replay.design.texts, language)


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    from sawa_widgets.bench.card_preview import CardPreview

    shown: list[GenericScene] = []

    def stage_for(design: Design[Any], table: str, name: str) -> Stage:
        scene = scene_for(design, None, language, False, {})
        if shown:
            scene.take_over(shown.pop())
        shown.append(scene)
        return Stage(scene, design.texts, language)

    return CardPreview(history, hooks, stage_for, language)


def blind_drawing(design: Design[Any]) -> Callable[[State, int], object]:
    """Draws with no browser, and returns what a seat sees. It checks keys and sounds too."""
    look, art = (
        _look(design, design.game.setup(design.content, 0, {}), {}, "prototype"),
        Art(design.game.art),
    )
    event_sounds(look, art, "prototype")
    skin_for(look, art, "prototype")
    if look.music:
        art.sound(look.music)

    def draw(state: State, seat: int) -> object:
        blank = BlankPainter()
        if look.draw:
            run_drawing(look.draw, GamePainter(blank, art, design.texts["en"], seat), state)
        return blank.calls

    return draw


def _look(design: Design[Any], setup: Setup, options: dict[str, Any], caller: str) -> Look:
    """What is passed to `play` or `watch` comes before what the game has."""
    look = design.game.look._replace(**{k: v for k, v in options.items() if k in Look._fields})
    if not (look.draw is None or callable(look.draw)):
        raise InputError(
            f"{caller}: draw: Found {look.draw!r}. Pass a function draw(painter, game)."
        )
    check_keys_given(design.game.begin(design.content, setup), look.keys, caller)
    return look
