import { GLSurfaceView } from 'glgame';
import { Tetris3D } from './game.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
// On a dense display the grid's thin lines are smooth enough without multisampling.
const game = new Tetris3D(new GLSurfaceView(canvas, { antialias: devicePixelRatio < 2, maxPixelRatio: 2 }));
game.onExit = () => {
  // Going back may bring this very page out of the browser's cache, with its game finished.
  addEventListener('pageshow', () => location.reload());
  location.assign('../index.html');
};

// The debug tools are fetched only when asked for. That keeps the game small, but leaves no recording for a timeline.
const openTools = async (): Promise<unknown> => {
  removeEventListener('keydown', onKey);
  return (await import('glgame/debug')).debug(game, { open: true });
};
const onKey = ({ code, target }: KeyboardEvent): unknown =>
  code === 'Backquote' && !(target instanceof HTMLInputElement) && openTools();
addEventListener('keydown', onKey);
await (location.hash === '#debug' ? openTools() : game.start());
