import { GLSurfaceView } from 'glgame';
import { MyGame } from './game.js';

await new MyGame(new GLSurfaceView(document.querySelector('canvas') as HTMLCanvasElement)).start();
