from collections import Counter

import pytest

from sawa_core.kit.streams import Stream


def test_it_is_splitmix64():
    stream = Stream(0)
    assert [stream.draw(), stream.draw()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_each_seed_and_purpose_has_its_own_stream():
    keys = [(1, "rival"), (2, "rival"), (1, "shop"), (1, "shop", 2), (1, "shop2")]
    assert len({Stream.derive(*key).draw() for key in keys}) == len(keys)
    assert Stream.derive(1, "rival") == Stream.derive(1, "rival")


def test_a_clone_draws_the_same_without_disturbing_the_original():
    stream = Stream.derive(7, "test")
    twin = stream.clone()
    assert [twin.below(100) for _ in range(5)] == [stream.below(100) for _ in range(5)]


def test_choices_are_even():
    stream = Stream.derive(0, "test")
    counts = Counter(stream.choice("abc") for _ in range(6000))
    assert all(abs(counts[letter] - 2000) < 120 for letter in "abc")


def test_a_shuffle_keeps_equal_items_and_takes_any_kind():
    deck = ["strike"] * 5 + ["guard"] * 4 + ["smash"]
    orders = {tuple(Stream(seed).shuffled(deck)) for seed in range(20)}
    assert len(orders) == 20 and all(Counter(order) == Counter(deck) for order in orders)
    cards = [{"cost": 1}, {"cost": 1}, {"cost": 2}]
    assert sorted(card["cost"] for card in Stream(1).shuffled(cards)) == [1, 1, 2]
    assert sorted(Stream(1).shuffled({"b": 1, "a": 2})) == ["a", "b"]
    assert Stream(1).choice({"only": 5}) == "only"


def test_distinct_items_are_shuffled_as_released_replays_expect():
    assert list(Stream(7).shuffled(range(8))) == [7, 3, 0, 5, 4, 1, 2, 6]


def test_fractional_chances_and_weights_mean_what_they_say():
    stream = Stream(3)
    assert sum(stream.chance(0.5) for _ in range(40_000)) == pytest.approx(200, abs=45)
    firsts = Counter(next(stream.by_weight({"a": 0.25, "b": 0.75})) for _ in range(4000))
    assert firsts["a"] == pytest.approx(1000, abs=90)


@pytest.mark.parametrize(
    "roll",
    [
        lambda luck: luck.below(0),
        lambda luck: luck.below(2.5),
        lambda luck: luck.between(6, 1),
        lambda luck: luck.choice([]),
        lambda luck: next(luck.by_weight({"a": -1, "b": 3})),
    ],
)
def test_a_roll_that_has_no_fair_answer_is_refused(roll):
    with pytest.raises(ValueError, match=r"Pass|Use"):
        roll(Stream(0))
