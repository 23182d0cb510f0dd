// An accessor says how to read an array out of a buffer view. The elements may lie side by side, or between others:
//
//     byteOffset ─►│ x y z │ · · · │ x y z │ · · · │ x y z │
//                  │◄─ byteStride ─►│
//
// Those that lie side by side are used where they are, with no copy, which is why GLB loads so fast. A sparse accessor
// then replaces a few elements, and one that is normalised has whole numbers that stand for 0..1 or −1..1.

import type { JsonNode } from '../../JsonNode.js';
import { once } from '../ModelBuilder.js';
import type { GltfFile } from './GltfFile.js';

type Numbers = Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array | Float32Array;

interface NumbersType {
  new (length: number): Numbers;
  new (buffer: ArrayBufferLike, offset: number, length: number): Numbers;
  readonly BYTES_PER_ELEMENT: number;
}

/** By WebGL's number for each type: its array, and the value that stands for 1 when it is normalised. */
const TYPES: Readonly<Record<number, [NumbersType, number]>> = {
  5120: [Int8Array, 127],
  5121: [Uint8Array, 255],
  5122: [Int16Array, 32767],
  5123: [Uint16Array, 65535],
  5125: [Uint32Array, 4294967295],
  5126: [Float32Array, 1],
};
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
type Shape = keyof typeof SIZES;

/** Reads the accessors of one file, each once. What it returns is shared, so must not be changed. */
export class Accessors {
  readonly #file: GltfFile;
  readonly #read = new Map<JsonNode, Numbers>();

  constructor(file: GltfFile) {
    this.#file = file;
  }

  /** The numbers of the accessor that `from` calls `name`. It must have the `shape`, and `count` elements if given. */
  floats(from: JsonNode, name: string, shape: Shape, count?: number): Float32Array {
    const accessor = this.#file.follow(from, name, 'accessors');
    const numbers = this.#numbers(accessor, shape);
    if (count !== undefined && numbers.length !== count * SIZES[shape]) {
      throw from.error(`"${name}" has ${numbers.length / SIZES[shape]} elements, but should have ${count}.`);
    }
    if (numbers instanceof Float32Array) return numbers;
    const floats = new Float32Array(numbers);
    // Colours in whole numbers can only be normalised ones, even where an exporter forgot to say so.
    if (accessor.boolean('normalized', name.startsWith('COLOR'))) {
      const [, one] = typeOf(accessor);
      for (let at = 0; at < floats.length; at++) floats[at] = Math.max(floats[at] / one, -1);
    }
    this.#read.set(accessor, floats);
    return floats;
  }

  /** The indices of a primitive, each below `count`. */
  indices(primitive: JsonNode, count: number): Uint16Array | Uint32Array {
    const accessor = this.#file.follow(primitive, 'indices', 'accessors');
    const numbers = checkIndices(accessor, this.#numbers(accessor, 'SCALAR'), count);
    return numbers instanceof Uint8Array ? new Uint16Array(numbers) : numbers;
  }

  #numbers(accessor: JsonNode, shape: Shape): Numbers {
    const size = SIZES[accessor.oneOf('type', [shape])];
    return once(this.#read, accessor, () => {
      const [Type] = typeOf(accessor);
      const count = accessor.integer('count', 0, 2 ** 53);
      this.#file.model.spend('numbers in its arrays', count * size);
      const dense = accessor.has('bufferView') ? this.#slice(accessor, Type, count, size) : new Type(count * size);
      const sparse = accessor.child('sparse');
      if (!sparse) return dense;

      const changes = sparse.integer('count', 0, count);
      const [where, what] = [sparse.child('indices') ?? sparse, sparse.child('values') ?? sparse];
      const indices = checkIndices(where, this.#slice(where, typeOf(where)[0], changes, 1), count);
      const values = this.#slice(what, Type, changes, size);
      const numbers = dense.slice();
      for (let at = 0; at < values.length; at++)
        numbers[indices[Math.floor(at / size)] * size + (at % size)] = values[at];
      return numbers;
    });
  }

  /** `count` elements of `size` numbers, side by side, from the buffer view of `from`. */
  #slice(from: JsonNode, Type: NumbersType, count: number, size: number): Numbers {
    const view = this.#file.follow(from, 'bufferView', 'bufferViews');
    const width = Type.BYTES_PER_ELEMENT;
    const step = view.integer('byteStride', 0, 252, 0) / width || size;
    if (step < size || step % 1) throw view.error(`"byteStride" does not suit ${size} numbers of ${width} bytes.`);
    const length = count && (count - 1) * step + size;
    const start = from.integer('byteOffset', 0, 2 ** 53, 0);
    let bytes = this.#file.view(view).subarray(start, start + length * width);
    if (bytes.length < length * width) throw from.error(`its ${count} elements run past the end of its buffer view.`);
    // A typed array must start at a multiple of its width.
    if (bytes.byteOffset % width) bytes = new Uint8Array(bytes);
    const spread = new Type(bytes.buffer, bytes.byteOffset, length);
    if (step === size) return spread;
    const numbers = new Type(count * size);
    for (let element = 0; element < count; element++) {
      for (let part = 0; part < size; part++) numbers[element * size + part] = spread[element * step + part];
    }
    return numbers;
  }
}

function typeOf(node: JsonNode): [NumbersType, number] {
  const type = TYPES[node.number('componentType')];
  if (!type) throw node.error(`there is no "componentType" ${node.number('componentType')}.`);
  return type;
}

function checkIndices(node: JsonNode, numbers: Numbers, count: number): Uint8Array | Uint16Array | Uint32Array {
  if (!(numbers instanceof Uint8Array || numbers instanceof Uint16Array || numbers instanceof Uint32Array)) {
    throw node.error('indices should be whole numbers without a sign.');
  }
  for (let at = 0; at < numbers.length; at++) {
    if (numbers[at] >= count)
      throw node.error(`the index ${numbers[at]} is out of range: there are ${count} elements.`);
  }
  return numbers;
}
