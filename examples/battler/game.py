"""Battler: spend energy on cards from a hidden hand, and bring your rival's life to nothing."""

from dataclasses import dataclass, field
from typing import Annotated

from sawa_core import Colour, Content, Id, Limits, Turns, Words
from sawa_lab import prototype
from sawa_widgets import shapes

Amount = Annotated[int, Limits(ge=0, le=99)]


@dataclass(frozen=True)
class Card:
    name: Words
    cost: Amount = 1
    copies: Amount = 2  # In each player's deck.
    damage: Amount = 0
    block: Amount = 0
    heal: Amount = 0
    picture: str = "sword.svg"
    colour: Colour = "#e0584f"


@dataclass(frozen=True)
class Numbers(Content):
    life: Annotated[int, Limits(ge=1)] = 24
    energy: Amount = 3
    hand_size: Annotated[int, Limits(ge=1, le=7)] = 4
    second_block: Amount = 3  # It makes up for going second.
    most_turns: Amount = 40
    cards: dict[Id, Card] = field(default_factory=dict)  # They are in data/cards.toml.


class Battler(Turns):
    seats = (0, 1)

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        deck = [name for name, card in numbers.cards.items() for _ in range(card.copies)]
        self.decks = [list(self.luck.shuffled(deck)) for _ in self.seats]
        self.hands, self.discards, self.played = [[], []], [[], []], []
        self.life, self.block = [numbers.life] * 2, [0, numbers.second_block]
        self.energy, self.turns = numbers.energy, 1
        for seat in self.seats:
            self.refill(seat)

    def refill(self, seat):
        hand, deck, discards = self.hands[seat], self.decks[seat], self.discards[seat]
        while len(hand) < self.content.hand_size and (deck or discards):
            if not deck:
                deck += self.luck.shuffled(discards)
                discards.clear()
            hand.append(deck.pop())

    def legal(self):
        hand, cards = self.hands[self.to_move], self.content.cards
        return [("play", n) for n, c in enumerate(hand) if cards[c].cost <= self.energy] + ["end"]

    def move(self, action):
        me, rival = self.to_move, 1 - self.to_move
        if action == "end":
            self.refill(me)
            self.to_move, self.energy, self.block[rival] = rival, self.content.energy, 0
            self.over = self.turns >= self.content.most_turns
            self.turns += not self.over
            return
        name = self.hands[me].pop(action[1])
        card = self.content.cards[name]
        self.discards[me].append(name)
        self.played, self.energy = [*self.played[-2:], (me, name)], self.energy - card.cost
        blocked = min(card.damage, self.block[rival])
        self.block[rival] -= blocked
        self.block[me] += card.block
        self.life[rival] = max(0, self.life[rival] - card.damage + blocked)
        self.life[me] = min(self.content.life, self.life[me] + card.heal)
        self.announce("hit" if card.damage else "guard")
        self.over = self.life[rival] == 0

    def redeal(self, seat):
        """A seat knows its own hand. It knows neither the rival's, nor the order of a deck."""
        rival, held = 1 - seat, len(self.hands[1 - seat])
        unseen = list(self.luck.shuffled(self.hands[rival] + self.decks[rival]))
        self.hands[rival], self.decks[rival] = unseen[:held], unseen[held:]
        self.luck.mix(self.decks[seat])

    def label(self, action):
        return action if action == "end" else self.hands[self.to_move][action[1]]

    def grant(self, table, name):
        """For `sawa worth`. The card goes anywhere, the first hand included."""
        self.decks[0], self.hands[0] = self.decks[0] + self.hands[0][::-1], []
        self.decks[0].insert(self.luck.below(len(self.decks[0]) + 1), name)
        self.refill(0)

    def outcome(self):
        winner = None if self.life[0] == self.life[1] else self.life.index(max(self.life))
        return {"winner": winner, "turns": self.turns}


def tactics(game):
    def worth(action):
        card = game.content.cards[game.label(action)]
        return (1.2 * card.damage + card.block + card.heal) / (card.cost + 0.5)

    return max(game.legal()[:-1], key=worth, default="end")


def draw_card(painter, card):
    painter.shape(shapes.box(-38, -54, 76, 108, 8), "#fbf3e0", card.colour, 3)
    painter.shape(shapes.box(-32, -48, 64, 52, 5), card.colour)
    painter.picture(card.picture, 0, -22, 44)
    painter.text(card.name, 0, 14, 13, "#3a2c45", fit=66)
    stats = [painter.say(k, n=n) for k in ("damage", "block", "heal") if (n := getattr(card, k))]
    for line, words in enumerate(stats):
        painter.text(words, 0, 30 + 12 * line, 12.5, "#6b5878", fit=66)
    painter.shape(shapes.circle(-28, -44, 10), "#ffd166", "#3a2c45", 2)
    painter.text(card.cost, -28, -44, 14, "#3a2c45")


def draw(painter, game):
    me, cards = painter.seat, game.content.cards
    painter.picture("table.svg", 320, 180)
    for seat, y in ((1 - me, 44), (me, 300)):
        painter.picture("heart.svg", 44, y, 54)
        painter.text(game.life[seat], 44, y - 2, 20, "#ffffff")
        with painter.group(96, y, alpha=1 if game.block[seat] else 0.3):
            painter.picture("shield.svg", 0, 0, 42)
            painter.text(game.block[seat], 0, -1, 16, "#3a2c45")
    for n in range(held := len(game.hands[1 - me])):
        painter.picture("back.svg", 330 + 50 * (n - (held - 1) / 2), 36, 44)
    for n, (seat, name) in enumerate(game.played):
        age, rise = len(game.played) - 1 - n, 8 if seat == me else -8
        with painter.group(330 - 72 * age, 154 + rise, scale=0.85, alpha=1 - 0.3 * age):
            draw_card(painter, cards[name])
    for n, name in enumerate(hand := game.hands[me]):
        x = 330 + min(84, 380 / len(hand)) * (n - (len(hand) - 1) / 2)
        playable = game.to_move == me and ("play", n) in game.legal()
        with painter.group(x, 290 if playable else 300, alpha=1 if playable else 0.6):
            draw_card(painter, cards[name])
            painter.region(shapes.box(-42, -58, 84, 116, 11), ("play", n))
    energy, y = painter.say("energy", n=game.energy), 270 if game.to_move == me else 44
    painter.text(energy, 578, y, 17, "#ffd166", fit=100)
    painter.button("end", 578, 312, 96, 38)


look = {"sounds": {"hit": 55, "guard": 76}, "colours": {"paper": "#2a1f3d"}}
GAME = prototype("battler", Numbers(), Battler, tactics, draw=draw, **look)
