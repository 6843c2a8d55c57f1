import { askFirst } from "./page_confirm.js";

const DRAFT = "r-draft ";
const MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

// Texts by name. A browser may forbid storage, or have no room. They then last as long as the page.
export function storedTexts(storageName, key) {
  const unsaved = {};
  function stored() {
    try {
      return { ...JSON.parse(window[storageName].getItem(key)) };
    } catch {
      return {};
    }
  }
  const textsOf = (named) => Object.fromEntries(Object.entries(named).filter(([, text]) => typeof text === "string"));
  return {
    read: () => textsOf({ ...stored(), ...unsaved }),
    // A change to anything but a text removes the name.
    change(changes) {
      try {
        window[storageName].setItem(key, JSON.stringify(textsOf({ ...stored(), ...unsaved, ...changes })));
        for (const name in unsaved) delete unsaved[name];
      } catch {
        Object.assign(unsaved, changes);
      }
    },
    erase() {
      try {
        window[storageName].removeItem(key);
      } catch {}
    },
  };
}

// What this browser keeps of a lesson: the answers, unsent text, and how far the page is scrolled.
// It is the usual `memory` of page.js, and also makes Start again work.
export function pageMemory({ lesson, address, earlierAddresses, earlierDrafts }) {
  const keyAt = (address) => `roulette-lesson ${new URL(address, location).pathname} ${lesson}`;
  const key = keyAt(address), texts = storedTexts("localStorage", key);
  // The first release kept them only for the tab.
  const earlier = [
    ...[address, ...earlierAddresses].map((address) => storedTexts("sessionStorage", keyAt(address))),
    ...earlierAddresses.map((address) => storedTexts("localStorage", keyAt(address))),
  ];
  // Only for the tab, so that a new visit starts at the top, where Start again is.
  const place = storedTexts("sessionStorage", `${key} place`);
  const named = (isWanted) => Object.entries(texts.read()).filter(([name]) => isWanted(name));

  if (!Object.keys(texts.read()).length) {
    const found = Object.assign({}, ...earlier.map((each) => each.read()));
    if (Object.keys(found).length) texts.change({ ...found, scroll: null });
  }
  for (const [name, text] of named((name) => Object.hasOwn(earlierDrafts, name))) {
    texts.change({ [name]: null, [DRAFT + earlierDrafts[name]]: text });
  }
  keepScroll(place);
  followOtherTabs(key);
  askFirst(document.querySelector(".r-start-again .r-confirm"), () => {
    scrollTo(0, 0);
    [texts, place, ...earlier].forEach((each) => each.erase());
    location.replace(location.pathname + location.search); // a reload would bring back what is typed
  });

  const answers = () => Object.fromEntries(named((name) => !name.startsWith(DRAFT)));
  return {
    changesPage: Object.keys(answers()).length > 0,
    answers,
    save: texts.change,
    drafts: {
      all: () => Object.fromEntries(named((name) => name.startsWith(DRAFT)).map(([name, text]) => [name.slice(DRAFT.length), text])),
      keep: (name, text) => texts.change({ [DRAFT + name]: text }),
    },
  };
}

// Answers arrive for some time after the page, so it is put back until the student moves it.
function keepScroll(place) {
  history.scrollRestoration = "manual";
  const top = Number(place.read().scroll ?? 0);
  const stay = new ResizeObserver(() => scrollTo(0, top));
  if (top) stay.observe(document.body);
  let moved = !top;
  function release() {
    moved = true;
    stay.disconnect();
  }
  for (const move of MOVES) addEventListener(move, release, { once: true, capture: true, passive: true });
  addEventListener("scroll", () => moved && place.change({ scroll: String(scrollY) }), { passive: true });
}

// A tab that missed another's answers reloads when it is next used.
function followOtherTabs(key) {
  const reload = () => location.reload();
  addEventListener("storage", (change) => {
    if (change.storageArea === localStorage && change.key === key) addEventListener("focus", reload);
  });
}
