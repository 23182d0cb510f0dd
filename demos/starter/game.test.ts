// `npm test` plays the game in Node, with no browser, far faster than anyone could.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HeadlessView } from 'glgame/node';
import { MyGame, PlayScreen, SECONDS, TitleScreen } from './game.js';

test('catching a star scores, and the best score is saved', async () => {
  const view = new HeadlessView({ assetRoot: import.meta.dirname });
  const game = new MyGame(view, { seed: 1 });
  await game.start();
  view.keyDown('Space');
  await view.step();
  const play = game.getCurrentScreen();
  assert.ok(play instanceof PlayScreen);

  // The first star is up and to the right.
  view.keyDown('ArrowUp');
  view.keyDown('ArrowRight');
  await view.step(30);
  assert.equal(play.score, 1);

  await view.step(SECONDS * 60);
  assert.ok(game.getCurrentScreen() instanceof TitleScreen);
  assert.equal(game.readBest(), play.score);
});
