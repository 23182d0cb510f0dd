// The little arithmetic on [x, y, z] that cameras, lights and models need.

/** A point or a direction in space, [x, y, z], in world units. */
export type Point3 = [number, number, number];

/** |a| |b| times the cosine of the angle between them. */
export function dot(a: Readonly<Point3>, b: Readonly<Point3>): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** At right angles to both, by the right-hand rule. Returns `out`, which must be a third array. */
export function cross(a: Readonly<Point3>, b: Readonly<Point3>, out: Point3): Point3 {
  out[0] = a[1] * b[2] - a[2] * b[1];
  out[1] = a[2] * b[0] - a[0] * b[2];
  out[2] = a[0] * b[1] - a[1] * b[0];
  return out;
}

/** The way from `b` to `a`. Returns `out`. */
export function subtract(a: Readonly<Point3>, b: Readonly<Point3>, out: Point3): Point3 {
  for (let i = 0; i < 3; i++) out[i] = a[i] - b[i];
  return out;
}

/** Gives `vector` length 1. Returns false, and leaves it alone, if it has no length. */
export function normalize(vector: Point3): boolean {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < 3; i++) vector[i] /= length;
  return length > 0;
}
