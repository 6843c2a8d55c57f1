const LARGEST = 1.4, BESIDE_A_PICTURE = 1.1, SMALLEST = 0.7, STEP = 0.05;
const LARGEST_QUOTE = 1.25, SMALLEST_QUOTE = 0.4;

// Sets a box in the largest type that needs no scrolling, and says whether there is one.
function shrinkToFit(box, size, smallest) {
  const overflows = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  do box.style.setProperty("--r-fit", size);
  while (overflows() && (size -= STEP) > smallest - STEP / 2);
  return !overflows();
}

// A student's answer is fitted apart, so that a long one costs the model answer nothing.
function fit(slide) {
  const pictured = slide.querySelector(".r-plot, .r-cut-area, .r-featured, .r-game-block");
  for (const crowded of [false, true]) { // led.css has a tighter layout for a slide that no type would fit
    slide.toggleAttribute("data-crowded", crowded);
    if (shrinkToFit(slide, pictured ? BESIDE_A_PICTURE : LARGEST, SMALLEST)) break;
  }
  for (const quote of slide.querySelectorAll(".r-featured blockquote")) {
    quote.removeAttribute("data-cut");
    quote.toggleAttribute("data-cut", !shrinkToFit(quote, LARGEST_QUOTE, SMALLEST_QUOTE));
  }
}

export default {
  render({ el }) {
    const [changes, sizes] = [new MutationObserver(fitAll), new ResizeObserver(fitAll)];
    let slides = [];

    function fitAll() {
      // The slides can be found only once this widget is on the page, which its first size tells of.
      if (!slides.length) {
        slides = [...(el.parentElement?.querySelectorAll(".r-led-slide") ?? [])];
        for (const slide of slides) {
          changes.observe(slide, { childList: true, subtree: true, characterData: true, attributeFilter: ["class"] });
          slide.addEventListener("load", fitAll, true); // of a picture
          sizes.observe(slide, { box: "border-box" });
        }
      }
      slides.forEach(fit);
    }
    sizes.observe(el);
    return () => [changes, sizes].forEach((observer) => observer.disconnect());
  },
};
