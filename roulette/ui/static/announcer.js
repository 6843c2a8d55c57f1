export default {
  render({ model, el }) {
    el.setAttribute("role", model.get("role"));
    const speak = () => (el.textContent = model.get("text"));
    model.on("change:text", speak);
    speak();
  },
};
