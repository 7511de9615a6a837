import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

HASH_TOKENS = """
    WITH moved AS (DELETE FROM authtoken_token RETURNING key, user_id, created)
    INSERT INTO accounts_apitoken (digest, user_id, created)
    SELECT encode(sha256(convert_to(key, 'UTF8')), 'hex'), user_id, created FROM moved;
    SET CONSTRAINTS ALL IMMEDIATE;
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_invitation_window_spending"),
        ("authtoken", "0004_alter_tokenproxy_options"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="sponsor",
            field=models.BigIntegerField(
                editable=False,
                help_text="If they came by a party's link: the account whose allowance they share.",
                null=True,
            ),
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "created",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="api_tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "API token",
                "default_permissions": ("view", "delete"),
            },
        ),
        migrations.RunSQL(HASH_TOKENS, migrations.RunSQL.noop),
    ]
