"""The commands of `sawa`. Each imports what it needs, so that the rest start quickly."""

from typing import Annotated

import typer

from sawa_lab.cli import answers, balance, content, opening, reruns

app = typer.Typer(
    help="Sawa: design games in notebooks, and play them live.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("Sawa", version("sawa"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None: ...


for command in (
    opening.play,
    opening.serve,
    opening.creator,
    opening.lab,
    opening.new,
    opening.new_game,
    opening.export,
    content.check,
    content.schema,
    reruns.scenario,
    reruns.replay,
    balance.simulate,
    answers.balance,
    answers.worth,
    answers.builds,
):
    app.command()(command)
app.command("compile")(balance.compile_rules)

odds = typer.Typer(help="Exact chances.", no_args_is_help=True, rich_markup_mode=None)
odds.command()(balance.rewards)
app.add_typer(odds, name="odds")

sheet = typer.Typer(help="Content as CSV or xlsx.", no_args_is_help=True, rich_markup_mode=None)
sheet.command("export")(content.export_sheet)
sheet.command("import")(content.import_sheet)
app.add_typer(sheet, name="sheet")
