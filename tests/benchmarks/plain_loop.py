"""The yardstick: a game loop as ipycanvas's own examples would have it, and little to draw."""

import asyncio
import time

from ipycanvas import Canvas, hold_canvas

from sawa_lab import load
from sawa_widgets.song.board import PLAYER_TILE
from sawa_widgets.song.layout import RHYTHM, SIZE, Grid

GRID = Grid(load().rules.board)


class PlainLoop:
    def __init__(self, css_width):
        self.canvas = Canvas(width=SIZE[0], height=SIZE[1], layout={"width": f"{css_width}px"})
        self.canvas.add_class("plain-loop")
        self.canvas.on_key_down(self.on_key)
        self.canvas.on_mouse_down(self.start)
        self.row, self.task = 3, None

    def on_key(self, key, *_):
        self.row += {"ArrowUp": -1, "ArrowDown": 1}.get(key, 0)

    def start(self, *_):
        self.task = self.task or asyncio.get_running_loop().create_task(self.run())

    async def run(self):
        due = time.perf_counter()
        while True:
            with hold_canvas():
                self.draw(time.perf_counter())
            due = max(due + 1 / 60, time.perf_counter())
            await asyncio.sleep(due - time.perf_counter())

    def draw(self, now):
        canvas = self.canvas
        canvas.clear()
        canvas.fill_style = "#c4f1e3"
        for column in range(1, 8):
            for row in range(1, 6):
                self.fill_cell(column, row)
        canvas.fill_style = PLAYER_TILE
        self.fill_cell(2, self.row)
        canvas.fill_style = "#c2357a"
        for note in range(12):
            canvas.fill_circle(*GRID.centre(7 - (2 * now + note) % 6, 1 + note % 5), 20)
        canvas.fill_circle(RHYTHM.x, RHYTHM.top + 80 + now * 200 % 270, 16)

    def fill_cell(self, column, row):
        x, y = GRID.centre(column, row)
        self.canvas.fill_rect(x - 65, y - 44, 130, 88)
