// A short effect, decoded in advance so that it starts at once and can overlap itself.
//
// Each playing of it is a voice, with three Web Audio nodes of its own. They all read the same samples.
//
//     source (pitch) ─► gain (volume) ─► panner (left or right) ─► effects

import { clamp } from '../math/interpolation.js';
import type { Speakers } from './Speakers.js';

/** One playing of a Sound. */
export interface Voice {
  /** Changes it while it plays. See `Sound.play` for the ranges. */
  set(volume: number, pitch?: number, pan?: number): void;
  /** Ends it. */
  stop(): void;
}

/** More copies of one sound than this only make it louder, so the oldest makes way. */
const MAX_VOICES = 16;
/** The highest volume, and the highest pitch. */
const MAX_FACTOR = 16;

const SILENT: Voice = { set() {}, stop() {} };

/** A sound effect. Get one from `loadSound`. */
export class Sound {
  readonly #speakers: Speakers | null;
  readonly #voices = new Set<Voice>();
  #buffer: AudioBuffer | null;
  #disposed = false;

  /** With nulls, as when headless, it plays nothing. */
  constructor(speakers: Speakers | null, buffer: AudioBuffer | null) {
    this.#speakers = speakers;
    speakers?.sources.add(this);
    this.#buffer = buffer;
  }

  /**
   * Plays it once. `volume` 1 is as recorded; `pitch` 2 is an octave up and twice as fast; `pan` runs from −1 (left)
   * to 1 (right). While the browser allows no sound it is dropped, since it would be meaningless later.
   */
  play(volume = 1, pitch = 1, pan = 0): Voice {
    return this.#start(false, volume, pitch, pan);
  }

  /** Plays it over and over with no gap, like an engine, until it is stopped. It waits if sound is not yet allowed. */
  loop(volume = 1, pitch = 1, pan = 0): Voice {
    return this.#start(true, volume, pitch, pan);
  }

  /** Ends all its voices. */
  stop(): void {
    for (const voice of this.#voices) voice.stop();
  }

  /** Ends its voices and frees its samples. A loaded sound is freed when all who loaded it have disposed it. */
  dispose(): void {
    this.unplug();
  }

  /** @internal */
  unplug(): void {
    this.stop();
    this.#speakers?.sources.delete(this);
    this.#buffer = null;
    this.#disposed = true;
  }

  #start(loop: boolean, volume: number, pitch: number, pan: number): Voice {
    if (this.#disposed) throw new Error('Sound: it was disposed. Dispose it after its last use, or load it again.');
    const speakers = this.#speakers;
    speakers?.sync();
    if (!speakers || !(loop || speakers.live)) return SILENT;
    if (this.#voices.size >= MAX_VOICES) this.#voices.values().next().value?.stop();

    const source = new AudioBufferSourceNode(speakers.context, { buffer: this.#buffer, loop });
    const gain = new GainNode(speakers.context);
    const panner = new StereoPannerNode(speakers.context);
    const voice: Voice = {
      set(newVolume, newPitch = source.playbackRate.value, newPan = panner.pan.value) {
        // Web Audio throws at NaN and Infinity. A volume of 1 / distance must not stop a game that runs well headless.
        gain.gain.value = clamp(newVolume || 0, 0, MAX_FACTOR);
        source.playbackRate.value = clamp(newPitch || 0, 0, MAX_FACTOR);
        panner.pan.value = clamp(newPan || 0, -1, 1);
      },
      stop: () => {
        source.stop();
        panner.disconnect();
        this.#voices.delete(voice);
      },
    };
    voice.set(volume, pitch, pan);
    source.onended = voice.stop;
    source.connect(gain).connect(panner).connect(speakers.effects);
    source.start();
    this.#voices.add(voice);
    return voice;
  }
}
