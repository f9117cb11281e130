"""Checks on the content that its types cannot express."""

from collections.abc import Iterator
from typing import get_args

from sawa_core.kit.schema import Problem, unknown
from sawa_core.refuges.content import Rarity, Refuges
from sawa_core.refuges.island import sites


def problems(content: Refuges) -> Iterator[Problem]:
    """Errors that make the content unplayable."""
    yield from _rarity_problems(content)
    if not any(danger.weight for danger in content.dangers.values()):
        yield Problem(("dangers",), "It needs a danger with a weight. Add one.")
    for name, kind in content.shelters.items():
        place = ("shelters", name, "covers")
        for number, danger in enumerate(kind.covers):
            yield from unknown((*place, number), "danger", danger, content.dangers)
        if content.dangers.keys() <= set(kind.covers):
            yield Problem(place, "No shelter may stop every danger. Remove one.")
    for name in content.dangers:
        if not any(name in kind.covers for kind in content.shelters.values()):
            yield Problem(("dangers", name), "No shelter stops it. Add it to one's `covers`.")
    if len(sites(content.island)) < len(content.shelters):
        yield Problem(("island", "spacing_cm"), "Not every kind of shelter fits. Lower it.")
    if content.cycle.lasts_ms + content.cycle.warning_ms >= content.cycle.every_ms:
        yield Problem(("cycle", "every_ms"), "An event and a warning must fit in it. Raise it.")
    if content.herd.nearest_cm > content.herd.farthest_cm:
        yield Problem(("herd", "nearest_cm"), "It is beyond farthest_cm. Lower it.")


def _rarity_problems(content: Refuges) -> Iterator[Problem]:
    if set(content.rarities) != set(get_args(Rarity)):
        yield Problem(("rarities",), f"Write exactly these: {', '.join(get_args(Rarity))}.")
        return
    if content.rarities["legendary"].weight:
        yield Problem(("rarities", "legendary", "weight"), "It comes only in events. Write 0.")
    for in_event, key in enumerate(("weight", "event_weight")):
        if not any(content.weights(bool(in_event)).values()):
            yield Problem(("rarities",), f"Every {key} is 0. Raise one.")
    for name in content.rarities:
        if not any(each.rarity == name for each in content.brainrots.values()):
            yield Problem(("rarities", name), "It needs a brainrot of this rarity. Add one.")


def warnings(content: Refuges) -> Iterator[Problem]:
    """Content that is valid but probably a mistake."""
    # On the lattice, the nearest shelter of each kind is about one spacing away at worst.
    reach = content.rules.speed_cm * content.cycle.warning_ms // 1000
    if reach < content.island.spacing_cm:
        yield Problem(
            ("cycle", "warning_ms"),
            f"A player runs {reach} cm in it, and shelters are {content.island.spacing_cm} cm "
            "apart, so a safe one will often be out of reach.",
        )
