"""What happens in a run."""

from typing import Literal, NamedTuple

Topic = Literal[
    "opened", "fake", "gained", "cursed", "played", "twisted", "gave", "coins", "hurt", "shielded",
    "died", "returned", "struck", "slain", "doubled", "tied", "latched", "freed", "robbed",
    "vanished", "met", "slammed", "begun", "progress", "solved", "failed", "unlocked", "escaped",
    "jumped",
]  # fmt: skip


class News(NamedTuple):
    time: int
    name: Topic
    seat: int | None = None
    about: str = ""
