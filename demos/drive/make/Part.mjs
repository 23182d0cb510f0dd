// A very small modelling tool. A part is a named list of faces, and each method adds some in the present material and
// colour. Lengths are metres, with y up and the front towards +z. The pictures that tile are nearly white, so the
// colours of the vertices give them their hue.

/** @typedef {number[]} Vector */
/** @typedef {{ position: Vector, normal: Vector, uv: Vector, color: Vector }} Vertex */
/** @typedef {{ texture?: string, metres?: number, color?: number, gloss?: number }} Look  A picture repeats every so many `metres`. */

/** @type {Record<string, Look>} */
export const MATERIALS = {
  plain: {},
  wall: { texture: 'plaster.jpg', metres: 5, color: 0xf5c04e },
  brick: { texture: 'brick.jpg', metres: 2.6 },
  roof: { texture: 'tiles.jpg', metres: 3 },
  paving: { texture: 'paving.jpg', metres: 3.5 },
  asphalt: { texture: 'asphalt.jpg', metres: 7 },
  grass: { texture: 'grass.jpg', metres: 14 },
  sign: { texture: 'signs.jpg' },
  window: { texture: 'signs.jpg', color: 0x8fc4e0 },
  lamp: {},
  paint: { texture: 'livery.jpg', gloss: 0.6 },
  glass: { gloss: 0.7 },
  taillight: { color: 0xb01818 },
};

export const TURN = 2 * Math.PI;
/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const channels = (color = 0) => [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255);
const minus = (a = [0], b = [0]) => a.map((value, i) => value - b[i]);
const dot = (a = [0], b = [0]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a = [0], b = [0]) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
const unit = (a = [0]) => a.map((value) => value / (Math.hypot(...a) || 1));
/** Of a triangle or a quadrilateral, from its diagonals. */
const normalOf = (points = [[0]]) => unit(cross(minus(points[2], points[0]), minus(points[3] ?? points[0], points[1])));

/** One node of a model. */
export class Part {
  /** By material. @type {Map<string, Vertex[][]>} */
  faces = new Map();
  #material = 'plain';
  #color = (_point = [0]) => [1, 1, 1];
  #place = (point = [0]) => point;

  /** Its faces are measured from `origin`, which it turns about. */
  constructor(name = '', origin = [0, 0, 0]) {
    this.name = name;
    this.origin = origin;
  }

  /** Chooses the look of what follows. `shade` dims the colour from place to place. */
  use(material = 'plain', color = 0xffffff, shade = (_point = [0]) => 1) {
    this.#material = material;
    this.#color = (point) => channels(color).map((value) => Math.min(value * shade(point), 1));
    return this;
  }

  /** Puts whatever `build` adds through `move`, which must not mirror it. */
  moved(move = (point = [0]) => point, build = () => {}) {
    const outer = this.#place;
    this.#place = (point) => outer(move(point));
    build();
    this.#place = outer;
    return this;
  }

  /** Builds turned about y by so many quarter turns. */
  turned(quarters = 0, build = () => {}) {
    const [s, c] = [Math.sin((quarters * TURN) / 4), Math.cos((quarters * TURN) / 4)];
    return this.moved(([x, y, z] = []) => [x * c + z * s, y, z * c - x * s], build);
  }

