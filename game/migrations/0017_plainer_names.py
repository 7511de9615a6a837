import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0016_replay_snapshots"),
    ]

    operations = [
        migrations.RenameModel("KeptBrief", "StoredPrompt"),
        migrations.RenameField("Turn", "landings", "verdict_batches"),
        migrations.AlterField(
            model_name="job",
            name="fallbacks",
            field=models.JSONField(help_text="The roles that fell back, and why.", null=True),
        ),
        migrations.AlterField(
            model_name="member",
            name="action",
            field=models.JSONField(
                help_text="Their move in the round that is still open.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="hero",
            field=models.TextField(
                blank=True,
                db_default="",
                default="",
                help_text="The hero's id, for a player who joined late.",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="recent_intents",
            field=models.JSONField(
                help_text="The intents of a move that got a question, for reading the reply.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="storedprompt",
            name="telling",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="prompt",
                to="game.telling",
            ),
        ),
        migrations.AlterField(
            model_name="turn",
            name="verdict_batches",
            field=models.JSONField(
                default=list, help_text="The verdicts applied to it, in batches."
            ),
        ),
        migrations.AddIndex(
            model_name="storedevent",
            index=models.Index(
                condition=models.Q(("kind", "story_ended")), fields=["turn"], name="endings"
            ),
        ),
    ]
