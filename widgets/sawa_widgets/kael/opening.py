"""The ways into Kael's Collection."""

from typing import TYPE_CHECKING

from sawa_core.kael import Kael
from sawa_core.kit.schema import Language
from sawa_lab.design import Design
from sawa_lab.replays import Replay
from sawa_widgets.kael.scene import KaelScene, Trial
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_lab.content.edit_history import EditHistory
    from sawa_widgets.bench.preview import Hooks, Preview


class _Stage(Stage):
    covered = True


def open_game(
    design: Design[Kael],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    **options: object,
) -> Stage:
    """Any option makes it a trial, by default for the smallest party, with companions."""
    kael, given = design.content, {key: str(value) for key, value in options.items()}
    tried = (kael.monsters.get(given.get("monster", "")), kael.puzzles.get(given.get("puzzle", "")))
    party = int(given.get("party") or max([1, *(each.party for each in tried if each)]))
    usual = {"party": str(party), "companions": " ".join(map(str, range(1, party)))}
    scene = KaelScene(design, seed, language, Trial(usual | given) if given else None)
    return _Stage(scene, design.texts, language, fill_window)


def open_replay(replay: Replay, language: Language | None) -> Stage:
    scene = KaelScene(
        replay.design, replay.setup.seed, language, Trial(replay.setup.options, replay.inputs)
    )
    return _Stage(scene, replay.design.texts, language)


def open_preview(history: "EditHistory", hooks: "Hooks", language: Language | None) -> "Preview":
    from sawa_widgets.bench.stage_preview import StagePreview

    def stage_for(design: Design[Kael], table: str, name: str) -> Stage:
        key = {"monsters": "monster", "puzzles": "puzzle", "anomalies": "anomalies"}.get(table)
        if table == "cards" and (card := design.content.cards.get(name)):
            key = {"negative": "curses", "collectible": "equipped", "kael": None}.get(
                card.type, "cards"
            )
        options = {key: name} if key and name in design.tables[table] else {"party": "2"}
        return open_game(design, None, language, False, **options)

    return StagePreview(history, hooks, stage_for)
