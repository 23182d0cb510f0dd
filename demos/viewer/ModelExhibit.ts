// A model on a grid, lit from over the viewer's shoulder. Whatever its size, it is scaled to suit the Orbit.

import { createLines, type GLGraphics, Matrix4, type Mesh, MeshBatcher, type Model, type ModelNode } from 'glgame';
import { BACKDROP, count, type Easel, type Exhibit, type Layer } from './Exhibit.js';
import { Orbit } from './Orbit.js';

/** A page of many more boxes to tick is of no use, and slow. */
const MAX_LISTED = 1000;
const GRID = { color: 0x76829b };
const BOX = { color: 0xffe680 };
const UNMOVED = new Matrix4();

/** A model on show. */
export class ModelExhibit implements Exhibit {
  readonly summary: string;
  readonly warnings: readonly string[];
  readonly layers: Layer[];
  readonly animations: readonly string[];
  animation: string | null;
  readonly orbit: Orbit;
  readonly #model: Model;
  readonly #batcher: MeshBatcher;
  readonly #matrix: Matrix4;
  readonly #grid: Mesh;
  readonly #box: Mesh;
  readonly #guides = { grid: { name: 'Grid', visible: true }, box: { name: 'Bounds', visible: false } };
  readonly #light = { type: 'directional' as const, direction: [0, 0, 0], diffuse: 0xb4b0a8, specular: 0x909090 };
  readonly #lighting = { ambient: 0x686c78, lights: [this.#light] };

  constructor(graphics: GLGraphics, model: Model) {
    const { min, max } = model.bounds;
    const size = max.map((most, axis) => most - min[axis]);
    const middle = max.map((most, axis) => (most + min[axis]) / 2);
    const radius = Math.hypot(...size) / 2 || 1;
    // The largest power of ten that gives a few squares under the model.
    const square = 10 ** Math.floor(Math.log10(radius / 1.5));
    const spell = (numbers: readonly number[], between: string): string =>
      numbers.map((number) => Number((Math.abs(number) < 1e-6 * radius ? 0 : number).toPrecision(3))).join(between);
    const facts = [count(model.triangleCount, 'triangle'), count(model.nodes.length, 'node')];
    this.summary = [
      `Model: ${facts.join(', ')}`,
      `Size: ${spell(size, ' × ')} m`,
      `Min: ${spell(min, ', ')}`,
      `Max: ${spell(max, ', ')}`,
    ].join('\n');
    this.#guides.grid.name = `Grid of ${spell([square], '')} m`;
    this.warnings = model.warnings;
    this.layers = [this.#guides.grid, this.#guides.box, ...listNodes(model.nodes.slice(0, MAX_LISTED))];
    this.animations = [...model.animations.keys()];
    this.animation = this.animations[0] ?? null;
    this.orbit = new Orbit(graphics);
    this.#model = model;
    this.#batcher = new MeshBatcher(graphics);
    this.#matrix = new Matrix4().scale(1 / radius).translate(-middle[0], -middle[1], -middle[2]);

    const squares = Math.ceil(radius / square);
    const [reach, floor] = [(squares * square) / radius, -size[1] / 2 / radius - 0.002];
    const across = Array.from({ length: 2 * squares + 1 }, (_, line) => (line / squares - 1) * reach);
    const lines = across.flatMap((at) => [at, floor, -reach, at, floor, reach, -reach, floor, at, reach, floor, at]);
    this.#grid = createLines(graphics, lines);
    // A corner's number has a bit for each axis, and an edge joins two corners that differ in one bit.
    const corner = (bits: number): number[] =>
      size.map((length, axis) => ((((bits >> axis) & 1) - 0.5) * length) / radius);
    const edges = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((from) =>
      [1, 2, 4].flatMap((bit) => (from & bit ? [] : [...corner(from), ...corner(from | bit)])),
    );
    this.#box = createLines(graphics, edges);
  }

  draw({ graphics }: Easel, time: number): void {
    const { camera } = this.orbit;
    const { position, target } = camera;
    const { direction } = this.#light;
    // Mostly the way the camera looks, but from above and from its left, so that no two sides are lit alike.
    const [x, y, z] = [target[0] - position[0], target[1] - position[1], target[2] - position[2]];
    direction[0] = x - 0.4 * z;
    direction[1] = y - 0.5 * Math.hypot(x, z);
    direction[2] = z + 0.4 * x;
    this.#model.animate(this.animation, time);
    graphics.clear(BACKDROP);
    camera.setViewportAndMatrices();
    this.#batcher.beginBatch(this.#lighting);
    this.#batcher.drawModel(this.#model, this.#matrix);
    if (this.#guides.grid.visible) this.#batcher.drawMesh(this.#grid, GRID, UNMOVED);
    if (this.#guides.box.visible) this.#batcher.drawMesh(this.#box, BOX, UNMOVED);
    this.#batcher.endBatch();
  }

  dispose(): void {
    for (const part of [this.#model, this.#grid, this.#box]) part.dispose();
  }
}

/** Nodes as layers that hide and show them. */
function listNodes(nodes: readonly ModelNode[]): Layer[] {
  const layers = new Map<ModelNode | null, Layer>();
  for (const node of nodes) {
    layers.set(node, {
      name: node.name,
      group: layers.get(node.parent),
      get visible() {
        return node.visible;
      },
      set visible(visible) {
        node.visible = visible;
      },
    });
  }
  return [...layers.values()];
}
