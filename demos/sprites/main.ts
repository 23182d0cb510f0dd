import { GLSurfaceView } from 'glgame';
import { SpriteTest } from './game.js';

await new SpriteTest(new GLSurfaceView(document.querySelector('canvas') as HTMLCanvasElement)).start();
