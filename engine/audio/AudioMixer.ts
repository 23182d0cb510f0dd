// A game's volumes. They are only numbers: the Speakers that act on them are opened by the first sound to be loaded,
// so a silent game neither opens the device nor carries the code for it.

import type { Speakers } from './Speakers.js';

/** A game's volumes, each from 0 to 1. A change is heard from the next frame. */
export class AudioMixer {
  /** Scales everything. */
  masterVolume = 1;
  /** Scales all Music. */
  musicVolume = 1;
  /** Scales all Sounds. */
  effectsVolume = 1;
  /** Silences everything and keeps the volumes. */
  muted = false;
  /** Set by GLGame while it is paused, which holds all sound where it is. @internal */
  suspended = false;
  /** The device. Undefined until a sound is loaded, and null where there can be none: headless, or after `finish`. @internal */
  declare speakers?: Speakers | null;
}
