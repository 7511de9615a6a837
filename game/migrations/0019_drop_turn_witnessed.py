from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0018_turn_index"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="turn",
            name="witnessed",
        ),
    ]
