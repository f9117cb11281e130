"""All that a run is told before it starts. It is written as text, so that a replay has it."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from sawa_core.kael.content import MOST_SEATS, Kael, Mood
from sawa_core.kit.schema import suggest


class Briefing(NamedTuple):
    party: str = str(MOST_SEATS)
    companions: str = ""  # The seats that the game plays, as "2 3".
    mood: str = "curious"
    monster: str = ""  # Either of these makes it a trial of that one alone.
    puzzle: str = ""
    anomalies: str = ""  # In place of the drawn ones, or "none".
    cards: str = ""
    equipped: str = ""
    curses: str = ""
    deal: str = ""  # "yes" if Kael's own card is with the key.
    lobby: str = ""  # "yes" for a puzzle that has no guard.
    gentle: str = ""  # "yes" for a map with no anomaly, and no monster that confuses.

    @property
    def is_trial(self) -> bool:
        return bool(self.monster or self.puzzle)

    def options(self) -> dict[str, str]:
        return {k: value for k, value in self._asdict().items() if value != self._field_defaults[k]}

    @staticmethod
    def read(kael: Kael, options: Mapping[str, object]) -> "Briefing":
        """Raises `ValueError` with the key and the fix."""
        seats = [str(n) for n in range(MOST_SEATS + 1)]
        known = {
            "party": seats[1:],
            "companions": seats[:-1],
            "mood": get_args(Mood),
            "monster": kael.monsters,
            "puzzle": kael.puzzles,
            "anomalies": ["none", *kael.anomalies],
            "cards": kael.of_type("functional", "corrupt"),
            "equipped": kael.of_type("collectible"),
            "curses": kael.of_type("negative"),
            "deal": ["yes"],
            "lobby": ["yes"],
            "gentle": ["yes"],
        }
        for key, value in options.items():
            if key not in known:
                raise ValueError(f"{key}: Unknown argument. {suggest(key, known)}")
            is_list = key in ("companions", "anomalies", "cards", "equipped", "curses")
            words = str(value).split() if is_list else [str(value)]
            if key not in ("cards", "curses") and len(set(words)) < len(words):
                raise ValueError(f"{key}: One is listed twice. List each once.")
            for word in words:
                if word not in known[key]:
                    raise ValueError(f"{key}: There is no {word!r}. {suggest(word, known[key])}")
        brief = Briefing(**{key: str(value) for key, value in options.items()})
        if "none" in (twists := brief.anomalies.split()) and len(twists) > 1:
            raise ValueError("anomalies: Write none by itself.")
        for tried in (kael.monsters.get(brief.monster), kael.puzzles.get(brief.puzzle)):
            if tried and tried.party > int(brief.party):
                raise ValueError(f"party: That one needs a party of {tried.party}. Raise it.")
        return brief
