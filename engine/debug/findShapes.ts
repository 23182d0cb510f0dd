// Collision here is plain functions on plain shapes: there is no physics world that could list them. So they are
// found as a garbage collector would find them, by following every field of the screens to whatever it leads to.
//
// Shapes are known by their fields and not by their classes. That keeps code that a game does not use out of it.

import type { MapLayer } from '../2d/maps/MapLayer.js';
import type { Circle } from '../collision/Circle.js';
import type { Convex, Shape } from '../collision/shapes.js';
import type { Box3, Sphere } from '../collision/solids.js';
import type { Body } from '../world/Body.js';
import type { TileGrid } from '../world/tiles.js';

/** The search stops after this many objects, so that a frame stays a frame. Those nearest to a screen come first. */
const MOST_OBJECTS = 50_000;

/** What a search found. */
export interface Found {
  /** Circles, rectangles, triangles and polygons. */
  readonly shapes: Shape[];
  /** The bounds of game objects. */
  readonly bounds: Shape[];
  /** The tiles that stop some Body. */
  readonly grids: Set<TileGrid>;
  readonly solids: (Box3 | Sphere)[];
}

/** Any object, and the fields that would show what it is. */
type Suspect = Partial<Circle & Convex & Box3 & Sphere & Pick<Body, 'bounds' | 'previousPosition' | 'terrain'>> &
  Partial<Pick<MapLayer, 'inView'>> & { forEach?(visit: (member: unknown) => void): void };

/** Every shape that can be reached from `roots` through public fields, arrays, Maps, Sets and ObjectLists. */
export function findShapes(roots: readonly unknown[]): Found {
  const found: Found = { shapes: [], bounds: [], grids: new Set(), solids: [] };
  // A Set's loop also reaches what is added on the way, which makes this a breadth-first search.
  const seen = new Set<Suspect>();
  const reach = (value: unknown): void => {
    if (typeof value !== 'object' || !value || seen.size >= MOST_OBJECTS) return;
    // A map layer's `inView` is a Rectangle, but no obstacle.
    if (!(ArrayBuffer.isView(value) || value instanceof EventTarget || (value as Suspect).inView)) seen.add(value);
  };
  roots.forEach(reach);

  for (const object of seen) {
    // Plain data, such as a model's bounds in its own space, is not a shape in the world.
    const made = object.constructor !== Object;
    const round = typeof object.radius === 'number';
    if (made && ((round && typeof object.x === 'number') || typeof object.vertices?.[0]?.x === 'number')) {
      found.shapes.push(object as Shape);
    } else if (made && (round ? object.center : object.max && object.min)?.length === 3) {
      found.solids.push(object as Box3 | Sphere);
    } else {
      if (object.previousPosition && object.bounds?.vertices) found.bounds.push(object.bounds);
      if (object.terrain?.tiles?.shapeAt) found.grids.add(object.terrain.tiles);
      if (typeof object.forEach === 'function') object.forEach(reach);
      else Object.values(object).forEach(reach);
    }
  }
  return found;
}
