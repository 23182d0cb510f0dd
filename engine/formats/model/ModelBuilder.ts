// Collects a model while it is parsed, and keeps it within limits. A few bytes can ask for a great deal: ten nodes that
// each show the next ten times are ten thousand million nodes. So everything is counted before it is made.

import { brokenFile } from '../references.js';
import type { ModelAnimationData, ModelData, ModelNodeData, ModelPartData } from './ModelData.js';
import { identity, invert, multiply } from './transforms.js';

const LIMITS = {
  triangles: 10_000_000,
  nodes: 100_000,
  parts: 100_000,
  'numbers in its arrays': 200_000_000,
  'animation tracks': 1_000_000,
  'levels of nodes': 500,
  'corners in one polygon': 10_000,
};

/** A model in the making. */
export class ModelBuilder {
  /** The file's path. */
  readonly path: string;
  readonly nodes: ModelNodeData[] = [];
  readonly animations: ModelAnimationData[] = [];
  /** For each node, the matrix from its space to the model's. */
  readonly placed: (readonly number[])[] = [];
  readonly #warnings = new Set<string>();
  readonly #spent = new Map<string, number>();
  #triangleCount = 0;

  constructor(path: string) {
    this.path = path;
  }

  /** Throws if `count` is past the limit for `what`. */
  check(what: keyof typeof LIMITS, count: number): void {
    if (count <= LIMITS[what]) return;
    throw brokenFile(this.path, '', `it is past the limit of ${LIMITS[what].toLocaleString('en')} ${what}.`);
  }

  /** Adds `count` to a running total, and throws if that is past the limit for `what`. */
  spend(what: keyof typeof LIMITS, count: number): void {
    const total = (this.#spent.get(what) ?? 0) + count;
    this.check(what, total);
    this.#spent.set(what, total);
  }

  /** Notes a fault that the model can be shown in spite of. The same words are noted once. */
  warn(message: string): void {
    this.#warnings.add(message);
  }

  /** Adds a node after its parent, and returns its index. */
  addNode(node: ModelNodeData): number {
    const parts = node.parts.filter(({ geometry }) => geometry.indices.length > 0);
    this.spend('nodes', 1);
    this.spend('parts', parts.length);
    for (const { geometry } of parts) this.#triangleCount += geometry.indices.length / 3;
    this.check('triangles', this.#triangleCount);
    this.placed.push(node.parent < 0 ? node.matrix : multiply(this.placed[node.parent], node.matrix));
    return this.nodes.push({ ...node, parts }) - 1;
  }

  /**
   * Adds skinned parts, which `matrix` puts straight into the model's space: a skin goes where its bones are, wherever
   * its node is. They still hang from that node, by one that undoes its placing, so that it can turn and hide them.
   */
  addSkinned(parent: number, parts: readonly ModelPartData[], matrix = identity()): void {
    const undo = invert(this.placed[parent]);
    this.addNode({ name: '', parent: undo ? parent : -1, matrix: multiply(undo ?? identity(), matrix), parts });
  }

  /** The finished description. */
  finish(): ModelData {
    const { nodes, animations } = this;
    if (this.#triangleCount === 0) this.warn(`${this.path} has no triangles, so there is nothing to draw.`);
    return { nodes, animations, triangleCount: this.#triangleCount, warnings: [...this.#warnings] };
  }
}

/** What `map` holds for `key`, which `make` makes on the first request. */
export function once<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}
