// A headless game for UI tests. Its screen notes everything that the game itself could have seen of the player.

import { Actions, Gamepads, GLGame, Screen, UI } from 'glgame';
import { HeadlessView } from 'glgame/node';

/** `build(ui, screen)` adds the widgets, and what it returns is among the results. */
export async function stage(build, { width = 800, height = 600, ...options } = {}) {
  const seen = [];
  class Watcher extends Screen {
    actions = new Actions(this.game.getInput(), {
      fire: ['Touch', 'Mouse2', 'Space', 'Enter', 'PadA'],
      left: ['ArrowLeft', 'PadLeftStickLeft'],
      right: ['ArrowRight'],
      jump: ['KeyZ'],
    });
    ui = new UI(this);
    built = build(this.ui, this);
    update() {
      const input = this.game.getInput();
      for (const { type, pointer } of input.getTouchEvents()) seen.push(`${type} ${pointer}`);
      for (const { type, code } of input.getKeyEvents()) seen.push(`${type} ${code}`);
      for (const { code, value } of Gamepads.of(input).getEvents()) if (value) seen.push(code);
      if (input.getTouch().buttons) seen.push('polled');
      for (const name of ['fire', 'jump']) {
        if (this.actions.isJustPressed(name)) seen.push(name);
        if (this.actions.isJustReleased(name)) seen.push(`${name} ended`);
      }
    }
    present() {}
  }
  class Game extends GLGame {
    getStartScreen() {
      return new Watcher(this);
    }
  }
  const view = new HeadlessView({ width, height });
  const game = new Game(view, { id: 'ui', seed: 1, ...options });
  await game.start();
  const { ui, actions, built } = game.getCurrentScreen();
  const tap = async (target) => {
    const { x, y } = target.box ? ui.locate(target) : target;
    view.touchDown(x, y);
    await view.step();
    view.touchUp(x, y);
    await view.step();
  };
  /** Presses and releases keys or gamepad controls in turn. */
  const press = async (...codes) => {
    for (const code of codes) {
      for (const value of [1, 0]) {
        if (code.startsWith('Pad')) view.gamepad(code, value);
        else if (value) view.keyDown(code);
        else view.keyUp(code);
        await view.step();
      }
    }
  };
  return { view, game, ui, actions, seen, tap, press, ...built };
}
