import { HeadlessView } from 'glgame/node';
import { Castle } from '../../../demos/castle/game.js';

/** A headless castle at its title, with ways to work it as a player would. */
export async function start(saves = {}, options = {}) {
  const view = new HeadlessView({ assetRoot: new URL('../../../demos/castle', import.meta.url), saves });
  const game = new Castle(view, options);
  await game.start();
  const set = (code, value) =>
    code.startsWith('Pad') ? view.gamepad(code, value) : view[value ? 'keyDown' : 'keyUp'](code);
  /** Holds a key or a gamepad's button for so many steps. */
  const hold = async (code, steps) => {
    set(code, 1);
    await view.step(steps);
    set(code, 0);
  };
  /** Presses each in turn, and waits for any fade. */
  const press = async (...codes) => {
    for (const code of codes) await hold(code, 1).then(() => view.step(40));
  };
  return { view, game, hold, press };
}

/** The same, standing at the start of a level, which is counted from 0. */
export async function play(level = 0) {
  const castle = await start({ progress: JSON.stringify({ version: 1, coins: new Array(level).fill(0) }) });
  await castle.press('Enter');
  return { ...castle, world: castle.game.world, hero: castle.game.world.hero };
}
