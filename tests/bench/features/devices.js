// Sounds and pointer events, a number of them in each frame. One sprite is drawn beside them.

import { makeWave } from '../loading/wave.js';
import { makeScene } from '../sprites/scene.js';
import { sprites } from './surfaces.js';

/** The engine's function for a feature, from one that resolves to what is done `times` times a frame. */
const repeating = (engine, setUp) => async (stage, scene) => {
  const [draw, act] = [sprites[engine](stage, scene), await setUp(stage, scene)];
  return (frame) => {
    for (let i = 0; i < scene.times; i++) act(i);
    draw(frame);
  };
};

/** Making an event takes longer than handling it, so they are made beforehand. */
function mover(target, Event, type) {
  const events = Array.from({ length: 100 }, (_, i) => new Event(type, { clientX: i, clientY: 50 }));
  return (i) => target.dispatchEvent(events[i]);
}

export default {
  'sounds started': {
    counts: [1, 10],
    needsGame: true,
    scene: (times) => ({ ...makeScene({ count: 1 }), times, file: URL.createObjectURL(new Blob([makeWave(0.02)])) }),
    glgame: repeating('glgame', async ({ loadSound, screen }, { file }) => {
      const sound = await loadSound(screen.game, file);
      return () => sound.play(0.5);
    }),
    phaser: repeating('phaser', async ({ root }, { file }) => {
      await root.sound.decodeAudio('blip', await (await fetch(file)).arrayBuffer());
      await new Promise((resolve) => root.sound.once('decodedall', resolve));
      return () => root.sound.play('blip', { volume: 0.5 });
    }),
    little: repeating('little', async ({ Sound }, { file }) => {
      const sound = await new Promise((resolve) => new Sound(file, 0, 0, 0, resolve));
      return () => sound.play(undefined, 0.5);
    }),
  },
  'pointer moves': {
    counts: [10, 100],
    needsGame: true,
    scene: (times) => ({ ...makeScene({ count: 1 }), times }),
    glgame: repeating('glgame', ({ graphics }) => mover(graphics.canvas, PointerEvent, 'pointermove')),
    phaser: repeating('phaser', ({ root }) => mover(root.game.canvas, MouseEvent, 'mousemove')),
    little: repeating('little', () => mover(document, MouseEvent, 'mousemove')),
  },
};
