"""What happens in the world."""

from typing import Literal, NamedTuple

Topic = Literal["caught", "sold", "bought", "placed", "gifted", "refused", "hit", "died"]


class News(NamedTuple):
    """For one player."""

    time: int
    seat: int
    name: Topic
    about: str = ""
