"""`environment`."""

from importlib.util import find_spec
from typing import Any

from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError


def environment(
    design: Design[Any] | str,
    api: str = "gymnasium",
    *,
    seat: int = 0,
    opponents: object = "random",
    **options: Any,
) -> Any:
    """A game as a Gymnasium `Env`, or with `api="pettingzoo"` as an `AECEnv` for all its seats.

        env = environment("pig", opponents="perfect")
        observation, info = env.reset(seed=1)  # info["action_mask"] marks the legal actions

    In Gymnasium the learner has `seat`, and the bot `opponents` has the others. `options` are the
    game's own. Of Sawa's Song it is one fight, and takes what `fight` takes.
    """
    if api not in ("gymnasium", "pettingzoo"):
        raise InputError(f'environment: api: Found {api!r}. Write "gymnasium" or "pettingzoo".')
    if not find_spec(api):
        raise InputError(f"environment: It needs {api}. Install it with: pip install {api}")
    from sawa_lab.learning.episodes import Episode

    episode = Episode(as_design(design, "environment"), options)
    if api == "pettingzoo":
        from sawa_lab.learning.for_pettingzoo import SeatsEnv

        return SeatsEnv(episode)
    from sawa_lab.learning.for_gymnasium import OneSeatEnv

    return OneSeatEnv(episode, seat, opponents)
