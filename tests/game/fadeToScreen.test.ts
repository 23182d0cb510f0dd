import { fadeToScreen, GLGame, Screen } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';

async function play(makeNext) {
  const log: string[] = [];
  class Logged extends Screen {
    name = 'new';
    onUpdate = () => {};
    update() {
      log.push(`${this.name} ${this.game.stepCount}`);
      this.onUpdate();
    }
    present() {}
    resume() {
      log.push(`resume ${this.name}`);
    }
    pause() {
      log.push(`pause ${this.name}`);
    }
    dispose() {
      log.push(`dispose ${this.name}`);
    }
  }
  class Game extends GLGame {
    getStartScreen() {
      const onUpdate = () => fadeToScreen(this, () => makeNext(new Logged(this), Logged), { seconds: 2 / 60 });
      return Object.assign(new Logged(this), { name: 'old', onUpdate });
    }
  }
  const view = new HeadlessView();
  const game = new Game(view);
  await game.start();
  await view.step(6);
  return { log: log.join(', '), top: game.getCurrentScreen() };
}

test('the old screen stands still, the new one runs, and a slow load takes no more steps', async () => {
  const slow = (screen) => new Promise((resolve) => setTimeout(resolve, 5, screen));
  for (const makeNext of [(screen) => screen, slow]) {
    const { log, top } = await play(makeNext);
    expect(log).toBe(
      'resume old, old 0, pause old, dispose old, resume new, new 3, new 4, pause new, resume new, new 5',
    );
    expect(top.name).toBe('new');
  }
});

test.each([3, 4])('an overlay that the new screen lays in step %i stays', async (step) => {
  const { top } = await play((screen, Logged) => {
    screen.onUpdate = () => {
      if (screen.game.stepCount === step)
        screen.game.pushScreen(Object.assign(new Logged(screen.game), { name: 'menu' }));
    };
    return screen;
  });
  expect(top.name).toBe('menu');
});

test('a load that fails stops the game with its error', async () => {
  await expect(play(() => Promise.reject(new Error('no such level')))).rejects.toThrow('no such level');
});
