"""Commands that open or ship something."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from sawa_lab import signals
from sawa_lab.cli.common import (
    PROGRAM,
    Data,
    GameName,
    NoBrowser,
    Port,
    With,
    pairs,
)
from sawa_lab.errors import InputError
from sawa_lab.online.address import LOOPBACK, Address

Seed = Annotated[int | None, typer.Option(metavar="N", help="Default: a random one.")]
Rival = Annotated[str | None, typer.Option(metavar="ID", help="Short for --with rival=ID.")]


def _chosen(options: list[str] | None, rival: str | None) -> dict[str, Any]:
    return pairs(options, "--with") | ({} if rival is None else {"rival": rival})


def play(
    game: Annotated[str, typer.Argument()] = "song",
    seed: Seed = None,
    options: With = None,
    rival: Rival = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Let others in, each with their own save.")
    ] = None,
    data: Data = None,
    web: Annotated[bool, typer.Option("--web", help="Preview the web build.")] = False,
) -> None:
    """Play a game in the browser, as an app on 127.0.0.1."""
    from sawa_lab.design import load
    from sawa_lab.games import check_seed

    design, chosen = load(game, data), _chosen(options, rival)
    check_seed(seed, "play")
    design.game.check_play(design.content, chosen)
    if web:
        from sawa_lab.shipping.web.preview import preview

        preview(design, {**chosen, "seed": seed}, host or LOOPBACK, port, not no_browser)
        return

    from sawa_lab.hosts import voila_app
    from sawa_lab.hosts.app_notebooks import game_notebook

    if host:
        print(
            f"Each visitor can run code here. To be safe, use: {PROGRAM} serve {game} --host {host}"
        )
    notebook = game_notebook(design, {**chosen, "seed": seed})
    with signals.held(then_dropped=True), design.game.hosting(design, seed):
        voila_app.serve(notebook, design.workspace_data, port, not no_browser, host)


def serve(
    game: Annotated[str, typer.Argument()] = "song",
    port: Port = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets your network in.")
    ] = LOOPBACK,
    no_browser: NoBrowser = False,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The address that a proxy gives it.")
    ] = None,
    data: Data = None,
    options: With = None,
    rival: Rival = None,
) -> None:
    """Serve a game, with rooms and an inbox for playtests."""
    from sawa_lab.design import load
    from sawa_lab.online.plan import plan_for
    from sawa_lab.serving import server
    from sawa_lab.shipping.web.site import site_of

    (address := Address(host, port, url)).check()
    design, chosen = load(game, data), _chosen(options, rival)
    if chosen and plan_for(design):
        raise InputError("serve: --with: A game that has rooms cannot open on a set-up. Drop it.")
    design.game.check_play(design.content, chosen)
    server.serve(design, site_of(design, chosen, served=True), address, not no_browser)


def creator(
    name: Annotated[str, typer.Argument(metavar="NAME")], game: GameName = "refuges"
) -> None:
    """Make the account that may use Admin. It asks for a password."""
    from sawa_lab.finding.registry import game_named
    from sawa_lab.hosts.creators import ask_and_make

    ask_and_make(game_named(game), name)


def lab(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR")] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    data: Data = None,
) -> None:
    """Open JupyterLab on a workspace, which is made if it is missing."""
    from sawa_lab import workspace
    from sawa_lab.hosts.jupyter_lab import serve_workspace

    content = workspace.data_folder(data).resolve() if data else None
    folder = folder or workspace.nearest_workspace() or workspace.DEFAULT_WORKSPACE
    if not workspace.is_workspace(folder):
        workspace.create_workspace(folder)
        print(f"Made a workspace in {folder}.")
    serve_workspace(folder.resolve(), content, port, open_browser=not no_browser)


def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace: your own notebooks and content."""
    from sawa_lab.workspace import create_workspace

    create_workspace(folder)
    print(f'Made a workspace. Open it with: {PROGRAM} lab "{folder}"')


def new_game(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    example: Annotated[
        str, typer.Option("--from", metavar="EXAMPLE", help="pig, lander or battler.")
    ] = "pig",
) -> None:
    """Start a game of your own from an example."""
    from sawa_lab import new_games
    from sawa_lab.workspace import own_data_folder

    data = own_data_folder()
    folder, notebook = new_games.new_game(
        name, example, data.absolute().parent if data else Path.cwd()
    )
    print(f"Made {folder}, and the notebook {notebook}.")
    print(f"Play it with: {PROGRAM} play {name}\nOr open the notebook with: {PROGRAM} lab")


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    game: Annotated[str | None, typer.Option(metavar="GAME", help="Default: song.")] = None,
    as_zip: Annotated[bool, typer.Option("--zip", help="Also write DIR.zip.")] = False,
    explorers: Annotated[
        list[str] | None,
        typer.Option(
            "--explorer", metavar="NAME", help="A balance notebook, or all, not the game."
        ),
    ] = None,
    data: Data = None,
    web: Annotated[bool, typer.Option("--web", help="A static site, for any browser.")] = False,
    seed: Seed = None,
    options: With = None,
    rival: Rival = None,
    server: Annotated[bool, typer.Option("--server", help="The app can run `serve` too.")] = False,
) -> None:
    """Write an app that needs only Python, or a web page."""
    from sawa_lab.content.drafts import has_draft
    from sawa_lab.content.saving import MOVE_ACTIONS
    from sawa_lab.design import load
    from sawa_lab.finding.registry import game_names
    from sawa_lab.shipping import exporting

    if game is None and str(folder) in set(game_names(data)) - {"song"}:
        raise InputError(f"export: {folder} would be the folder. Write: export DIR --game {folder}")
    try:
        design = load(game or "song", data)
    except InputError as error:
        hint = f" {MOVE_ACTIONS}" * (": Cannot read '" in str(error))
        raise InputError(f"{error}\nNothing was exported.{hint}") from None
    opening = {"seed": seed, "rival": rival, **pairs(options, "--with")}
    for key in opening.keys() & {"folder", "design", "explorers", "zip", "web", "server"}:
        raise InputError(f"--with: {key}: That is no option of the game's. Leave it out.")
    made = exporting.export(
        folder, design, explorers=explorers or (), zip=as_zip, web=web, server=server, **opening
    )
    home = made.with_suffix("") if made.is_file() else made
    print(f"Wrote {made}, from {design.game.folder or design.folder}.")
    if web:
        flags = [f"--{key}={value}" for key, value in (("seed", seed), ("rival", rival)) if value]
        flags += [f"--with={each}" for each in options or ()]
        trial = shlex.join(["play", design.game.name, "--web", *flags])
        print(f"Put it on any web host. Try it first with: {PROGRAM} {trial}")
    else:
        print(f'Start it with: python "{home / "run.py"}"{" --serve" * server}')
    if has_draft(design):
        print("It leaves out the workbench's unsaved edits. Save them, or use its Export button.")
