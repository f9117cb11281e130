// node compile.mjs NAME...: writes out-NAME, which is the zip file in-NAME with bytecode for sources.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
for (const name of process.argv.slice(2)) {
  python.FS.writeFile("/in.zip", readFileSync(`in-${name}`));
  python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with ZipFile("/in.zip") as old, ZipFile("/out.zip", "w") as new:
    for name in old.namelist():
        raw = old.read(name)
        if name.endswith(".py"):
            code = compile(raw, name, "exec", dont_inherit=True)
            name, raw = name + "c", UNCHECKED + marshal.dumps(code)
        new.writestr(ZipInfo(name), raw, ZIP_DEFLATED)
`);
  writeFileSync(`out-${name}`, python.FS.readFile("/out.zip"));
}
