"""A fight of Sawa's Song in Firefox, in the app and as a web page."""

import re
from contextlib import ExitStack

import pytest

from sawa_lab import load
from tests.browser.firefox import firefox
from tests.web import export_site, hosting


@pytest.fixture(scope="module")
def fox(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as opened:
        yield opened


@pytest.mark.parametrize("host", ["voila", "web"])
def test_a_fight_is_played_on_the_beat(fox, host, request, data, tmp_path):
    with ExitStack() as stack:
        if host == "web":
            export_site(tmp_path / "site", load(data=data), rival="drummer")
            fox.open(stack.enter_context(hosting(tmp_path / "site")).url)
        else:
            fox.open(request.getfixturevalue("voila").url())
        fox.expect_status("Sawa")
        fox.press("Enter")
        for ms in (0, 1000, 2000, 3000):
            fox.reach(ms)
            fox.press("j")
        result = fox.expect_status("Marks")
    assert re.search("Sawa [1-9].*On the beat: [2-4] of 4", result), result
