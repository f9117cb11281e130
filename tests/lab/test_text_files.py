import codecs
from pathlib import Path

import pytest

from sawa_lab.files import decoded, read_toml
from tests.editing import complaint

PATH = Path("a.toml")
NAMES = {"utf-8": "UTF-8", "utf-8-sig": "UTF-8", "utf-16": "UTF-16", "cp1252": "Windows-1252"}


@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize(
    "text",
    ["ñ", 'es = "¡Cañón! ¿Qué?"', "±±±±§§§€", "# coding: cp850\nGröße", "a = 1\n" * 9000 + "# í"],
    ids=range(5),
)
def test_text_is_read_however_short_or_unlike_prose_it_is(text, encoding):
    assert decoded(text.encode(encoding), PATH) == (text, NAMES[encoding])


def test_empty_and_big_endian_files_are_read():
    assert decoded(b"", PATH)[0] == ""
    assert decoded(codecs.BOM_UTF16_BE + "é\r\n".encode("utf-16-be"), PATH)[0] == "é\n"


@pytest.mark.parametrize("raw", [b"a\0b\0", b"\x81\x8d\x90"])
def test_what_is_not_text_is_refused(raw):
    assert "a.toml: It is not text" in complaint(decoded, raw, PATH)


@pytest.mark.parametrize(
    ("text", "fix"), [("a =\xa01", "no-break space"), ('format = "1"', "Write 1, unquoted.")]
)
def test_a_slip_that_is_hard_to_see_is_named(tmp_path, text, fix):
    (path := tmp_path / "a.toml").write_text(text, encoding="utf-8")
    assert fix in complaint(read_toml, path)
