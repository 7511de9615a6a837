"""Who may sign up and how much they may use: what the operator chose, and the defaults."""

from dataclasses import dataclass, field
from typing import Self

from config import environment
from config.setting_names import LIMIT_DEFAULTS, PREFIX

# For a server where strangers may sign up. Each new account has a new budget of its own, so only
# the server's budget bounds the bill.
OPEN_SERVER_BUDGETS = {"PLAYER_DAILY_TOKENS": 1_000_000, "SERVER_DAILY_TOKENS": 5_000_000}


@dataclass(frozen=True)
class Access:
    """Registration and limits. An empty `registration`, or a missing limit, is not chosen yet."""

    registration: str = ""
    limits: dict[str, int] = field(default_factory=dict)

    @classmethod
    def from_environment(cls) -> Self:
        chosen = (name for name in LIMIT_DEFAULTS if environment.text(PREFIX + name))
        return cls(
            environment.choice("STORYHOLD_REGISTRATION", ("open", "invited", "closed")),
            {name: environment.limit(PREFIX + name, 0) for name in chosen},
        )

    def over(self, fallback: "Access") -> "Access":
        return Access(self.registration or fallback.registration, fallback.limits | self.limits)

    def guarded(self, *, reachable: bool) -> "Access":
        """Add the stricter defaults if others can reach the server."""
        if not reachable:
            return self
        budgets = OPEN_SERVER_BUDGETS if self.registration == "open" else {}
        return self.over(Access("invited", budgets))

    def complete(self, *, reachable: bool) -> "Access":
        return self.guarded(reachable=reachable).over(Access("open", LIMIT_DEFAULTS))

    def as_settings(self) -> list[str]:
        """Return the lines that would set these in `.env`."""
        values = {"REGISTRATION": self.registration, **self.limits}
        return [f"{PREFIX}{name}={value}" for name, value in values.items() if value != ""]
