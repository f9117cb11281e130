"""What goes wrong is told to the designer's terminal, and never to a visitor."""

import sys
import traceback
from contextlib import suppress

from sawa_lab.finding.mistakes import describe_mistake
from sawa_lab.online.allowance import Allowance

_REPORTS = Allowance(20, 0.1)


def report(error: BaseException, consequence: str = "") -> None:
    said = describe_mistake(error) or "".join(traceback.format_exception(error))
    if _REPORTS.take():
        with suppress(OSError):
            print(consequence, said, sep=" " * bool(consequence), file=sys.stderr, flush=True)
