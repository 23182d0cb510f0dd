// Where a game's sounds meet, and where the browser's rules about sound are dealt with.
//
//     Sound ─► effects ─┐
//                       ├─► master ─► speakers
//     Music ─► music  ──┘
//
// A page may not make sound before the player's first gesture, and a phone call takes the right away again. So every
// gesture calls `unlock`, which costs nothing when all is well. A game with no sounds never opens the device at all.

/** The Web Audio nodes of a mixer. */
export interface AudioOutput {
  readonly context: AudioContext;
  readonly master: GainNode;
  readonly music: GainNode;
  readonly effects: GainNode;
}

/** Something that plays through a mixer. */
export interface AudioSource {
  /** Called when sound may have become possible or impossible. */
  sync?(): void;
  /** Called when the mixer is disposed. */
  stop(): void;
}

/** The device takes a moment to start. An effect that answers the unlocking gesture may wait this long for it, in ms. */
const START_UP_TIME = 250;

/** A game's volumes. Each runs from 0 to 1. */
export class AudioMixer {
  /** What is playing, or waiting to. */
  readonly sources = new Set<AudioSource>();
  readonly #levels = { master: 1, music: 1, effects: 1 };
  #muted = false;
  #audible: boolean;
  #output: AudioOutput | null = null;
  #suspended = false;
  #unlockedAt = -Infinity;

  /** A mixer that is not `audible` plays nothing, which is what a headless game needs. */
  constructor(audible = true) {
    this.#audible = audible;
  }

  /** Scales everything. */
  get masterVolume(): number {
    return this.#levels.master;
  }

  set masterVolume(volume: number) {
    this.#setLevel('master', volume);
  }

  /** Scales all Music. */
  get musicVolume(): number {
    return this.#levels.music;
  }

  set musicVolume(volume: number) {
    this.#setLevel('music', volume);
  }

  /** Scales all Sounds. */
  get effectsVolume(): number {
    return this.#levels.effects;
  }

  set effectsVolume(volume: number) {
    this.#setLevel('effects', volume);
  }

  /** Silences everything and keeps the volumes. */
  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#applyLevels();
  }

  /** The mixer's nodes, made on first use. Null when headless or disposed. */
  get output(): AudioOutput | null {
    if (this.#audible && !this.#output) {
      const context = new AudioContext();
      const [master, music, effects] = [0, 1, 2].map(() => context.createGain());
      master.connect(context.destination);
      music.connect(master);
      effects.connect(master);
      context.onstatechange = () => this.#sync();
      this.#output = { context, master, music, effects };
      this.#applyLevels();
      if (this.#suspended) context.suspend();
    }
    return this.#output;
  }

  /** Whether a sound that starts now would be heard now. */
  get live(): boolean {
    const running = this.#output?.context.state === 'running';
    return !this.#suspended && (running || performance.now() - this.#unlockedAt < START_UP_TIME);
  }

  /** Starts the device if it is not running. GLSurfaceView calls this on every gesture. */
  unlock(): void {
    const context = this.#output?.context;
    if (!context || this.#suspended) return;
    if (context.state !== 'running' && navigator.userActivation.isActive) this.#unlockedAt = performance.now();
    // If the browser refuses, the next gesture tries again.
    context.resume().catch(() => {});
    this.#sync();
  }

  /** Holds all sound where it is, or lets it go on. GLGame calls this when it is paused and resumed. */
  suspend(suspended: boolean): void {
    this.#suspended = suspended;
    if (suspended) this.#output?.context.suspend();
    this.unlock();
    this.#sync();
  }

  /** Stops everything and gives the device back. */
  dispose(): void {
    for (const source of this.sources) source.stop();
    this.#output?.context.close();
    this.#output = null;
    this.#audible = false;
  }

  #sync(): void {
    for (const source of this.sources) source.sync?.();
  }

  #setLevel(bus: 'master' | 'music' | 'effects', volume: number): void {
    this.#levels[bus] = volume > 0 ? Math.min(volume, 1) : 0;
    this.#applyLevels();
  }

  #applyLevels(): void {
    const output = this.#output;
    if (!output) return;
    output.master.gain.value = this.#muted ? 0 : this.masterVolume;
    output.music.gain.value = this.musicVolume;
    output.effects.gain.value = this.effectsVolume;
  }
}
