"""`SpareKernel`: one kernel started ahead of time, so that a visitor need not wait for Python's imports."""

import uuid
from collections.abc import Sequence
from typing import Any

from roulette.server.internals import is_running


class SpareKernel:
    """It is told nothing until a page has taken it. It ends with that page, and is never put back.

    `modules` are what it imports while it waits. With none, no kernel is started.
    """

    def __init__(self, kernel_manager: Any, modules: Sequence[str]) -> None:
        self._kernels, self._modules = kernel_manager, modules
        self._kernel_id: str | None = None

    async def start(self) -> None:
        """Does nothing if a spare is already waiting."""
        if self._kernel_id and not is_running(self._kernels, self._kernel_id):
            dead, self._kernel_id = self._kernel_id, None
            await self._kernels.shutdown_kernel(dead, now=True)
        if self._modules and not self._kernel_id:
            imports = f"--IPKernelApp.exec_lines=import {', '.join(self._modules)}"
            self._kernel_id = await self._kernels.start_kernel(
                kernel_id=str(uuid.uuid4()), path="", extra_arguments=[imports]
            )

    def take(self) -> str | None:
        """The kernel's id, which nobody else has been given. None if no spare is waiting."""
        if self._kernel_id and is_running(self._kernels, self._kernel_id):
            taken, self._kernel_id = self._kernel_id, None
            return taken
        return None
