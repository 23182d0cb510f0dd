// A model that can be drawn: meshes and textures, which are heavy and shared, and a pose, which is light.
//
//     model ──┬─► meshes, textures ◄─┬── model.copy()
//             └─► nodes, materials   └─► nodes, materials
//
// The matrices of the nodes are worked out only after something has changed, so a house costs no more than its meshes.

import { Box3 } from '../../collision/solids.js';
import { measureModel } from '../../formats/model/bounds.js';
import { once } from '../../formats/model/ModelBuilder.js';
import type { GeometryData, MaterialData, ModelAnimationData, ModelData } from '../../formats/model/ModelData.js';
import { suggestNames } from '../../formats/references.js';
import type { GLGraphics } from '../../gl/GLGraphics.js';
import type { Texture } from '../../gl/Texture.js';
import type { Material } from '../Material.js';
import { Mesh } from '../Mesh.js';
import type { MeshPart, MeshParts } from '../MeshBatcher.js';
import { ModelNode } from './ModelNode.js';
import { TrackPlayer } from './tracks.js';

/** A material of a model, with the name that it has in the file. */
export interface ModelMaterial extends Material {
  readonly name: string;
}

/** Nodes with meshes in them. `MeshBatcher.drawModel` draws it as it is posed at that moment. */
export class Model implements MeshParts {
  /** With every instance counted, and hidden nodes too. */
  readonly triangleCount: number;
  /** A parent always comes before its children. */
  readonly nodes: readonly ModelNode[];
  /** Change one to repaint this model. Its copies keep their own. */
  readonly materials: readonly ModelMaterial[];
  /** By name. One that has none goes by its number in the file: '0', '1'… */
  readonly animations: ReadonlyMap<string, ModelAnimationData>;
  /** What was wrong with its files, though not so wrong that it cannot be shown. */
  readonly warnings: readonly string[];
  /** @internal */
  poseChanged = true;

  readonly #graphics: GLGraphics;
  readonly #data: ModelData;
  readonly #textures: ReadonlyMap<MaterialData, Texture>;
  readonly #meshes: Map<GeometryData, Mesh>;
  /** The model that owns the meshes and textures: this one, unless it is a copy. */
  readonly #original: Model;
  readonly #allParts: (MeshPart & { readonly node: ModelNode })[] = [];
  readonly #drawnParts: MeshPart[] = [];
  readonly #player = new TrackPlayer();
  #bounds: Box3 | undefined;

  /** `loadModel` is the usual way to get one. It takes over `textures`, which has those of the materials that have any. */
  constructor(
    graphics: GLGraphics,
    data: ModelData,
    textures: ReadonlyMap<MaterialData, Texture> = new Map(),
    original?: Model,
  ) {
    this.#graphics = graphics;
    this.#data = data;
    this.#textures = textures;
    this.#meshes = original ? original.#meshes : new Map();
    this.#original = original ?? this;
    const nodes: ModelNode[] = [];
    const materials = new Map<MaterialData, ModelMaterial>();
    for (const nodeData of data.nodes) {
      const node = new ModelNode(this, nodeData, nodes[nodeData.parent] ?? null);
      nodes.push(node);
      for (const part of nodeData.parts) {
        const mesh = once(this.#meshes, part.geometry, () => new Mesh(graphics, part.geometry));
        const material = once(materials, part.material, () => toMaterial(part.material, textures.get(part.material)));
        this.#allParts.push({ mesh, material, matrix: node.toModel, node });
      }
    }
    this.nodes = nodes;
    this.materials = [...materials.values()];
    this.triangleCount = data.triangleCount;
    this.animations = new Map(data.animations.map((animation) => [animation.name, animation]));
    this.warnings = data.warnings;
  }

  /** The box round its triangles at rest, in metres, with y up. */
  get bounds(): Box3 {
    this.#original.#bounds ??= Object.assign(new Box3(), measureModel(this.#data));
    return this.#original.#bounds;
  }

  /** The meshes of the nodes that are visible, each with its material and its matrix. */
  get parts(): readonly MeshPart[] {
    this.updatePose();
    return this.#drawnParts;
  }

  /** The first node called `name`. Throws if there is none. */
  getNode(name: string): ModelNode {
    const { nodes } = this;
    for (let at = 0; at < nodes.length; at++) if (nodes[at].name === name) return nodes[at];
    throw notFound('getNode', name, nodes);
  }

  /** The first material called `name`. Throws if there is none. */
  getMaterial(name: string): ModelMaterial {
    const { materials } = this;
    for (let at = 0; at < materials.length; at++) if (materials[at].name === name) return materials[at];
    throw notFound('getMaterial', name, materials);
  }

  /**
   * Poses the nodes as they are `seconds` into an animation, and the others at rest; null puts them all at rest. Past
   * its end it starts again, or without `loop`, holds its last pose. What the game has set on a node stays on top.
   */
  animate(name: string | null, seconds = 0, loop = true): void {
    for (let at = 0; at < this.nodes.length; at++) this.nodes[at].restPose();
    this.poseChanged = true;
    if (name !== null) this.blend(name, seconds, 1, loop);
  }

  /** After `animate`: moves the nodes of a second animation the share `weight`, from 0 to 1, of the way to its pose. */
  blend(name: string, seconds: number, weight: number, loop = true): void {
    const animation = this.animations.get(name);
    if (!animation) throw notFound('animate', name, this.#data.animations);
    const { duration, tracks } = animation;
    const player = this.#player;
    player.time = loop && duration > 0 ? seconds - duration * Math.floor(seconds / duration) : seconds;
    player.weight = weight;
    for (let at = 0; at < tracks.length; at++) {
      player.play(tracks[at], this.nodes[tracks[at].node].animatedPose as Float64Array);
    }
    this.poseChanged = true;
  }

  /** Another of this model as it was loaded, to pose and paint apart from it. It lasts as long as the loaded one does. */
  copy(): Model {
    return new Model(this.#graphics, this.#data, this.#textures, this.#original);
  }

  /** Frees its meshes and textures, once all who loaded it have disposed it. A copy has nothing of its own to free. */
  dispose(): void {
    if (this.#original !== this) return;
    for (const mesh of this.#meshes.values()) mesh.dispose();
    for (const texture of this.#textures.values()) texture.dispose();
  }

  /** @internal */
  updatePose(): void {
    if (!this.poseChanged) return;
    this.poseChanged = false;
    for (let at = 0; at < this.nodes.length; at++) this.nodes[at].placeNode();
    let count = 0;
    for (let at = 0; at < this.#allParts.length; at++) {
      if (this.#allParts[at].node.isDrawn) this.#drawnParts[count++] = this.#allParts[at];
    }
    this.#drawnParts.length = count;
  }
}

function toMaterial({ alphaMode, alphaCutoff, opacity, ...same }: MaterialData, texture?: Texture): ModelMaterial {
  // A mask is all or nothing, so its opacity is not blended, but raises the alpha that is needed to show at all.
  const masked = alphaMode === 'mask';
  return {
    ...same,
    texture: texture ?? null,
    opacity: masked ? 1 : opacity,
    blend: alphaMode === 'blend' ? 'normal' : undefined,
    alphaCutoff: masked ? alphaCutoff / Math.max(opacity, 1e-6) : 0,
  };
}

function notFound(call: string, name: string, all: readonly { name: string }[]): Error {
  const names = all.map((found) => found.name);
  return new Error(`${call}: the model has no "${name}". It has ${suggestNames(name, names)}.`);
}
