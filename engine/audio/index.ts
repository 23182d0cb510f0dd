// glgame/audio: sound effects, music and their volumes.

export { AudioMixer, type AudioOutput } from './AudioMixer.js';
export { Music } from './Music.js';
export { Sound, type Voice } from './Sound.js';
