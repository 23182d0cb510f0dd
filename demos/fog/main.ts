import { GLSurfaceView } from 'glgame';
import { FogDemo } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await new FogDemo(new GLSurfaceView(canvas, { antialias: true })).start();
