"""Writes the table of widths beside each bundled font."""

import json

from sawa_lab.measuring import letter_widths
from sawa_lab.workspace import packaged

if __name__ == "__main__":
    for font in (packaged("widgets") / "stage/font").glob("*.woff"):
        widths = letter_widths(font, font.read_bytes())
        text = json.dumps(widths, ensure_ascii=False, separators=(",", ":"))
        font.with_suffix(".json").write_text(text + "\n", encoding="utf-8")
