import { GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { FogDemo } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await debug((options) => new FogDemo(new GLSurfaceView(canvas, { antialias: true }), options));