  /** Three or four corners, counter-clockwise from the front. By default a picture lies level on it.
   * @param {Vector[]} corners @param {Vector[]} [uvs] @param {Vector[]} [normals] */
  face(corners, uvs, normals) {
    const points = corners.map(this.#place);
    const flat = normalOf(points);
    const across = Math.abs(flat[1]) > 0.99 ? [1, 0, 0] : unit(cross([0, 1, 0], flat));
    const down = cross(across, flat);
    const { metres = Infinity } = MATERIALS[this.#material];
    const vertices = points.map((position, i) => ({
      position,
      normal: normals ? unit(minus(this.#place(normals[i]), this.#place([0, 0, 0]))) : flat,
      uv: uvs?.[i] ?? [dot(position, across) / metres, dot(position, down) / metres],
      color: this.#color(position),
    }));
    this.faces.set(this.#material, [...(this.faces.get(this.#material) ?? []), vertices]);
    return this;
  }

  /** A level face that looks up, from corners of [x, z] in either order. @param {Vector[]} corners */
  floor(y = 0, ...corners) {
    const points = corners.map(([x, z]) => [x, y, z]);
    return this.face(normalOf(points)[1] < 0 ? points.reverse() : points);
  }

  /** A level rectangle about (x, z). */
  patch(x = 0, y = 0, z = 0, width = 1, depth = width) {
    const [left, right, back, front] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
    return this.floor(y, [left, back], [left, front], [right, front], [right, back]);
  }

  /** An upright rectangle that faces +z and stands on (x, y, z). It shows a part of signs.jpg, given in pixels. */
  panel(x = 0, y = 0, z = 0, width = 1, height = 1, picture = [0, 0, 0, 0]) {
    const [left, top, wide, high] = picture;
    const corners = times(4, (i) => [(i ^ (i >> 1)) & 1, i >> 1]);
    return this.face(
      corners.map(([u, v]) => [x + (u - 0.5) * width, y + v * height, z]),
      corners.map(([u, v]) => [(left + u * wide) / 1024, (top + (1 - v) * high) / 512]),
    );
  }

  /** A box that stands on (x, y, z). With a smaller top it is a roof. */
  box(x = 0, y = 0, z = 0, width = 1, height = 1, depth = width, topWidth = width, topDepth = depth) {
    const ring = (level = 0, wide = 0, deep = 0) =>
      times(4, (i) => [x + (((i ^ (i >> 1)) & 1) - 0.5) * wide, level, z + (0.5 - (i >> 1)) * deep]);
    const [bottom, top] = [ring(y, width, depth), ring(y + height, topWidth, topDepth)];
    if (topWidth * topDepth > 0) this.face(top);
    if (y > 0) this.face(bottom.toReversed());
    return this.loft([bottom, top]);
  }

  /** A skin over closed rings, each counter-clockwise as seen from the next.
   * @param {Vector[][]} rings @param {(point: Vector) => Vector} [uvOf] */
  loft(rings, smooth = false, uvOf) {
    const at = (ring = 0, i = 0) => rings[Math.max(0, Math.min(ring, rings.length - 1))].at(i % rings[0].length) ?? [];
    const normalAt = (ring = 0, i = 0) =>
      normalOf([at(ring, i - 1), at(ring - 1, i), at(ring, i + 1), at(ring + 1, i)]);
    for (let ring = 0; ring < rings.length - 1; ring++) {
      for (let i = 0; i < rings[0].length; i++) {
        const places = times(4, (corner) => [ring + (corner >> 1), i + ((corner ^ (corner >> 1)) & 1)])
          // Where a ring shrinks to a point, the face is a triangle.
          .filter((place, n, all) => Math.hypot(...minus(at(...place), at(...all[(n + 1) % 4]))) > 1e-6);
        const corners = places.map((place) => at(...place));
        const normals = smooth ? places.map((place) => normalAt(...place)) : undefined;
        if (corners.length > 2) this.face(corners, uvOf && corners.map(uvOf), normals);
      }
    }
    return this;
  }

  /** Spins an outline of radius, height, radius, height… about the upright through (x, y, z). */
  lathe(x = 0, y = 0, z = 0, sides = 8, outline = [0], smooth = false) {
    const ring = (radius = 0, height = 0) =>
      times(sides, (i) => [
        x + radius * Math.sin((i * TURN) / sides),
        y + height,
        z + radius * Math.cos((i * TURN) / sides),
      ]);
    return this.loft(
      times(outline.length / 2, (i) => ring(outline[2 * i], outline[2 * i + 1])),
      smooth,
    );
  }

  /** A ball with few faces, about its centre. */
  ball(x = 0, y = 0, z = 0, radius = 1, height = radius, sides = 7) {
    const outline = [0, -height, 0.75 * radius, -0.65 * height, radius, 0, 0.7 * radius, 0.7 * height, 0, height];
    return this.lathe(x, y, z, sides, outline);
  }

  /** A silk lantern that hangs from (x, y, z). */
  lantern(x = 0, y = 0, z = 0, color = 0xff4a36) {
    this.use('plain', 0x3a2a22).box(x, y - 0.95, z, 0.07, 0.95);
    return this.use('lamp', color).ball(x, y - 0.45, z, 0.3, 0.34, 6);
  }
}
