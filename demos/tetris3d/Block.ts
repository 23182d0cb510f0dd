/** One cube, in the cell (x, y, z). y counts up from the floor. */
export class Block {
  readonly x: number;
  y: number;
  readonly z: number;
  /** The kind of shape that it came with. */
  readonly kind: number;
  /** How many layers it came down when the last shape landed. */
  sank = 0;

  constructor(x: number, y: number, z: number, kind: number) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.kind = kind;
  }
}
