"""Keeps a copy of each job that the sweeper prunes, so that the report misses none."""

from django.db import connection

from game.models import Job

_COPY_ON_DELETE = """
CREATE TABLE pruned_job (LIKE game_job);
CREATE FUNCTION copy_job() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO pruned_job SELECT OLD.*; RETURN NULL; END';
CREATE TRIGGER copy_job AFTER DELETE ON game_job FOR EACH ROW EXECUTE FUNCTION copy_job();
"""


def start() -> None:
    with connection.cursor() as cursor:
        cursor.execute(_COPY_ON_DELETE)


def all_jobs() -> list[Job]:
    return list(Job.objects.raw("SELECT * FROM game_job UNION ALL SELECT * FROM pruned_job"))
