"""A painter that shows nothing, to find a drawing's regions or its mistakes."""

from contextlib import AbstractContextManager, nullcontext


class BlankPainter:
    """`calls` lists what would have been drawn."""

    def __init__(self) -> None:
        self.calls: list[object] = []

    def shape(self, *given: object, **named: object) -> None:
        self.calls.append((given, named))

    text = stamp = image = shape

    def group(self, *given: object, **named: object) -> AbstractContextManager[None]:
        self.shape(*given, **named)
        return nullcontext()
