// <r-in-view> scrolls into view when it appears, as a question at the foot of a page must.
if (!customElements.get("r-in-view")) {
  customElements.define("r-in-view", class extends HTMLElement {
    connectedCallback() {
      requestAnimationFrame(() => this.scrollIntoView({ block: "nearest" }));
    }
  });
}
