"""Small files in each format, built here."""

import base64
import json
import zipfile
from io import BytesIO

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from worlds.importers import Unconvertible, convert

MIRA = {
    "name": "Mira",
    "description": "{{char}} keeps the lighthouse.",
    "personality": "dry, watchful",
    "scenario": "A storm has wrecked {{user}}'s boat.",
    "first_mes": '*<BOT> lifts the lamp.* "Come in, <USER>, before you drown."',
    "mes_example": '<START>\n{{user}}: Cold night.\n{{char}}: "They all are."',
}
STORY_CARDS = [
    {"keys": "Gull Rock, the rock", "value": "A bare islet.", "type": "location"},
    {"keys": "Harbour", "value": "Six boats.", "type": "Location", "title": "Harbour"},
    {"keys": "Oss, pilot, sea", "value": "He idles at the harbour.", "type": "character"},
    {"keys": "wreckers, sea", "value": "They douse lamps.", "type": "faction", "title": "Wreckers"},
    {"keys": "gaff", "value": "A hooked pole.", "type": "weapons", "title": "Gaff"},
    {"keys": "selkie", "value": "Seal folk.", "type": "race", "title": "Selkies"},
]
WORLD_INFO = {
    "entries": {
        "0": {"uid": 0, "key": ["tide"], "comment": "Tides", "content": "It turns at six."},
        "1": {"uid": 1, "key": [], "content": "It always rains.", "constant": True},
        "2": {"uid": 2, "key": ["whale"], "content": "A whale sings.", "disable": True},
    }
}
NOVELAI = {
    "lorebookVersion": 5,
    "entries": [
        {"displayName": "Tides", "text": "It turns at six.", "keys": ["tide"], "enabled": True},
        {"text": "It always rains.", "keys": [], "forceActivation": True, "category": "a"},
        {"text": "A whale sings.", "keys": ["whale"], "enabled": False},
        {"text": "A seal barks.", "keys": ["seal"], "enabled": True, "category": "b"},
    ],
    "categories": [{"id": "a", "enabled": True}, {"id": "b", "enabled": False}],
}


def card(version=2, **changes):
    return {"spec": f"chara_card_v{version}", "spec_version": "2.0", "data": MIRA | changes}


def book(*entries):
    return {"entries": dict(enumerate(entries))}


def as_bytes(value):
    return value if isinstance(value, bytes) else json.dumps(value).encode()


def png(compressed=False, **chunks):
    info, file = PngInfo(), BytesIO()
    for keyword, value in chunks.items():
        text = value if isinstance(value, str) else base64.b64encode(as_bytes(value)).decode()
        info.add_text(keyword, text, zip=compressed)
    Image.new("RGB", (2, 2)).save(file, "PNG", pnginfo=info)
    return file.getvalue()


def archive(members, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name, value in members.items():
            packed.writestr(zipfile.ZipInfo(name), as_bytes(value), method, compresslevel=1)
    return file.getvalue()


def converted(value, name="coast.json"):
    return convert(as_bytes(value), name)


def document(value):
    return converted(value).loaded.document


def line(conversion, words):
    """The report's one line that has these words."""
    (found,) = (each for each in str(conversion.report).splitlines() if words in each)
    return found


def refusal(value):
    with pytest.raises(Unconvertible) as raised:
        converted(value)
    return str(raised.value)
