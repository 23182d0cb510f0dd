// Every question about a pair of shapes, under one name. Arguments come in the order that a function's name gives, and
// each `overlap…` takes a Contact as an optional last argument.
//
// Triangles, rectangles and turned boxes are all convex outlines, so several names here lead to the same code.

export {
  overlap,
  overlapCircleRectangle,
  overlapCircleSegment,
  overlapCircles,
  overlapRectangles,
} from './overlaps.js';
export { pointIn, pointInCircle, pointInPolygon, pointInRectangle, pointInTriangle } from './points.js';
export {
  overlapPolygonCircle,
  overlapPolygonCircle as overlapTriangleCircle,
  overlapPolygons,
  overlapPolygons as overlapTriangleRectangle,
  overlapPolygons as overlapTriangles,
} from './separatingAxes.js';
export {
  castRayAtBox,
  castRayAtSphere,
  overlapBoxes,
  overlapSphereBox,
  overlapSpheres,
  pointInBox,
  pointInSphere,
} from './solidTests.js';
export { castRay, sweep } from './sweeps.js';
