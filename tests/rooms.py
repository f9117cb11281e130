"""Rooms with no server round them."""

import json
from secrets import token_hex

from sawa_lab.online.plan import plan_for
from sawa_lab.serving.rooms import open_rooms


def rooms_of(design):
    return open_rooms(plan_for(design))


class Visitor:
    address = "here"

    def __init__(self, rooms, tab=None, browser=None):
        self.rooms, self.heard = rooms, []
        self.tab, self.browser = tab or token_hex(16), browser or token_hex(16)

    def send(self, message):
        self.heard.append(json.loads(message) if isinstance(message, str) else message)

    def say(self, kind, **fields):
        self.rooms.hear(self, {"type": kind, **fields})
        return self

    def last(self, kind):
        return [each for each in self.heard if each["type"] == kind][-1]
