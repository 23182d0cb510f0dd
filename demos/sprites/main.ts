import { GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { SpriteTest } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
await debug((options) => new SpriteTest(new GLSurfaceView(canvas), options));
