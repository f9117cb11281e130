"""Bots by name, and bots of a designer's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Final

from sawa_core.kit.bots import RANDOM, Bot, Decide, Lineup, SearchBot
from sawa_core.kit.human import Human
from sawa_core.kit.schema import Id, Limits, Record, suggest
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import read_toml
from sawa_lab.finding.registry import working_games
from sawa_lab.games import Game
from sawa_lab.validation import build
from sawa_lab.workspace import data_folder, packaged

SKILLS: Final = ("novice", "casual", "expert")
SEARCH: Final = "search"


Playouts = Annotated[int, Limits(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class _Skills(Record):
    skills: Mapping[Id, Human]
    playouts: Mapping[Id, Playouts] = field(default_factory=dict)


@dataclass(frozen=True)
class _Budget(Record):
    playouts: Playouts


def named_bots(data: Path, *games: Game) -> dict[str, Bot]:
    """`random`, the packaged skills, over them those of the workspace, and then the games' own.

    A skill searches if there are no tactics for it to follow.
    """
    skills, playouts = dict[str, Human](), dict[str, int]()
    for path in filter(Path.exists, (packaged("data") / "bots.toml", data / "bots.toml")):
        listed = _read_skills(path)
        skills, playouts = {**skills, **listed.skills}, {**playouts, **listed.playouts}
    all_search = bool(games) and not any(game.tactics for game in games)
    skilled = (
        SearchBot(name, human, playouts=playouts.get(name, playouts["casual"]))
        if all_search or name == SEARCH
        else Bot(name, human)
        for name, human in skills.items()
    )
    own = (each for game in games for each in game.bots(skills))
    return {each.name: each for each in (RANDOM, *skilled, *own)}


def _read_skills(path: Path) -> _Skills:
    return build(_Skills, read_toml(path), lambda _: path)


def find_bot(given: object, design: Design[Any] | None = None) -> Bot:
    """A bot, its name, or one for each seat, as a list or as "expert,random"."""
    if isinstance(given, str) and "," in given:
        given = [name.strip() for name in given.split(",")]
    if isinstance(given, list | tuple) and given:
        members = tuple(find_bot(each, design) for each in given)
        name = ",".join(each.name for each in members)
        return Lineup(name, members[0].human, members=members) if members[1:] else members[0]
    found = given if isinstance(given, Bot) else _named(given, design)
    if design is None or design.game.tactics or found.decide or type(found) is not Bot:
        return found
    # It was made with no game in mind, and this one has no tactics for it to follow.
    known = named_bots(design.workspace_data, design.game)
    model = known.get(found.name, known["casual"])
    return replace(model, name=found.name, human=found.human)


def _named(given: object, design: Design[Any] | None) -> Bot:
    if design:
        known = named_bots(design.workspace_data, design.game)
    elif str(given) not in (known := named_bots(data_folder())):
        known = named_bots(data_folder(), *working_games())
    if isinstance(given, str) and given in known:
        return known[given]
    fix = "Make it one with bot(decide=...)." if callable(given) else suggest(given, known)
    raise InputError(f"bot: There is no bot {given!r}. {fix}")


def bot(
    decide: Decide | None = None,
    *,
    like: str | Bot = "casual",
    name: str | None = None,
    choose: Callable[..., Any] | None = None,
    **reflexes: float,
) -> Bot:
    """A bot like another, but for what is given. As `@bot`, it makes one of a function.

        jittery = bot(like="expert", name="jittery", spread_ms=60)

    `decide(view)` returns the presses for one look at the game, and `choose(content, run, options)`
    one of the options between fights. `reflexes` are keys of `data/bots.toml`, such as `bias_ms`.
    A bot that is `like="perfect"` never lapses. With `playouts=500`, it searches that hard.
    """
    model = find_bot(like)
    if "playouts" in reflexes:
        budget = build(_Budget, {"playouts": reflexes.pop("playouts")}, lambda _: "bot").playouts
        model = SearchBot(f"search {budget}", model.human, None, model.choose, budget)
    return replace(
        model,
        name=name or getattr(decide, "__name__", model.name),
        human=build(Human, {**vars(model.human), **reflexes}, lambda _: "bot"),
        decide=decide or model.decide,
        choose=choose or model.choose,
    )
