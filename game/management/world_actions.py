"""What each action of `storyhold world` does."""

import shutil
import sys
from io import TextIOWrapper
from itertools import count
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, OutputWrapper

from game.playtest.report import playtest
from game.playtest.survey import Survey
from worlds import importers, library
from worlds.admin.world_pages import page_url
from worlds.drafts.unfinished import can_be_draft
from worlds.files import InvalidWorld, LoadResult, read_file
from worlds.models import World
from worlds.proof import NotPublishable, Proof, Waiver, require_publishable
from worlds.spec.findings import closest, short


class WorldActions:
    def __init__(self, stdout: OutputWrapper, stderr: OutputWrapper) -> None:
        self.stdout, self.stderr = stdout, stderr

    def run(self, options: dict[str, Any]) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # a world file is UTF-8 in any locale
        if options["action"] == "check":
            self._check(options["file"])
        elif options["action"] == "playtest":
            self._playtest(options["file"])
        elif options["action"] == "import":
            self._import(options["file"], options["publish"], options["force"])
        elif options["action"] == "convert":
            self._convert(options["file"], options["into"], options["output"])
        else:
            self._export(options["id"])

    def _check(self, path: Path) -> None:
        loaded = self._read(path)
        if loaded.errors:
            raise CommandError(f"{path}: {_tally(loaded)}.")
        self.stdout.write(f"{path}: {_tally(loaded)}.")

    def _playtest(self, path: Path) -> None:
        world = self._read(path).world
        assert world
        report = playtest(world, self._show_progress)
        self.stdout.write(str(report))
        if not report.publishable:
            lost = ", ".join(result.id for result in report.endings if not result.route)
            raise CommandError(f"{path}: no route to {lost}.")

    def _show_progress(self, done: int, total: int, text: str) -> None:
        if self.stderr.isatty() and done < total:
            self.stderr.write(f"[{done + 1}/{total}] {text}", style_func=str)

    def _import(self, path: Path, publish: bool, force: bool) -> None:
        loaded = self._read(path, as_draft=not publish)
        proof = self._require_proof(path, loaded, force) if publish else None
        world, kept = library.import_draft(loaded)
        if proof:
            version = library.publish(world, proof)
            self.stdout.write(f"Published {world.slug}, version {version.number}.")
        elif loaded.errors:
            self.stdout.write(f"Imported {world.slug} as a draft, with {_tally(loaded)}.")
        else:
            self.stdout.write(f"Imported {world.slug} as a draft. Add --publish to offer it.")
        if kept:
            whose = f"{world.owner}'s" if world.owner else "The"
            self.stdout.write(
                f"{whose} earlier draft had unpublished work, so it was kept. "
                f"To restore it, open Versions in the admin: {page_url('versions', world)}"
            )

    def _require_proof(self, path: Path, loaded: LoadResult, force: bool) -> Proof | Waiver:
        """Asked before importing, so that a file which cannot be published changes nothing."""
        proof = Waiver.FORCED if force else self._prove(loaded)
        try:
            require_publishable(loaded, proof)
        except NotPublishable as fault:
            raise CommandError(
                f"{path} was not imported or published, as {fault}. "
                f"Leave out --publish to import it as a draft{_force_hint(loaded)}."
            ) from fault
        return proof

    def _prove(self, loaded: LoadResult) -> Proof:
        """Look for a route to each ending, and print those that have none."""
        reached = []
        if loaded.world and not loaded.errors:
            survey = Survey(loaded.world)
            for ending in map(survey.ending, loaded.world.endings):
                if ending.route:
                    reached.append(ending.id)
                else:
                    self.stdout.write(f"Ending {ending}")
            for stale in survey.stale:
                self.stdout.write(str(stale))
        return Proof(loaded.document, reached)

    def _export(self, slug: str) -> None:
        if world := World.objects.filter(slug=slug).first():
            self.stdout.write(library.export_world(world), ending="")
            return
        meant = closest(slug, list(World.objects.values_list("slug", flat=True)))
        hint = f' Did you mean "{meant}"?' if meant else ""
        raise CommandError(f'There is no world with the id "{short(slug)}".{hint}')

    def _convert(self, path: Path, into: Path | None, output: Path | None) -> None:
        if into and into.is_file() and not into.stat().st_size:
            raise CommandError(
                f"{into} is empty. If you wrote > {into}, the shell emptied it before this command "
                f"began. To add to a file in place, use --output {into}."
            )
        try:
            conversion = importers.convert_file(path, into)
        except OSError as fault:
            raise CommandError(f"Cannot read {fault.filename}: {fault.strerror}.") from fault
        except InvalidWorld as fault:
            raise CommandError(f"Fix the world before adding to it.\n{fault}") from fault
        except importers.Unconvertible as fault:
            raise CommandError(f"Cannot convert {path}. {fault}") from fault
        if output:
            if kept := _write_whole(output, conversion.text):
                self.stderr.write(f"The earlier {output} is kept as {kept}.", style_func=str)
        else:
            self.stdout.write(conversion.text, ending="")
        self.stderr.write(f"{conversion.summary}\n{conversion.report}", style_func=str)

    def _read(self, path: Path, *, as_draft: bool = False) -> LoadResult:
        """Print the file's findings, and stop if it does not load."""
        try:
            loaded = read_file(path)
        except OSError as fault:
            raise CommandError(f"Cannot read {path}: {fault.strerror}.") from fault
        for finding in loaded.findings:
            self.stdout.write(f"{path}:{finding}")
        if not (can_be_draft(loaded) if as_draft else loaded.world):
            raise CommandError(f"{path}: {_tally(loaded)}.")
        return loaded


def _force_hint(loaded: LoadResult) -> str:
    try:
        require_publishable(loaded, Waiver.FORCED)
    except NotPublishable:
        return ""
    return ", or add --force to publish it anyway"


def _write_whole(path: Path, text: str) -> Path | None:
    """A failure leaves the old file as it was. Success keeps a copy, for its comments' sake."""
    names = (path.parent / f"{path.name}.{number}.bak" for number in count(1))
    kept = next(name for name in names if not name.exists()) if path.is_file() else None
    if path.exists() and not path.is_file():
        raise CommandError(f"Cannot write {path}: it is not an ordinary file.")
    partial = path.parent / f".{path.name}.partial"
    try:
        partial.write_text(text, encoding="utf-8")
        if kept:
            shutil.copy2(path, kept)
        partial.replace(path)
    except OSError as fault:
        partial.unlink(missing_ok=True)
        raise CommandError(f"Cannot write {path}: {fault.strerror}.") from fault
    return kept


def _tally(loaded: LoadResult) -> str:
    severities = [finding.severity for finding in loaded.findings]
    counts = {severity: severities.count(severity) for severity in ("error", "warning")}
    return ", ".join(f"{n or 'no'} {word}{'s' * (n != 1)}" for word, n in counts.items())
