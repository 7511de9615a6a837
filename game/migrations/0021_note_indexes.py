from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0020_choices_once")]

    operations = [
        *(
            migrations.AlterField(
                table,
                "campaign",
                models.ForeignKey("game.campaign", models.CASCADE, "+", db_index=False),
            )
            for table in ("article", "entry", "note", "reflection")
        ),
        migrations.AddIndex(
            "note",
            models.Index(fields=["campaign", "importance", "number"], name="notes_by_importance"),
        ),
    ]
