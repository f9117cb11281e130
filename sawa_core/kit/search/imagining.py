"""Worlds that a seat cannot tell from the real one."""

from collections.abc import Iterator
from typing import Any, Final

from sawa_core.kit.inspection import fields_of
from sawa_core.kit.state import State, has_secrets
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline

Path = tuple[tuple[bool, Any], ...]  # Each step is an item's key or, if not, an attribute's name.

_MOST_DEPTH: Final = 8


class Imagination:
    """Its dice are the bot's own, so nothing in a world follows from the real ones."""

    def __init__(self, game: State, seat: int, luck: Stream) -> None:
        self.game, self.seat, self.luck = game, seat, luck
        self._redeals = has_secrets(game)
        twin = game.clone()
        paths = _dice_in(game, twin, (), {id(twin.luck)})
        self._other_dice = list(paths)
        # Otherwise the same moves may lead elsewhere, even if `luck` is never rolled.
        self.is_certain = not (self._redeals or self._other_dice)

    def world(self, seed: int | None = None) -> Any:
        """The same `seed` gives the same one."""
        twin: Any = self.game.clone()
        luck = Stream(self.luck.draw() if seed is None else seed)
        # In place where it can be, since a deck or a monster may hold the same dice.
        twin.luck = Stream(0) if twin.luck is self.game.luck else twin.luck
        twin.luck.state = luck.state
        for path in self._other_dice:
            dice = twin
            for is_item, key in path:
                dice = dice[key] if is_item else getattr(dice, key)
            if isinstance(dice, Stream):
                dice.state = twin.luck.draw()
            else:
                dice.seed(twin.luck.draw())
        if isinstance(twin, Timeline) and len(twin.seats) > 1:
            twin.waiting = [given for given in twin.waiting if given.seat == self.seat]
        if self._redeals:
            twin.redeal(self.seat)
        return twin


def _dice_in(real: Any, twin: Any, path: Path, seen: set[int]) -> Iterator[Path]:
    """What the two share, such as content, is not the twin's to change."""
    if real is twin or id(twin) in seen or len(path) > _MOST_DEPTH:
        return
    seen.add(id(twin))
    if isinstance(twin, Stream) or hasattr(twin, "getrandbits"):
        yield path
        return
    for (is_item, key), inner in _parts(twin).items():
        yield from _dice_in(_part(real, is_item, key), inner, (*path, (is_item, key)), seen)


def _parts(value: Any) -> dict[tuple[bool, Any], Any]:
    if isinstance(value, dict):
        return {(True, key): each for key, each in value.items() if type(key) in (int, str)}
    if isinstance(value, list | tuple):
        return {(True, index): each for index, each in enumerate(value)}
    return {(False, name): each for name, each in fields_of(value).items()}


def _part(value: Any, is_item: bool, key: Any) -> Any:
    try:
        return value[key] if is_item else getattr(value, key)
    except (LookupError, AttributeError, TypeError):
        return None
