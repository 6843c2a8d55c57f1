const PAUSE_MS = 200;

export default {
  render({ model, el }) {
    const timers = new Map();
    const hear = ({ target }) => {
      if (!target.matches("input[type=text]") || !el.parentElement?.contains(target)) return;
      const send = () => model.send({ label: target.labels[0]?.textContent, text: target.value });
      clearTimeout(timers.get(target));
      timers.set(target, setTimeout(send, PAUSE_MS));
    };
    document.addEventListener("input", hear, true);
    return () => {
      timers.forEach((timer) => clearTimeout(timer));
      document.removeEventListener("input", hear, true);
    };
  },
};
