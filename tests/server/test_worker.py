import asyncio
import os
import subprocess
import sys
import time
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import psutil
import pytest

from roulette.server import worker
from tests.harness import wait_until

pytestmark = pytest.mark.slow


def test_jobs_run_at_a_low_priority_the_quick_first_and_go_on_after_a_fault_or_a_crash():
    async def scenario():
        own = worker.Worker()
        first = await own.run(os.getpid)
        assert first != os.getpid() and psutil.Process(first).nice() >= worker.LOW_PRIORITY
        await own.run(partial(sum, range(10**7)), "long")
        long, short, next_short = await asyncio.gather(
            *(own.run(time.perf_counter, kind) for kind in ("long", "short", "short"))
        )
        assert short < next_short < long
        failed, beside_it = own.run(partial(int, "x"), "short"), own.run(os.getpid, "short")
        with pytest.raises(ValueError, match="invalid literal"):
            await failed
        assert await beside_it == first
        crash, after = own.run(partial(os._exit, 1), "new"), own.run(os.getpid)
        with pytest.raises(BrokenProcessPool):
            await crash
        assert await after != first
        own.close()

    asyncio.run(scenario())


def test_it_ends_when_its_server_is_killed():
    source = (
        "import asyncio, os, time; from roulette.server.worker import Worker\n"
        "async def main(): own = Worker(); print(await own.run(os.getpid), flush=True); time.sleep(60)\n"
        "asyncio.run(main())"
    )
    with subprocess.Popen([sys.executable, "-c", source], stdout=subprocess.PIPE) as server:
        process = psutil.Process(int(server.stdout.readline()))
        server.kill()
    wait_until(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)
