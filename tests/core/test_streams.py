from collections import Counter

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
