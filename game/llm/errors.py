"""The one error that the client raises, and how servers' complaints map to its kinds."""

import regex

from game.llm.text import storable

# Not a failure of the model: the caller hung up.
STOPPED = "stopped"
# Only a change to the settings, the account or the prompt will cure these.
_PERMANENT = {"unconfigured", "auth", "quota", "not_found", "too_long", "rejected"}
_QUOTA = regex.compile(r"insufficient_quota|credit_balance|(?:spend|usage)_limit_exceeded")
_TOO_LONG = regex.compile(
    r"(?i)context[ _](?:length|size|window|overflow)|maximum context|(?:prompt|input) is too long"
)
_MODERATED = regex.compile(r"(?i)moderation|flagged|content[ _](?:filter|policy)")
_KEY_LIKE = regex.compile(r"\bsk-[\w*.-]+")
# A shorter key is a placeholder, and masking it would spoil the words of a complaint.
_SHORTEST_KEY = 6
_LONGEST_COMPLAINT = 400


class ModelError(Exception):
    """A call that gave nothing usable. Its message is for operators, never for players."""

    def __init__(
        self,
        kind: str,
        detail: str = "",
        retry_after: float | None = None,
        *,
        reached_limit: bool = False,
    ) -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail
        self.retry_after = retry_after
        self.reached_limit = reached_limit  # The reply used all the tokens that it was allowed.
        self.permanent = kind in _PERMANENT

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}" if self.detail else self.kind


def from_complaint(
    status: int, body: object, api_key: str, retry_after: float | None = None
) -> ModelError:
    """Read an error body. One that came under status 200 may carry its real status as a code."""
    complaint = str(body)
    if isinstance(body, dict):
        complaint = " ".join(str(body[key]) for key in body if body[key] is not None)
        if status == 200 and isinstance(body.get("code"), int):
            status = body["code"]
    is_secret = len(api_key) >= _SHORTEST_KEY
    shown = _KEY_LIKE.sub("[key]", complaint.replace(api_key, "[key]") if is_secret else complaint)
    detail = " ".join(storable(shown[:_LONGEST_COMPLAINT]).split())
    return ModelError(_kind(status, complaint), f"HTTP {status}: {detail}", retry_after)


def _kind(status: int, complaint: str) -> str:
    if status == 402 or _QUOTA.search(complaint):
        return "quota"
    if status == 413 or _TOO_LONG.search(complaint):
        return "too_long"
    if _MODERATED.search(complaint):
        return "refused"
    if status in (401, 403):
        return "auth"
    if status == 404:
        return "not_found"
    if status == 429:
        return "rate_limit"
    return "rejected" if 300 <= status < 500 and status not in (408, 409) else "server"
