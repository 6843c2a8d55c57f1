"""`roulette` with no subcommand: the dashboard."""

from typing import Any

from roulette.cli.options import read_serving_options
from roulette.server.hooks import ServerHooks, TableHooks
from roulette.server.launcher import serve
from roulette.text.notebooks import NOTEBOOKS


def serve_dashboard(no_login: bool, **flags: Any) -> None:
    settings, options = read_serving_options(flags, login=not no_login)
    hooks: ServerHooks = TableHooks()
    if settings.login:
        from roulette.server.login_hooks import LoginHooks

        hooks = LoginHooks(settings, options)
    serve(NOTEBOOKS / "app.ipynb", settings, options, hooks)
