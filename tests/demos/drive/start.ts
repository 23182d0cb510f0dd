import { HeadlessView } from 'glgame/node';
import { Drive } from '../../../demos/drive/game.js';
import { pilot } from './pilot.js';

/** A headless game before the line, with ways to work it as a player would. */
export async function start(saves = {}, options = {}) {
  const view = new HeadlessView({ assetRoot: new URL('../../../demos/drive', import.meta.url), saves });
  const game = new Drive(view, options);
  await game.start();
  const { play } = game;
  /** Presses each key in turn. */
  const press = async (...codes) => {
    for (const code of codes) {
      view.keyDown(code);
      view.keyUp(code);
      await view.step(2);
    }
  };
  /** Drives by gamepad until a lap is finished, and gives its time in steps. */
  const driveLap = async (bendSpeed = 14, eachStep = () => {}) => {
    const last = Math.max(play.race.lap, 1);
    for (let step = 0; play.race.lap <= last; step++) {
      if (step > 6000) throw new Error('The pilot is stuck.');
      const { steer, throttle } = pilot(play.race.car, bendSpeed);
      const values = { PadLeftStickLeft: steer, PadLeftStickRight: -steer, PadR2: throttle, PadL2: -throttle };
      for (const code in values) view.gamepad(code, Math.max(values[code], 0));
      await view.step();
      eachStep();
    }
    return play.race.split;
  };
  return { view, game, play, press, driveLap, saves };
}
