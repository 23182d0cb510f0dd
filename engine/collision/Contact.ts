// To know that two shapes overlap is enough for a coin. A wall must also push back, and needs to know which way and how
// far. The way is the normal: the direction that points straight out of the surface that was touched.

import { Vector2 } from '../math/Vector2.js';

/** How two shapes overlap. Moving the first by `normal × depth` is the shortest move that leaves them just touching. */
export class Contact {
  /** Of length 1, pointing out of the second shape and towards the first. */
  readonly normal = new Vector2();
  /** In world units. */
  depth = 0;
}

/**
 * Finishes the contact between two points that must stay a distance apart. On entry `normal` is the first point minus
 * the second, and `depth` is that distance. They travel in the contact, and not as arguments, because the JavaScript
 * engine may box a fraction that is passed to a function: put it in an object of its own, which is garbage.
 */
export function pushApart(contact: Contact): void {
  const { normal } = contact;
  const distance = Math.sqrt(normal.x * normal.x + normal.y * normal.y);
  contact.depth -= distance;
  // For points in the same place every direction is as good as any other. Choose up.
  normal.x = distance > 0 ? normal.x / distance : 0;
  normal.y = distance > 0 ? normal.y / distance : 1;
}
