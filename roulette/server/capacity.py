"""How many sockets the system allows one server, and so how many pages."""

import sys

USUAL_KERNEL_PAGES = 60
_SOCKETS_PER_KERNEL = 6
SOCKETS_PER_KERNEL_PAGE = _SOCKETS_PER_KERNEL + 7  # a browser opens six connections and a websocket
_OWN_SOCKETS = 40  # listeners, the event loop's own, and the connections of visitors who are turned away
_MOST_FILES = 10_240  # macOS refuses more, and on Windows the event loop can watch 16,384


def sockets_allowed() -> int:
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)


def spare_sockets(kernel_pages: int) -> int:
    """What is left for pages with no kernel, beside this many with one."""
    return max(0, sockets_allowed() - _OWN_SOCKETS - kernel_pages * SOCKETS_PER_KERNEL_PAGE)


def most_kernel_pages() -> int:
    return max(1, spare_sockets(0) // SOCKETS_PER_KERNEL_PAGE)


def default_kernel_pages() -> int:
    return min(USUAL_KERNEL_PAGES, most_kernel_pages())


def most_connections(kernels: int) -> int:
    """From browsers, beside this many running kernels. Some are spare, to say that the room is full."""
    return sockets_allowed() - _OWN_SOCKETS // 2 - kernels * _SOCKETS_PER_KERNEL


def raise_open_file_limit() -> None:
    """macOS starts a process with room for 256, which is 18 visitors."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, sockets_allowed()), hard))
