"""The vibrato: a wave along a whole row that shakes notes into the next one."""

from sawa_core.song.fight.events import NoteShaken
from sawa_core.song.fight.pieces import Note, Wave
from sawa_core.song.fight.state import State
from sawa_core.song.measures import HALF_CELL


def launch(state: State, source: str, row: int) -> None:
    state.waves.append(Wave(state.time, source, row))
    state.guard(state.waves, "vibratos on the board")


def wave_x(state: State, wave: Wave) -> int:
    return HALF_CELL + (state.time - wave.time) * state.setup.speeds["vibrato"]


def in_the_way(state: State, wave: Wave) -> list[Note]:
    return [note for note in state.notes if note.row == wave.row and note.id not in wave.shaken]


def drop_spent_waves(state: State) -> None:
    beyond = state.setup.right_edge + state.setup.speeds["vibrato"]
    state.waves = [wave for wave in state.waves if wave_x(state, wave) < beyond]


def shake_notes(state: State) -> None:
    speed, rows = state.setup.speeds["vibrato"], state.setup.rows
    for index, wave in enumerate(state.waves):
        x = wave_x(state, wave)
        for note in in_the_way(state, wave):
            if note.x == x or (note.x - x) * (note.previous_x - (x - speed)) < 0:
                wave = state.waves[index] = wave._replace(shaken=wave.shaken | {note.id})
                beside = [row for row in (note.row - 1, note.row + 1) if 1 <= row <= rows]
                note.row = state.luck.choice(beside or [note.row])
                state.next_meeting = state.time
                if state.listening:
                    state.events.append(NoteShaken(state.time, note.glimpse(), wave.row))
