// Shapes, and the questions a game asks of them.

export { Rectangle } from './Rectangle.js';
