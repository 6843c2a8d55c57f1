// Text that the server has not yet stored. The browser keeps it, so it outlasts a reload and a restart.
// Each is { part, field, value, seen }, where `seen` has what this browser knows the field to have held.
export function unsavedTexts(lesson) {
  const prefix = `roulette-editor ${JSON.stringify(lesson)} `;
  const keyOf = ({ part, field }) => `${prefix}${part} ${field}`;
  const texts = new Map();

  // A browser may refuse to store anything, and the text is then still sent.
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {}
  }

  withStorage((storage) => {
    for (const key of Object.keys(storage).filter((key) => key.startsWith(prefix))) {
      texts.set(key, { ...JSON.parse(storage.getItem(key)), clashed: false });
    }
  });
  return {
    all: () => [...texts.values()],
    of: (part, field) => texts.get(keyOf({ part, field })),
    keep(text, changes) {
      texts.set(keyOf(text), Object.assign(text, changes));
      withStorage((storage) => storage.setItem(keyOf(text), JSON.stringify(text)));
    },
    forget(text) {
      texts.delete(keyOf(text));
      withStorage((storage) => storage.removeItem(keyOf(text)));
    },
  };
}
