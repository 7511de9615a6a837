from django import template
from django.utils.html import format_html_join

from config.operations import formatting

register = template.Library()
for _filter in (formatting.duration, formatting.money, formatting.number):
    register.filter(_filter)


@register.filter
def with_code(text: str) -> str:
    """Sets what stands between backticks as code."""
    parts = f"{text}`".split("`")
    return format_html_join("", "{}<code>{}</code>", zip(parts[::2], parts[1::2], strict=False))
