from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0017_plainer_names"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="turn",
            name="witnessed",
        ),
    ]
