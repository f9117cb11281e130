"""A playtester's timing, fitted from their replays."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.stats import bootstrap, circmean, norm

from sawa_core.kit.bots import Bot
from sawa_core.song.measures import BEAT, ms_from_ticks, nearest_beat
from sawa_lab.balance.estimates import Estimate
from sawa_lab.bots import bot
from sawa_lab.errors import InputError
from sawa_lab.replays import SUFFIX, Replay, open_replay
from sawa_lab.song.replays import FightReplay

Floats = NDArray[np.float64]

FEWEST_PRESSES: Final = 20
_RESAMPLES: Final = 200
_AT_ONCE: Final = 20  # Resamples that are fitted together.
_ROUNDS: Final = 40
_CHORD_MS: Final = 30


@dataclass(frozen=True, repr=False)
class Fit:
    bias_ms: Estimate
    spread_ms: Estimate
    stray_share: float  # Of presses that were not aimed at a beat.
    bot: Bot

    def __repr__(self) -> str:
        return (
            f"Bias {self.bias_ms.words('.0f')} ms, spread {self.spread_ms.words('.0f')} ms, from "
            f"{self.bias_ms.n} presses, of which {self.stray_share:.0%} seem not aimed at a beat"
        )


def fit_player(
    replays: Replay | str | Path | Iterable[Replay | str | Path], like: str | Bot = "casual"
) -> Fit:
    """`replays` are replays, files or folders. Reaction time and lapses are taken from `like`.

    simulate("song", fit_player("replays").bot)
    """
    fights = (each for each in _opened(replays) if isinstance(each, FightReplay))
    presses = np.array([each for replay in fights for each in press_errors(replay)])
    if len(presses) < FEWEST_PRESSES:
        raise InputError(
            f"fit_player: These replays have {len(presses)} presses. It takes {FEWEST_PRESSES}."
        )
    bias, spread, strays = map(float, _fit(*presses.T))
    low, high = bootstrap(
        tuple(presses.T),
        _fit,
        n_resamples=_RESAMPLES,
        batch=_AT_ONCE,
        vectorized=True,
        paired=True,
        method="percentile",
        random_state=np.random.default_rng(0),
    ).confidence_interval
    return Fit(
        Estimate(bias, float(low[0]), float(high[0]), len(presses)),
        Estimate(spread, float(low[1]), float(high[1]), len(presses)),
        strays,
        bot(like=like, name="fitted", bias_ms=round(bias, 1), spread_ms=round(spread, 1)),
    )


def _opened(given: Replay | str | Path | Iterable[Replay | str | Path]) -> Iterable[Replay]:
    if isinstance(given, Replay):
        return [given]
    if not isinstance(given, str | Path):
        return [replay for each in given for replay in _opened(each)]
    path = Path(given)
    if not (files := sorted(path.rglob(f"[!.]*{SUFFIX}")) if path.is_dir() else [path]):
        raise InputError(f"{path}: It has no *{SUFFIX} file. Name a folder of replays.")
    return map(open_replay, files)


def press_errors(replay: FightReplay) -> list[tuple[float, float]]:
    """Each one's error and its beat's length, in ms. Keys that go down together count once."""
    bpm = replay.scenario.setup(replay.design.content).rival.bpm
    times = sorted(given.time for given in replay.scenario.script())
    return [
        (ms_from_ticks(time - nearest_beat(time) * BEAT, bpm), ms_from_ticks(BEAT, bpm))
        for before, time in zip([-BEAT * 10, *times], times, strict=False)
        if ms_from_ticks(time - before, bpm) > _CHORD_MS
    ]


def _fit(errors: Floats, beats: Floats, axis: int = -1) -> Floats:
    """A normal that wraps round the beat, over a flat floor of hurried dodges and slips.

    A plain mean and deviation would blame those on the player's sense of time.
    It returns the bias, the spread and the share of strays of each sample along `axis`.
    """
    average = partial(np.average, axis=axis, keepdims=True)
    turn = np.expand_dims(circmean(errors / beats, high=0.5, low=-0.5, axis=axis), axis)
    bias = turn * average(beats)
    spread, strays = np.full_like(bias, 50.0), np.full_like(bias, 0.1)
    for _ in range(_ROUNDS):
        gaps = (errors - bias + beats / 2) % beats - beats / 2
        aimed = (1 - strays) * norm.pdf(gaps, scale=spread)
        weights = aimed / (aimed + strays / beats)
        shift = average(gaps, weights=weights)
        spread = np.maximum(1.0, np.sqrt(average((gaps - shift) ** 2, weights=weights)))
        bias, strays = bias + shift, np.maximum(1e-6, 1 - average(weights))
    return np.stack([each.squeeze(axis) for each in (bias, spread, strays)])
