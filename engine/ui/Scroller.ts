// Scrolls long menus by dragging and by the wheel. A press on a list may turn out to be a click or a drag, so it starts
// as the widget's, and is taken from the widget once it has gone some way up or down. A list that is let go glides on.

import type { GameEvent } from '../input/EventQueue.js';
import type { Input } from '../input/Input.js';
import { Wheel } from '../input/Wheel.js';
import { damp } from '../math/interpolation.js';
import { Vector2 } from '../math/Vector2.js';
import type { ScrollMenu } from './ScrollMenu.js';
import type { ShownWidgets } from './ShownWidgets.js';

/** A press that has moved less than this is still a click, in CSS pixels. */
const SLOP = 8;
/** Half-lives in seconds: of the speed of a glide, and of the memory of how fast the finger went. */
const GLIDE = 0.2;
const MEMORY = 0.03;

/** Scrolls one menu at a time, with one pointer. */
export class Scroller {
  readonly #shown: ShownWidgets;
  /** The menu that is pressed or is gliding, and the pointer on it, or −1. */
  #menu: ScrollMenu | null = null;
  #pointer = -1;
  #isDragging = false;
  /** In CSS pixels: where the press began, or once it drags, where it last was; and where the mouse is. */
  readonly #grip = new Vector2();
  readonly #mouse = new Vector2();
  /** UI units dragged in this step, and UI units a second. */
  #moved = 0;
  #speed = 0;

  constructor(shown: ShownWidgets, input: Input) {
    this.#shown = shown;
    // Only now, since a game that listens to the wheel keeps it from the page.
    Wheel.of(input);
  }

  /** Acts on a touch event. Returns whether its pointer is dragging a menu, and so is no longer a click. */
  follow({ code, a: x, b: y, c: pointer, d: button }: GameEvent): boolean {
    const grip = this.#grip;
    if (pointer === 0) this.#mouse.set(x, y);
    if (code === 'down' && button === 0 && this.#pointer < 0) {
      this.#menu = this.#menuAt(x, y);
      this.#pointer = this.#menu ? pointer : -1;
      this.#isDragging = false;
      this.#speed = this.#moved = 0;
      grip.set(x, y);
    }
    if (pointer !== this.#pointer) return false;
    if (code !== 'down' && code !== 'move' && button === 0) this.#pointer = -1;
    const entry = this.#shown.find(this.#menu);
    if (code !== 'move' || !entry) return false;
    // A drag that is mostly sideways is a slider's.
    this.#isDragging ||= Math.abs(y - grip.y) > Math.max(SLOP, Math.abs(x - grip.x));
    if (!this.#isDragging) return false;
    this.#menu?.scrollBy((grip.y - y) / entry.scale);
    this.#moved += (grip.y - y) / entry.scale;
    grip.y = y;
    return true;
  }

  /** Acts on a turn of the wheel. Returns whether it was over a menu that scrolls. */
  takeWheel({ b: down }: GameEvent): boolean {
    const menu = this.#menuAt(this.#mouse.x, this.#mouse.y);
    const entry = this.#shown.find(menu);
    if (entry) menu?.scrollBy(down / entry.scale);
    return !!entry;
  }

  /** Call it once a step. */
  glide(deltaTime: number): void {
    if (!this.#menu) return;
    const isHeld = this.#pointer >= 0;
    this.#speed = damp(this.#speed, this.#moved / deltaTime, isHeld ? MEMORY : GLIDE, deltaTime);
    this.#moved = 0;
    if (isHeld) return;
    if (Math.abs(this.#speed) > SLOP) this.#menu.scrollBy(this.#speed * deltaTime);
    else this.#menu = null;
  }

  #menuAt(x: number, y: number): ScrollMenu | null {
    // Any other menu has no overflow.
    const menu = (this.#shown.at(x, y)?.menu ?? null) as ScrollMenu | null;
    return menu?.overflow && this.#shown.find(menu)?.isLive ? menu : null;
  }
}
