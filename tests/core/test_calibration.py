import pytest

from sawa_core.kit.calibration import PERIOD_MS, TAPS, estimate_lag

WOBBLE = (90, -120, 12, -20, 25, -8, 0, 15, -30, 5)


@pytest.mark.parametrize("lag", [-150, 0, 180, 650, 800])
def test_a_lag_is_found_even_if_it_is_longer_than_a_beat(lag):
    taps = [PERIOD_MS * (n + 2) + lag + wobble for n, wobble in enumerate(WOBBLE)]
    assert estimate_lag(taps, 800) == pytest.approx(lag, abs=5)


def test_a_missed_pulse_and_a_stray_tap_change_nothing():
    taps = [PERIOD_MS * n + 300 for n in (0, 1, 2, 3, 5, 6, 7, 8, 9)]
    assert estimate_lag([*taps, PERIOD_MS * 10.7], 800) == 300


def test_taps_that_ignore_the_pulse_give_no_figure():
    assert estimate_lag([n * 770 for n in range(TAPS)], 800) is None


def test_taps_well_before_the_pulse_do_not_pass_for_a_long_lag():
    assert estimate_lag([n * PERIOD_MS - 270 for n in range(TAPS)], 800) is None
