"""`python -m tests.site.fetch_scorm_again FOLDER` fetches the SCORM runtime for the browser tests."""

import sys
from pathlib import Path

from tests.site.fetch_pyodide import fetch_from_npm

if __name__ == "__main__":
    fetch_from_npm("scorm-again@3.4.3", Path(sys.argv[1]))
