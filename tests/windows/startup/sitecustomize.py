"""Holds `select` to the 512 sockets of python.org's Windows builds. conda-forge's, run here, takes 2,048."""

import select
import sys
from functools import partial


def select_512(real_select, readers, writers, errors, timeout=None):
    if max(len(readers), len(writers), len(errors)) > 512:
        raise ValueError("too many file descriptors in select()")
    return real_select(readers, writers, errors, timeout)


if sys.platform == "win32":  # pytest imports this file too
    select.select = partial(select_512, select.select)
