export { Shapes } from './Shapes.js';
