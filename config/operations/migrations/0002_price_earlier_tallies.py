"""Fixes the cost of what was counted so far at the prices that are set during the upgrade."""

from typing import Any

from django.conf import settings
from django.db import migrations


def price_tallies(apps: Any, schema_editor: Any) -> None:
    if not settings.MODEL_PRICES:
        return
    for tally in apps.get_model("operations", "Tally").objects.iterator():
        numbers = {tuple(key): number for *key, number in tally.counts}
        for (name, *who), calls in numbers.items():
            if name == "calls" and (prices := settings.MODEL_PRICES.get(who[1])):
                read, written, cached = (
                    numbers.get(("tokens", kind, *who), 0)
                    for kind in ("prompt", "completion", "cached")
                )
                amounts = zip((max(0, read - cached), written, cached), prices, strict=True)
                cost = sum(n * price for n, price in amounts) / 1_000_000
                tally.counts += [["priced", *who, calls], ["cost", *who, cost]]
        tally.save(update_fields=["counts"])


class Migration(migrations.Migration):
    dependencies = [("operations", "0001_initial")]
    operations = [migrations.RunPython(price_tallies, migrations.RunPython.noop)]
