"""The `clinch` command. `docs/cli.md` describes it."""

import sys
from importlib import metadata
from typing import Annotated, NoReturn

import typer

from clinch.cli import advice, files, forecast, play, reports, terminal
from clinch.errors import ClinchError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(reports.odds)
app.command()(forecast.forecast)
app.command()(advice.advise)
app.command()(reports.replay)
app.command()(reports.read)


def _show_version(wanted: bool) -> None:
    if wanted:
        try:
            terminal.say(f"clinch {metadata.version('clinch-referee')}")
        except metadata.PackageNotFoundError:
            terminal.say("clinch (run from source, not installed)")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _top(
    context: typer.Context,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A grappling referee for tabletop games."""
    if context.invoked_subcommand is None:
        terminal.say(context.get_help())


def main(arguments: list[str] | None = None) -> NoReturn:
    """Exits with 1 for a refusal, and with 2 for a command line that makes no sense."""
    terminal.use_forgiving_streams()
    try:
        status = app(arguments, prog_name="clinch", standalone_mode=False)
    except ClinchError as refusal:
        terminal.refuse(f"clinch: {refusal}")
        status = 1
    except typer.TyperException as misuse:
        message = getattr(misuse, "format_message", misuse.__str__)()
        terminal.refuse(f"clinch: {message} See clinch --help.")
        status = 2
    except OSError as error:  # Reading and saving word their own failures.
        terminal.abandon(sys.stdout)
        terminal.refuse(f"clinch: Cannot write the output: {files.reason(error)}.")
        status = 1
    sys.exit(status or 0)
