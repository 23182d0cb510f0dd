// Moves a camera as one moves a map on a phone. Every gesture is the same rule: the point under a finger stays under it.

import { Camera2D, clamp, type GLGraphics, type Input, type Rectangle, Vector2, Wheel } from 'glgame';

const MIN_ZOOM = 1 / 256;
const MAX_ZOOM = 128;
/** For the arrow keys, in CSS pixels a second. */
const SPEED = 600;

/** A camera whose `zoom` is CSS pixels to a world unit, driven by drags, pinches, the wheel and keys. */
export class PanZoom {
  readonly camera: Camera2D;
  readonly #graphics: GLGraphics;
  /** Where each finger or button that is down was last seen. */
  readonly #fingers = new Map<number, Vector2>();
  readonly #middle = new Vector2();
  /** Where the mouse is, for the wheel. */
  readonly #hover = new Vector2();
  /** What to keep fitted as the window changes, until the user takes over. */
  #fitted: Rectangle | null = null;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.camera = new Camera2D(graphics, graphics.width, graphics.height, { scaling: 'stretch' });
  }

  /** Shows all of `bounds`. */
  fit(bounds: Rectangle): void {
    const { camera } = this;
    const { width, height } = this.#graphics;
    const zoom = 0.92 * Math.min(width / (bounds.width || 1), height / (bounds.height || 1));
    camera.zoom = clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    camera.position.set(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    camera.cut();
    this.#fitted = bounds;
  }

  /** Zooms about a point in CSS pixels, by default the centre. */
  zoomBy(factor: number, x = this.#graphics.width / 2, y = this.#graphics.height / 2): void {
    const { camera } = this;
    const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    const change = zoom / camera.zoom - 1;
    camera.zoom = zoom;
    this.#pan((this.#graphics.width / 2 - x) * change, (this.#graphics.height / 2 - y) * change);
  }

  /** Follows one step's input. */
  update(input: Input, deltaTime: number): void {
    this.camera.frustumWidth = this.#graphics.width;
    this.camera.frustumHeight = this.#graphics.height;
    if (this.#fitted) this.fit(this.#fitted);

    for (const { type, pointer, x, y } of input.getTouchEvents()) {
      if (type === 'down') this.#fingers.set(pointer, new Vector2(x, y));
      else if (type !== 'move') this.#fingers.delete(pointer);
      else if (this.#fingers.has(pointer)) this.#drag(this.#fingers.get(pointer) as Vector2, x, y);
      if (type === 'move') this.#hover.set(x, y);
    }
    for (const { y } of Wheel.of(input).getEvents()) {
      // Multiplying by this, and by the same for a turn back, comes to 1.
      const step = 1 + Math.min(Math.abs(y), 200) / 500;
      this.zoomBy(y < 0 ? step : 1 / step, this.#hover.x, this.#hover.y);
    }
    const across = +input.isKeyPressed('ArrowLeft') - +input.isKeyPressed('ArrowRight');
    const down = +input.isKeyPressed('ArrowUp') - +input.isKeyPressed('ArrowDown');
    const closer = +input.isKeyPressed('Equal') - +input.isKeyPressed('Minus');
    if (across || down) this.#pan(across * SPEED * deltaTime, down * SPEED * deltaTime);
    if (closer) this.zoomBy(1 + closer * 2 * deltaTime);
  }

  #drag(finger: Vector2, x: number, y: number): void {
    const { size } = this.#fingers;
    const before = this.#spread();
    // The middle of all the fingers moves by a share of what one of them does.
    this.#pan((x - finger.x) / size, (y - finger.y) / size);
    finger.set(x, y);
    const after = this.#spread();
    if (before > 0 && after > 0) this.zoomBy(after / before, this.#middle.x, this.#middle.y);
  }

  /** How far the fingers are from their middle, which it leaves in `#middle`. */
  #spread(): number {
    const middle = this.#middle.set(0, 0);
    for (const finger of this.#fingers.values()) middle.add(finger);
    middle.scale(1 / this.#fingers.size);
    let spread = 0;
    for (const finger of this.#fingers.values()) spread += finger.distance(middle);
    return spread;
  }

  /** Moves the picture right and down, in CSS pixels. */
  #pan(right: number, down: number): void {
    const { position, zoom } = this.camera;
    position.set(position.x - right / zoom, position.y + down / zoom);
    this.#fitted = null;
  }
}
