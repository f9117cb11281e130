"""A duel that is rigged to show what is being edited at once."""

from sawa_core.parry import Parry
from sawa_core.parry.content import Boss
from sawa_lab.design import Design


class Showcase:
    """Gives the content to play, and the boss. Its first phase is the one that matters."""

    def __init__(self) -> None:
        self._last: tuple[str, Boss] | None = None
        self._phase = "first"

    def __call__(self, design: Design[Parry], table: str, name: str) -> tuple[Design[Parry], str]:
        parry = design.content
        if table == "bosses" and name in parry.bosses:
            return _opening_with(design, name, self._edited_phase(name, parry.bosses[name])), name
        if table == "attacks" and name in parry.attacks:
            for key, boss in parry.bosses.items():
                for phase, windows in boss.phases.items():
                    if any(each is parry.attacks[name] for each in parry.attacks_of(windows)):
                        return _opening_with(design, key, phase, pattern=[name]), key
        first = next(iter(parry.bosses))
        unused = table == "attacks" and name in parry.attacks
        return _opening_with(design, first, "first", pattern=[name]) if unused else design, first

    def _edited_phase(self, name: str, boss: Boss) -> str:
        (was, before), self._last = self._last or ("", boss), (name, boss)
        if was != name or before.first != boss.first:
            self._phase = "first"
        elif before.second != boss.second:
            self._phase = "second"
        return self._phase


def _opening_with(design: Design[Parry], boss: str, phase: str, **changes: object) -> Design[Parry]:
    return design.tweak({f"bosses.{boss}.first": design.tables["bosses"][boss][phase] | changes})
