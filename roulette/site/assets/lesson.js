import { runLessonPage } from "../../lessons/carriers/page.js";
import { connectPythons } from "./pythons.js";

runLessonPage(connectPythons);
