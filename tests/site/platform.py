"""A school's platform on loopback. It plays one package in scorm-again, and keeps what that commits."""

import json
import os
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

NO_SCORM_AGAIN = (
    "Run `python -m tests.site.fetch_scorm_again FOLDER`, and set ROULETTE_SCORM_AGAIN to that folder."
)
CONTENT = "/content/7/"
# Like an old web server, it serves no file whose ending it does not know.
TYPES = {
    ".html": "text/html",
    ".js": "application/x-javascript",
    ".json": "text/plain",
    ".bin": "application/octet-stream",
}
# It notes each call that the runtime reports an error for, and refuses to set any element in `refused`.
PLAYER = """<!DOCTYPE html><html lang="en"><title>Platform</title>
<meta name="viewport" content="width=device-width">
<style>html, body, iframe { display: block; width: 100%%; height: 100%%; margin: 0; border: 0 }</style>
<script src="/scorm12.js"></script>
<script>
const runtime = new Scorm12API({ lmsCommitUrl: "/commit" });
runtime.loadFromJSON({ cmi: %(cmi)s });
Object.assign(window, { API: {}, calls: [], errors: [], refused: [] });
for (const name of ["Initialize", "Finish", "GetValue", "SetValue", "Commit", "GetLastError"]) {
  API["LMS" + name] = (...given) => {
    if (name === "SetValue" && refused.includes(given[0])) return "false";
    const result = runtime["LMS" + name](...given);
    if (name === "GetLastError") return result;
    calls.push(name);
    if (runtime.LMSGetLastError() !== "0") errors.push([name, ...given, runtime.LMSGetLastError()]);
    return result;
  };
}
</script>
%(body)s"""
IN_TWO_FRAMES = '<iframe title="Lesson" src="/frame"></iframe>'
FRAME = """<style>html, body, iframe { display: block; width: 100%%; height: 100%%; margin: 0; border: 0 }
</style><iframe title="Lesson" src="%s"></iframe>"""


def scorm_again_folder():
    return os.environ.get("ROULETTE_SCORM_AGAIN")


class _Requests(BaseHTTPRequestHandler):
    def do_GET(self):
        name, platform = urlsplit(self.path).path, self.server
        member, kind = name.removeprefix(CONTENT), TYPES.get(Path(name).suffix)
        if name in ("/", "/opener"):
            body = IN_TWO_FRAMES if name == "/" else ""
            self.send(PLAYER % {"cmi": json.dumps(platform.for_next_launch()), "body": body})
        elif name == "/frame":
            self.send(FRAME % platform.lesson_url)
        elif name == "/scorm12.js":
            self.send(Path(scorm_again_folder(), "dist", "scorm12.min.js").read_bytes(), kind)
        elif kind and member in platform.files:
            self.send(platform.files[member], kind)
        else:
            platform.missing += [name] if name != "/favicon.ico" else []
            self.send_error(404)

    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.is_down:
            return self.send_error(503)
        self.server.cmi = sent["cmi"]
        self.send('{"result": true, "errorCode": 0}', "application/json")

    def send(self, content, kind="text/html"):
        content = content.encode() if isinstance(content, str) else content
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Content-Length", len(content))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Platform(ThreadingHTTPServer):
    """`cmi` is what it has kept, and `launch` has the values of `cmi.core` that a launch adds."""

    def __init__(self, package):
        super().__init__(("127.0.0.1", 0), _Requests)
        with zipfile.ZipFile(package) as files:
            manifest = ElementTree.fromstring(files.read("imsmanifest.xml"))
            listed = (each.get("href") for each in manifest.iterfind(".//{*}file"))
            self.files = {name: files.read(name) for name in listed}
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.lesson_url = self.url + CONTENT[1:] + manifest.find(".//{*}resource").get("href")
        self.launch = {"student_id": "007123", "credit": "credit", "lesson_mode": "normal"}
        self.cmi, self.missing, self.is_down = {"core": {}}, [], False

    def for_next_launch(self):
        """Only a suspended attempt gets its data back."""
        core = self.cmi["core"]
        kept = {name: core[name] for name in ("lesson_status", "score") if name in core}
        if core.get("exit") != "suspend":
            return {"core": {**kept, **self.launch, "entry": "ab-initio"}}
        resumed = {name: self.cmi[name] for name in ("suspend_data", "interactions") if name in self.cmi}
        return {"core": {**kept, **self.launch, "entry": "resume"}, **resumed}

    @property
    def standing(self):
        return self.cmi["core"]["lesson_status"], self.cmi["core"]["score"]["raw"]


@contextmanager
def platform_with(package):
    with Platform(package) as platform:
        threading.Thread(target=platform.serve_forever, daemon=True).start()
        yield platform
        platform.shutdown()
