"""Cards in a run: gaining, playing, giving and losing them."""

from typing import Final

from sawa_core.kael import packs
from sawa_core.kael.bodies import Player, Thing, gap, touching
from sawa_core.kael.content import KEY, Card
from sawa_core.kael.state import RunState
from sawa_core.kit.streams import Stream

_SETTLING_MS: Final = 1200  # A card that has fallen cannot be picked up at once.
_GIVING_REACHES: Final = 3


def has_room(run: RunState, player: Player, name: str) -> bool:
    """Only cards that can be played take up the hand."""
    usable = [each for each in (*player.cards, name) if is_playable(run, each)]
    return len(usable) <= run.content.rules.hand or not is_playable(run, name)


def is_playable(run: RunState, name: str) -> bool:
    return name != KEY and run.content.cards[name].type in ("functional", "corrupt")


def playable(run: RunState, player: Player) -> list[str]:
    return [name for name in player.cards if is_playable(run, name)]


def chosen(run: RunState, player: Player) -> str | None:
    hand = playable(run, player)
    return hand[player.chosen % len(hand)] if hand else None


def remove(player: Player, name: str) -> None:
    at = player.cards.index(name)
    player.cards = player.cards[:at] + player.cards[at + 1 :]


def gain(run: RunState, player: Player, name: str) -> None:
    if name != KEY and run.content.cards[name].type == "negative":
        run.tell("cursed", player, name)
        apply(run, player, run.content.cards[name])
    elif player.state == "alive" and has_room(run, player, name):
        player.cards += (name,)
        run.tell("gained", player, name)
    else:
        run.drop(player, name, 600)


def open_pack(run: RunState, player: Player, thing: Thing) -> None:
    kael = run.content
    run.take(thing)
    run.tell("fake" if thing.kind == "fake" else "opened", player)
    run.disturb("pack", player)
    if thing.kind == "fake":
        run.disturb("noise", player)
        return
    run.tally.packs += 1
    names = packs.opened(
        kael,
        kael.pack if thing.kind == "pack" else kael.prime_pack,
        Stream.derive(run.seed, "pack", run.tally.packs),
    )
    if thing.kind == "special":
        names = [KEY, *(kael.of_type("kael") if run.briefing.deal else names[:1])]
    for name in names:
        gain(
            run,
            player,
            packs.corrupted(kael, name, run.luck)
            if run.is_final and is_playable(run, name)
            else name,
        )


def pick_up(run: RunState, player: Player) -> None:
    for thing in run.things[player.room]:
        if thing.kind in ("card", "coins") and touching(player, thing, run.content.rules.reach):
            if thing.kind == "coins":
                run.take(thing)
                run.coins += run.content.maps.coins * (100 + run.perks["coins"]) // 100
                run.tell("coins", player)
            elif run.time >= thing.since + _SETTLING_MS and has_room(run, player, thing.card):
                run.take(thing)
                gain(run, player, thing.card)


def play(run: RunState, player: Player) -> None:
    if player.carrying or not (name := chosen(run, player)):
        return
    remove(player, name)
    card = run.content.cards[name]
    run.tell("twisted" if card.disguise else "played", player, name)
    for each in (run.content.cards[card.disguise], card) if card.disguise else (card,):
        apply(run, player, each)


def give(run: RunState, player: Player) -> None:
    """To the nearest companion who has room."""
    name, reach = chosen(run, player), _GIVING_REACHES * run.content.rules.reach
    near = [p for p in run.living if p is not player and touching(p, player, reach)]
    if name and (able := [each for each in near if has_room(run, each, name)]):
        remove(player, name)
        run.tell("gave", player, name)
        gain(run, min(able, key=lambda each: gap(each, player)), name)


def apply(run: RunState, player: Player, card: Card) -> None:
    until = run.time + 1000 * card.amount
    match card.effect:
        case "heal" if player.state == "alive":
            healed = card.amount * (run.twist.healing + run.perks["healing"]) // 100
            player.life = min(run.most_life, player.life + healed)
        case "shield":
            player.shields += card.amount
        case "haste":
            player.hasted = until
        case "slow":
            player.slowed = until
        case "hush":
            player.hushed = until
        case "blind":
            player.blinded = until
        case "flash":
            for beast in run.beasts:
                if beast.room == player.room:
                    beast.stunned = until
                    run.set_free(beast)
        case "reveal":
            run.revealed = True
        case "hurt":
            run.wound(player, card.amount, "card")
        case "shout":
            run.disturb("noise", player)
            run.disturb("pack", player)
        case "fumble":
            for name in playable(run, player)[: card.amount]:
                remove(player, name)
                run.drop(player, name, 2500)
        case "tax":
            run.coins -= run.coins * card.amount // 100
