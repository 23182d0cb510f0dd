import { GLGame, Screen } from 'glgame';
import { HeadlessView } from 'glgame/node';

/** A screen that writes its lifecycle into `log`, and has whatever other methods it is given. */
export function makeScreen(game, name, log = [], methods = {}) {
  const screen = new (class extends Screen {})(game);
  for (const call of ['update', 'resume', 'pause', 'dispose', 'present']) {
    screen[call] = (...args) => {
      log.push(`${name}.${call}`);
      methods[call]?.call(screen, ...args);
    };
  }
  return screen;
}

/** A started headless game whose first screen, "a", has the given methods. */
export async function startGame({ view: viewOptions, options, ...methods } = {}) {
  const log = [];
  const view = new HeadlessView(viewOptions);
  const game = new (class extends GLGame {
    getStartScreen() {
      return makeScreen(this, 'a', log, methods);
    }
  })(view, options);
  await game.start();
  return { game, view, log };
}
