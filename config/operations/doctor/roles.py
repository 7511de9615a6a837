"""Tries each role on the model server, and then what each of their models can hold."""

from collections.abc import Iterator
from dataclasses import replace

from django.conf import settings

from config.operations import formatting
from config.operations.doctor import context, remedies, structure, trials
from config.operations.doctor.findings import Finding, Grade
from config.operations.doctor.judge import check_judge
from game.llm import Model, ModelError
from game.llm.embedder import configured_embedder
from game.llm.embedder_local import LocalEmbedder
from game.llm.roles import configured_server, sampling_for

_NARRATOR, _EMBEDDER = "narrator", "embedder"


def check_roles(*, quick: bool) -> Iterator[Finding]:
    working: list[Model] = []
    silent: dict[str, Finding] = {}  # so that nobody waits out one model's deadline five times
    for role, name in settings.MODELS.items():
        if not name:
            yield Finding(Grade.OK, role, "Its built-in fallback plays it.")
            continue
        if name in silent:
            yield replace(silent[name], subject=role)
            continue
        model = _model(name, role)
        finding = _check_prose(model) if role == _NARRATOR else structure.check_answer(model)
        yield finding
        if finding.timed_out:
            silent[name] = finding
        if finding.grade != Grade.FAIL:
            working.append(model)
    yield _check_embedder()
    yield from (check_judge(model) for model in working if model.role == "judge")
    for model in {each.name: each for each in working if each.role != _NARRATOR}.values():
        yield structure.check_schema(model)
    for model in {each.name: each for each in working if not quick}.values():
        yield context.check_context(model)
    yield from _check_settings()


def _model(name: str, role: str) -> Model:
    """Make a client with nothing learned, so that the server is tried as it is today."""
    return Model(configured_server(), name, role, sampling=sampling_for(role))


def _check_prose(model: Model) -> Finding:
    try:
        said = trials.ask_for_text(model, trials.prompt("scene"))
    except ModelError as error:
        return remedies.failure(model, error)
    what = f"{model.name} streamed a reply in {formatting.duration(said.seconds)}."
    if said.prompt_tokens:
        return Finding(Grade.OK, model.role, what)
    what += " It reported no usage, so its tokens and cost cannot be counted."
    return Finding(Grade.WARN, model.role, what, "Use a server that honours `include_usage`.")


def _check_embedder() -> Finding:
    embedder = configured_embedder()
    if embedder is None:
        return Finding(Grade.OK, _EMBEDDER, "None is wanted, so memory goes by keywords.")
    local = isinstance(embedder, LocalEmbedder)
    if isinstance(embedder, LocalEmbedder) and not embedder.downloaded:
        return Finding(Grade.NOTE, _EMBEDDER, "The next start will download the built-in one.")
    try:
        size = embedder.embed(["A harbour at dawn."]).shape[-1]
    except ModelError as error:
        if not local:
            return remedies.failure(_model(embedder.name, _EMBEDDER), error)
        fix = f"Delete {settings.EMBEDDER_FOLDER}, and the next start will download it again."
        return Finding(Grade.FAIL, _EMBEDDER, str(error), fix)
    return Finding(Grade.OK, _EMBEDDER, f"{embedder.name} gave a vector of {size} numbers.")


def _check_settings() -> Iterator[Finding]:
    models = set(filter(None, settings.MODELS.values()))
    if settings.EMBEDDER not in ("built-in", "none"):
        models.add(settings.EMBEDDER)
    if settings.MODEL_SERVER_URL and not models:
        what = "OPENAI_BASE_URL is set, but no model is named, so it is not used."
        yield Finding(Grade.WARN, "settings", what, "Set STORYHOLD_MODEL.")
    if settings.MODEL_PRICES and (unpriced := sorted(models - settings.MODEL_PRICES.keys())):
        what = f"No total cost can be shown while {', '.join(unpriced)} has no price."
        yield Finding(Grade.WARN, "settings", what, "Add it to STORYHOLD_PRICES.")
