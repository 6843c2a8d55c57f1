const SCRIPT_RETRY_MS = 1000;

// A browser remembers a failed import, so each attempt has its own address.
export async function importScript(name, isStillWanted) {
  for (let attempt = 0; isStillWanted(); attempt++) {
    const module = await import(new URL(`phone/script/${name}?${attempt}`, location)).catch(() => null);
    if (module) return isStillWanted() ? module.default : null;
    await new Promise((again) => setTimeout(again, SCRIPT_RETRY_MS));
  }
  return null;
}

// Keeps a lesson's blocks below the class's screen, as `shown.lesson` and `shown.covered` say.
// Their script is fetched only when there are any. Returns the function to call after each change.
export function holdLesson(app, shown, ask) {
  let showBlocks = null, loading = false, blocks = null, drawn = null;

  async function load() {
    loading = true;
    showBlocks = await importScript("lesson", () => shown.lesson);
    loading = false;
    update();
  }

  function update() {
    const part = shown.lesson;
    if (blocks && part?.name !== drawn.name) {
      blocks.remove();
      blocks = drawn = null;
    }
    app.classList.toggle("r-in-lesson", Boolean(part && !shown.covered));
    if (!part) return;
    if (!showBlocks) return void (loading || load());
    if (!blocks) {
      const root = Object.assign(document.createElement("article"), { className: "r-phone-lesson", hidden: true });
      blocks = showBlocks({ root: app.appendChild(root), scroller: app, part, ask });
    }
    if (part !== drawn) blocks.show((drawn = part));
    blocks.cover(shown.covered);
  }

  return update;
}
