// node demos/tetris3d/makeSounds.mjs    synthesises the five sounds into assets/. It needs ffmpeg to encode them.
// Notes are semitones above middle C.

import { execFileSync } from 'node:child_process';

const RATE = 24000;
const { sin, exp, min, PI } = Math;

/** @typedef {(phase: number, time: number) => number} Voice  a sample, from a note's phase and its age in seconds */
/** @typedef {(voice: Voice, note: number, start: number, seconds: number, volume: number) => void} Play */

let seed = 1;
const noise = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2 ** 30 - 1;
};

/** @type {Record<string, Voice>} */
const { bell, pluck, reed, pad, bass, kick, brush } = {
  bell: (phase, time) => sin(phase + 1.2 * sin(3 * phase) * exp(-time * 7)) * exp(-time * 4),
  pluck: (phase, time) => sin(phase + 1.6 * sin(phase) * exp(-time * 12)) * exp(-time * 7),
  reed: (phase, time) =>
    sin(phase + 0.7 * sin(2 * phase) + min(time, 0.6) * sin(time * 33)) * min(time * 35, 1) * exp(-time * 1.1),
  pad: (phase, time) => (sin(phase * 0.998) + sin(phase * 1.002 + 0.6 * sin(phase))) * min(time * 2, 1),
  bass: (phase, time) => sin(phase + 1.3 * sin(phase) * exp(-time * 4)) * exp(-time * 2.5),
  kick: (_, time) => sin(300 * time + 22 * (1 - exp(-time * 35))) * exp(-time * 15),
  brush: (_, time) => noise() * exp(-time * 55),
};

/**
 * Mixes what `compose` plays. In a loop, whatever rings on past the end is heard at the start, so there is no join.
 * @type {(names: string[], seconds: number, echo: number, compose: (play: Play) => void) => void}
 */
function write(names, seconds, echo, compose) {
  const isLoop = names[0].startsWith('music');
  const mix = new Float32Array(seconds * RATE);
  compose((voice, note, start, length, volume) => {
    for (let i = 0; i < (length + 0.1) * RATE; i++) {
      const time = i / RATE;
      const envelope = min(time * 400, 1, (length + 0.1 - time) * 10);
      const sample = voice(2 * PI * 261.63 * 2 ** (note / 12) * time, time) * volume * envelope;
      for (let repeat = 0; repeat < (voice === bass || voice === kick ? 1 : 4); repeat++) {
        const at = Math.round((start + repeat * echo) * RATE) + i;
        mix[isLoop ? at % mix.length : at] += sample * 0.3 ** repeat;
      }
    }
  });
  const gain = 0.85 / mix.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const faded = mix.map((sample, i) => sample * gain * (isLoop ? 1 : min(1, 8 * (1 - i / mix.length))));
  for (const name of names) {
    const from = ['-f', 'f32le', '-ar', `${RATE}`, '-i', '-'];
    const to = ['-b:a', name.endsWith('.ogg') ? '24k' : '32k', '-bitexact', `${import.meta.dirname}/assets/${name}`];
    execFileSync('ffmpeg', ['-v', 'error', '-y', ...from, ...to], { input: Buffer.from(faded.buffer) });
  }
}

write(['click.wav'], 0.08, 1, (play) => play((phase, time) => sin(phase) * exp(-time * 70), 17, 0, 0.08, 1));

write(['clear.mp3'], 1, 0.13, (play) => {
  play(kick, 0, 0, 0.3, 1);
  for (const [i, note] of [9, 16, 21, 24, 28, 33].entries()) play(bell, note, i * 0.045, 0.6, 0.4);
});

write(['highScore.mp3'], 2, 0.18, (play) => {
  for (const [i, note] of [7, 12, 16, 19, 16, 19].entries()) play(reed, note, i * 0.11, 0.08, 0.6);
  for (const [i, note] of [0, 12, 16, 19, 24, 28].entries()) play(i % 2 ? bell : reed, note, 0.7 + i * 0.03, 1, 0.35);
});

write(['gameOver.mp3'], 3, 0.28, (play) => {
  play(kick, 0, 0, 0.3, 1);
  for (const [i, note] of [16, 12, 11, 8].entries()) play(reed, note, i * 0.32, 0.28, 0.5);
  for (const note of [-15, -3, 0, 4, 9]) play(reed, note, 1.3, 1.4, 0.25);
});

// Forty bars in A minor, as five parts of eight: broken chords, the tune, a bridge, the tune on bells, and both.
const EIGHTH = 90 / 40 / 8;
/** @type {Record<string, number[]>} */
const CHORDS = { a: [-3, 0, 4], F: [-7, -3, 0], C: [0, 4, 7], G: [-5, -1, 2], d: [-10, -7, -3], E: [-8, -4, -1] };
// One word an eighth: a note, - to hold it, or . to rest.
const TUNE = {
  chords: 'aFCGaFdE',
  notes: `9 - 12 16 - - 14 12   12 - - 9 - - . 9    7 - 12 16 - - 19 16   14 - - - - - . .
          9 - 12 16 - - 19 21   21 - - 17 - - 16 12  14 - 17 - 16 - 14 12  11 - - - 8 - . .`,
};
const BRIDGE = {
  chords: 'FGCadGFE',
  notes: `21 - - 19 17 - 12 -   14 - - 16 19 - - .   19 - - 17 16 - 12 -   9 - - 11 12 - 16 -
          17 - - 16 14 - 9 -    11 - 14 - 19 - - .   21 - 19 - 17 - 12 -   16 - - - - - . .`,
};
const PARTS = [
  { ...TUNE, leads: [], drums: 1 },
  { ...TUNE, leads: [reed], drums: 2 },
  { ...BRIDGE, leads: [reed], drums: 2 },
  { ...TUNE, leads: [bell], drums: 0 },
  { ...BRIDGE, leads: [reed, bell], drums: 2 },
];

write(['music.ogg', 'music.mp3'], 90, 1.5 * EIGHTH, (play) => {
  for (const [part, { chords, notes, leads, drums }] of PARTS.entries()) {
    const words = notes.split(/\s+/);
    for (const [i, word] of words.entries()) {
      const start = (part * 64 + i) * EIGHTH;
      const chord = CHORDS[chords[i >> 3]];
      const beat = i % 8;
      const step = [0, 2, 3, 4, 2, 3, 5, 4][beat];
      play(pluck, chord[step % 3] + (step > 2 ? 12 : 0), start, 0.4, beat % 3 ? 0.1 : 0.14);
      if (beat === 0) for (const note of chord) play(pad, note, start, 8 * EIGHTH, 0.03);
      if (beat % 3 === 0) play(bass, chord[0] - 12, start, (beat < 6 ? 2.4 : 1.5) * EIGHTH, 0.26);
      if (drums > 0 && beat % 4 === 0) play(kick, 0, start, 0.3, 0.3);
      if (drums > 1) play(brush, 0, start, 0.1, beat % 4 === 2 ? 0.1 : 0.03);
      let length = 1;
      while (words[i + length] === '-') length++;
      if (!/\d/.test(word)) continue;
      for (const [octave, lead] of leads.entries()) {
        play(lead, +word + 12 * octave, start, (length - 0.2) * EIGHTH, octave ? 0.08 : 0.2);
      }
    }
  }
});
