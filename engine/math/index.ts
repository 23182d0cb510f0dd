// Arithmetic that gives the same bits in every JavaScript engine, and makes no garbage.

export { lerpColor } from './colors.js';
export { type Ease, Easing } from './easing.js';
export { clamp, damp, lerp } from './interpolation.js';
export { Matrix4 } from './Matrix4.js';
export { Pool } from './Pool.js';
export type { Point3 } from './points3.js';
export { Random } from './Random.js';
export { atan2, cos, sin } from './trigonometry.js';
export { type Point, Vector2 } from './Vector2.js';
