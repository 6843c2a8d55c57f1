const DRAFTS_ITEM = "roulette-drafts", MOST_DRAFTS = 4;

// Keeps what a seated student has typed but not sent, so that it outlives a refresh, a closed tab, or a
// quick question that covers it. Returns the function that puts it back into a screen that is newly drawn.
export function keepDrafts(main, shown, send) {
  const screenName = () => `${shown.nickname} ${shown.key}`;

  main.addEventListener("input", ({ target: { form } }) => {
    if (!form || !shown.nickname) return; // the form for joining holds codes
    const others = storedDrafts().filter(({ screen }) => screen !== screenName());
    const draft = { screen: screenName(), move: form.dataset.move, fields: Object.fromEntries(new FormData(form)) };
    storeDrafts([...others, draft].slice(-MOST_DRAFTS));
  });

  return () => {
    const draft = storedDrafts().find(({ screen }) => screen === screenName());
    const form = draft && [...main.querySelectorAll("form")].find((each) => each.dataset.move === draft.move);
    if (!form) return;
    for (const [name, value] of Object.entries(draft.fields)) if (form.elements[name]) form.elements[name].value = value;
    // The server then adds any fields that these choices call for.
    if (form.matches("[data-drafts]")) send("draft", draft.fields);
  };
}

function storedDrafts() {
  try {
    return JSON.parse(localStorage.getItem(DRAFTS_ITEM)) ?? [];
  } catch {
    return []; // a browser may be set to store nothing
  }
}

function storeDrafts(drafts) {
  try {
    localStorage.setItem(DRAFTS_ITEM, JSON.stringify(drafts));
  } catch {
    // The form still works, and only a refresh would empty it.
  }
}
