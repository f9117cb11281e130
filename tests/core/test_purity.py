"""import-linter bans named modules. This closes the rest: any other library, and builtin I/O."""

import ast
import sys
from pathlib import Path

import sawa_core


def test_the_core_uses_only_the_standard_library_and_no_builtin_io():
    allowed = {*sys.stdlib_module_names, "sawa_core"}
    for path in Path(sawa_core.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = getattr(node, "module", None) or node.names[0].name
                assert name.split(".")[0] in allowed, path
            assert not isinstance(node, ast.Global), path
            assert getattr(node, "id", "") not in {"open", "print", "input", "eval", "exec"}, path
