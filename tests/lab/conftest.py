import sys

import pytest

from sawa_lab.cli import main


@pytest.fixture
def sawa(monkeypatch, capsys, tmp_path):
    def call(*arguments, folder=tmp_path):
        monkeypatch.chdir(folder)
        monkeypatch.setattr(sys, "argv", ["sawa", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return call
