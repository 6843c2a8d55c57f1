// How the wheel and the ball move. Time t runs from 0 (the launch) to 1 (the stop).
// Angles are in turns, clockwise from the pointer at the top.
// Nothing here is random: the pocket has been drawn already, and the motion is fitted to end on it.

const FRICTION = 2.4; // 2 would be steady braking; more leaves a longer crawl at the end
const REACHES_RIM = 0.03, LEAVES_RIM = 0.58;
export const LANDS = 0.8;
const RIM = 0.905, POCKET = 0.555; // the ball's distance from the centre, in wheel radii
const BOUNCE_STEPS = 20; // a multiple of 5, so that a keyframe falls on each bounce

const fraction = (turns) => turns - Math.floor(turns);

// The share of its way that the wheel has gone by time t, and the time by which it has gone a share.
const progress = (t) => 1 - (1 - t) ** FRICTION;
const timeOf = (share) => 1 - (1 - share) ** (1 / FRICTION);

// A spin from the angle `start` until pocket `index` of `count` stands under the pointer.
// Its `wheel`, `ball` and `radius` are keyframes, each { offset, value, easing }.
export function planSpin(start, index, count, wholeTurns) {
  const pocket = index / count; // where the pocket lies on the wheel
  const travel = wholeTurns + fraction(-pocket - start);
  const wheel = (t) => start + travel * progress(t);

  // The ball starts at the pointer, some laps ahead of its pocket, and runs back until they meet.
  const laps = 2 * wholeTurns + 1 + fraction(-pocket - start);
  const ball = (t) => wheel(t) + pocket + laps * Math.max(0, 1 - t / LANDS) ** 2;

  // It holds the rim while it is fast, then falls, with bounces that die away.
  function radius(t) {
    if (t < REACHES_RIM) return POCKET + (RIM - POCKET) * (t / REACHES_RIM);
    const fall = Math.min(1, Math.max(0, (t - LEAVES_RIM) / (LANDS - LEAVES_RIM)));
    return POCKET + (RIM - POCKET) * (1 - fall) * Math.abs(Math.cos(2.5 * Math.PI * fall ** 2));
  }

  // A tick when a pocket passes the pointer, but never sooner than `gap` after the last one.
  function ticks(gap) {
    const times = [];
    for (let t = 0; ; ) {
      const passed = progress(t) + 1 / (count * travel);
      if (passed >= 1) return times;
      t = Math.max(t + gap, timeOf(passed));
      if (t >= 1) return times;
      times.push(t);
    }
  }

  const falling = Array.from({ length: BOUNCE_STEPS + 1 }, (_, step) => LEAVES_RIM + (LANDS - LEAVES_RIM) * Math.sqrt(step / BOUNCE_STEPS));
  return {
    wheel: smoothKeyframes(wheel, [0, 0.4, LANDS, 0.93, 1]),
    ball: smoothKeyframes(ball, [0, 0.4, LANDS, 0.93, 1]),
    radius: [0, REACHES_RIM, ...falling, 1].map((offset) => ({ offset, value: radius(offset), easing: "linear" })),
    ticks,
  };
}

// A browser pays for every keyframe, so there are few. Between two, the easing has the curve's slope at both ends.
function smoothKeyframes(curve, times) {
  const step = 1e-6;
  return times.map((offset, index) => {
    const next = times[index + 1], value = curve(offset);
    if (next === undefined) return { offset, value, easing: "linear" };
    const meanSlope = (curve(next) - value) / (next - offset);
    const slope = (t) => (curve(t + step) - curve(t)) / step / meanSlope;
    return { offset, value, easing: `cubic-bezier(${[1 / 3, slope(offset) / 3, 2 / 3, 1 - slope(next - step) / 3]})` };
  });
}
