"""Tells a server's spare kernel from those that pages have."""

import re
from contextlib import suppress
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

import psutil


def kernel_processes(server):
    """Oldest first."""
    found = []
    for child in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.Error):
            if "ipykernel_launcher" in child.cmdline():
                found.append((child.create_time(), child.pid, child))
    return [child for *_, child in sorted(found)]


def connection_file(kernel):
    command = kernel.cmdline()
    return command[command.index("-f") + 1]


def kernel_id(kernel):
    return re.search(r"kernel-([\w-]+)\.json$", connection_file(kernel))[1]


def spare_kernel(server):
    """The newest kernel that was started ahead of time, if the server knows of no page that has it."""
    with suppress(psutil.Error, IndexError, ValueError, URLError):
        newest = [kernel for kernel in kernel_processes(server) if "exec_lines" in kernel.cmdline()[-1]][-1]
        try:
            build_opener(ProxyHandler({})).open(f"{server.url}alive/{kernel_id(newest)}", timeout=60).close()
        except HTTPError as error:
            return newest if error.code == 404 else None
    return None


def pages_kernels(server):
    kernels, spare = kernel_processes(server), spare_kernel(server)
    return [kernel for kernel in kernels if kernel != spare]
