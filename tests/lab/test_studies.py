"""The questions for any game, on games whose answers are planted."""

import pytest

from sawa_core import Turns
from sawa_lab import prototype, studies
from tests.editing import complaint
from tests.folders import copy_example
from tests.small_games import Nothing


class Grab(Turns):
    """Each seat takes one prize, twice. The first seat wins a tie."""

    seats = (0, 1)

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.seats = range(numbers.size or 2)
        self.points = [0] * len(self.seats)

    def legal(self):
        return [("take", 0), ("take", 1), ("take", 5)]

    def label(self, action):
        return {0: "dust", 1: "tin", 5: "gold"}[action[1]]

    def move(self, action):
        self.points[self.to_move] += action[1] + self.luck.below(3)
        self.over, self.to_move = self.time == 2 * len(self.seats), self.time % len(self.seats)

    def outcome(self):
        return {"winner": self.points.index(max(self.points))}


class Toss(Grab):
    def move(self, action):
        super().move(("take", 0))


@pytest.fixture
def grab():
    return prototype("grab", Nothing(), Grab)


def row(finding, **keys):
    table = finding.table
    (found,) = table[(table[list(keys)] == list(keys.values())).all(axis=1)].itertuples()
    assert finding.png()
    return found


def test_a_tournament_rotates_the_seats(grab):
    found = studies.tournament(grab, ["random", "casual", "perfect"], size=60)
    assert row(found, bot="casual", against="random").low > 0.7
    assert row(found, bot="random", against="casual").high < 0.3
    even = row(found, bot="casual", against="perfect")
    assert even.low < 0.5 < even.high and "Weakest: random" in found.conclusion


def test_the_first_seats_edge_is_the_exact_one():
    found = studies.first_seat(prototype("toss", Nothing(), Toss), "random", size=2000)
    first = row(found, seat="Player 1")
    assert first.low < 50 / 81 < first.high and "not resolved" not in found.conclusion


def test_three_seats(grab):
    three = grab.tweak({"size": 3})
    assert len(studies.first_seat(three, size=20).table) == 3
    found = studies.tournament(three, "random,casual", size=30)
    assert row(found, bot="casual", against="random").low > 0.5


def test_skill_shows_only_where_there_is_some(grab):
    assert "Skill pays" in studies.skill_and_luck(grab, (1, 40), size=80).conclusion
    lucky = studies.skill_and_luck(prototype("toss", Nothing(), Toss), (1, 40), size=80)
    assert "not shown to help" in lucky.conclusion


def test_lengths_widths_and_picks(grab):
    greedy = prototype("greedy", Nothing(), Grab, lambda game: ("take", 5))
    said = studies.choices(greedy, "perfect", size=20).conclusion
    assert "takes 4.0 (4.0 to 4.0) moves. A move is one of 3.0" in said
    assert "hardly picks: dust, tin." in said and "always picks: gold." in said


def test_a_move_is_worth_what_is_lost_without_it(grab):
    found = studies.forbidding(grab, size=60)
    assert row(found, move="gold").high < -0.3 and row(found, move="dust").high >= 0
    assert "Did you mean 'gold'" in complaint(studies.forbidding, grab, ["golf"])


def test_a_game_for_one_in_real_time(workspace):
    copy_example("lander")
    found = studies.tournament("lander", ["random", "perfect"], size=10)
    assert row(found, bot="perfect").value > row(found, bot="random").value
    assert "seconds" in studies.choices("lander", size=3).conclusion
    assert "has no rivals" in complaint(studies.first_seat, "lander")
