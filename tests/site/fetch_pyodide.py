"""`python -m tests.site.fetch_pyodide FOLDER` puts together a Pyodide for the site's tests.

The interpreter comes from npm and the wheels from PyPI, which has no SciPy or pandas for the browser.
It also has the packages that Pyodide's own list puts in place of ours, in that list's versions.
"""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from roulette.site import packages
from roulette.site.runtime import read_lock


def fetch_from_npm(package, folder):
    with TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", "--silent", package], cwd=scratch, check=True)
        shutil.unpack_archive(next(Path(scratch).glob("*.tgz")), scratch)
        shutil.copytree(Path(scratch, "package"), folder, dirs_exist_ok=True)


def fetch(folder):
    fetch_from_npm(f"pyodide@{PYODIDE_VERSION}", folder)
    lock = read_lock(folder)
    needs = packages.KERNEL | packages.EVERY_PAGE | packages.SPREADSHEETS | packages.FIGURES
    names = lock.closure([*needs.from_pyodide, *replaced_by(lock)]) - {"markupsafe"}
    # PyPI has browser builds of only the newest versions of compiled packages.
    wanted = [
        f"{entry['name']}=={entry['version']}" if "none-any" in entry["file_name"] else entry["name"]
        for entry in map(lock.packages.get, names)
    ]
    download(folder, f"pyemscripten_{lock.info['abi_version']}_wasm32", *wanted)
    fetch_pure_markupsafe(folder, lock.packages["markupsafe"]["version"])


def replaced_by(lock):
    """The packages that the site copies, and that JupyterLite takes from Pyodide if it is listed there."""
    needs = packages.EVERY_PAGE | packages.LESSON | packages.SPREADSHEETS | packages.FIGURES
    return sorted(lock.packages.keys() & needs.copied)


def download(folder, platform, *wanted):
    flags = ["--only-binary=:all:", "--python-version", PYODIDE_PYTHON_VERSION, "--platform", platform]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
    subprocess.run([*command, *flags, *wanted], check=True)


def fetch_pure_markupsafe(folder, version):
    """PyPI has no browser build of it, but it works without its compiled part."""
    with TemporaryDirectory() as scratch:
        download(scratch, "manylinux2014_x86_64", f"markupsafe=={version}")
        with (
            zipfile.ZipFile(next(Path(scratch).iterdir())) as compiled,
            zipfile.ZipFile(folder / f"markupsafe-{version}-py3-none-any.whl", "w") as pure,
        ):
            for name in compiled.namelist():
                if not name.endswith(".so"):
                    pure.writestr(name, compiled.read(name))


if __name__ == "__main__":
    fetch(Path(sys.argv[1]))
