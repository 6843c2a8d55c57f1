// Runs worker.py in Pyodide. Its first message is the site's settings, and each later one is a numbered request.
// It answers with { number, reply }, and says when it is `ready` or has `failed`.

// Python compiles a module in a zip file once to learn its name, and again to run it. Pyodide's standard library
// is such a file, so naming modules without compiling them halves the time that Pyodide takes to start.
const COMPILE_ONCE = `
from zipimport import zipimporter

def get_filename(importer, module):
    stem = f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}"
    return stem + ("/__init__.py" if importer.is_package(module) else ".py")

zipimporter.get_filename = get_filename
`;

const fetchAnything = fetch;
const loading = new Map(); // by package
let settings, pyodide, sitePackages, lesson, started;

function fail(error) {
  postMessage({ failed: String(error) });
}

async function fetchOrThrow(...what) {
  const response = await fetchAnything(...what);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

// A SCORM package has `renamed` Pyodide's files.
function addressOf(file) {
  return String(file).replace(/[^/]+$/, (name) => settings.renamed?.[name] ?? name);
}

// A browser compiles WebAssembly only if it comes with this type, which not every host knows.
async function fetchForPyodide(file, options) {
  const response = await fetchOrThrow(addressOf(file), options), type = "application/wasm";
  const isMislabelled = String(file).endsWith(".wasm") && response.headers.get("Content-Type") !== type;
  return isMislabelled ? new Response(response.body, { headers: { "Content-Type": type } }) : response;
}

async function start() {
  // Pyodide would wait for ever for a file of its own that fails to arrive.
  self.fetch = (...what) => fetchForPyodide(...what).catch((error) => (fail(error), Promise.reject(error)));
  const ours = Promise.all(["roulette", ...settings.catalogues].map(fetchSources));
  const { loadPyodide } = await import(addressOf(`${settings.pyodide}pyodide.mjs`));
  pyodide = await loadPyodide({
    createPyodideModule: async (options) => (await import(addressOf(`${settings.pyodide}pyodide.asm.mjs`))).default(options),
    packages: ["msgspec"],
    fsInit(files, folders) {
      sitePackages = folders.sitePackages;
      files.writeFile(`${sitePackages}/compile_once.py`, COMPILE_ONCE);
      files.writeFile(`${sitePackages}/compile_once.pth`, "import compile_once\n");
    },
  });
  (await ours).forEach(install);
  self.fetch = fetchForPyodide;
  const onOffer = [...Object.keys(settings.sources), ...settings.compiled.filter((name) => name in pyodide.lockfile.packages)];
  const { LessonWorker } = pyodide.pyimport("roulette.site.worker");
  lesson = LessonWorker(settings.document, JSON.stringify(onOffer), JSON.stringify(settings.launch ?? null));
}

async function fetchSources(name) {
  return (await fetchOrThrow(settings.sources[name])).json();
}

function install(sources) {
  for (const [name, text] of Object.entries(sources)) {
    const path = `${sitePackages}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  pyodide.pyimport("importlib").invalidate_caches();
}

async function load(name) {
  if (name in settings.sources) {
    install(await fetchSources(name));
  } else {
    await pyodide.loadPackage(name);
    if (!(name in pyodide.loadedPackages)) throw new Error(name); // Pyodide only logs it
  }
  lesson.note_loaded(name);
}

// Half an emoji, which a field's limit can leave, is no text to Python.
function wholeCharacters(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

// Other requests go ahead while one waits for a package.
async function answer(request) {
  for (const tried = new Set(); ; ) {
    const { reply, wanted } = JSON.parse(lesson.answer(JSON.stringify(request, wholeCharacters)));
    if (reply) return reply;
    if (tried.has(wanted)) return { refusal: settings.texts.noPackage };
    tried.add(wanted);
    if (!loading.has(wanted)) loading.set(wanted, load(wanted).catch(() => loading.delete(wanted)));
    await loading.get(wanted);
  }
}

// Drawing a block imports what it needs, so that its first real request is quick.
async function prepare(blocks) {
  for (const block of blocks) {
    await new Promise((resume) => setTimeout(resume)); // lets in a request that is waiting
    await answer({ show: block });
  }
}

onmessage = ({ data }) => {
  if (started) return started.then(() => answer(data.request)).then((reply) => postMessage({ number: data.number, reply }), fail);
  settings = data.settings;
  started = start();
  started.then(() => prepare(data.blocks)).then(() => postMessage({ ready: true }), fail);
};
