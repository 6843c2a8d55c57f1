const STEPS = { PageDown: "next", ArrowRight: "next", PageUp: "back", ArrowLeft: "back" };

export default {
  render({ el }) {
    function turn(event) {
      const { key, target, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
      const button = STEPS[key] && el.parentElement?.querySelector(`.r-slide-${STEPS[key]}`);
      if (!button?.getClientRects().length || repeat || altKey || ctrlKey || metaKey || shiftKey) return;
      // Fields, sliders and the layout need the arrows for themselves.
      if (key.startsWith("Arrow") && target.closest("input:not([type=checkbox]), select, textarea, .r-explorer-block, .r-game-block, .r-led-slide .jupyter-widgets")) return;
      event.preventDefault();
      event.stopPropagation();
      button.click();
    }
    document.addEventListener("keydown", turn, true);
    return () => document.removeEventListener("keydown", turn, true);
  },
};
