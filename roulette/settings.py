"""What a command tells the kernels that it starts. Settings travel by environment, never by browser."""

import os

import msgspec

SETTINGS_VARIABLE = "ROULETTE_SETTINGS"
VISIT_VARIABLE = "ROULETTE_VISIT"  # the page's place among all that the server has admitted, from 0


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    table: str | None = None  # `Rules.to_json()` of the table that was asked for
    seed: int | None = None
    neutral: bool = False
    login: bool = False
    data: str | None = None  # the database's folder, as an absolute path
    plotly_url: str | None = None  # set by the launcher

    @classmethod
    def from_environment(cls) -> "Settings | None":
        """None in a kernel that no command of ours started."""
        text = os.environ.get(SETTINGS_VARIABLE)
        return msgspec.json.decode(text, type=cls) if text else None

    def to_environment(self) -> dict[str, str]:
        return {SETTINGS_VARIABLE: msgspec.json.encode(self).decode()}
