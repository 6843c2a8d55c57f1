// Every sound is an oscillator with a short envelope, so there is no file to fetch.
const TUNES = {
  win: { type: "triangle", notes: [523, 659, 784], step: 0.1 },
  loss: { type: "sine", notes: [247, 185], step: 0.2 },
  even: { type: "sine", notes: [392], step: 0.15 },
};

export function speaker() {
  let audio, volume, launch;

  // One oscillator plays all of `notes`, each [pitch, delay, loudness]: a node for every tick would load the page.
  function voice(type, length, notes) {
    if (!notes.length) return;
    const oscillator = new OscillatorNode(audio, { type }), envelope = new GainNode(audio, { gain: 0 });
    const { frequency } = oscillator, { gain } = envelope;
    for (const [pitch, delay, loudness] of notes) {
      frequency.setValueAtTime(pitch, launch + delay);
      gain.setValueAtTime(loudness, launch + delay);
      gain.exponentialRampToValueAtTime(0.0001, launch + delay + length);
    }
    oscillator.connect(envelope).connect(volume);
    oscillator.start(launch + notes[0][1]);
    oscillator.stop(launch + notes.at(-1)[1] + length);
  }

  return {
    // iOS starts audio only inside a tap, and a spin arrives later, as a message.
    wake: () => (window.rouletteAudio ??= new AudioContext()).resume(),
    // `ticks` and `lands` are shares of the spin's `seconds`.
    play({ ticks, lands, seconds, outcome }) {
      audio = window.rouletteAudio ??= new AudioContext();
      // Sounds queued on a page that may not play yet would all come late, at its first click.
      if (audio.state !== "running" && !navigator.userActivation?.hasBeenActive) return;
      audio.resume();
      launch = audio.currentTime; // read once: the clock moves on while the tones are scheduled
      volume = new GainNode(audio, { gain: 0.5 });
      volume.connect(audio.destination);
      voice("square", 0.03, ticks.map((t) => [1500 - 900 * t ** 2, t * seconds, 0.06]));
      voice("triangle", 0.069, [0, 1, 2].map((bounce) => [900 - 200 * bounce, lands * seconds + 0.07 * bounce, 0.5 / (bounce + 1)]));
      const { type, notes = [], step } = TUNES[outcome] ?? {};
      notes.forEach((pitch, index) => voice(type, 3.5 * step, [[pitch, seconds + 0.05 + index * step, 0.4]]));
    },
    silence: () => volume?.disconnect(),
  };
}
