// COLLADA's meshes. Each primitive has inputs, and a list <p> in which every corner is a few indices, one per offset:
//
//     <input semantic="VERTEX" offset="0"/>      <p>0 0   1 0   2 0 …</p>
//     <input semantic="NORMAL" offset="1"/>         └─┴ the first corner: vertex 0 with normal 0
//
// The five kinds of primitive differ only in how they say where one face ends and the next begins.

import type { XmlNode } from '../../XmlNode.js';
import { joinHoles } from '../holes.js';
import { once } from '../ModelBuilder.js';
import type { GeometryData } from '../ModelData.js';
import { NumberList } from '../NumberScanner.js';
import { withNormals } from '../normals.js';
import { type Channel, countUp, unroll } from '../Polygons.js';
import { toGeometry } from '../toGeometry.js';
import { FLIP_V, transformPoints, transformUvs } from '../transforms.js';
import { type ColladaFile, descend } from './ColladaFile.js';

/** The tags of the primitives that have an area. Lines are left out. */
export const PRIMITIVES = /^(triangles|polylist|polygons|tristrips|trifans)$/;
/** Numbers in a value. */
const SIZES = { POSITION: 3, NORMAL: 3, TEXCOORD: 2, COLOR: 4 };
type Semantic = keyof typeof SIZES;

/** The corners of a primitive as they are written, and its faces. */
interface Corners {
  /** `stride` indices for each corner. */
  readonly indices: Int32Array;
  /** Where each <p> or <h> starts, in corners, and then where the last one ends. */
  readonly rings: number[];
  /** For each face, the count of its rings: 1, and its holes. */
  readonly ringCounts: number[];
}

/** Reads the meshes of one file. */
export class ColladaMeshes {
  readonly #file: ColladaFile;
  readonly #sources = new Map<string, Float32Array>();

  constructor(file: ColladaFile) {
    this.#file = file;
  }

  /** The triangles of one primitive, with the texture coordinates of the set `uvSet` if it has those. */
  read(primitive: XmlNode, uvSet: string | undefined): GeometryData {
    const file = this.#file;
    // What <vertices> holds all goes by the index of the one VERTEX input.
    const inputs = primitive.children('input').flatMap((input) => {
      const offset = input.integer('offset', 0, 255, 0);
      const shared =
        semanticOf(input) === 'VERTEX' ? file.follow(input, 'source', 'vertices').children('input') : [input];
      return shared.map((element) => ({ element, offset }));
    });
    const stride = inputs.reduce((most, { offset }) => Math.max(most, offset + 1), 1);
    const corners = this.#readCorners(primitive, stride);
    const channel = (semantic: Semantic): Channel | undefined => {
      const all = inputs.filter(({ element }) => semanticOf(element) === semantic);
      const input = (semantic === 'TEXCOORD' && all.find(({ element }) => element.raw('set') === uvSet)) || all[0];
      const values = input && this.#source(file.follow(input.element, 'source', 'source'), semantic);
      // Exporters leave empty sources for what a mesh does not have.
      if (!values?.length && semantic !== 'POSITION') return undefined;
      if (!values && corners.indices.length > 0) throw primitive.error('it has no input of positions.');
      if (!values) return { values: new Float32Array(), picks: new Int32Array() };
      return { values, picks: picksOf(primitive, corners.indices, input.offset, stride, semantic, values) };
    };
    const written = [channel('POSITION'), channel('NORMAL'), channel('TEXCOORD'), channel('COLOR')];
    const { starts, order } = this.#faces(primitive, corners, written[0] as Channel);
    const [positions, normals, uvs, colors] = written.map(
      (found) => found && (order ? { ...found, picks: order.map((corner) => found.picks[corner]) } : found),
    );
    return toGeometry(file.model, withNormals({ starts, positions: positions as Channel, normals, uvs, colors }));
  }

