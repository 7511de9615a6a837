"""Merges a turn's `choices` into its `offers`, which held each of them a second time."""

from django.db import migrations, models

# A table cannot be altered while checks of its rows are pending, so they are made at once.
MERGE = """
    SET LOCAL statement_timeout = 0;
    SET CONSTRAINTS ALL IMMEDIATE;

    UPDATE game_turn SET menu_size = jsonb_array_length(choices), offers = (
        SELECT coalesce(jsonb_agg(offer ORDER BY place), '[]') FROM (
            SELECT place, jsonb_build_array(
                choice -> 'id', choice -> 'label',
                (offers -> (choice ->> 'id') ->> 'intents')::jsonb -> 0,
                choice -> 'cost', choice -> 'wants_answer'
            ) FROM jsonb_array_elements(choices) WITH ORDINALITY AS menu (choice, place)
            UNION ALL
            SELECT NULL, jsonb_build_array(
                key, value -> 'label', (value ->> 'intents')::jsonb -> 0, '', false
            ) FROM jsonb_each(offers) WHERE NOT choices @> jsonb_build_array(
                jsonb_build_object('id', key, 'label', value -> 'label')
            )
        ) AS merged (place, offer)
    );

    SET CONSTRAINTS ALL DEFERRED;
"""


class Migration(migrations.Migration):
    dependencies = [("game", "0019_turn_index")]

    operations = [
        migrations.AddField(
            model_name="turn",
            name="menu_size",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.RunSQL(MERGE),
        migrations.RemoveField(model_name="turn", name="choices"),
        migrations.AlterField(
            model_name="turn",
            name="offers",
            field=models.JSONField(
                default=list, help_text="The menu, then any other playable choices."
            ),
        ),
    ]
