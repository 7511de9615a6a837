"""Moves sentences into their telling, states into snapshots, and tallied calls into totals."""

import django.db.models.deletion
from django.db import migrations, models

# A table cannot be altered while checks of its rows are pending, so they are made at once.
MOVE_ROWS = """
    SET CONSTRAINTS ALL IMMEDIATE;

    -- An unfinished turn's state is replayed. Its snapshot would not follow its later events.
    INSERT INTO game_snapshot (turn_id, state)
    SELECT id, snapshot FROM game_turn
    WHERE stage IN ('done', 'retelling') AND snapshot IS NOT NULL;

    UPDATE game_telling SET sentences = told.sentences FROM (
        SELECT telling_id,
            jsonb_agg(jsonb_build_array(text, opens_paragraph) ORDER BY position) AS sentences
        FROM game_sentence GROUP BY telling_id
    ) AS told WHERE id = told.telling_id;

    INSERT INTO game_usagetotal (
        owner, role, calls, unpriced_calls, prompt_tokens, completion_tokens, cached_tokens, cost
    )
    SELECT owner, role, count(*), count(*) - count(cost), sum(prompt_tokens / shares),
        sum(completion_tokens / shares), sum(cached_tokens / shares),
        coalesce(sum(cost / shares), 0)
    FROM game_modelcall c, LATERAL (
        SELECT campaign_id::text, 1::float FROM game_turn WHERE id = c.turn_id
        UNION ALL SELECT unnest(payers)::text, cardinality(payers)
    ) AS paid (owner, shares)
    WHERE counted GROUP BY owner, role;

    SET CONSTRAINTS ALL DEFERRED;
"""


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0011_names_told"),
    ]

    operations = [
        migrations.RunSQL("SET LOCAL statement_timeout = 0"),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "turn",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="snapshot",
                        serialize=False,
                        to="game.turn",
                    ),
                ),
                ("state", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="UsageTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "owner",
                    models.CharField(help_text="The campaign's or the player's id.", max_length=36),
                ),
                ("role", models.CharField(max_length=20)),
                ("calls", models.BigIntegerField()),
                ("unpriced_calls", models.BigIntegerField()),
                ("prompt_tokens", models.FloatField()),
                ("completion_tokens", models.FloatField()),
                ("cached_tokens", models.FloatField()),
                ("cost", models.FloatField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="modelcall",
            name="calls_by_payer",
        ),
        migrations.AddField(
            model_name="campaign",
            name="notices_expired_through",
            field=models.BigIntegerField(
                db_default=0, default=0, help_text="The highest id among its pruned notices."
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="pruned_at_turn",
            field=models.PositiveIntegerField(
                db_default=0,
                default=0,
                help_text="The head's number when its old rows were last pruned.",
            ),
        ),
        migrations.AddField(
            model_name="telling",
            name="sentences",
            field=models.JSONField(
                db_default=[],
                default=list,
                help_text="Pairs of a text and whether it opens a paragraph.",
            ),
        ),
        migrations.AlterField(
            model_name="turn",
            name="telling",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="game.telling",
            ),
        ),
        migrations.AddConstraint(
            model_name="usagetotal",
            constraint=models.UniqueConstraint(fields=("owner", "role"), name="one_usage_total"),
        ),
        migrations.RunSQL(MOVE_ROWS),
        migrations.RemoveField(
            model_name="turn",
            name="snapshot",
        ),
        migrations.DeleteModel(
            name="Sentence",
        ),
    ]