  #readCorners(primitive: XmlNode, stride: number): Corners {
    const list = new NumberList(new Int32Array());
    const rings = [0];
    const ringCounts: number[] = [];
    for (const child of primitive.children()) {
      const own = child.name === 'p' ? [child] : child.name === 'ph' ? child.children() : [];
      for (const ring of own) {
        this.#file.integers(ring, list);
        if (list.length % stride) throw ring.error(`it ends in the middle of a corner, which is ${stride} indices.`);
        rings.push(list.length / stride);
      }
      if (own.length > 0) ringCounts.push(own.length);
    }
    return { indices: list.view(), rings, ringCounts };
  }

  /** Where each face starts; and, unless the faces' corners are simply those written, which they are. */
  #faces(
    primitive: XmlNode,
    { rings, ringCounts }: Corners,
    positions: Channel,
  ): { starts: Int32Array; order?: Int32Array } {
    const { model } = this.#file;
    const count = positions.picks.length;
    if (primitive.name === 'triangles') {
      const declared = primitive.integer('count', 0, 2 ** 53, 0);
      model.check('triangles', declared);
      if (count % 3 || count < 3 * declared)
        throw primitive.error(`it has ${count} corners for ${declared} triangles.`);
      return { starts: countUp(count / 3 + 1, 3) };
    }
    const bounds = primitive.name === 'polylist' ? this.#polylistBounds(primitive, count) : rings;
    const starts = new NumberList(new Int32Array());
    const order = new NumberList(new Int32Array());
    starts.push(0);
    for (let face = 0, ring = 0; ring < bounds.length - 1; face++) {
      const start = bounds[ring];
      const size = bounds[ring + 1] - start;
      const taken = primitive.name === 'polygons' ? ringCounts[face] : 1;
      ring += taken;
      if (size < 3) continue;
      if (primitive.name.startsWith('tri')) {
        for (const corner of unroll(primitive.name === 'trifans' ? 'fan' : 'strip', size)) {
          order.push(start + corner);
          if (order.length % 3 === 0) starts.push(order.length);
        }
        continue;
      }
      if (taken === 1) for (let corner = 0; corner < size; corner++) order.push(start + corner);
      else {
        model.check('corners in one polygon', bounds[ring] - start);
        for (const corner of joinHoles(positions, rings.slice(ring - taken, ring + 1))) order.push(corner);
      }
      starts.push(order.length);
    }
    const asWritten = primitive.name === 'polylist' && order.length === count;
    return { starts: starts.view(), order: asWritten ? undefined : order.view() };
  }

  /** A polylist has all its corners in one <p>, and the size of each face in <vcount>. */
  #polylistBounds(primitive: XmlNode, count: number): Int32Array {
    const list = new NumberList(new Int32Array());
    list.push(0);
    for (const sizes of primitive.children('vcount')) this.#file.integers(sizes, list);
    const bounds = list.view();
    let total = 0;
    for (let face = 0; face < bounds.length; face++)
      bounds[face] = total += bounds[face] < 0 ? Number.NaN : bounds[face];
    if (total !== count) throw primitive.error(`its <vcount> does not add up to the ${count} corners in its <p>.`);
    return bounds;
  }

  /** The values of a source, in our axes and units. */
  #source(source: XmlNode, semantic: Semantic): Float32Array {
    const file = this.#file;
    return once(this.#sources, `${semantic} ${source.raw('id')}`, () => {
      const accessor = descend(source, 'technique_common', 'accessor');
      if (!accessor) throw source.error('it has no <accessor>.');
      const array =
        source.child('float_array') ?? source.child('int_array') ?? file.follow(accessor, 'source', 'float_array');
      const numbers = file.decimals(array);
      const size = SIZES[semantic];
      const count = accessor.integer('count', 0, 2 ** 53);
      const offset = accessor.integer('offset', 0, 2 ** 53, 0);
      const stride = accessor.integer('stride', 1, 2 ** 53, 1);
      // A <param> with no name is one to skip.
      const named = accessor.children('param').flatMap((param, slot) => (param.has('name') ? [slot] : []));
      const slots = (named.length > 0 ? named : [0, 1, 2, 3]).filter((slot) => slot < stride).slice(0, size);
      file.model.spend('numbers in its arrays', Math.max(size * count, numbers.length));
      if (count > 0 && offset + (count - 1) * stride + (slots.at(-1) ?? 0) >= numbers.length) {
        throw accessor.error(`its ${count} values run past the end of an array of ${numbers.length} numbers.`);
      }
      let values = numbers.subarray(offset, offset + size * count);
      if (stride > size || slots.length < size) {
        values = new Float32Array(size * count).fill(semantic === 'COLOR' ? 1 : 0);
        slots.forEach((slot, part) => {
          for (let at = 0; at < count; at++) values[at * size + part] = numbers[offset + at * stride + slot];
        });
      }
      if (size === 3) transformPoints(values, semantic === 'NORMAL' ? file.upright : file.toMetres);
      return size === 2 ? transformUvs(values, FLIP_V) : values;
    });
  }
}

function semanticOf(input: XmlNode): string {
  return input.string('semantic').trim().toUpperCase();
}

/** Every corner's index at `offset`, checked against the values that it picks from. */
function picksOf(
  primitive: XmlNode,
  indices: Int32Array,
  offset: number,
  stride: number,
  semantic: Semantic,
  values: Float32Array,
): Int32Array {
  const picks = new Int32Array(indices.length / stride);
  const count = values.length / SIZES[semantic];
  // Exporters write −1 for a corner that has no normal or texture coordinate.
  const least = semantic === 'POSITION' ? 0 : -1;
  for (let corner = 0; corner < picks.length; corner++) {
    const pick = indices[corner * stride + offset];
    if (pick < least || pick >= count) {
      throw primitive.error(`the index ${pick} is out of range: there are ${count} ${semantic} values.`);
    }
    picks[corner] = pick;
  }
  return picks;
}
