"""A checkbox list that stays quick and short with hundreds of options."""

from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

SEARCH_FROM = 12


class TickList(forms.CheckboxSelectMultiple):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        ticked = set(self.format_value(value) or ())
        options: Any = self.choices
        boxes = format_html_join(
            "",
            '<label><input type="checkbox" name="{}" value="{}" {}> {}</label>',
            (
                (name, key, "checked" if str(key) in ticked else "", label)
                for key, label in sorted(options, key=lambda option: str(option[0]) not in ticked)
            ),
        )
        search = format_html('<input type="search" aria-label="{0}" placeholder="{0}">', "Filter")
        return format_html(
            '<div class="world-ticks" id="id_{}" role="group" tabindex="-1">{}<div>{}</div></div>',
            name,
            search if len(options) >= SEARCH_FROM else "",
            boxes or "There is nothing to pick yet.",
        )
