// Where a game's sounds meet, and where the browser's rules about sound are dealt with.
//
// Web Audio is wired like a studio: sound flows from node to node. A gain node multiplies what passes through it, which
// makes it a volume knob. There are two here:
//
//     Sound ─► effects ─┐
//                       ├─► the device
//     Music ─► music  ──┘
//
// A page may not make sound before the player's first gesture, and a phone call takes the right away again. So every
// gesture tries to start the device, which costs nothing when all is well.

import { clamp } from '../math/interpolation.js';
import type { AudioMixer } from './AudioMixer.js';

/** Something that plays through the speakers. */
export interface AudioSource {
  /** Called when sound may have become possible or impossible. */
  sync?(): void;
  /** Frees it at once. `dispose` would not do: on a loaded asset, that gives up only one claim. @internal */
  unplug(): void;
}

/** The device takes a moment to start. An effect that answers the unlocking gesture may wait this long for it, in ms. */
const START_UP_TIME = 250;

/** Keeps a volume from 0 to 1. NaN is silence. */
export function safeVolume(volume: number): number {
  return clamp(volume || 0, 0, 1);
}

/** A mixer's speakers, opened now if need be. Null where there can be none. */
export function speakersOf(mixer: AudioMixer): Speakers | null {
  if (mixer.speakers === undefined) mixer.speakers = new Speakers(mixer);
  return mixer.speakers;
}

/** The Web Audio side of an AudioMixer. */
export class Speakers {
  readonly context = new AudioContext();
  /** Connect nodes of your own to one of these, and the game's volumes apply to them. */
  readonly music = new GainNode(this.context);
  readonly effects = new GainNode(this.context);
  /** What is connected to them. */
  readonly sources = new Set<AudioSource>();

  readonly #mixer: AudioMixer;
  readonly #listening = new AbortController();
  /** What the nodes were last told. */
  #musicGain = 1;
  #effectsGain = 1;
  #suspended = false;
  #unlockedAt = -Infinity;

  constructor(mixer: AudioMixer) {
    this.#mixer = mixer;
    this.music.connect(this.context.destination);
    this.effects.connect(this.context.destination);
    const { signal } = this.#listening;
    this.context.addEventListener('statechange', () => this.#tellSources(), { signal });
    // These are the events that count as a gesture. A finger counts when it lifts, not when it lands.
    for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
      addEventListener(type, () => this.#unlock(), { signal, capture: true });
    }
    this.sync();
  }

  /** Whether a sound that starts now would be heard now. */
  get live(): boolean {
    const starting = performance.now() - this.#unlockedAt < START_UP_TIME;
    return !this.#suspended && (this.context.state === 'running' || starting);
  }

  /** Brings the nodes into line with the mixer. GLGame calls this every frame. */
  sync(): void {
    const mixer = this.#mixer;
    const master = mixer.muted ? 0 : safeVolume(mixer.masterVolume);
    const music = master * safeVolume(mixer.musicVolume);
    const effects = master * safeVolume(mixer.effectsVolume);
    if (music !== this.#musicGain) this.music.gain.value = this.#musicGain = music;
    if (effects !== this.#effectsGain) this.effects.gain.value = this.#effectsGain = effects;
    if (mixer.suspended === this.#suspended) return;
    this.#suspended = mixer.suspended;
    if (this.#suspended) this.context.suspend();
    this.#unlock();
  }

  /** Stops everything and gives the device back. */
  dispose(): void {
    for (const source of this.sources) source.unplug();
    this.#listening.abort();
    this.context.close();
  }

  #unlock(): void {
    if (!this.#suspended) {
      if (this.context.state !== 'running' && navigator.userActivation.isActive) this.#unlockedAt = performance.now();
      // If the browser refuses, the next gesture tries again.
      this.context.resume().catch(() => {});
    }
    this.#tellSources();
  }

  #tellSources(): void {
    for (const source of this.sources) source.sync?.();
  }
}
