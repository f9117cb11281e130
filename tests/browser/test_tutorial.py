"""The tutorial's own cells, in JupyterLab."""

import re
from pathlib import Path

from playwright.sync_api import expect

from sawa_lab import load
from tests.browser.hosts import Notebook, serve, write_notebook

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"
RESTART = """async () => {
  await jupyterapp.shell.currentWidget.sessionContext.restartKernel();
  await jupyterapp.commands.execute("notebook:clear-all-cell-outputs");
}"""


def test_the_cooldown_saved_from_the_cell_outlasts_the_forms_and_a_restart(new_page, shipped):
    write, feel, _, keep, _ = re.findall(r"```python\n(.*?)```", TUTORIAL.read_text("utf-8"), re.S)
    page = new_page()
    message, cooldown = page.locator(".sawa-message"), page.get_by_label("cooldown")

    # Without `check`, which has bots play every item.
    write_notebook(shipped.parent / "kazoo.ipynb", write, feel, keep.replace("\ncheck()", ""))

    def restart():
        page.evaluate(RESTART)
        notebook.run(0)
        notebook.run(1)

    with serve(shipped.parent, "sawa_lab", "lab") as server:
        notebook = Notebook(page, server, "kazoo.ipynb")
        notebook.run(0)
        notebook.run(1)
        cooldown.fill("3")
        cooldown.press("Enter")
        expect(page.get_by_role("button", name="Undo")).to_be_enabled()

        restart()
        expect(message).to_contain_text("instruments.kazoo.cooldown: 1 -> 3")
        notebook.run(2)
        expect(message).to_contain_text("instruments.kazoo.cooldown: now 6; yours was 3")
        expect(message).to_contain_text("All saved.")

        restart()
        expect(cooldown).to_have_value("6")
        expect(message).to_have_text("All saved.")
    assert load(data=shipped).instruments["kazoo"].cooldown == 6
