// From a glTF 2.0 or GLB file to a model. glTF already has y up and metres, so its default scene is taken as it is.

import type { JsonNode } from '../../JsonNode.js';
import type { Read } from '../../references.js';
import { type ModelBuilder, once } from '../ModelBuilder.js';
import type { ModelPartData } from '../ModelData.js';
import { compose, identity } from '../transforms.js';
import { Accessors } from './Accessors.js';
import { readAnimations } from './animations.js';
import { extension, GltfFile, vector } from './GltfFile.js';
import { GltfMaterials } from './gltfMaterials.js';
import { readPrimitive, type Shaping } from './primitives.js';
import { skinner } from './skins.js';

/** Adds the glTF or GLB file `bytes` to `model`. */
export async function readGltf(model: ModelBuilder, bytes: Uint8Array, read: Read): Promise<void> {
  const file = new GltfFile(model, bytes);
  model.check('nodes', file.root.list('nodes').length);
  await file.readBuffers(read);
  new SceneReader(file).read();
}

/** Walks a scene. A mesh that many nodes show is read once. */
class SceneReader {
  readonly #file: GltfFile;
  readonly #accessors: Accessors;
  readonly #materials: GltfMaterials;
  readonly #meshes = new Map<string, ModelPartData[]>();
  /** Each node's index in the model. */
  readonly #indices = new Map<JsonNode, number>();
  /** The nodes that the walk is inside. */
  readonly #chain = new Set<JsonNode>();

  constructor(file: GltfFile) {
    this.#file = file;
    this.#accessors = new Accessors(file);
    this.#materials = new GltfMaterials(file);
  }

  read(): void {
    const file = this.#file;
    const scene = file.optional(file.root, 'scene', 'scenes') ?? file.all('scenes')[0];
    if (scene) for (const node of this.#nodesIn(scene, 'nodes')) this.#addNode(node, -1);
    else {
      // With no scene, all nodes are shown. Any that are left after those with no parent are in a cycle.
      const children = new Set(file.all('nodes').flatMap((node) => this.#nodesIn(node, 'children')));
      const roots = file.all('nodes').filter((node) => !children.has(node));
      for (const node of [...roots, ...children]) if (!this.#indices.has(node)) this.#addNode(node, -1);
    }
    // Skins come last, when all their bones have been placed.
    for (const [node, index] of this.#indices) {
      const skin = file.optional(node, 'skin', 'skins');
      if (skin) file.model.addSkinned(index, this.#parts(node, skinner(file, this.#accessors, skin, this.#indices)));
    }
    for (const animation of readAnimations(file, this.#accessors, this.#indices)) file.model.animations.push(animation);
  }

  #nodesIn(from: JsonNode, name: string): JsonNode[] {
    return from.list(name).map((index) => this.#file.follow(from, name, 'nodes', index));
  }

  #addNode(node: JsonNode, parent: number): void {
    const { model } = this.#file;
    if (this.#chain.has(node)) throw node.error('this node is inside itself, in a cycle.');
    model.check('levels of nodes', this.#chain.add(node).size);
    const translation = vector(node, 'translation', [0, 0, 0]);
    const rotation = vector(node, 'rotation', [0, 0, 0, 1]);
    const scale = vector(node, 'scale', [1, 1, 1]);
    const placing = node.has('matrix')
      ? { matrix: vector(node, 'matrix', identity()) }
      : { matrix: compose(translation, rotation, scale), pose: [...translation, ...rotation, ...scale] };
    const parts = node.has('skin') ? [] : this.#parts(node);
    const copies = extension(node, 'EXT_mesh_gpu_instancing')?.child('attributes');
    const index = model.addNode({ name: node.string('name', ''), parent, ...placing, parts: copies ? [] : parts });
    this.#indices.set(node, index);
    if (copies) this.#addCopies(copies, parts, index);
    for (const child of this.#nodesIn(node, 'children')) this.#addNode(child, index);
    this.#chain.delete(node);
  }

  /** A node may show its mesh many times, placed by accessors. */
  #addCopies(attributes: JsonNode, parts: readonly ModelPartData[], parent: number): void {
    const count = this.#file.follow(attributes, attributes.names[0], 'accessors').number('count');
    const read = (name: string, size: 3 | 4, copy: number): number[] | undefined =>
      attributes.has(name)
        ? [...this.#accessors.floats(attributes, name, `VEC${size}`, count).subarray(size * copy, size * (copy + 1))]
        : undefined;
    for (let copy = 0; copy < count; copy++) {
      const matrix = compose(
        read('TRANSLATION', 3, copy) ?? [0, 0, 0],
        read('ROTATION', 4, copy),
        read('SCALE', 3, copy),
      );
      this.#file.model.addNode({ name: '', parent, matrix, parts });
    }
  }

  #parts(node: JsonNode, skin?: Shaping['skin']): ModelPartData[] {
    const mesh = this.#file.optional(node, 'mesh', 'meshes');
    if (!mesh) return [];
    const weights = (node.has('weights') ? node : mesh).list('weights');
    return once(this.#meshes, JSON.stringify([mesh.place, node.raw('skin'), weights]), () =>
      mesh.children('primitives').flatMap((primitive) => {
        const look = this.#materials.of(primitive);
        const geometry = readPrimitive(this.#file, this.#accessors, primitive, look, { weights, skin });
        return geometry ? [{ geometry, material: look.material }] : [];
      }),
    );
  }
}
