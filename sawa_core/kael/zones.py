"""How a hidden zone's puzzle begins and ends."""

from sawa_core.kael.bodies import Player, Spot
from sawa_core.kael.layout import MIDDLE, door
from sawa_core.kael.puzzles import TASKS
from sawa_core.kael.state import RunState, Task
from sawa_core.kit.streams import Stream


def begin(run: RunState, starter: Player) -> None:
    """A guard comes with it, and leaves when it ends."""
    if run.puzzle:
        return
    name, luck = run.guarded[starter.room], Stream.derive(run.seed, "task", len(run.tries))
    rule, run.tries = run.content.puzzles[name], (*run.tries, starter.room)
    run.puzzle = TASKS[rule.kind](name, rule, starter, luck, run.time)
    if not run.briefing.lobby:
        guard = run.summon(run.content.maps.guard, Spot(starter.room, 2 * MIDDLE[0] - 1500, 1500))
        guard.is_guard, guard.stunned = True, run.time + run.content.rules.stun_ms
    run.tell("begun", starter, name)


def work(run: RunState, task: Task) -> None:
    if task.result is None:
        task.tick(run, [player for player in run.living if player.room == task.room])
    if task.result is None and run.time < task.ends:
        return
    for beast in run.beasts:
        if beast.is_guard:
            run.set_free(beast)
    run.puzzle, run.beasts = None, [beast for beast in run.beasts if not beast.is_guard]
    for player in run.players:
        player.carrying = False
    run.tell("solved" if task.result else "failed", None, task.name)
    if task.result:
        run.tally.solved += 1
        run.take(next(thing for thing in run.things[task.room] if thing.kind == "sigil"))
        del run.shut[next(door(*zone) for zone in run.layout.zones if zone.trial == task.room)]
        if run.briefing.puzzle:
            run.end("solved")
