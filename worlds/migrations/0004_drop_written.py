"""Replaces `written`, a copy of each entry as it was typed, with the little that no column holds."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.migrations.operations.base import Operation

import worlds.models.columns
from worlds.models import columns as c

AUTHORED = [
    "ability",
    "abilitycost",
    "act",
    "beast",
    "beat",
    "branch",
    "condition",
    "cover",
    "detail",
    "earliersecret",
    "ending",
    "epilogue",
    "exit",
    "faction",
    "hero",
    "heroability",
    "heroitem",
    "heroresource",
    "heroskill",
    "item",
    "knower",
    "lore",
    "milestone",
    "person",
    "personitem",
    "place",
    "placeitem",
    "promise",
    "quest",
    "rank",
    "resource",
    "secret",
    "showingbeat",
    "skill",
    "tie",
    "topic",
    "variant",
    "walkthrough",
    "ware",
    "world",
]
EMBEDDED = ("clock", "check", "fail")


class RenameWrittenToExtra(Operation):
    """One operation for all the tables. Django rebuilds the models after each, which is slow."""

    reversible = False

    def state_forwards(self, app_label: str, state: Any) -> None:
        for name in AUTHORED:
            fields = state.models[app_label, name].fields
            del fields["written"]
            fields["extra"] = c.OrderedJSON(default=dict, editable=False)
        state.reload_models([(app_label, name) for name in AUTHORED])

    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any
    ) -> None:
        for name in AUTHORED:
            schema_editor.execute(f"ALTER TABLE worlds_{name} RENAME COLUMN written TO extra")


def keep_only_extras(apps: Any, schema_editor: Any) -> None:
    for name in AUTHORED:
        model = apps.get_model("worlds", name)
        fields = {field.name: field for field in model._meta.fields}
        columns = [f.name for f in fields.values() if isinstance(f, c.Line | c.Source)]
        for row in model.objects.iterator(chunk_size=500):
            written = row.extra
            if name == "detail" or not isinstance(written, dict):
                written = {"text": written}  # the entry was its text alone, or had none
            before = {column: getattr(row, column) for column in columns}
            extra = _extra(row, fields, written)
            changes = {n: getattr(row, n) for n, was in before.items() if getattr(row, n) != was}
            model.objects.filter(pk=row.pk).update(extra=extra, **changes)


def _extra(row: Any, fields: Any, written: Any, prefix: str = "") -> dict[str, Any]:
    extra: dict[str, Any] = {}
    for key, value in written.items():
        field = fields.get(prefix + key)
        if key.startswith("x-"):
            extra[key] = value
        elif key in EMBEDDED:
            if nested := _extra(row, fields, value or {}, f"{key}_"):
                extra[key] = nested
        elif field is None and isinstance(value, dict):  # a mapping whose entries are rows
            extra[key] = {k: v for k, v in value.items() if k.startswith("x-")}
        elif isinstance(field, c.Line | c.Source) and value is not None:
            if isinstance(field, c.VaryingText) and value:
                value = value[0] if isinstance(value, list) else value
                value = value["text"] if isinstance(value, dict) else value
            if value == [] or (isinstance(value, str) and not value.strip()):
                extra[key] = value and ""
            elif not isinstance(field, c.Prose):
                _restore_spaces(row, field, value)
    return extra


def _restore_spaces(row: Any, field: Any, value: Any) -> None:
    """Columns had each run of spaces of any kind made one plain space. Undo that if unedited."""
    lines = value if isinstance(value, list) else [value]
    collapsed = "\n".join(" ".join(str(line).split()) for line in lines).strip()
    if getattr(row, field.name) == collapsed:
        setattr(row, field.name, field.from_file(value))


class Migration(migrations.Migration):
    dependencies = [("worlds", "0003_kept_drafts_and_submissions")]

    operations = [
        migrations.AddField("worldversion", "listing", models.JSONField(null=True)),
        migrations.CreateModel(
            name="ImportedDocument",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("document", worlds.models.columns.OrderedJSON()),
                ("canonical_hash", models.CharField(max_length=64)),
                (
                    "world",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="worlds.world",
                    ),
                ),
            ],
        ),
        RenameWrittenToExtra(),
        migrations.RunPython(keep_only_extras),
    ]
