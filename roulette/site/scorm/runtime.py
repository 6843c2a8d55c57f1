"""Pyodide as a package holds it: without what no lesson uses, and under names that any platform serves."""

import hashlib
import zipfile
from collections.abc import Sequence
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import msgspec
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_LOCK

from roulette.errors import refused
from roulette.site.runtime import copy_runtime, read_lock

FOLDER = "pyodide"
MARKING, SIMULATING = ("msgspec",), ("msgspec", "numpy")  # the compiled packages that each needs

_UNUSED_IN_WHEELS = (
    *("*/tests/*", "*/_examples/*", "*.pyi", "*.pxd", "*.h", "*.c", "*.a"),
    *("numpy/f2py/*", "numpy/polynomial/*", "numpy/testing/*"),
)
_UNUSED_IN_STANDARD_LIBRARY = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "xmlrpc/*", "wsgiref/*", "dbm/*", "xml/dom/*"),
    *("pdb.py", "doctest.py", "pydoc.py", "pydoc_data/*", "pickletools.py", "optparse.py", "_pydecimal.py"),
    *("bdb.py", "trace.py", "profile.py", "pstats.py", "plistlib.py", "_pyio.py", "_pydatetime.py"),
    *("mailbox.py", "imaplib.py", "smtplib.py", "ftplib.py", "http/cookiejar.py", "http/server.py"),
    *("encodings/cp[!4]*", "encodings/iso*", "encodings/mac_*", "encodings/koi8*"),  # zip files need cp437
)


class Runtime(NamedTuple):
    address: str  # of Pyodide's folder, as the page finds it
    files: dict[str, bytes]  # by their paths in a package
    renamed: dict[str, str]  # the name that each has there, by the name that Pyodide asks for


FROM_ITS_OWN_HOST = Runtime(f"{PYODIDE_CDN_URL}/", {}, {})


def packed_runtime(source: Path, scratch: Path, wanted: Sequence[str]) -> Runtime:
    """`scratch` is a folder that does not yet exist."""
    copy_runtime(source, scratch, wanted)
    contents, lock = {path.name: path.read_bytes() for path in sorted(scratch.iterdir())}, read_lock(scratch)
    contents["python_stdlib.zip"] = _without(scratch / "python_stdlib.zip", _UNUSED_IN_STANDARD_LIBRARY)
    for entry in lock.packages.values():
        contents[entry["file_name"]] = wheel = _without(scratch / entry["file_name"], _UNUSED_IN_WHEELS)
        entry["sha256"] = hashlib.sha256(wheel).hexdigest()
    contents[PYODIDE_LOCK] = msgspec.json.encode(lock)
    renamed = {name: _plain_name(name) for name in contents}
    files = {f"{FOLDER}/{renamed[name]}": content for name, content in contents.items()}
    return Runtime(f"./{FOLDER}/", files, renamed)


def _plain_name(name: str) -> str:
    """A platform may refuse an ending that it does not know, or give it a type that a browser will not run.

    >>> _plain_name("pyodide.asm.mjs"), _plain_name("pyodide.asm.wasm")
    ('pyodide.asm.js', 'pyodide.asm.wasm.bin')
    """
    return f"{name.removesuffix('.mjs')}.js" if name.endswith(".mjs") else f"{name}.bin"


def _without(archive: Path, unused: Sequence[str]) -> bytes:
    content = BytesIO()
    try:
        with zipfile.ZipFile(archive) as whole, zipfile.ZipFile(content, "w") as smaller:
            for entry in whole.infolist():
                if ".dist-info/" in entry.filename or not any(
                    fnmatch(entry.filename, each) for each in unused
                ):
                    smaller.writestr(entry, whole.read(entry), zipfile.ZIP_DEFLATED, compresslevel=9)
    except zipfile.BadZipFile:
        raise refused("Pyodide’s {name} is damaged. Fetch it again.", name=archive.name) from None
    return content.getvalue()
