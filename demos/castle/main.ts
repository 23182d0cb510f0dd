import { GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { Castle } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await debug((options) => new Castle(new GLSurfaceView(canvas), options));
