import { GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { Drive } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await debug((options) => new Drive(new GLSurfaceView(canvas, { antialias: true, maxPixelRatio: 2 }), options));
