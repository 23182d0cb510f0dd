import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HeadlessView } from 'glgame/node';
import { MyGame, PlayScreen, ScoreScreen } from './apples.js';

/** Plays one round, with a bot that steers toward the lowest apple above the basket. */
async function playRound(seed: number) {
  const view = new HeadlessView();
  const game = new MyGame(view, { seed });
  await game.start();
  const play = game.getCurrentScreen();
  assert.ok(play instanceof PlayScreen);

  for (let step = 0; step < 30 * 60; step++) {
    let lowest = { x: 8, y: Infinity };
    play.apples.forEach(({ position }) => {
      if (position.y > 1 && position.y < lowest.y) lowest = position;
    });
    const toTheRight = lowest.x > play.basket.position.x;
    view.keyUp(toTheRight ? 'ArrowLeft' : 'ArrowRight');
    view.keyDown(toTheRight ? 'ArrowRight' : 'ArrowLeft');
    await view.step();
  }
  return { game, score: play.score };
}

test('a good player scores, and the record is saved', async () => {
  const { game, score } = await playRound(1);
  assert.ok(score >= 30, `The bot scored only ${score}.`);
  assert.ok(game.getCurrentScreen() instanceof ScoreScreen);
  assert.equal(game.getFileIO().readSave('best.1'), String(score));
});

test('the same seed gives the same game', async () => {
  assert.equal((await playRound(2)).score, (await playRound(2)).score);
});
