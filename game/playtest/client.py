"""Plays a running server through its public HTTP API, as any other client would.

with Client(url) as client:
    client.sign_up()
    campaign = client.start("salt_ledger", seed=1)
    campaign.type("go to the customs house")["narration"]
    campaign.settled()["sheet"]
"""

import secrets
import time
from dataclasses import dataclass
from typing import Any, Self

import httpx2

Json = dict[str, Any]

LONG_POLL_SECONDS = 20
SETTLE_POLL_SECONDS = 0.05


class ApiError(Exception):
    """The server refused, could not be reached, or took too long. Only a refusal has a status."""

    def __init__(self, detail: str, code: str, status: int | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.status = status


class Client:
    """An API client. `wait_limit` is the seconds to wait for a turn or a campaign to finish."""

    def __init__(self, url: str, *, wait_limit: float = 120) -> None:
        self.wait_limit = wait_limit
        self.http = httpx2.Client(
            base_url=f"{url.rstrip('/')}/api/v1/",
            timeout=LONG_POLL_SECONDS * 3,
            # No connection is kept, so a client outlives a restart of its server.
            limits=httpx2.Limits(max_keepalive_connections=0),
            trust_env=False,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()

    def sign_up(self, username: str = "", password: str = "") -> None:
        """Create an account, a random one by default, and act as it from now on."""
        account = {
            "username": username or f"player-{secrets.token_hex(4)}",
            "password": password or secrets.token_urlsafe(),
        }
        self.http.headers["Authorization"] = f"Token {self.post('accounts/', account)['token']}"

    def start(self, world: str, hero: str | None = None, seed: int | None = None) -> "Campaign":
        started = self.post("campaigns/", {"world": world, "hero": hero, "seed": seed})
        return Campaign(self, started["id"])

    def get(self, path: str, **query: str | float) -> Json:
        return self._request("GET", path, params=query or None)

    def post(self, path: str, body: Json) -> Json:
        return self._request("POST", path, json=body)

    def _request(self, method: str, path: str, **options: Any) -> Json:
        try:
            response = self.http.request(method, path, **options)
        except httpx2.TransportError as error:
            raise ApiError(f"{method} {path} got no reply: {error}", "unreachable") from error
        is_json = "json" in response.headers.get("Content-Type", "")
        reply: Json = response.json() if is_json else {}
        if not (response.is_success and is_json):
            detail = reply.get("detail", response.reason_phrase)
            message = f"{method} {path} got {response.status_code}: {detail}"
            raise ApiError(message, reply.get("code", "error"), response.status_code)
        return reply


@dataclass(frozen=True)
class Campaign:
    client: Client
    id: str

    @property
    def path(self) -> str:
        return f"campaigns/{self.id}/"

    def read(self) -> Json:
        """Fetch the campaign as it is now."""
        return self.client.get(self.path)

    def settled(self) -> Json:
        """Wait until no turn or verdict is outstanding, and return the campaign."""
        deadline = time.monotonic() + self.client.wait_limit
        while not (current := self.read())["settled"]:
            self._check_deadline(deadline, "The campaign had not settled")
            time.sleep(SETTLE_POLL_SECONDS)
        return current

    def type(self, text: str) -> Json:
        """Play typed words, once the campaign has settled, and return the finished turn."""
        return self.finished(self.submit(self.settled()["turn"] + 1, text=text))

    def choose(self, label: str) -> Json:
        """Play the offered choice that has this label, and return the finished turn."""
        current = self.settled()
        offered = {choice["label"]: choice["id"] for choice in current["choices"]}
        if label not in offered:
            raise ApiError(f"{label!r} is not among {list(offered)}.", "unknown_choice")
        return self.finished(self.submit(current["turn"] + 1, choice=offered[label]))

    def submit(self, number: int, **action: str) -> int:
        """Send `text` or a `choice` id as that turn, and return its number without waiting."""
        return int(self.client.post(f"{self.path}turns/", {"number": number, **action})["number"])

    def finished(self, number: int) -> Json:
        deadline = time.monotonic() + self.client.wait_limit
        path = f"{self.path}turns/{number}/"
        while (turn := self.client.get(path, wait=LONG_POLL_SECONDS))["status"] != "done":
            self._check_deadline(deadline, f"Turn {number} had not ended")
        return turn

    def turns(self) -> list[Json]:
        """Fetch every turn, oldest first."""
        pages = [self.client.get(f"{self.path}turns/")]
        while pages[-1]["next"]:
            pages.append(self.client.get(pages[-1]["next"]))
        return [turn for page in pages for turn in page["results"]]

    def rewind(self, to: int) -> Json:
        return self.client.post(f"{self.path}rewind/", {"to": to})

    def _check_deadline(self, deadline: float, what: str) -> None:
        if time.monotonic() > deadline:
            raise ApiError(f"{what} after {self.client.wait_limit:g} seconds.", "timeout")
