"""What is done with a world once it has been read. None of it may raise."""

from django.db import transaction

from game.playtest.session import Session
from worlds import library
from worlds.files import read_world
from worlds.proof import Waiver


def play(world, dice, turns=8):
    table = Session(world, dice.choice(list(world.heroes)), dice.randrange(100))
    for _ in range(turns):
        if not (moves := table.moves):
            return
        move = dice.choice(moves)
        table.type(move.label) if dice.random() < 0.3 else table.choose(move)


@transaction.atomic
def store_and_export(reading):
    stored = library.import_world(reading)
    again = read_world(library.export_world(stored).encode())
    if reading.world:
        assert again.world == reading.world, "The export is another world."
        library.publish(stored, Waiver.FORCED)
    transaction.set_rollback(True)
