// Modelling tools think in polygons, whose corners pick a position, a normal and so on, each from a list of its own:
//
//     starts       0        3           7        face 1 has corners 3, 4, 5 and 6
//     positions    0  1  2  2  1  3  4           corner 3 is at position 2…
//     normals      0  0  0  1  1  1  1           …but with another normal than corner 2, which is there too
//
// A GPU wants triangles, and one index that picks everything. So corners that agree in all their picks are welded into
// one vertex, and the rest become vertices of their own.

/** One thing that corners have: a list of values, and for each corner the index of its value, or −1 if it has none. */
export interface Channel {
  readonly values: Float32Array;
  readonly picks: Int32Array;
}

/** Faces of three or more corners. Positions and normals have three numbers a value, uvs two and colours four. */
export interface Polygons {
  /** The first corner of each face, and then the count of all corners. */
  readonly starts: Int32Array;
  readonly positions: Channel;
  readonly normals?: Channel;
  readonly uvs?: Channel;
  readonly colors?: Channel;
}

/** A position shared by more vertices than this, such as the tip of a cone, may get a few twice. That keeps time linear. */
const MAX_SEARCH = 32;

/**
 * Replaces each of `corners` by the number of its vertex, and returns a corner for each vertex. Corners share a vertex
 * if they agree in all the given picks. Vertices are chained by position, so few are ever compared.
 */
export function weld(corners: Uint32Array, positions: Int32Array, b = positions, c = b, d = c): Int32Array {
  const mask = 2 ** (31 - Math.clz32(corners.length | 1)) - 1;
  // Both hold a vertex's number plus 1, so that 0 ends a chain.
  const latest = new Int32Array(mask + 1);
  const earlier = new Int32Array(corners.length);
  const examples = new Int32Array(corners.length);
  let count = 0;
  for (let at = 0; at < corners.length; at++) {
    const corner = corners[at];
    const position = positions[corner];
    let link = latest[position & mask];
    for (let tries = 0; link > 0; link = ++tries < MAX_SEARCH ? earlier[link - 1] : 0) {
      const other = examples[link - 1];
      if (positions[other] === position && b[other] === b[corner] && c[other] === c[corner] && d[other] === d[corner]) {
        break;
      }
    }
    if (link === 0) {
      examples[count] = corner;
      earlier[count] = latest[position & mask];
      link = latest[position & mask] = ++count;
    }
    corners[at] = link - 1;
  }
  return examples.subarray(0, count);
}

/** The whole numbers 0, `step`, 2 × `step`…, `count` of them. */
export function countUp(count: number, step = 1): Int32Array {
  const numbers = new Int32Array(count);
  for (let at = 0; at < count; at++) numbers[at] = at * step;
  return numbers;
}

/** The corners of the triangles, three by three, that a strip or a fan of `count` corners stands for. */
export function unroll(kind: 'strip' | 'fan', count: number): Int32Array {
  const corners = new Int32Array(3 * Math.max(count - 2, 0));
  for (let triangle = 0; triangle < count - 2; triangle++) {
    // Every second triangle of a strip would face backward, so two of its corners change places.
    const swap = kind === 'strip' ? triangle & 1 : 0;
    corners[3 * triangle] = kind === 'strip' ? triangle : 0;
    corners[3 * triangle + 1] = triangle + 1 + swap;
    corners[3 * triangle + 2] = triangle + 2 - swap;
  }
  return corners;
}
