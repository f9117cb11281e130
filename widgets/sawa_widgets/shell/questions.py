"""Questions and notices."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sawa_core.kit.schema import LANGUAGES
from sawa_lab.saves import Unreadable
from sawa_widgets.shell.screens import Answers, Host
from sawa_widgets.shell.sheet import Row, Sheet
from sawa_widgets.shell.skin import Act


class Question(Sheet[Host]):
    """It closes before its answer is acted on. The first answer is the safe one."""

    def __init__(self, host: Host, title: str, notes: Sequence[str], answers: Answers) -> None:
        super().__init__(host)
        self._title, self._notes, self._answers = title, list(filter(None, notes)), answers

    def title(self) -> str:
        return self._title

    def notes(self) -> Sequence[str]:
        return self._notes

    def status(self) -> str:
        label = self.focused.label if self.focused else ""
        return " | ".join(filter(None, (self._title, *self._notes, label)))

    def rows(self) -> list[Row]:
        return [self.button(key, partial(self._answer, act)) for key, act in self._answers.items()]

    def _answer(self, act: Act | None) -> None:
        self.host.pop()
        if act:
            act()


class Conflict(NamedTuple):
    """`ours` and `theirs` say how far each game has got."""

    ours: str
    theirs: str
    keep_ours: Act
    load_theirs: Act


class ConflictQuestion(Question):
    """Another tab has saved. It has no way out but an answer, since each one loses something."""

    def __init__(self, host: Host, conflict: Conflict) -> None:
        say = host.say
        notes = [
            say("ask.conflict.text"),
            say("ask.conflict.other", progress=conflict.theirs),
            say("ask.conflict.this", progress=conflict.ours),
        ]
        answers = {
            "ask.conflict.theirs": conflict.load_theirs,
            "ask.conflict.ours": conflict.keep_ours,
        }
        super().__init__(host, say("ask.conflict.title"), notes, answers)

    def back(self) -> None:
        """It needs an answer."""


def unreadable_notice(host: Host, file: Unreadable) -> Question:
    say, topic = host.say, "ask.newer" if file.newer else "ask.damaged"
    # The cause is worded for designers, and only in English.
    has_cause = say.language == LANGUAGES[0] and not file.newer
    cause = file.reason.splitlines()[0].removeprefix(f"{file.path}: ")[:160] * has_cause
    notes = say(f"{topic}.text", file=file.path.name), cause
    return Question(host, say(f"{topic}.title"), notes, {"menu.ok": None})
