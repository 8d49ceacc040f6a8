"""The command line. Each command imports the game only when it runs, so that --help is quick."""

import os

import click

from components.errors import HearsayError
from game.cli.check import check
from game.cli.lipsync import lipsync
from game.cli.listing import listing
from game.cli.new import new
from game.cli.play import play
from game.cli.say import say
from game.cli.simulate import simulate
from game.cli.tour import tour
from game.cli.translate import translate
from game.cli.voices import voices


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (HearsayError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=Commands,
    commands=[play, new, check, listing, tour, say, lipsync, simulate, translate, voices],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="hearsay-game")
@click.pass_context
def main(context: click.Context) -> None:
    """A village game in which everyone talks. With no command, plays the demo."""
    # numpy and scipy would each start a pool of threads, which spin and are never needed.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if context.invoked_subcommand is None:
        context.invoke(play)
