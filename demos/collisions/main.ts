import { GLSurfaceView } from 'glgame';
import { Collisions } from './game.js';

await new Collisions(
  new GLSurfaceView(document.querySelector('canvas') as HTMLCanvasElement, { antialias: true }),
).start();
