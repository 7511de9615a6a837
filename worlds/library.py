"""Imports, exports and publishes the worlds on this server."""

import json
import logging
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from worlds.drafts.from_document import store
from worlds.drafts.to_document import build_document, canonical
from worlds.drafts.unfinished import can_be_draft, write_draft
from worlds.files import InvalidWorld, LoadResult, content_hash, read_document, read_world
from worlds.models import ImportedDocument, KeptDraft, World, WorldVersion
from worlds.proof import Proof, Waiver, require_publishable
from worlds.spec.shapes import Document

BUNDLED = Path(__file__).with_name("bundled")
STARTER = Path(__file__).with_name("starter.yaml")

Reason = KeptDraft.Reason

logger = logging.getLogger(__name__)


class NotYourWorld(Exception):
    pass


def import_world(loaded: LoadResult, owner: Any = None) -> World:
    return import_draft(loaded, owner)[0]


@transaction.atomic
def import_draft(
    loaded: LoadResult, owner: Any = None, reason: Reason = Reason.IMPORT
) -> tuple[World, KeptDraft | None]:
    """Replace the draft with the file's id, and return the old one if it had to be kept.

    With no `owner`, the operator is asking, and may replace any draft.
    """
    world, is_new = _world_for(loaded, owner)
    return world, _replace_draft(world, loaded.document, reason, is_new=is_new)


@transaction.atomic
def upload_draft(loaded: LoadResult, owner: Any) -> tuple[World, KeptDraft | None]:
    """Import a new world. A file that would change a draft is stored for its author to confirm."""
    world, is_new = _world_for(loaded, owner)
    if not is_new and content_hash(build_document(world)) != _canonical_hash(loaded.document):
        return world, _keep(world, loaded.document, Reason.WAITING)
    _store(world, loaded.document)
    return world, None


@transaction.atomic
def draft_document(world: World) -> Document:
    """Lock the world, and return the document that publishing its draft would freeze."""
    return _current_document(_locked().get(pk=world.pk))


@transaction.atomic
def export_world(world: World) -> str:
    """Return the draft as a file, in canonical form."""
    return write_draft(build_document(_locked().get(pk=world.pk)))


def check_draft(world: World) -> LoadResult:
    return read_document(draft_document(world))


@transaction.atomic
def publish(world: World, proof: Proof | Waiver) -> WorldVersion:
    """Offer the draft to players, as a new version unless it is the same as the latest.

    Raises NotPublishable unless the draft has no errors and `proof` covers each of its endings.
    """
    loaded = check_draft(world)  # takes the lock that keeps version numbers in order
    require_publishable(loaded, proof)
    version = world.versions.order_by("number").last()
    if version is None or version.content_hash != content_hash(loaded.document):
        version = _freeze(world, loaded, world.versions.count() + 1)
    world.published = version
    world.save(update_fields=["published"])
    return version


@transaction.atomic
def freeze_draft(world: World) -> WorldVersion:
    """Freeze an unnumbered copy of the draft for its author to play or playtest."""
    document = draft_document(world)
    copies = WorldVersion.with_drafts.filter(world=world, number=None)
    same = copies.filter(content_hash=content_hash(document)).first()
    return same or _freeze(world, read_document(document), None)


@transaction.atomic
def restore(world: World, version: WorldVersion) -> KeptDraft | None:
    """Make the draft what it was when this version was published."""
    return _replace_draft(_locked().get(pk=world.pk), json.loads(version.document), Reason.RESTORE)


@transaction.atomic
def restore_kept(kept: KeptDraft) -> KeptDraft | None:
    kept.world = _locked().get(pk=kept.world_id)
    reason = Reason.UPLOAD if kept.is_waiting else Reason.RESTORE
    replaced = _replace_draft(kept.world, kept.document, reason)
    if kept.is_waiting:
        kept.delete()
    return replaced


@transaction.atomic
def fill_with_starter(world: World) -> None:
    starter = read_world(STARTER.read_bytes()).document
    store(world, starter | {"id": world.slug, "title": world.title})


@transaction.atomic
def delete_draft(world: World) -> None:
    """Delete an unpublished world and its author's trial campaigns."""
    copies = WorldVersion.with_drafts.filter(world=world, number=None)
    for relation in WorldVersion._meta.related_objects:
        if relation.related_model is not World:
            users: Any = relation.related_model
            users._base_manager.filter(**{f"{relation.field.name}__in": copies}).delete()
    copies.delete()
    world.delete()


