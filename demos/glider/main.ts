import { GLSurfaceView } from 'glgame';
import { Glider } from './game.js';

await new Glider(new GLSurfaceView(document.querySelector('canvas') as HTMLCanvasElement)).start();
