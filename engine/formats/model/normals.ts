// Normals for corners that have none. A corner gets the normal of its face; or, in a smoothing group, the sum of the
// normals of all the group's faces that meet there, in which larger faces count for more.

import { type Channel, countUp, type Polygons, weld } from './Polygons.js';

/**
 * Writes the normal of the face with the corners `start` up to `end`. Its length is twice the face's area. This is
 * Newell's method: each part is the area of the face's shadow along that axis, so it is right for concave faces too.
 */
export function faceNormal({ values, picks }: Channel, start: number, end: number, out: Float64Array): void {
  out[0] = out[1] = out[2] = 0;
  for (let corner = start, a = 3 * picks[end - 1]; corner < end; corner++) {
    const b = 3 * picks[corner];
    out[0] += (values[a + 1] - values[b + 1]) * (values[a + 2] + values[b + 2]);
    out[1] += (values[a + 2] - values[b + 2]) * (values[a] + values[b]);
    out[2] += (values[a] - values[b]) * (values[a + 1] + values[b + 1]);
    a = b;
  }
}

/** `polygons` with a normal at every corner. `groups` gives each face's smoothing group, where 0 is flat. */
export function withNormals(polygons: Polygons, groups?: Int32Array): Polygons {
  const { starts, positions } = polygons;
  const count = positions.picks.length;
  const given = polygons.normals ?? { values: new Float32Array(), picks: new Int32Array(count).fill(-1) };
  // A few faces may draw on a long list, so whichever are fewer are checked: the normals, or the corners' picks.
  const byPick = 3 * count < given.values.length;
  const total = byPick ? count : given.values.length / 3;
  let sound = 0;
  while (sound < total && isNormal(given.values, 3 * (byPick ? given.picks[sound] : sound))) sound++;
  if (polygons.normals && sound === total && !given.picks.includes(-1)) return polygons;

  // A flat face is a smoothing group of its own.
  const groupOf = new Int32Array(count);
  for (let face = 0, corner = 0; corner < count; corner++) {
    if (corner === starts[face + 1]) face++;
    groupOf[corner] = groups?.[face] || -1 - face;
  }
  const picks = countUp(count);
  const made = weld(new Uint32Array(picks.buffer), positions.picks, groupOf).length;
  const values = new Float32Array(3 * made + given.values.length);
  const normal = new Float64Array(3);
  for (let face = 0; face < starts.length - 1; face++) {
    faceNormal(positions, starts[face], starts[face + 1], normal);
    for (let corner = starts[face]; corner < starts[face + 1]; corner++) {
      for (let axis = 0; axis < 3; axis++) values[3 * picks[corner] + axis] += normal[axis];
    }
  }
  normalize(values.subarray(0, 3 * made));
  values.set(given.values, 3 * made);
  for (let corner = 0; corner < count; corner++) {
    const pick = given.picks[corner];
    if (pick >= 0 && isNormal(given.values, 3 * pick)) picks[corner] = made + pick;
  }
  return { ...polygons, normals: { values, picks } };
}

/** Makes each x, y, z one long, in place. One of no length points up. */
export function normalize(vectors: Float32Array): void {
  for (let at = 0; at < vectors.length; at += 3) {
    const length = Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);
    for (let axis = 0; axis < 3; axis++) vectors[at + axis] = length > 0 ? vectors[at + axis] / length : axis & 1;
  }
}

/** A normal of 0 0 0, or one that is not a number, is as good as none. */
function isNormal(values: Float32Array, at: number): boolean {
  return Math.abs(values[at]) + Math.abs(values[at + 1]) + Math.abs(values[at + 2]) > 0;
}
