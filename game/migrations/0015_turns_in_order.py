import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0014_jobs_without_a_turn"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="turn",
            name="campaign",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="turns",
                to="game.campaign",
            ),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["campaign", "number"], name="turns_in_order"),
        ),
    ]
