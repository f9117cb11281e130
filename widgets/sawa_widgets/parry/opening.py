"""The ways into Ashen Parry."""

from typing import TYPE_CHECKING

from sawa_core.kit.schema import Language
from sawa_core.parry import Parry
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.prototypes.replays import InputReplay
from sawa_widgets.parry.scene import ParryScene
from sawa_widgets.stage.stage import Stage

if TYPE_CHECKING:
    from sawa_lab.content.desk import Desk
    from sawa_widgets.bench.preview import Hooks, Preview


class ParryStage(Stage):
    scene: ParryScene

    @property
    def replay(self) -> InputReplay:
        """The latest attempt, as far as it has been played."""
        if not self.scene.attempt:
            raise InputError("replay: There has been no attempt yet. Fight a boss first.")
        return self.scene.attempt.replay


def open_game(
    design: Design[Parry],
    seed: int | None,
    language: Language | None,
    fill_window: bool,
    boss: str | None = None,
) -> ParryStage:
    return ParryStage(ParryScene(design, seed, language, boss), design.texts, language, fill_window)


def open_replay(replay: InputReplay, language: Language | None) -> ParryStage:
    seed, options = replay.setup
    scene = ParryScene(replay.design, seed, language, options["boss"], replay)
    return ParryStage(scene, replay.design.texts, language)


def open_preview(desk: "Desk", hooks: "Hooks", language: Language | None) -> "Preview":
    from sawa_widgets.bench.stage_preview import StagePreview

    def stage_for(design: Design[Parry], boss: str) -> Stage:
        return open_game(design, None, language, False, boss)

    return StagePreview(desk, hooks, _boss_that_shows, stage_for)


def _boss_that_shows(parry: Parry, table: str, name: str) -> str:
    if table == "bosses" and name in parry.bosses:
        return name
    attack = parry.attacks.get(name) if table == "attacks" else None
    users = (
        key
        for key, boss in parry.bosses.items()
        if any(each is attack for phase in boss.phases.values() for each in parry.attacks_of(phase))
    )
    return next(users, next(iter(parry.bosses)))
