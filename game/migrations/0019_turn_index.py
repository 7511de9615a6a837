"""Replace passages with one index row for each turn, and pack every vector.

A migrated row keeps its vectors and setting. It has no checksum, so its text is cut as it is read.
"""

from collections.abc import Iterator
from typing import Any

import django.db.models.deletion
from django.db import migrations, models

# A turn that is not remembered yet gets its row from the memory job.
_PASSAGES = """
    SELECT p.campaign_id, p.turn_id, p.number, min(p.setting),
           array_agg(vector_send(p.vector) ORDER BY p.position),
           CASE WHEN min(p.embedder) = max(p.embedder) THEN min(p.embedder) ELSE '' END
    FROM game_passage p JOIN game_turn t ON t.id = p.turn_id WHERE t.remembered
    GROUP BY 1, 2, 3
"""
_ADD_INDEX = """
    INSERT INTO game_turnindex
        (campaign_id, turn_id, number, setting, vectors, embedder, passages, words, names)
    VALUES (%s, %s, %s, %s, %s, %s, '', '', '')
"""
_NOTES = "SELECT id, vector FROM game_note WHERE vector IS NOT NULL"


def _packed(vectors: list[bytes | None]) -> bytes:
    # Slow to import, and every start loads this file.
    import numpy as np

    from game.memory.packed_vectors import pack

    return b"".join(pack(np.frombuffer(x, ">f4", offset=4)).tobytes() for x in vectors if x)


def _batches(connection: Any, query: str) -> Iterator[list[Any]]:
    with connection.chunked_cursor() as cursor:
        cursor.execute(query)
        while rows := cursor.fetchmany(500):
            yield rows


def pack_vectors(apps: Any, schema_editor: Any) -> None:
    connection = schema_editor.connection
    with connection.cursor() as cursor:
        for rows in _batches(connection, _PASSAGES):
            cursor.executemany(_ADD_INDEX, [(*x, _packed(each), name) for *x, each, name in rows])
        for rows in _batches(connection, _NOTES):
            packed = [(_packed([vector]), pk) for pk, vector in rows]
            cursor.executemany("UPDATE game_note SET vector = %s WHERE id = %s", packed)
        # A table cannot be altered while checks of its keys are pending.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0018_drop_turn_witnessed"),
    ]

    operations = [
        migrations.RunSQL(
            "ALTER TABLE game_note ALTER vector TYPE bytea USING vector_send(vector)",
            state_operations=[
                migrations.AlterField(
                    model_name="note",
                    name="vector",
                    field=models.BinaryField(help_text="Packed.", null=True),
                )
            ],
        ),
        migrations.CreateModel(
            name="TurnIndex",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="Its turn's number.")),
                (
                    "checksum",
                    models.BigIntegerField(
                        help_text="Of the text that the offsets are in.", null=True
                    ),
                ),
                ("passages", models.BinaryField(help_text="Offsets into the turn's text.")),
                ("words", models.BinaryField()),
                ("names", models.BinaryField()),
                ("setting", models.TextField(help_text="Where it was, and who was there.")),
                ("vectors", models.BinaryField(help_text="One for each passage, packed.")),
                ("embedder", models.TextField(blank=True, help_text="What made the vectors.")),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.campaign",
                    ),
                ),
                (
                    "turn",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.turn",
                    ),
                ),
            ],
        ),
        migrations.RunPython(pack_vectors),
        migrations.DeleteModel(
            name="Passage",
        ),
        migrations.AddIndex(
            model_name="turnindex",
            index=models.Index(fields=["campaign", "id"], name="turn_indexes_as_written"),
        ),
        migrations.AddIndex(
            model_name="turnindex",
            index=models.Index(fields=["campaign", "embedder"], name="turn_indexes_by_embedder"),
        ),
    ]
