const SCROLL = "scroll";
const TYPED = "r-typed-";
const MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

// A browser may forbid storage. The lesson then works, and forgets.
function stored(storageName, key) {
  return {
    read() {
      try {
        return { ...JSON.parse(window[storageName].getItem(key)) };
      } catch {
        return {};
      }
    },
    keep(name, text) {
      try {
        window[storageName].setItem(key, JSON.stringify({ ...this.read(), [name]: text }));
      } catch {}
    },
    erase() {
      try {
        window[storageName].removeItem(key);
      } catch {}
    },
  };
}

// Charts and answers arrive for some time after the page, so it is put back until the student moves it.
function keepScroll(place) {
  const top = Number(place.read()[SCROLL] ?? 0);
  const stay = new ResizeObserver(() => scrollTo(0, top));
  if (top) stay.observe(document.body);
  let moved = !top;
  function release() {
    moved = true;
    stay.disconnect();
  }
  for (const move of MOVES) addEventListener(move, release, { once: true, capture: true, passive: true });
  addEventListener("scroll", () => moved && place.keep(SCROLL, String(scrollY)), { passive: true });
}

// A tab that missed another's answers would hand in without them, so it reloads when it is next used.
function followOtherTabs(key) {
  const reload = () => location.reload();
  addEventListener("storage", (change) => {
    if (change.storageArea === localStorage && change.key === key) addEventListener("focus", reload);
  });
}

export default () => {
  let answers, started;
  return {
    initialize({ model }) {
      const key = `roulette-lesson ${location.pathname} ${model.get("lesson")}`;
      answers = stored(model.get("lasting") ? "localStorage" : "sessionStorage", key);
      // Only for the tab, so that a new visit starts at the top, where Start again is.
      const place = stored("sessionStorage", `${key} place`);
      model.on("msg:custom", ({ name, text, forget }) => {
        if (!forget) return answers.keep(name, text);
        scrollTo(0, 0);
        answers.erase();
        place.erase();
        location.reload();
      });
      addEventListener("input", ({ target }) => {
        const name = [...(target.closest(".r-field")?.classList ?? [])].find((each) => each.startsWith(TYPED));
        if (name) answers.keep(name, target.value);
      });
      keepScroll(place);
      if (model.get("lasting")) followOtherTabs(key);
    },
    // Every piece of the lesson holds this widget, and the first to be drawn speaks for all.
    render({ model }) {
      if (!started) model.send({ kept: answers.read() });
      started = true;
    },
  };
};
