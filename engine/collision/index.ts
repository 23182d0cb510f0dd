// Shapes, and the questions a game asks of them.

export * as CheckCollision from './CheckCollision.js';
export { Circle } from './Circle.js';
export { Contact } from './Contact.js';
export { Hit } from './Hit.js';
export { Polygon } from './Polygon.js';
export { Ray } from './Ray.js';
export { Rectangle } from './Rectangle.js';
export { SpatialHashGrid } from './SpatialHashGrid.js';
export { boundsOf, type Convex, type Shape } from './shapes.js';
export { Box3, Contact3, Hit3, Ray3, Sphere } from './solids.js';
export { Triangle } from './Triangle.js';
