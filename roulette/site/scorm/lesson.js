import { runLessonPage } from "../../lessons/carriers/page.js";
import { connectPythons } from "../assets/pythons.js";
import { platformMemory } from "./memory.js";
import { Platform } from "./platform.js";

const platform = new Platform();
const launch = { student: platform.student, mode: platform.mode === "unreachable" ? "preview" : platform.mode };

runLessonPage(
  (page) => connectPythons({ ...page, settings: { ...page.settings, launch } }),
  ({ transport }, ask) => platformMemory(platform, transport.platformTexts, ask),
);
