import { readFileSync } from 'node:fs';
import { Replay } from 'glgame';
import { expect, test } from 'vitest';
import { Frame } from '../../../demos/castle/things.js';
import { play, start } from './start.js';

function findThing(world, frame) {
  const found = [];
  world.things.forEach((thing) => {
    if (thing.frame === frame || thing.frame === frame + 1) found.push(thing);
  });
  return found[0];
}

test.each([1, 2, 3])('the recorded run finishes level %i (record.mjs makes a new one)', async (number) => {
  const replay = new Replay(JSON.parse(readFileSync(new URL(`level${number}.replay`, import.meta.url), 'utf8')));
  const { view, game } = await start({}, { replay });
  await view.step(Infinity);
  const { hero, goal, coins } = game.world;
  expect([replay.finished, hero.state, game.progress.coins.length]).toEqual([true, 'cheering', number]);
  expect(Math.abs(hero.position.x - goal.x)).toBeLessThan(2);
  expect(coins).toBeGreaterThan(10);
  expect(game.progress.coins[number - 1]).toBe(coins);
});

test('a held jump clears three tiles, and a tap far less', async () => {
  const { view, hero } = await play();
  const floor = hero.position.y;
  const heightOf = async (heldSteps) => {
    let top = floor;
    view.keyDown('Space');
    for (let step = 0; step < 80; step++) {
      if (step === heldSteps) view.keyUp('Space');
      await view.step();
      top = Math.max(top, hero.position.y);
    }
    expect(hero.position.y).toBeCloseTo(floor);
    return top - floor;
  };
  const [held, tapped] = [await heightOf(79), await heightOf(1)];
  expect(held).toBeGreaterThan(3.1);
  expect(tapped).toBeLessThan(held / 2);
});

test.each([
  [1, true],
  [4, false],
])('a jump pressed %i tiles above the ground happens on landing: %s', async (height, jumps) => {
  const { view, hold, world, hero } = await play();
  const happenings = [];
  world.announce = (happening) => happenings.push(happening);
  const floor = hero.position.y;
  hero.appear(hero.position.x, floor + 6);
  while (hero.position.y > floor + height) await view.step();
  await hold('Space', 40);
  expect(happenings.includes('jump')).toBe(jumps);
});

test.each([
  [4, true],
  [9, false],
])('a jump pressed %i steps after running off a ledge happens: %s', async (late, jumps) => {
  const { view, hold, hero } = await play();
  hero.appear(39, 9);
  await view.step(2);
  view.keyDown('ArrowRight');
  while (hero.onFloor) await view.step();
  await view.step(late);
  await hold('Space', 1);
  expect(hero.velocity.y > 0).toBe(jumps);
});

test('there is no second jump in the air', async () => {
  const { view, hold, hero } = await play();
  await hold('Space', 2);
  await view.step();
  const rise = hero.velocity.y;
  await hold('Space', 1);
  expect(hero.velocity.y).toBeLessThan(rise);
});

test('a plank is jumped through from below, stood on, and dropped from', async () => {
  const { view, hold, hero } = await play();
  hero.appear(52.5, 9);
  await view.step(2);
  await hold('Space', 70);
  expect(hero.bounds.y).toBeCloseTo(12);
  await hold('ArrowDown', 30);
  expect(hero.bounds.y).toBeCloseTo(9);
});

test.each([0, 1])('lift %i carries a hero who stands still', async (index) => {
  const { view, world, hero } = await play();
  const { position } = world.platforms[index];
  hero.appear(position.x, position.y + 0.6);
  await view.step(20);
  const [from, offset] = [hero.position.clone(), hero.position.x - position.x];
  await view.step(60);
  expect(Math.hypot(hero.position.x - from.x, hero.position.y - from.y)).toBeGreaterThan(1);
  expect([hero.onFloor, hero.position.x - position.x]).toEqual([true, expect.closeTo(offset)]);
});

test.each([
  ['beetle', 'above', 'stomp'],
  ['beetle', 'beside', 'hurt'],
  ['moth', 'above', 'stomp'],
  ['burr', 'above', 'hurt'],
])('a %s met from %s: %s', async (kind, side, outcome) => {
  const { view, world, hero } = await play(1);
  const happenings = [];
  world.announce = (happening) => happenings.push(happening);
  const { position, bounds } = findThing(world, Frame[kind]);
  hero.appear(position.x, side === 'above' ? position.y + 0.5 : bounds.y);
  await view.step(15);
  expect(happenings.filter((happening) => happening !== 'coin')).toEqual([outcome]);
});

test('the water sends the hero back to the last lantern, with its coins', async () => {
  const { view, hold, world, hero } = await play();
  await hold('ArrowRight', 90);
  expect(world.coins).toBe(3);
  const { x } = findThing(world, Frame.lantern).position;
  hero.appear(x, 12);
  await view.step(2);
  hero.appear(41.5, 8);
  await view.step(30);
  expect(hero.state).toBe('hurt');
  await view.step(60);
  expect([hero.state, hero.position.x, world.coins]).toEqual(['playing', x, 3]);
});
