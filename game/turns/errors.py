"""Why a request to a campaign was turned down."""


class Conflict(Exception):
    """The request was made against a campaign that has since moved on."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class UnknownChoice(Exception):
    pass


class TooFast(Exception):
    def __init__(self, wait_seconds: float) -> None:
        self.wait_seconds = wait_seconds


class HostOnly(Exception):
    """A guest asked for what only a party's host may do."""
