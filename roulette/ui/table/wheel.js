import { follow, keepClasses } from "../kit/dom.js";
import { loadPlotly } from "../kit/plotly_loader.js";
import { paintPockets } from "./plain_face.js";
import { drawWheel } from "./wheel_view.js";

// The chart is drawn once. After that the browser's compositor turns it, and Plotly has no work to do.
async function drawFace(model, face) {
  const Plotly = await loadPlotly(model);
  const { data, layout } = structuredClone(model.get("figure"));
  await Plotly.newPlot(face, data, layout, { staticPlot: true, typesetMath: false });
  face.querySelector(".r-plain-face").remove();
  for (const svg of face.querySelectorAll("svg")) svg.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
  const labels = face.querySelectorAll(".textpoint text");
  labels.forEach((label, index) => {
    const degrees = (360 * index) / labels.length + layout.meta.label_turn;
    const [x, y] = ["x", "y"].map((name) => Number(label.getAttribute(name)));
    const baseline = Number(label.parentNode.transform.baseVal.consolidate()?.matrix.f ?? 0);
    label.parentNode.setAttribute("transform", `rotate(${degrees} ${x} ${y}) translate(0 ${baseline})`);
  });
}

export default {
  render({ model, el }) {
    keepClasses(model, el);
    const { face, sound, show, spin, bringIntoView } = drawWheel(el, model.get("name"), model.get("pockets"));
    // plotly.js takes about a second to start, and the table can be played meanwhile.
    paintPockets(face, model.get("pockets"), model.get("colours"));
    drawFace(model, face);

    const wake = ({ target }) => !model.get("muted") && el.closest(".r-app")?.contains(target) && sound.wake();
    document.addEventListener("click", wake, true);
    model.on("msg:custom", (message) => {
      if (message.turn) spin({ ...message, muted: model.get("muted") }, () => model.send({ stopped: message.turn }));
      if (message.intoView) bringIntoView();
    });
    model.on("change:muted", sound.silence);
    follow(model, ["result"], () => show(model.get("result")));
    return () => {
      document.removeEventListener("click", wake, true);
      sound.silence();
    };
  },
};
