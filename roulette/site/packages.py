"""Which Python packages a JupyterLite page needs, and where each comes from."""

import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from roulette.text.notebooks import NOTEBOOKS


class Needs(NamedTuple):
    """Pure packages are copied from this installation, so their versions match the widgets' scripts."""

    copied: tuple[str, ...] = ()
    from_pyodide: tuple[str, ...] = ()

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(self.copied + other.copied, self.from_pyodide + other.from_pyodide)


OURS = "roulette-classroom"
KERNEL = Needs(("comm",), ("micropip", "ipython", "jedi"))  # JupyterLite's kernel asks for these itself
EVERY_PAGE = Needs(
    (
        OURS,
        "ipywidgets",
        "anywidget",
        "psygnal",
        "typing-extensions",
        "markupsafe",
        "tqdm",
        "beautifulsoup4",
        "soupsieve",
    ),
    ("numpy", "msgspec"),
)
LESSON = Needs(("mistune", "latex2mathml", "jinja2"))  # to run a notebook that makes a `Lesson`
MATHEMATICS = Needs((), ("scipy",))
SPREADSHEETS = Needs(("xlsxwriter",), ("python-calamine",))
FIGURES = Needs(("plotly", "narwhals"), ("packaging",))
FRAMES = Needs((), ("pandas",))
# Without one of these a page still opens, and the part that needs it says so.
OPTIONAL = ("scipy", "pandas")

_UNUSED = {
    "roulette": (
        *("__main__.py", "classroom", "cli", "notebooks", "server", "store", "ui/accounts"),
        *("ui/charts/history.py", "text/extraction.py"),
        "text/locale",  # a page fetches the catalogues that it needs, packed
        *("site/assets", "site/build.py", "site/languages.py", "site/lessons.py", "site/notebooks.py"),
        *("site/packages.py", "site/runtime.py", "site/sources.py"),
        *("site/scorm/package.py", "site/scorm/runtime.py"),
    ),
    "plotly": ("express", "figure_factory", "labextension", "matplotlylib", "package_data/datasets"),
    "anywidget": ("nbextension",),
    "ipywidgets": ("tests", "widgets/tests"),
}
_LARGE_SCRIPTS = ("plotly.min.js", "widgetbundle.js")  # the site serves plotly.js as a file
_COMPILED = (".pyc", ".so", ".pyd", ".pyi", ".c")  # each package has the same code as plain Python
_EXTRA_MODULES = {"plotly": ("_plotly_utils",)}


def module_of(package: str) -> str:
    return {OURS: "roulette", "beautifulsoup4": "bs4"}.get(package, package.replace("-", "_"))


def write_wheel(package: str, folder: Path) -> Path:
    """The installed package as a wheel, with its licence and without what a browser cannot use."""
    path = folder / f"{_stem(package)}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for module in (module_of(package), *_EXTRA_MODULES.get(package, ())):
            for name, file in sorted(files_of(module).items()):
                wheel.writestr(_entry(name), file.read_bytes())
        if package == OURS:  # a lesson tells our prose from a teacher's by its notebook
            for file in sorted(NOTEBOOKS.glob("lessons/*.ipynb")):
                wheel.writestr(_entry(f"roulette/notebooks/lessons/{file.name}"), file.read_bytes())
        for name, text in metadata_of(package).items():
            wheel.writestr(_entry(name), text)
    return path


def write_data_wheel(name: str, files: Mapping[str, str], folder: Path) -> None:
    """A package of nothing but these texts."""
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        about = {f"{name}-1.dist-info/{file}": text for file, text in _about(name, "1").items()}
        for path, text in {**files, **about}.items():
            wheel.writestr(_entry(path), text)


def _about(package: str, version: str) -> dict[str, str]:
    return {
        "METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }


def metadata_of(package: str) -> dict[str, str]:
    """The texts that give an installed package's version and licence, by their paths in site-packages."""
    installed = distribution(package)
    about = _about(package, installed.version)
    about |= {file.name: file.read_text() for file in installed.files or () if "LICEN" in file.name}
    return {f"{_stem(package)}.dist-info/{name}": text for name, text in about.items()}


def _stem(package: str) -> str:
    return f"{package.replace('-', '_')}-{distribution(package).version}"


def _entry(name: str) -> zipfile.ZipInfo:
    """With no date, so that building again changes nothing in a browser's cache."""
    entry = zipfile.ZipInfo(name)
    entry.compress_type = zipfile.ZIP_DEFLATED
    return entry


def files_of(module: str) -> dict[str, Path]:
    """The files of an installed module that a browser can use, by their paths in site-packages."""
    found = find_spec(module)
    assert found and found.origin
    origin = Path(found.origin)
    if not found.submodule_search_locations:
        return {origin.name: origin}
    unused = [origin.parent / part for part in _UNUSED.get(module, ())]
    return {
        file.relative_to(origin.parents[1]).as_posix(): file
        for file in origin.parent.rglob("*.*")
        if file.is_file()
        and file.suffix not in _COMPILED
        and file.name not in _LARGE_SCRIPTS
        and not any(map(file.is_relative_to, unused))
    }
