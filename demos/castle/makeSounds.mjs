// node demos/castle/makeSounds.mjs    synthesises the music and effects into assets/. It needs ffmpeg to encode them.

import { execFileSync } from 'node:child_process';

const RATE = 32000;
const TURN = 2 * Math.PI;

/** @typedef {(time: number, pitch: number) => number} Voice  A note's sample, `time` seconds on, at `pitch` hertz. */

let seed = 1;
function noise() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2 ** 30 - 1;
}

/** @type {(time: number, rise: number, decay: number) => number} */
const envelope = (time, rise, decay) => Math.min(time / rise, 1) * Math.exp(-time * decay);
/** A tone that slides from one pitch toward another. Its phase is the integral of its pitch. */
const slide = (time = 0, from = 0, to = 0, speed = 1) =>
  Math.sin(TURN * (to * time + ((from - to) * (1 - Math.exp(-time * speed))) / speed));

/** @type {Record<string, Voice>} */
const { pluck, flute, bass, drum, shaker } = {
  pluck: (time, pitch) =>
    Math.sin(TURN * pitch * time + 1.6 * Math.exp(-time * 11) * Math.sin(TURN * 2 * pitch * time)) *
    envelope(time, 0.004, 6),
  flute: (time, pitch) => {
    const phase = TURN * pitch * time + Math.min(time * 1.5, 0.7) * Math.sin(TURN * 5.5 * time);
    return (Math.sin(phase) + 0.25 * Math.sin(2 * phase) + 0.1 * Math.sin(3 * phase)) * envelope(time, 0.03, 1.2);
  },
  bass: (time, pitch) =>
    (Math.sin(TURN * pitch * time) + 0.4 * Math.sin(TURN * 2 * pitch * time)) * envelope(time, 0.008, 4),
  drum: (time) => slide(time, 170, 50, 28) * envelope(time, 0.002, 18),
  shaker: (time) => noise() * envelope(time, 0.006, 60),
};

/** Adds a note, in semitones from middle C. What runs past the end comes in at the start, so a loop has no join.
 * @type {(track: Float32Array, voice: Voice, start: number, seconds: number, note: number, volume: number) => void} */
function play(track, voice, start, seconds, note, volume) {
  for (let i = 0; i < seconds * RATE; i++) {
    const release = Math.min((seconds - i / RATE) / 0.04, 1);
    track[(Math.round(start * RATE) + i) % track.length] +=
      voice(i / RATE, 261.63 * 2 ** (note / 12)) * volume * release;
  }
}

/** @type {(name: string, seconds: number, compose: (track: Float32Array) => void) => void} */
function write(name, seconds, compose) {
  const track = new Float32Array(Math.round(seconds * RATE));
  compose(track);
  const gain = 0.7 / track.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const input = Buffer.from(track.map((sample) => sample * gain).buffer);
  const output = ['-b:a', '40k', '-bitexact', `${import.meta.dirname}/assets/${name}.mp3`];
  execFileSync('ffmpeg', ['-v', 'error', '-y', '-f', 'f32le', '-ar', `${RATE}`, '-i', '-', ...output], { input });
}

/** @type {(name: string, seconds: number, voice: Voice) => void} */
const effect = (name, seconds, voice) => write(name, seconds, (track) => play(track, voice, 0, seconds, 0, 1));
/** @type {(name: string, gap: number, notes: number[]) => void} */
const chime = (name, gap, notes) =>
  write(name, gap * notes.length + 0.5, (track) => {
    for (const [i, note] of notes.entries()) play(track, pluck, i * gap, 0.5, note, 1);
  });

effect('jump', 0.2, (time) => slide(time, 260, 720, 14) * envelope(time, 0.005, 16));
effect('land', 0.12, (time) => (drum(time, 0) + 0.15 * noise()) * envelope(time, 0.002, 25));
effect('stomp', 0.25, (time) => (slide(time, 620, 110, 20) + 0.3 * noise()) * envelope(time, 0.002, 15));
effect('spring', 0.5, (time) => slide(time + 0.002 * Math.sin(time * 130), 130, 640, 7) * envelope(time, 0.005, 7));
effect('hurt', 0.55, (time) => Math.tanh(3 * slide(time, 560, 70, 5)) * envelope(time, 0.005, 6));
effect('splash', 0.6, (time) => (noise() + slide(time, 120, 520, 6)) * envelope(time, 0.02, 8));
effect('click', 0.09, (time) => pluck(time, 660) * envelope(time, 0.001, 35));
chime('coin', 0.06, [19, 24]);
chime('lantern', 0.08, [7, 12, 16, 21]);
chime('win', 0.12, [0, 4, 7, 9, 12, 9, 12, 16, 19, 24]);

/** The five-note scale that both tunes use. A tune names its notes by their place here; `-` holds and `.` rests. */
const SCALE = [-3, 0, 2, 4, 7, 9, 12, 14, 16, 19];
/** @type {Record<string, number[]>} */
const CHORDS = { C: [0, 7, 12, 16], a: [-3, 4, 9, 12], F: [-7, 0, 5, 9], G: [-5, 2, 7, 11], d: [-10, -3, 2, 5] };

/** A bar is a chord's letter and eight half beats of tune. @type {(name: string, beat: number, score: string) => void} */
function tune(name, beat, score) {
  const bars = score.trim().split(/\s+/);
  write(name, bars.length * 4 * beat, (track) => {
    for (const [bar, text] of bars.entries()) {
      const chord = CHORDS[text[0]];
      const at = (half = 0) => (bar * 4 + half / 2) * beat;
      for (const { 0: held, index } of text.slice(1).matchAll(/\d-*/g)) {
        const note = SCALE[+held[0]] + 12;
        play(track, flute, at(index), (held.length * beat) / 2, note, 0.3);
        play(track, flute, at(index + 1.5), (held.length * beat) / 2, note, 0.06);
      }
      for (let half = 0; half < 8; half++) {
        play(track, pluck, at(half), 0.8, chord[[0, 1, 2, 1, 3, 1, 2, 1][half]], 0.17);
        play(track, shaker, at(half), 0.1, 0, half % 4 === 2 ? 0.13 : 0.04);
        if (half % 3 === 0) play(track, bass, at(half), beat * 1.2, chord[half === 6 ? 1 : 0] - 12, 0.3);
        if (half % 4 === 0) play(track, drum, at(half), 0.3, 0, 0.35);
      }
    }
  });
}

tune(
  'day',
  60 / 124,
  `C3-454-3- a5-653--. F1-235-32 G2--34--. C3-454-6- a7-656--. G4-542-32 C1----...
   F5-6-5-45 C6--43--. F5-6-7-65 G7--64--. a8-767-65 F6-545-3- G2-345-42 C1----...`,
);
tune(
  'night',
  60 / 104,
  `a0-135-3- F5--43--. d2-321-0- a3----... a0-135-6- F6--56--. G7-654-2- a5----...
   F6-6-5-6- G7--87--. a8-765-6- a3----45 F6-5-3-5- d2--35--. G4-321-2- a0----...`,
);
