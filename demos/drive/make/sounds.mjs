// Synthesises the sounds. They are WAV files, which loop with no gap.

import { TURN, times } from './Part.mjs';

const RATE = 22050;

/** @param {number} seconds @param {(time: number) => number} sample */
function wav(seconds, sample) {
  const samples = Int16Array.from(times(Math.round(seconds * RATE), (i) => Math.tanh(sample(i / RATE)) * 30000));
  const size = samples.byteLength;
  // The format is whole numbers, one channel, two bytes a sample.
  const file = Buffer.from(Uint32Array.of(0, 36 + size, 0, 0, 16, 0x10001, RATE, 2 * RATE, 0x100002, 0, size).buffer);
  for (const [tag, at] of Object.entries({ RIFF: 0, 'WAVEfmt ': 8, data: 36 })) file.write(tag, at);
  return Buffer.concat([file, Buffer.from(samples.buffer)]);
}

/** The sum of `count` waves. With whole numbers of hertz, one second of it loops.
 * @type {(time: number, count: number, hertz: (n: number) => number, level: (n: number) => number) => number} */
const waves = (time, count, hertz, level) =>
  times(count, (n) => level(n) * Math.sin(TURN * hertz(n) * time + n * n * 2.4)).reduce((sum, value) => sum + value);

/** Bells, one after another, so many semitones above 660 Hz. */
const chime = (notes = [0]) =>
  wav(0.45 + notes.length * 0.1, (time) =>
    notes.reduce((sum, note, i) => {
      const age = Math.max(time - i * 0.1, 0);
      const phase = TURN * 660 * 2 ** (note / 12) * age;
      return sum + (0.45 * Math.sin(phase) + 0.12 * Math.sin(3 * phase)) * Math.exp(-age * 9);
    }, 0),
  );

/** The files, by name. */
export const sounds = () => ({
  // Four cylinders that never fire quite alike: strong notes at 60 Hz and its multiples, and weak ones between.
  'engine.wav': wav(1, (time) =>
    waves(
      time,
      90,
      (n) => 15 * (n + 1),
      (n) => ((n + 1) % 4 ? 0.5 : 2.4) / (n + 5),
    ),
  ),
  'tyres.wav': wav(1, (time) =>
    waves(
      time,
      60,
      (n) => 820 + ((n * n * 7) % 190) + (n % 3 ? 0 : 900),
      () => 0.05,
    ),
  ),
  'bump.wav': wav(0.4, (time) =>
    waves(
      time,
      60,
      (n) => 45 + n * n * 0.7,
      (n) => (3 / (n + 5)) * Math.exp(-time * (13 + n)),
    ),
  ),
  'gate.wav': chime([0, 7]),
  'missed.wav': chime([-12, -18]),
  'lap.wav': chime([-5, 0, 4, 7]),
  'record.wav': chime([0, 4, 7, 12, 7, 12, 16]),
});
