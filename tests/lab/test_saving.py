import re
import tomllib

from hypothesis import given
from hypothesis import strategies as st

from sawa_lab import load, save
from sawa_lab.content.changes import changes_between, put
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.content.toml_editing import rewritten
from sawa_lab.validation import plain
from sawa_lab.workspace import packaged
from tests.editing import complaint, edit

COOLDOWN = ("instruments", "quick", "cooldown")
TEXTS = [path.read_text("utf-8") for path in sorted((packaged("data") / "song").glob("*.toml"))]
VALUES = st.sampled_from([None, 7, 0.5, 'a "b" \\ ñ', True, [], ["x", "y"], {"en": "Z"}])


def places(node, path=()):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if len(path) > 0:
            yield (*path, key), value
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


def headings_and_their_comments(text):
    return re.findall(r"^#.*\n(?=\[\w+\.\w+\])", text, re.MULTILINE)


@given(st.sampled_from(TEXTS), st.data())
def test_any_edit_reads_back_and_keeps_the_comments_above_items(text, data):
    old = {name: table for name, table in tomllib.loads(text).items() if name != "format"}
    new = plain(old)
    for _ in range(data.draw(st.integers(1, 3))):
        place, held = data.draw(
            st.sampled_from([each for each in places(new) if each[0][2:]] or list(places(new)))
        )
        if isinstance(held, dict):
            put(new, (*place, "added"), plain(data.draw(VALUES)))
        elif isinstance(held, list) and held:
            put(
                new,
                place,
                data.draw(st.sampled_from([held[1:], [*held, plain(held[0])], held[::-1], None])),
            )
        else:
            put(new, place, plain(data.draw(VALUES)))
    written = rewritten(text, old, plain(new))
    assert list(changes_between(tomllib.loads(written), {"format": 1, **new})) == []
    assert headings_and_their_comments(written) == headings_and_their_comments(text)


def test_one_number_changes_one_line_and_windows_line_ends_stay(shipped):
    path = shipped / "song/rules.toml"
    path.write_bytes(before := path.read_bytes().replace(b"\n", b"\r\n"))
    said = save(load(data=shipped).tweak({"rules.window_ms": 75}))
    assert path.read_bytes() == before.replace(b"window_ms = 90 ", b"window_ms = 75 ")
    assert "rules.window_ms: 90 -> 75" in repr(said)


def test_saving_keeps_what_someone_else_changed_meanwhile(data):
    mine = load(data=data).tweak({"instruments.quick.cooldown": 5})
    edit(data / "song/cast.toml", "cooldown = 6", "cooldown = 7")
    save(mine)
    assert [load(data=data).instruments[each].cooldown for each in ("quick", "heavy")] == [5, 7]


def test_the_packaged_content_is_read_only(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "sawa new" in complaint(save, load().tweak({"rules.window_ms": 1}))


def test_a_copy_of_every_shipped_item_saves_and_opens(shipped):
    history = EditHistory(load(data=shipped))
    for table in ("instruments", "artifacts", "rivals", "upgrades", "classes", "fans"):
        for name in list(history.tables[table])[-3:]:
            history.duplicate(table, name)
    history.save()
    assert load(data=shipped).content == history.design.content
    assert history.design.rivals["coda_2"].phases == history.design.rivals["coda"].phases


def test_a_mistake_keeps_the_last_good_design_and_cannot_be_saved(data):
    history = EditHistory(load(data=data))
    history.set(COOLDOWN, 4)
    history.set(COOLDOWN, 0)
    assert history.design.instruments["quick"].cooldown == 4
    assert "quick.cooldown: Found 0" in complaint(history.save)
    assert load(data=data).tables == history.saved
    assert history.undo() == COOLDOWN and not history.problems


def test_undo_goes_back_past_a_save_and_a_deletion_and_redo_returns(data):
    history, first = EditHistory(load(data=data)), load(data=data)
    history.set(COOLDOWN, 4)
    history.save()
    history.set(("instruments", "gong"), None)
    history.undo(), history.undo()
    assert list(history.design.instruments.items()) == list(first.instruments.items())
    assert [str(each) for each in history.changes] == ["instruments.quick.cooldown: 4 -> 2"]
    assert history.redo() == COOLDOWN and not history.changes


def test_a_default_or_an_emptied_name_leaves_no_trace(data):
    history = EditHistory(load(data=data))
    for place, there, back in ((("earworm",), 2, 0), (("name", "en"), "Q", None)):
        history.set(("instruments", "quick", *place), there)
        history.set(("instruments", "quick", *place), back)
    assert history.changes == []


def test_edits_to_the_files_come_in_under_unsaved_ones(data):
    history = EditHistory(load(data=data).tweak({"instruments.quick.cooldown": 4}))
    edit(data / "song/cast.toml", "cooldown = 6", "cooldown = oops")
    assert "Not valid TOML" in complaint(history.follow_files)
    edit(data / "song/cast.toml", "oops", "17")
    assert history.follow_files() and not history.follow_files()
    assert [history.design.instruments[each].cooldown for each in ("quick", "heavy")] == [4, 17]
    assert [each.place for each in history.changes] == [COOLDOWN]
