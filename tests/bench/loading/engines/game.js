import { speakersOf } from 'glgame';
import { startGame } from '../../startGame.js';
import { loadingScene } from './glgame.js';

export default async function setUp() {
  let scene;
  const { gl, frame } = await startGame(({ game }) => {
    // The peers open the sound device as they start.
    speakersOf(game.getAudio());
    scene = loadingScene(game, game.getGraphics());
    return scene.paint;
  });
  frame();
  return { gl, loadAndDraw: (what) => scene.load(what).then(frame) };
}
