// The solid things that are not tiles, because they move or do not keep to the grid.

import { DynamicGameObject } from './DynamicGameObject.js';

/**
 * A box that stops a Body: a crate, a door, a ledge or a lift. Move it in its `update`, by velocity or by setting its
 * position, and it carries the bodies that stand on it and pushes those in its way. Nothing stops a platform.
 */
export class Platform extends DynamicGameObject {
  /** Whether it stops only what lands on it from above. */
  oneWay = false;
  /** Bodies follow what a platform did in this step, so an ObjectList updates platforms before the rest. */
  readonly updatesFirst = true;

  /** (x, y) is the centre, in world units. */
  constructor(x: number, y: number, width: number, height: number, { oneWay = false } = {}) {
    super(x, y, width, height);
    this.oneWay = oneWay;
  }
}
