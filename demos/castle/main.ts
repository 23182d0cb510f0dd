import { GLSurfaceView } from 'glgame';
import { Castle } from './game.js';

await new Castle(new GLSurfaceView(document.querySelector('canvas') as HTMLCanvasElement)).start();
