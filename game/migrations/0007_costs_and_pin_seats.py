from typing import Any

import django.contrib.postgres.fields
import django.contrib.postgres.indexes
from django.conf import settings
from django.db import migrations, models

# A round's roster says who was playing. Before anyone joined, the first seat played alone.
FIND_PAYERS = """
    UPDATE game_modelcall c SET payers = ARRAY(
        SELECT m.user_id FROM game_member m JOIN game_turn t ON t.campaign_id = m.campaign_id
        WHERE t.id = c.turn_id AND m.user_id IS NOT NULL AND coalesce(
            t.party -> 'roster' -> m.seat::int ->> 'away' = 'false', t.party IS NULL AND m.seat = 0
        )
    )
"""
PRICE = """
    UPDATE game_modelcall SET cost = (
        greatest(0, prompt_tokens - cached_tokens) * %s::float
        + completion_tokens * %s::float + cached_tokens * %s::float
    ) / 1000000
    WHERE model = %s
"""


def fill_earlier_calls(apps: Any, schema_editor: Any) -> None:
    """Their cost is fixed at the prices that are set during the upgrade, as it was last shown."""
    schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    schema_editor.execute(FIND_PAYERS)
    for model, prices in settings.MODEL_PRICES.items():
        schema_editor.execute(PRICE, [*prices, model])


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0006_seats_remember_more"),
    ]

    operations = [
        migrations.AddField(
            model_name="modelcall",
            name="cost",
            field=models.FloatField(
                help_text="At its model's price then, if it had one.", null=True
            ),
        ),
        migrations.AddField(
            model_name="modelcall",
            name="payers",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.BigIntegerField(),
                db_default=[],
                help_text="The ids of the users who share it.",
                size=None,
            ),
        ),
        migrations.AddField(
            model_name="pin",
            name="seat",
            field=models.PositiveSmallIntegerField(
                help_text="Who pinned it. Only they and the host may unpin it.", null=True
            ),
        ),
        migrations.RunPython(fill_earlier_calls, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="modelcall",
            index=django.contrib.postgres.indexes.GinIndex(
                fields=["payers"], name="calls_by_payer"
            ),
        ),
    ]
