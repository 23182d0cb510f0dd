// Outlines what the game collides with, on a clear canvas over the game's own. Shapes are in world units, so they need
// the world's camera. Of the cameras that a frame used, that is taken to be the first that sees any of them.

import type { Camera2D } from '../2d/Camera2D.js';
import type { Camera3D } from '../3d/Camera3D.js';
import type { Shape } from '../collision/shapes.js';
import type { Camera, GLGraphics, Viewport } from '../gl/GLGraphics.js';
import { element } from './dom.js';
import type { Found } from './findShapes.js';
import { listen } from './intercept.js';
import { traceGrid, traceShape, traceSolid } from './outlines.js';

const COLORS = { shapes: '#3dff8b', bounds: '#ff6bf0', grids: '#ffa94d', solids: '#3dff8b' };

/** The outlines of a game's shapes. */
export class ShapeOverlay {
  readonly element = element('canvas', { className: 'cover', hidden: true });
  /** The cameras of the frame so far, in the order of their first use. */
  readonly #cameras = new Set<Camera>();
  #graphics?: GLGraphics;
  #stop?: () => void;

  /** Starts to note the cameras of `graphics`. With none, it stops. */
  watch(graphics?: GLGraphics): void {
    this.element.hidden = !graphics;
    if (graphics === this.#graphics) return;
    this.#stop?.();
    this.#graphics = graphics;
    this.#cameras.clear();
    // The comment keeps the name in step with the build, which shortens it.
    this.#stop =
      graphics && listen(graphics, /* @__KEY__ */ 'setCamera', (camera: Camera) => this.#cameras.add(camera));
  }

  /** Draws over the frame that has just been drawn. */
  draw(found: Found): void {
    if (!this.#graphics) return;
    const { pixelWidth: width, pixelHeight: height, pixelRatio } = this.#graphics;
    // Setting the size also clears it.
    const context = Object.assign(this.element, { width, height }).getContext('2d') as CanvasRenderingContext2D;
    const cameras = [...this.#cameras];
    this.#cameras.clear();
    const flat = cameras.filter((camera): camera is Camera2D => 'drawn' in camera);
    const all = [...found.shapes, ...found.bounds];
    const camera = flat.find((each) => all.some((shape) => sees(each, shape))) ?? flat[0];

    const stroke = (kind: keyof Found, toClip: DOMMatrix, viewport: Viewport, trace: (path: Path2D) => void): void => {
      const { x, y, width: across, height: up } = viewport;
      const [world, path] = [new Path2D(), new Path2D()];
      trace(world);
      // Moving the path and not the context keeps the lines one width at any zoom.
      path.addPath(
        world,
        new DOMMatrix([across / 2, 0, 0, -up / 2, x + across / 2, height - y - up / 2]).multiply(toClip),
      );
      // A dark edge shows on a bright game.
      for (const [color, lineWidth] of [
        ['#0008', 3],
        [COLORS[kind], 1.5],
      ] as const) {
        Object.assign(context, { strokeStyle: color, lineWidth: lineWidth * pixelRatio, lineJoin: 'bevel' });
        context.stroke(path);
      }
    };
    if (camera) {
      const toClip = new DOMMatrix([...camera.matrix]);
      stroke('grids', toClip, camera.viewport, (path) => {
        for (const grid of found.grids) traceGrid(path, grid, camera);
      });
      for (const kind of ['bounds', 'shapes'] as const) {
        stroke(kind, toClip, camera.viewport, (path) => {
          for (const shape of found[kind]) traceShape(path, shape, camera);
        });
      }
    }
    const deep = cameras.find((each): each is Camera3D => 'target' in each);
    if (!deep) return;
    stroke('solids', new DOMMatrix(), deep.viewport, (path) => {
      for (const solid of found.solids) traceSolid(path, solid, deep);
    });
  }
}

/** Whether a shape's centre, or its first vertex, is in view. */
function sees({ matrix, origin }: Camera2D, shape: Shape): boolean {
  const { x, y } = 'vertices' in shape ? shape.vertices[0] : shape;
  const clip = (axis: number): number =>
    matrix[axis] * (x - origin.x) + matrix[2 + axis] * (y - origin.y) + matrix[4 + axis];
  return Math.abs(clip(0)) < 1 && Math.abs(clip(1)) < 1;
}
