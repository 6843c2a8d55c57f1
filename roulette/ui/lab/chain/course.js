// Where the chance is after each spin.
import { figuresText } from "../../kit/numbers.js";

const NEGLIGIBLE = 0.0001;

// One entry for each spin from 0, until what can still drain is negligible: the chance of each state, of each
// ending, and of being in play.
export function courseOf({ states, start, endings, neverStops, mostSpins }) {
  const course = [];
  let chances = new Float64Array(states.length);
  chances[start] = 1;
  for (;;) {
    const ended = Object.fromEntries(endings.map(({ key }) => [key, 0]));
    const next = new Float64Array(states.length);
    let inPlay = 0;
    states.forEach(({ ending, arrows }, at) => {
      if (ending) {
        ended[ending] += chances[at];
        next[at] += chances[at];
      } else inPlay += chances[at];
      for (const { to, chance } of arrows) next[to] += chances[at] * chance;
    });
    course.push({ chances, ended, inPlay });
    if ((course.length > 1 && inPlay - neverStops < NEGLIGIBLE) || course.length > mostSpins) return course;
    chances = next;
  }
}

// A possible event never reads as 0%, nor an uncertain one as 100%.
export function chanceText(chance, { texts, format }, digits = 2) {
  const least = 10 ** -(digits + 2);
  const percent = (share) => figuresText(`${(100 * share).toFixed(digits)}%`, format);
  if (chance > 0 && chance < least) return texts.under.replace("#", percent(least));
  if (chance > 1 - least && chance < 1 - 1e-12) return texts.over.replace("#", percent(1 - least));
  return percent(chance);
}
