"""What a tester has chosen to tell the server. It is kept in their browser."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from sawa_core.kit.schema import Limits, Line, Record
from sawa_lab.online.notes import MOST_NAME


@dataclass(frozen=True, kw_only=True)
class Sharing(Record):
    name: Annotated[str, Limits(max_length=MOST_NAME)] = ""
    consents: bool | None = None  # None until they have been asked.
    sent: Mapping[Line, int] = field(default_factory=dict)  # Each replay's size when it was sent.
