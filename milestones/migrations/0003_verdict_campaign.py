from typing import Any

from django.db import migrations, models

FILL = """
    SET CONSTRAINTS ALL IMMEDIATE;
    UPDATE milestones_verdict v SET campaign_id = t.campaign_id
    FROM game_turn t WHERE t.id = v.turn_id
"""


def campaign_key(*, null: bool) -> "models.ForeignKey[Any]":
    return models.ForeignKey(
        "game.campaign", models.CASCADE, related_name="+", db_index=False, null=null
    )


class Migration(migrations.Migration):
    dependencies = [("milestones", "0002_judge_test")]

    operations = [
        migrations.AddField("verdict", "campaign", campaign_key(null=True)),
        migrations.RunSQL(FILL, migrations.RunSQL.noop),
        migrations.AlterField("verdict", "campaign", campaign_key(null=False)),
        migrations.AddIndex(
            "verdict",
            models.Index(fields=["campaign", "happened", "failure"], name="verdicts_by_answer"),
        ),
    ]
