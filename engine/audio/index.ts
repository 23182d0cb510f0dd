// glgame/audio: sound effects, music and their volumes.

export { AudioMixer } from './AudioMixer.js';
export { Music } from './Music.js';
export { Sound, type Voice } from './Sound.js';
export { type Speakers, speakersOf } from './Speakers.js';
