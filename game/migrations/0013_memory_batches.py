from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0012_compact_turns")]

    operations = [
        migrations.RemoveField("article", "rewritten"),
        migrations.AddField(
            "campaign",
            "needs_judge",
            models.BooleanField(
                db_default=False,
                default=False,
                help_text="A verdict is still to be applied or asked again.",
            ),
        ),
        # Every turn used to queue the judge, so nothing says which stories have work left for it.
        migrations.RunSQL("UPDATE game_campaign SET needs_judge = true", migrations.RunSQL.noop),
    ]
