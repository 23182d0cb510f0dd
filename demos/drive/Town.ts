// A town, built from rows of letters. Each cell keeps the props that stand in it, so drawing and colliding look only at
// the cells nearby, and cost the same in a town of any size.
//
// Lengths are metres. Columns run along x and rows along z. Shapes lie on the ground, so a shape's y is the world's z.

import { CheckCollision, Circle, type Contact, clamp, cos, Random, Rectangle, type Shape, sin } from 'glgame';

/** `x` is grass, `0` road and `a` a house. */
export const ROWS = [
  'xxxxxxxxxxxxxxxx',
  'xxxxxxxxxxxxxxxx',
  'xx00000000000xxx',
  'xx0xxxx0xxxx0xxx',
  'xx0x0000000x0xxx',
  'xx0x0a0a0a0x0xxx',
  'xx0x0000000x0xxx',
  'xx000a0a0a000xxx',
  'xx0x0000000x0xxx',
  'xx0x0a0a0a0x0xxx',
  'xx0x0000000x0xxx',
  'xx0xxxx0xxxx0xxx',
  'xx00000000000xxx',
  'xxxxxxxxxxxxxxxx',
  'xxxxxxxxxxxxxxxx',
  'xxxxxxxxxxxxxxxx',
];

/** The side of a cell. */
export const CELL = 14;
/** The side of the hedge round a house. */
export const PLOT = 11.2;
/** From the middle of a road to the things on its pavement. */
export const VERGE = 6.5;
/** A quarter turn, in radians. */
export const QUARTER = Math.PI / 2;

/** The step in columns and rows to each side of a cell, counter-clockwise from +z. */
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** The nine houses of a block, each with the colour of its walls. */
const HOUSES = [
  ['townhouse', 0x7fd0c4],
  ['shop', 0xffc850],
  ['cottage', 0xfff0d0],
  ['tower', 0xffd470],
  ['townhouse', 0xf7a8a0],
  ['shop', 0xffb060],
  ['cottage', 0xffe0a0],
  ['shop', 0xffd45c],
  ['townhouse', 0x9cc0f0],
] as const;
/** The kinds of tree, with the common ones repeated. */
export const TREES = ['tree', 'tree', 'tree', 'pine', 'pine', 'flameTree'];

/** Something that stands in the town. */
export interface Prop {
  /** The name of a house's file, or of a node in scenery.glb. */
  readonly kind: string;
  readonly x: number;
  readonly z: number;
  /** About y, in radians. */
  readonly angle: number;
  size: number;
  /** The colour of a house's walls, 0xRRGGBB. */
  color: number;
  /** What a car bumps into, if anything. */
  solid: Shape | null;
}

/** The middle of a column or row. */
export const middleOf = (index: number): number => (index + 0.5) * CELL;
/** The column or row that a coordinate is in. */
export const cellOf = (metres: number): number => Math.floor(metres / CELL);

/** The ground and all that stands on it. */
export class Town {
  readonly rows: readonly string[];
  readonly columnCount: number;
  /** Row after row. The woods beyond the fence are listed in the cells along it. */
  readonly #cells: Prop[][];
  readonly #fence: Rectangle[];

  constructor(rows: readonly string[] = ROWS) {
    this.rows = rows;
    this.columnCount = rows[0].length;
    this.#cells = Array.from({ length: rows.length * this.columnCount }, () => []);
    const [width, depth] = [this.columnCount * CELL, rows.length * CELL];
    this.#fence = SIDES.map(([x, z]) => new Rectangle(x * width, z * depth, width, depth));
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < this.columnCount; column++) this.#build(column, row);
    }
  }

  /** The letter of a cell, or undefined beyond the fence. */
  letterAt(column: number, row: number): string | undefined {
    return this.rows[row]?.[column];
  }

  /** The props of a cell, or of the nearest one. */
  propsAt(column: number, row: number): Prop[] {
    const { columnCount, rows } = this;
    return this.#cells[clamp(row, 0, rows.length - 1) * columnCount + clamp(column, 0, columnCount - 1)];
  }

  /** Stands a prop at (x, z). With a `radius` it is solid. */
  add(kind: string, x: number, z: number, angle = 0, radius = 0): Prop {
    const prop = { kind, x, z, angle, size: 1, color: 0xffffff, solid: radius ? new Circle(x, z, radius) : null };
    this.propsAt(cellOf(x), cellOf(z)).push(prop);
    return prop;
  }

  /** Whether `shape`, which is about (x, z) and smaller than a cell, runs into anything. */
  findContact(shape: Shape, x: number, z: number, contact?: Contact): boolean {
    for (let side = 0; side < 4; side++) if (CheckCollision.overlap(shape, this.#fence[side], contact)) return true;
    for (let near = 0; near < 9; near++) {
      const props = this.propsAt(cellOf(x) + (near % 3) - 1, cellOf(z) + Math.floor(near / 3) - 1);
      for (let i = 0; i < props.length; i++) {
        const { solid } = props[i];
        if (solid && CheckCollision.overlap(shape, solid, contact)) return true;
      }
    }
    return false;
  }

  #build(column: number, row: number): void {
    const [x, z] = [middleOf(column), middleOf(row)];
    // A seed for each cell, so that it looks the same whatever is round it.
    const random = new Random(column + row * 4096);
    const neighbours = SIDES.map(([across, down]) => this.letterAt(column + across, row + down));
    const letter = this.letterAt(column, row);
    if (letter === '0') this.#buildRoad(x, z, neighbours, (column + row) % 2 === 0);
    else if (letter === 'a') {
      const [kind, color] = HOUSES[((column >> 1) + 3 * (row >> 1)) % HOUSES.length];
      this.add(kind, x, z).color = color;
      this.add('garden', x, z).solid = new Rectangle(x - PLOT / 2, z - PLOT / 2, PLOT, PLOT);
    } else {
      // Trees keep to the middle of a cell by a road, which leaves room to run wide.
      const spread = neighbours.includes('0') ? 1.5 : 5;
      if (random.next() < 0.6) this.#plant(x, z, spread, random);
      if (random.next() < 0.6) this.add('flowers', x + random.range(-5, 5), z + random.range(-5, 5), random.next() * 6);
    }
    for (const [side, [across, down]] of SIDES.entries()) {
      if (neighbours[side]) continue;
      this.add('fence', x + (across * CELL) / 2, z + (down * CELL) / 2, side * QUARTER);
      for (let i = 0; i < 2; i++) this.#plant(x + across * CELL, z + down * CELL, 6, random).size += 0.5;
    }
  }

  /** There is one piece for each shape of road: the turn of it whose exits make the least number. */
  #buildRoad(x: number, z: number, neighbours: (string | undefined)[], hasLamp: boolean): void {
    const turns = SIDES.map((_, turn) =>
      SIDES.reduce((exits, _, side) => exits | (+(neighbours[(side + turn) % 4] === '0') << side), 0),
    );
    const least = Math.min(...turns);
    this.add(`road${least}`, x, z, turns.indexOf(least) * QUARTER);
    const side = neighbours.indexOf('x');
    if (side < 0 || !hasLamp) return;
    const angle = (side + 2) * QUARTER;
    this.add('streetLamp', x - sin(angle) * VERGE, z - cos(angle) * VERGE, angle, 0.2);
  }

  #plant(x: number, z: number, spread: number, random: Random): Prop {
    const [across, down] = [random.range(-spread, spread), random.range(-spread, spread)];
    const tree = this.add(random.pick(TREES), x + across, z + down, random.next() * 6, 0.4);
    tree.size = random.range(0.9, 1.35);
    return tree;
  }
}
