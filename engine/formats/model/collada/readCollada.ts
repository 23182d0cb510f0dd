// From a COLLADA 1.4 or 1.5 file to a model. The scene is a tree of nodes that hold instances: of a geometry, of a
// controller (a geometry with a skin or with morphs), or of another node with all that is in it.

import type { XmlNode } from '../../XmlNode.js';
import { type ModelBuilder, once } from '../ModelBuilder.js';
import type { GeometryData, MaterialData, ModelPartData } from '../ModelData.js';
import { identity } from '../transforms.js';
import { ColladaFile, descend } from './ColladaFile.js';
import { ColladaMeshes, PRIMITIVES } from './ColladaMeshes.js';
import { type ColladaMaterial, isDoubleSided, readMaterial } from './effects.js';
import { convertMatrix, fromRows, readPlacement } from './placement.js';

/** Adds the COLLADA file `bytes` to `model`. */
export function readCollada(model: ModelBuilder, bytes: Uint8Array): void {
  const file = new ColladaFile(model, bytes);
  const reader = new SceneReader(file);
  const chosen = descend(file.root, 'scene', 'instance_visual_scene');
  const scene = chosen
    ? file.follow(chosen, 'url', 'visual_scene')
    : descend(file.root, 'library_visual_scenes', 'visual_scene');
  for (const node of scene?.children('node') ?? []) reader.addNode(node, -1);
}

/** Walks a scene. What is instanced many times is read once. */
class SceneReader {
  readonly #file: ColladaFile;
  readonly #meshes: ColladaMeshes;
  readonly #geometries = new Map<string, GeometryData>();
  readonly #materials = new Map<XmlNode | undefined, ColladaMaterial>();
  readonly #twoSided = new Map<MaterialData, MaterialData>();
  /** The instanced nodes that the walk is inside. */
  readonly #chain = new Set<XmlNode>();

  constructor(file: ColladaFile) {
    this.#file = file;
    this.#meshes = new ColladaMeshes(file);
  }

  addNode(node: XmlNode, parent: number, depth = 1): void {
    const file = this.#file;
    const { model } = file;
    model.check('levels of nodes', depth);
    const parts = this.#instances(node, 'geometry').flatMap(([instance, geometry]) => this.#parts(instance, geometry));
    const name = node.raw('name') ?? node.raw('id') ?? node.raw('sid') ?? '';
    const index = model.addNode({ name, parent, ...readPlacement(file, node), parts });
    for (const [instance, controller] of this.#instances(node, 'controller'))
      this.#addController(instance, controller, index);
    for (const child of node.children('node')) this.addNode(child, index, depth + 1);
    for (const [instance, target] of this.#instances(node, 'node')) {
      if (this.#chain.has(target)) throw instance.error(`the node "${target.raw('id')}" is inside itself, in a cycle.`);
      this.#chain.add(target);
      this.addNode(target, index, depth + 1);
      this.#chain.delete(target);
    }
  }

  /** Each instance of a `kind` in a node, with what it is an instance of. */
  #instances(node: XmlNode, kind: string): [XmlNode, XmlNode][] {
    const { model } = this.#file;
    return node.children(`instance_${kind}`).flatMap((instance): [XmlNode, XmlNode][] => {
      const url = instance.string('url');
      if (!/^[^#]+(#|\.dae$)/i.test(url)) return [[instance, this.#file.follow(instance, 'url', kind)]];
      model.warn(`${model.path} is shown without ${url}, which is in another file. Export it all as one.`);
      return [];
    });
  }

  /** A skin is shown as it was bound to its bones, and a morph as its base. A skin may be over a morph. */
  #addController(instance: XmlNode, controller: XmlNode, parent: number): void {
    const file = this.#file;
    const skin = controller.child('skin');
    const morph = (skin ? file.find('controller', skin.raw('source')) : controller)?.child('morph');
    const parts = this.#parts(instance, file.follow(morph ?? skin ?? controller, 'source', 'geometry'));
    const shape = skin?.child('bind_shape_matrix');
    if (skin) file.model.addSkinned(parent, parts, shape && convertMatrix(file, fromRows(file.decimals(shape, 16))));
    else file.model.addNode({ name: '', parent, matrix: identity(), parts });
  }

  /** A primitive names its material only by a symbol, which each instance binds as it likes. */
  #parts(instance: XmlNode, geometry: XmlNode): ModelPartData[] {
    const file = this.#file;
    const bindings = descend(instance, 'bind_material', 'technique_common')?.children('instance_material') ?? [];
    const bySymbol = new Map(bindings.map((binding) => [binding.raw('symbol'), binding]));
    const primitives =
      geometry
        .child('mesh')
        ?.children()
        .filter(({ name }) => PRIMITIVES.test(name)) ?? [];
    return primitives.map((primitive, index) => {
      const symbol = primitive.raw('material');
      const binding = bySymbol.get(symbol) ?? (bindings.length === 1 ? bindings[0] : undefined);
      const element = file.find('material', binding?.raw('target') ?? symbol);
      const { material, uvName } = once(this.#materials, element, () => readMaterial(file, element));
      const uvSet = binding
        ?.children('bind_vertex_input')
        .find((input) => input.raw('semantic') === uvName)
        ?.raw('input_set');
      return {
        geometry: once(this.#geometries, `${index} ${uvSet} ${geometry.raw('id')}`, () =>
          this.#meshes.read(primitive, uvSet),
        ),
        material: isDoubleSided(geometry)
          ? once(this.#twoSided, material, () => ({ ...material, doubleSided: true }))
          : material,
      };
    });
  }
}
