"""What is drawn, and what it deals."""

from typing import Final

from pandas import DataFrame
from scipy.stats import hypergeom

from sawa_core.dungeon import Dungeon, odds
from sawa_core.dungeon.duel import Duel, enemy_side, hero_side
from sawa_core.dungeon.hero import Hero
from sawa_core.dungeon.sides import amounts
from sawa_core.kit.streams import Stream
from sawa_lab.balance import charts
from sawa_lab.balance.estimates import mean, paired_difference, wilson
from sawa_lab.balance.studying import study
from sawa_lab.design import Design
from sawa_lab.errors import InputError

_TURNS: Final = range(1, 5)
_STATS: Final = range(11)
_BUILDS: Final = {"strength": "physical", "magic": "magic"}
_DUMMY_LIFE: Final = 10**6
_DRILL_TURNS: Final = 4


@study
def draws(
    design: Design[Dungeon], deck: int = 20, wanted: int = 1, size: int = 2000
) -> charts.Finding:
    """The chance of having drawn `wanted` of a card, with 1 to 4 copies of it in the deck.

    draws(load("dungeon"))
    """
    dungeon, found, exact = design.content, {}, []
    if not (4 <= deck <= 200 and 1 <= wanted <= 4):
        raise InputError("draws: Write a deck of 4 to 200 cards, and want 1 to 4.")
    for copies in range(wanted, 5):
        hits = [_turn_found(dungeon, deck, copies, wanted, seed) for seed in range(size)]
        for turn in _TURNS:
            drawn = odds.seen_by(dungeon.rules, turn, deck)
            found[copies, turn] = wilson(sum(hit <= turn for hit in hits), size)
            ours = float(odds.at_least(wanted, copies, deck, drawn))
            exact.append((ours, float(hypergeom.sf(wanted - 1, deck, copies, drawn))))
    table = charts.tidy(found, "copies", "turn").join(DataFrame(exact, columns=["exact", "scipy"]))
    figure, (axes,) = charts.chart(f"How soon does a deck of {deck} give you {wanted} of a card?")
    charts.bands(axes, table, "turn", "chance: simulated, and exact (grey bars)", "copies", True)
    axes.scatter(table.turn, table.exact, marker="_", s=900, color=charts.GREY, zorder=1)
    charts.percent(axes.yaxis)
    inside = ((table.low - 1e-9 <= table.exact) & (table.exact <= table.high + 1e-9)).sum()
    return charts.Finding(
        figure,
        table,
        f"The exact odds differ from scipy's hypergeometric by at most "
        f"{(table.exact - table.scipy).abs().max():.0e}. {inside} of {len(table)} simulated "
        "intervals hold them, where about 95% should. The hand is emptied each turn.",
    )


def _turn_found(dungeon: Dungeon, deck: int, copies: int, wanted: int, seed: int) -> int:
    side = hero_side(dungeon, Hero(dungeon), Stream.derive(seed, "draws", copies))
    side.luck.mix(pile := [str(number) for number in range(deck)])
    side.pile, seen = pile, set[str]()
    for turn in _TURNS:
        side.refresh()
        seen.update(side.hand)
        if sum(int(name) < copies for name in seen) >= wanted:
            return turn
        for name in side.hand[:]:
            side.discard(name)
    return _TURNS.stop


@study
def damage(design: Design[Dungeon], dexterity: int = 2, size: int = 200) -> charts.Finding:
    """Each build has the first deck, and one of each card of its kind that it can use.

    damage(load("dungeon"))
    """
    dungeon = design.content
    dealt = {
        (build, stat): [_drill(dungeon, build, stat, dexterity, seed) for seed in range(size)]
        for build in _BUILDS
        for stat in _STATS
    }
    table = charts.tidy({key: mean(each) for key, each in dealt.items()}, "build", "its stat")
    figure, (cards, decks) = charts.chart("How does damage grow with strength, and with magic?", 2)
    for number, kind in enumerate(_BUILDS.values()):
        attacks = [
            card
            for name, card in dungeon.cards.items()
            if card.kind == kind and card.damage and card.cost and card.level <= dexterity
            if card.weight or name in dungeon.hero.deck
        ]
        for card in attacks:
            curve = [
                amounts(card, dungeon.rules, n, n).damage * card.hits / card.cost for n in _STATS
            ]
            label = kind if card is attacks[0] else None
            cards.plot(
                _STATS, curve, ("-", "--")[number], color=charts.COLOURS[number], label=label
            )
    cards.set(xlabel="its stat", ylabel="damage for each energy: a line a card, exact")
    cards.legend(frameon=False, fontsize=8)
    charts.bands(decks, table, "its stat", "damage a turn, poison included: simulated", "build")
    ends = {n: paired_difference(dealt["strength", n], dealt["magic", n]) for n in (0, _STATS[-1])}
    gaps = (f"at {stat} points, {gap.verdict('+.1f')}" for stat, gap in ends.items())
    said = f"Damage a turn, magic less strength: {'; '.join(gaps)}. The target never blocks."
    return charts.Finding(figure, table, said)


def _drill(dungeon: Dungeon, build: str, stat: int, dexterity: int, seed: int) -> float:
    """Against a target that plays nothing, with the cards that hurt most for their cost."""
    hero, cards = Hero(dungeon), dungeon.cards
    hero.dexterity = dexterity
    hero.deck += [
        name for name, card in cards.items() if card.weight and card.kind == _BUILDS[build]
    ]
    name, luck = next(iter(dungeon.enemies)), Stream.derive(seed, "drill")
    mine, dummy = hero_side(dungeon, hero, luck), enemy_side(dungeon, name, 1, _DUMMY_LIFE, luck)
    setattr(mine, build, stat)
    dummy.pile = []
    duel = Duel(dungeon, name, mine, dummy, lambda *_: None)

    def hurt(name: str) -> float:
        scaled, card = mine.amounts(cards[name], dungeon.rules), cards[name]
        return (scaled.damage * card.hits + 2 * scaled.poison) / (card.cost or 0.1) + 99 * (
            not card.cost
        )

    duel.begin(ambushed=False)
    for _ in range(_DRILL_TURNS):
        while duel.playable:
            duel.play(max(duel.playable, key=hurt))
        duel.end_turn()
        while duel.to_discard:
            duel.discard(min(mine.hand, key=hurt))
    return (_DUMMY_LIFE - dummy.life) / _DRILL_TURNS
