from django.db import migrations

QUEUE_UNFINISHED = """
    INSERT INTO game_job (
        task, queue, arguments, attempt, failures, error, created, leased_until, resend_at
    )
    SELECT 'studio.run_playtest', 'playtests', jsonb_build_object('playtest', id), attempt, 0, '',
        created, leased_until, resend_at
    FROM studio_playtest WHERE finished IS NULL
"""


class Migration(migrations.Migration):
    dependencies = [("studio", "0001_initial"), ("game", "0014_jobs_without_a_turn")]

    operations = [
        migrations.RunSQL(QUEUE_UNFINISHED),
        migrations.RemoveField("playtest", "attempt"),
        migrations.RemoveField("playtest", "leased_until"),
        migrations.RemoveField("playtest", "resend_at"),
    ]
