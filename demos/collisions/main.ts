import { GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { Collisions } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await debug((options) => new Collisions(new GLSurfaceView(canvas, { antialias: true }), options));
