import { GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { Glider } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await debug((options) => new Glider(new GLSurfaceView(canvas), options));