def withdraw(world: World) -> None:
    """Take the world out of the library. Campaigns keep their versions."""
    world.published = None
    world.save(update_fields=["published"])


def published_versions() -> QuerySet[WorldVersion]:
    offered = World.objects.values("published")
    return WorldVersion.objects.filter(pk__in=offered).order_by("title", "pk")


def load_bundled() -> None:
    seen = set(World.objects.values_list("bundled_file_hash", flat=True))
    for path in sorted(BUNDLED.glob("*.yaml")):
        data = path.read_bytes()
        file_hash = sha256(data).hexdigest()
        if file_hash in seen:
            continue
        loaded = read_world(data)
        if loaded.world:
            _import_bundled(loaded.world.id, loaded, file_hash)
        else:
            logger.error("Skipped a bundled world.\n%s", InvalidWorld(loaded.findings, path.name))


@transaction.atomic
def _import_bundled(slug: str, loaded: LoadResult, file_hash: str) -> None:
    world, is_new = _locked().get_or_create(slug=slug)
    if is_new or content_hash(_current_document(world)) == world.bundled_content_hash:
        offered = world.published and world.published.content_hash == world.bundled_content_hash
        world.bundled_content_hash = content_hash(loaded.document)
        _replace_draft(world, loaded.document, Reason.UPGRADE, is_new=is_new)
        if is_new or offered:
            publish(world, Waiver.BUNDLED)
    world.bundled_file_hash = file_hash
    world.save(update_fields=["bundled_file_hash"])


def _world_for(loaded: LoadResult, owner: Any) -> tuple[World, bool]:
    """Lock or create the world with the file's id. Also return whether it is new."""
    if not can_be_draft(loaded):
        raise InvalidWorld(loaded.findings)
    world, is_new = _locked().get_or_create(slug=loaded.document["id"], defaults={"owner": owner})
    if owner and world.owner != owner and (world.owner or not owner.is_superuser):
        raise NotYourWorld(f'The id "{world.slug}" belongs to someone else\'s world. Pick another.')
    return world, is_new


def _replace_draft(
    world: World, document: Document, reason: Reason, *, is_new: bool = False
) -> KeptDraft | None:
    """Replace the draft, keeping the old one unless a version has the same content."""
    kept = None
    if not is_new:
        old_hash = content_hash(old := _current_document(world))
        is_published = world.versions.filter(content_hash=old_hash).exists()
        if not is_published and _canonical_hash(old) != _canonical_hash(document):
            kept = _keep(world, old, reason)
    _store(world, document)
    return kept


def _store(world: World, document: Document) -> None:
    store(world, document)
    ImportedDocument.objects.filter(world=world).delete()
    if (canonical_hash := _canonical_hash(document)) != content_hash(document):
        ImportedDocument.objects.create(
            world=world, document=document, canonical_hash=canonical_hash
        )


def _current_document(world: World) -> Document:
    """Return the draft in canonical form, or as imported or frozen if it has not changed."""
    document = build_document(world)
    draft_hash = content_hash(document)
    if imported := ImportedDocument.objects.filter(world=world, canonical_hash=draft_hash).first():
        return dict(imported.document)
    copies = WorldVersion.with_drafts.filter(world=world, number=None)
    for version in (*world.versions.order_by("-number")[:1], *copies):
        if version.content_hash == draft_hash:
            break
        if _canonical_hash_of_version(version.content_hash) == draft_hash:
            return dict(json.loads(version.document))
    return document


def _canonical_hash(document: Document) -> str:
    return content_hash(canonical(document))


@lru_cache(maxsize=1024)
def _canonical_hash_of_version(version_hash: str) -> str:
    versions = WorldVersion.with_drafts.filter(content_hash=version_hash)
    return _canonical_hash(json.loads(versions.values_list("document", flat=True)[0]))


def _keep(world: World, document: Document, reason: Reason) -> KeptDraft:
    """Store a kept draft. Storing the same one again moves it to the top of the list."""
    text = json.dumps(document, ensure_ascii=False)
    return world.kept_drafts.update_or_create(
        content_hash=content_hash(document), reason=reason, defaults={"text": text}
    )[0]


def _locked() -> QuerySet[World]:
    return World.objects.select_for_update()


def _freeze(world: World, loaded: LoadResult, number: int | None) -> WorldVersion:
    if loaded.world is None:
        raise InvalidWorld(loaded.findings)
    return WorldVersion.with_drafts.create(
        world=world,
        number=number,
        title=loaded.world.title,
        document=json.dumps(loaded.document, ensure_ascii=False),
        content_hash=content_hash(loaded.document),
    )
