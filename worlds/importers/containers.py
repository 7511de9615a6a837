"""Finds the JSON in a file, which may be a PNG, a CHARX archive or the JSON itself."""

import base64
import struct
import zipfile
import zlib
from io import SEEK_CUR, BytesIO

from worlds.importers.json_reader import MAX_JSON_BYTES, decode
from worlds.importers.report import Report, Unconvertible, left_out

MAX_FILE_BYTES = 50 * 1024 * 1024
MAX_CHUNKS = 100_000

_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_PICTURES = (b"\xff\xd8\xff", b"RIFF", b"GIF8")
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")
_KEYWORDS = (b"ccv3", b"chara", b"naidata")  # the best first
_AGAIN = "Download or export it again."

_FILES = left_out("Pictures and other files")
_DAMAGED = left_out("Damaged copies of the card, where the PNG held a sound one too")


def unpack(data: bytes, report: Report) -> object:
    if len(data) > MAX_FILE_BYTES:
        raise Unconvertible("The file is larger than 50 MB. Export it without its pictures.")
    if data.startswith(_PNG[:4]):
        return _from_png(data, report)
    # An archive may follow a JPEG, which then serves as its preview.
    if data.startswith(b"PK") or (data.startswith(_OTHER_PICTURES) and b"card.json" in data):
        return decode(_from_archive(data, report), report)
    if data.startswith(_OTHER_PICTURES):
        raise Unconvertible("This picture is not a PNG. Export the card as PNG or JSON.")
    return decode(data, report)


def _from_png(data: bytes, report: Report) -> object:
    texts, faults = _png_texts(data), []
    report.note(_FILES, "the PNG's picture")
    for keyword in filter(texts.__contains__, _KEYWORDS):
        try:
            value = decode(_decode_png_text(texts[keyword]), report)
        except Unconvertible as fault:
            faults.append(f'The PNG\'s "{keyword.decode()}" text cannot be read. {fault}')
            report.note(_DAMAGED, keyword.decode())
        else:
            return value
    textless = (
        "This PNG is only a picture: it has no card or lorebook text. Editors and chat sites "
        "often strip that, so use the original file or a JSON export."
    )
    raise Unconvertible(faults[0] if faults else textless)


def _png_texts(data: bytes) -> dict[bytes, str]:
    try:
        return _walk_chunks(data)
    except (OSError, struct.error) as fault:
        raise Unconvertible(f"This PNG is truncated: it stops before its end. {_AGAIN}") from fault
    except SyntaxError as fault:
        raise Unconvertible(f"This PNG is damaged or truncated. {_AGAIN}") from fault
    except ValueError as fault:
        message = "This PNG's compressed text unpacks to more than 1 MB. Export it as JSON."
        raise Unconvertible(message) from fault


def _walk_chunks(data: bytes) -> dict[bytes, str]:
    """Read the PNG's chunks directly, as `Image.text` would decode every pixel first."""
    from PIL.PngImagePlugin import PngStream  # large, and seldom needed

    file, texts = BytesIO(data), dict[bytes, str]()
    file.seek(len(_PNG))
    stream = PngStream(file)
    for _ in range(MAX_CHUNKS):
        kind, start, length = stream.read()
        if kind == b"IEND":
            return texts
        keyword = data[start : start + 8].partition(b"\0")[0].lower()
        if kind in _TEXT_CHUNKS and keyword in _KEYWORDS and keyword not in texts:
            stream.crc(kind, stream.call(kind, start, length))
            texts[keyword] = stream.im_text.popitem()[1] if stream.im_text else ""
        else:
            file.seek(length + 4, SEEK_CUR)
    raise Unconvertible(f"This PNG has more than {MAX_CHUNKS:,} chunks. Export it as JSON.")


def _decode_png_text(text: str) -> bytes:
    from PIL.PngImagePlugin import iTXt

    written = text.encode("utf-8" if isinstance(text, iTXt) else "latin-1")
    if written.lstrip().startswith(b"{"):
        return written
    try:
        return base64.urlsafe_b64decode(written + b"==")
    except ValueError as fault:
        raise Unconvertible(f"It is not base64. {_AGAIN}") from fault


def _from_archive(data: bytes, report: Report) -> bytes:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.filename.endswith("/")]
            card = _card_among(members)
            if others := [each.filename for each in members if each is not card]:
                report.note(_FILES, *others)
            with archive.open(card) as file:
                return file.read(MAX_JSON_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError) as e:
        raise Unconvertible(f"This archive is truncated, damaged or locked. {_AGAIN}") from e


def _card_among(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    card = next((each for each in members if each.filename.lower() == "card.json"), None)
    if card is None:
        raise Unconvertible(
            "This archive has no card.json at its top, so it is not a CHARX card. "
            "Unpack it, and convert its files one at a time."
        )
    # Python bounds how much it unpacks at once for these two alone.
    if card.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unconvertible("This archive is not packed with Deflate. Convert its card.json.")
    return card
