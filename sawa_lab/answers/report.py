"""A finding as one HTML file, for someone who has never seen Sawa."""

from base64 import b64encode
from datetime import date
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

from sawa_core.kit.schema import fill
from sawa_lab.balance.charts import Finding
from sawa_lab.design import Design
from sawa_lab.files import write_text


def write_report(path: Path, design: Design[Any], subject: str, finding: Finding) -> None:
    """The last line of a conclusion is its method."""
    *findings, method = finding.conclusion.splitlines()
    details = getattr(finding, "details", [])
    if design.tweaked:
        findings.insert(
            0, f"This is a trial version, with these changes: {'; '.join(design.tweaked)}."
        )
    blanks = {
        "title": escape(f"{design.texts['en']('game.title')}: {subject}"),
        "date": date.today().isoformat(),
        "findings": "\n".join(map(_point, findings)),
        "charts": "\n".join(map(_picture, (finding, *details))),
        "method": escape(method),
    }
    page = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    write_text(path, fill(page, blanks))


def _point(line: str) -> str:
    head, colon, rest = map(escape, line.partition(": "))
    return f"<li><b>{head}:</b> {rest}</li>" if colon else f"<li>{head}</li>"


def _picture(finding: Finding) -> str:
    image, words = b64encode(finding.png()).decode(), escape(finding.conclusion.splitlines()[0])
    return f'<img src="data:image/png;base64,{image}" alt="{words}">'
