// node demos/glider/makeSounds.mjs    synthesises Glider's sounds into assets/. It needs ffmpeg to encode them.

import { execFileSync } from 'node:child_process';

const RATE = 32000;

/** @type {(seconds: number, sample: (time: number) => number, ...names: string[]) => void} */
function write(seconds, sample, ...names) {
  const input = Buffer.from(Float32Array.from({ length: seconds * RATE }, (_, i) => sample(i / RATE)).buffer);
  for (const name of names) {
    const from = ['-f', 'f32le', '-ar', `${RATE}`, '-i', '-'];
    const to = ['-b:a', '48k', '-bitexact', `${import.meta.dirname}/assets/${name}`];
    execFileSync('ffmpeg', ['-v', 'error', '-y', ...from, ...to], { input });
  }
}

/** A struck note, `time` seconds on, so many semitones above middle C.
 * @type {(time: number, note: number, decay: number) => number} */
function bell(time, note, decay) {
  const phase = 2 * Math.PI * 261.63 * 2 ** (note / 12) * time;
  return (
    Math.sin(phase + Math.sin(2 * phase) * Math.exp(-time * 9)) * Math.min(time * 200, 1) * Math.exp(-time * decay)
  );
}

write(0.45, (time) => 0.55 * bell(time, 12, 13), 'star.wav');

let seed = 1;
let rumble = 0;
write(
  0.7,
  (time) => {
    seed = (seed * 48271) % 2147483647;
    rumble += (seed / 2 ** 30 - 1 - rumble) * 0.4 * Math.exp(-time * 5);
    return (rumble * 0.8 + 0.4 * Math.sin(90 * (1 - Math.exp(-time * 9)))) * Math.exp(-time * 7);
  },
  'crash.wav',
);

// Eight bars of broken chords. Each note rings on past the end into the start, so the loop has no join.
const CHORDS = [
  [0, 7, 12, 16],
  [-3, 4, 12, 16],
  [-7, 5, 9, 16],
  [-5, 7, 11, 14],
  [0, 7, 12, 19],
  [-8, 4, 11, 19],
  [-7, 5, 12, 17],
  [-5, 2, 11, 14],
];
const PATTERN = [0, 1, 2, 3, 2, 1, 3, 2];
const BEAT = 0.3;
write(
  64 * BEAT,
  (time) => {
    let sum = 0;
    for (let back = 0; back < 12; back++) {
      const beat = Math.floor(time / BEAT) - back;
      const chord = CHORDS[((beat + 64) >> 3) % 8];
      sum += 0.1 * bell(time - beat * BEAT, chord[PATTERN[beat & 7]], 2.6);
      if (beat % 4 === 0) sum += 0.13 * bell(time - beat * BEAT, chord[0] - 12, 2);
    }
    return sum;
  },
  'music.ogg',
  'music.mp3',
);
