// A long piece, streamed by an <audio> element: three decoded minutes would take 60 MB.
//
// `playing` is what the game wants. The element plays when the game wants it to and the browser allows it, and `sync`
// is called whenever either may have changed. So music that is started before the first gesture begins with it.
//
// iOS ignores an element's own volume, so the sound goes through two gain nodes, one for fades and one for `volume`:
//
//     element ─► fade ─► level ─► music

import { type AudioSource, type Speakers, safeVolume } from './Speakers.js';

interface Stream {
  readonly element: HTMLAudioElement;
  readonly fade: GainNode;
  readonly level: GainNode;
}

/** A piece of music. Get one from `loadMusic`. */
export class Music implements AudioSource {
  readonly #speakers: Speakers | null;
  #stream: Stream | null = null;
  #playing = false;
  #looping = true;
  #volume = 1;
  #disposed = false;
  /** Set while the music fades out, before it comes to rest. */
  #fadeOut: ReturnType<typeof setTimeout> | undefined;

  /** With nulls, as when headless, it plays nothing. */
  constructor(speakers: Speakers | null, element: HTMLAudioElement | null) {
    this.#speakers = speakers;
    if (!speakers || !element) return;
    speakers.sources.add(this);
    const fade = new GainNode(speakers.context);
    const level = new GainNode(speakers.context);
    speakers.context.createMediaElementSource(element).connect(fade).connect(level).connect(speakers.music);
    element.loop = true;
    element.onended = () => this.stop();
    this.#stream = { element, fade, level };
  }

  /** True from `play` until it is paused, is stopped or ends. Game logic must not depend on it. */
  get playing(): boolean {
    return this.#playing;
  }

  /** Whether it starts again at its end. True by default. */
  get looping(): boolean {
    return this.#looping;
  }

  set looping(looping: boolean) {
    this.#looping = looping;
    if (this.#stream) this.#stream.element.loop = looping;
  }

  /** This piece's own volume, from 0 to 1. */
  get volume(): number {
    return this.#volume;
  }

  set volume(volume: number) {
    this.fadeTo(volume, 0);
  }

  /** Moves `volume` to a new value over `seconds`. */
  fadeTo(volume: number, seconds: number): void {
    this.#volume = safeVolume(volume);
    if (this.#stream) ramp(this.#stream.level, this.#volume, seconds);
  }

  /** Plays from where it rests, fading in over `fadeSeconds`. If it is playing already, nothing changes. */
  play(fadeSeconds = 0): void {
    if (this.#disposed) throw new Error('Music: it was disposed. Dispose it after its last use, or load it again.');
    if (this.#playing) return;
    this.#playing = true;
    if (!this.#stream) return;
    // A fade out that is cut short turns round from where it has got to.
    ramp(this.#stream.fade, 1, fadeSeconds, this.#fadeOut === undefined ? 0 : undefined);
    this.#cancelFadeOut();
    this.#speakers?.sync();
    this.sync();
  }

  /** Fades out over `fadeSeconds`, and rests there. */
  pause(fadeSeconds = 0): void {
    this.#rest(fadeSeconds, false);
  }

  /** Fades out over `fadeSeconds`, and goes back to the start. */
  stop(fadeSeconds = 0): void {
    this.#rest(fadeSeconds, true);
  }

  /** Plays or pauses the element, to match what is wanted and allowed. The speakers call this. */
  sync(): void {
    const element = this.#stream?.element;
    const wanted = this.#playing || this.#fadeOut !== undefined;
    if (!wanted || !this.#speakers?.live) element?.pause();
    // If the browser refuses, the next gesture tries again.
    else if (element?.paused) element.play().catch(() => {});
  }

  /** Stops it and drops its stream. Loaded music is freed when all who loaded it have disposed it. */
  dispose(): void {
    this.unplug();
  }

  /** @internal */
  unplug(): void {
    this.stop();
    this.#disposed = true;
    if (!this.#stream) return;
    const { element, level } = this.#stream;
    level.disconnect();
    this.#speakers?.sources.delete(this);
    // Loading nothing is how an element is told to let go of its download.
    element.removeAttribute('src');
    element.load();
    this.#stream = null;
  }

  #rest(fadeSeconds: number, rewind: boolean): void {
    this.#playing = false;
    this.#cancelFadeOut();
    const stream = this.#stream;
    if (!stream) return;
    if (fadeSeconds > 0 && !stream.element.paused) {
      ramp(stream.fade, 0, fadeSeconds);
      this.#fadeOut = setTimeout(() => this.#rest(0, rewind), fadeSeconds * 1000);
      return;
    }
    this.sync();
    if (rewind) stream.element.currentTime = 0;
  }

  #cancelFadeOut(): void {
    clearTimeout(this.#fadeOut);
    this.#fadeOut = undefined;
  }
}

/** Moves a gain in a straight line, in place of any move that it was making. */
function ramp({ gain, context }: GainNode, to: number, seconds: number, from: number = gain.value): void {
  gain.cancelScheduledValues(0);
  gain.value = seconds > 0 ? from : to;
  if (seconds > 0) gain.linearRampToValueAtTime(to, context.currentTime + seconds);
}
