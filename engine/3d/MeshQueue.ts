// The meshes of a batch, waiting to be drawn, and the order to draw them in. Each is a record of sixteen words:
//
//      0 … 11   the top three rows of its matrix, with the place measured from the eye
//     12 … 15   tint, colour, opacity, and the number of its group
//
// Each also has a key, and one sort by key does two jobs. An opaque mesh's key is its group, which brings repeats
// together. A blended mesh's key is larger than any of those, and falls with depth: they come last, far to near.

import { ROW_TEXELS } from '../gl/RecordStream.js';
import { Group } from './Group.js';
import type { Material } from './Material.js';
import type { Mesh } from './Mesh.js';

/** 32-bit words in a record. */
export const RECORD_WORDS = 16;

/** How many of a mesh's groups are tried for a match. Past that a new one costs less than the search. */
const SEARCHED_GROUPS = 64;

/** Records and their groups. It grows to fit the largest batch, and then makes no garbage. */
export class MeshQueue {
  count = 0;
  /** Two views of the records, in the order of the calls. They start as one row of the texture. */
  words = new Uint32Array(ROW_TEXELS * 4);
  floats = new Float32Array(this.words.buffer);
  keys = new Uint32Array(this.words.length / RECORD_WORDS);
  readonly groups: Group[] = [];
  groupCount = 0;

  #order = new Uint32Array(this.keys.length);
  #spare = new Uint32Array(this.keys.length);
  #sorted = new Uint32Array(this.words.length);
  readonly #starts = new Uint32Array(257);

  /** The group for a mesh with this look, which is new if need be. */
  groupFor(mesh: Mesh, material: Material, blend: Material['blend'], mirrored: boolean): Group {
    let group = mesh.lastGroup;
    for (let tries = 0; group && tries < SEARCHED_GROUPS; tries++, group = group.older) {
      if (group.matches(material, blend, mirrored)) return group;
    }
    if (blend && blend !== 'normal' && blend !== 'additive')
      throw new Error('drawMesh: bad blend. Use normal or additive.');
    if (material.texture && !material.texture.gpu) throw new Error("drawMesh: a material's texture must be a Texture.");
    this.groups[this.groupCount] ??= new Group(this.groupCount);
    group = this.groups[this.groupCount++];
    group.set(material, blend, mirrored);
    group.mesh = mesh;
    group.older = mesh.lastGroup;
    mesh.lastGroup = group;
    return group;
  }

  /** Doubles the room. */
  grow(): void {
    const { words, keys } = this;
    this.words = new Uint32Array(words.length * 2);
    this.words.set(words);
    this.floats = new Float32Array(this.words.buffer);
    this.keys = new Uint32Array(keys.length * 2);
    this.keys.set(keys);
    this.#order = this.keys.slice();
    this.#spare = this.keys.slice();
    this.#sorted = this.words.slice();
  }

  /** The records in order of their keys. Equal keys stay in the order of the calls. */
  sort(): Uint32Array {
    const { count, keys, words } = this;
    let inOrder = true;
    let differing = 0;
    for (let i = 1; i < count; i++) {
      inOrder &&= keys[i - 1] <= keys[i];
      differing |= keys[i] ^ keys[0];
    }
    if (inOrder) return words;

    // A radix sort: deal the records into 256 piles by the key's lowest byte, gather them, and deal by the next.
    const starts = this.#starts;
    let order = this.#order;
    let dealt = this.#spare;
    for (let i = 0; i < count; i++) order[i] = i;
    for (let shift = 0; shift < 32; shift += 8) {
      if (!((differing >>> shift) & 255)) continue;
      starts.fill(0);
      for (let i = 0; i < count; i++) starts[((keys[i] >>> shift) & 255) + 1]++;
      for (let pile = 1; pile < 256; pile++) starts[pile] += starts[pile - 1];
      for (let i = 0; i < count; i++) dealt[starts[(keys[order[i]] >>> shift) & 255]++] = order[i];
      const gathered = dealt;
      dealt = order;
      order = gathered;
    }
    const sorted = this.#sorted;
    for (let i = 0; i < count; i++) {
      const from = order[i] * RECORD_WORDS;
      for (let word = 0; word < RECORD_WORDS; word++) sorted[i * RECORD_WORDS + word] = words[from + word];
    }
    return sorted;
  }

  /** Empties it, and lets go of meshes and textures. */
  clear(): void {
    while (this.groupCount) {
      const group = this.groups[--this.groupCount];
      (group.mesh as Mesh).lastGroup = group.mesh = group.texture = null;
    }
    this.count = 0;
  }
}
