"""Migrates the database for `up`, and prints the banner that `up` shows once it is ready.

This runs as a short-lived process, so that the launcher never loads the application.
"""

import os
import sys

import django

from config import environment
from config.errors import SetupError
from config.home import Home
from config.launcher.address import Address
from config.launcher.console import say


def main(address: Address) -> None:
    django.setup()
    # These import models.
    from config import heartbeat
    from config.launcher import database, embedding, shared_access, welcome

    home = Home.from_environment()
    try:
        database.prepare()
        download = embedding.prepare()
        if not environment.text("DATABASE_URL"):
            shared_access.forget_web_servers()  # those of earlier starts, perhaps on other ports
        shared_access.adopt_as_web_server(address)
        heartbeat.forget("turns")  # or a worker that has just died would pass for a live one
        print(welcome.banner(home, address, welcome.ensure_admin(home)), end="", flush=True)
    finally:
        database.disconnect()
    os.close(sys.stdout.fileno())  # `up` goes on from here, while a slow download finishes.
    if download:
        download.join()
    os._exit(0)


if __name__ == "__main__":
    try:
        main(Address(sys.argv[1], int(sys.argv[2])))
    except (SetupError, OSError) as error:
        say(f"storyhold: {error}")
        sys.exit(1)
