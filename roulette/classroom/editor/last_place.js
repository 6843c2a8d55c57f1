const KEY = "roulette-editor-place";

// The browser's side of `LastPlace`. Each tab has its own, and a browser may refuse to keep any.
export default {
  render({ model }) {
    try {
      const kept = sessionStorage.getItem(KEY);
      if (kept) model.send(JSON.parse(kept));
      model.on("change:place", () => sessionStorage.setItem(KEY, JSON.stringify(model.get("place"))));
    } catch {}
  },
};
