"""The dashboard's screens for accounts: login, disclaimer, menu and history."""

from roulette.ui.lobby.lobby import Lobby

__all__ = ["Lobby"]
