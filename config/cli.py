"""The `storyhold` command: its usage text and exit codes."""

import sys

from config import development
from config.errors import SetupError
from config.launcher.console import say
from config.launcher.interrupts import Terminated, raise_on_stop_signals

USAGE = """\
usage: storyhold COMMAND [--help]

  up [--port N] [--host ADDRESS]   start everything; this is the default
     [--local-model NAME]          with a GGUF model, from a path or Hugging Face
  world check FILE                 list a world file's errors and warnings
  world playtest FILE              find and replay a route to each ending
  world import FILE [--publish]    add a world to the library, or update it
  world export ID                  print a world as a file
  world convert FILE [--into FILE] print a world made from a character card or lorebook
  scorecard                        test the configured models' continuity
  bench NAME                       run a benchmark; `bench --help` lists them
  reindex                          embed all of memory again, after changing the embedder
  doctor [--quick]                 check the services and each model role, and name the fixes
  backup FILE                      write everything to one file, while running or not
  restore FILE                     fill an empty home from such a file
  web [--port N] [--host ADDRESS]  run only a web server
  worker [--queues A,B]            run only a worker
  sweeper                          run only the sweeper, which sends lost work again
  flower                           run Flower beside a separate web server
  createsuperuser                  add an administrator
  changepassword NAME              set someone's password
  test [PYTEST ARGUMENTS]          run the tests, in a checkout
  lint                             check style, types and imports, in a checkout

Django's own commands work too: `storyhold help --commands` lists them all."""

# These run until they are told to stop, which is then no failure.
SERVERS = {"web", "worker", "sweeper", "flower"}


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in (["-h"], ["--help"], ["help"]):
        print(USAGE)
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["up", *arguments]
    raise_on_stop_signals()
    try:
        _run(arguments)
    except KeyboardInterrupt:
        sys.exit(0 if arguments[0] in SERVERS else 130)
    except Terminated as stop:
        sys.exit(0 if arguments[0] in SERVERS else stop.code)
    except (SetupError, OSError) as error:
        say(f"storyhold: {error}")
        sys.exit(1)


def _run(arguments: list[str]) -> None:
    if arguments[0] == "test":
        development.test(arguments[1:])
    if arguments == ["lint"]:
        development.lint()
    from config.commands import run_command

    run_command(arguments)
