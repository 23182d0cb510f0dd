import fc from 'fast-check';
import { Easing } from 'glgame/math';
import { Tweens } from 'glgame/world';
import { expect, test } from 'vitest';

/** The values of `read` after each of `count` quarter seconds. */
function trace(tweens: Tweens, count: number, read: () => unknown) {
  return Array.from({ length: count }, () => {
    tweens.update(0.25);
    return read();
  });
}

test('a tween ends exactly on its goal, in the step that reaches its time, and says so once', () => {
  const number = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  const easings = fc.constantFrom(...Object.values(Easing));
  fc.assert(
    fc.property(
      number,
      number,
      fc.integer({ min: 1, max: 200 }),
      fc.nat(90),
      easings,
      (x, goal, steps, wait, easing) => {
        const tweens = new Tweens();
        const target = { x };
        const ends: number[] = [];
        let step = 0;
        tweens.to(target, { x: goal }, steps / 60, { easing, delay: wait / 60, onComplete: () => ends.push(step) });
        for (step = 1; step < 300; step++) tweens.update(1 / 60);
        expect([ends, target.x, tweens.size]).toEqual([[wait + steps], goal, 0]);
      },
    ),
  );
});

test('easing, yoyo, repeat and colour', () => {
  const run = (options, from = 0, to = 16) => {
    const tweens = new Tweens();
    const target = { x: from };
    tweens.to(target, { x: to }, 0.5, options);
    return trace(tweens, 6, () => target.x);
  };
  expect(run({ easing: Easing.quadIn })).toEqual([4, 16, 16, 16, 16, 16]);
  expect(run({ yoyo: true })).toEqual([8, 16, 8, 0, 0, 0]);
  expect(run({ repeat: 1 })).toEqual([8, 0, 8, 16, 16, 16]);
  expect(run({ repeat: Infinity, yoyo: true })).toEqual([8, 16, 8, 0, 8, 16]);
  expect(run({ color: true }, 0xff0000, 0x0000ff)[0]).toBe(0x800080);
});

test('a delayed tween starts from where the one before it ended', () => {
  const tweens = new Tweens();
  const target = { x: 0 };
  let completed = false;
  tweens.to(target, { x: 0 }, 0.5, { delay: 0.5 });
  tweens.to(target, { x: 8 }, 0.5, { onComplete: () => (completed = true) });
  expect(trace(tweens, 4, () => target.x)).toEqual([4, 8, 4, 0]);
  expect(completed).toBe(true);
});

test('a new tween takes over only the properties that it names', () => {
  const tweens = new Tweens();
  const target = { x: 0, y: 0 };
  const first = tweens.to(target, { x: 8, y: 8 }, 1);
  tweens.update(0.25);
  tweens.to(target, { x: 0 }, 0.25);
  expect(trace(tweens, 2, () => [target.x, target.y]).flat()).toEqual([0, 4, 0, 6]);
  tweens.to(target, { y: 1 }, 0);
  expect(first.active).toBe(false);
  expect(trace(tweens, 1, () => target.y)).toEqual([1]);
});

test('cancel stops where it is, and complete skips to the end', () => {
  const tweens = new Tweens();
  const [a, b, c, d] = [0, 0, 0, 0].map((x) => ({ x }));
  let calls = 0;
  const [first, second] = [a, b, c, d].map((target) => tweens.to(target, { x: 4 }, 1, { onComplete: () => calls++ }));
  tweens.update(0.25);
  first.cancel();
  second.complete();
  second.complete();
  tweens.cancel(c);
  tweens.update(0.25);
  tweens.clear();
  tweens.update(1);
  expect([a.x, b.x, c.x, d.x, calls, tweens.size]).toEqual([1, 4, 1, 2, 1, 0]);
});

test('cancelling a target ends all its tweens, and a tween may clear the rest or start another as it ends', () => {
  const tweens = new Tweens();
  const [a, b] = [{ x: 0, y: 0, z: 0 }, { x: 0 }];
  for (const goals of [{ x: 4 }, { y: 4 }, { z: 4 }]) tweens.to(a, goals, 1);
  const again = () => {
    tweens.clear();
    tweens.to(b, { x: 0 }, 0.5);
  };
  tweens.to(b, { x: 4 }, 0.5, { onComplete: again });
  const late = tweens.to(b, { x: 99 }, 1, { delay: 0.5 });
  tweens.update(0.25);
  tweens.cancel(a);
  expect(tweens.size).toBe(2);
  expect(trace(tweens, 4, () => b.x)).toEqual([4, 2, 0, 0]);
  expect([a, late.active, tweens.size]).toEqual([{ x: 1, y: 1, z: 1 }, false, 0]);
});

test('bad arguments are refused by name', () => {
  const tweens = new Tweens();
  expect(() => tweens.to({ x: 0 }, { z: 1 }, 1)).toThrow('"z" would go from undefined to 1');
  expect(() => tweens.to({ x: 0 }, { x: Number.NaN }, 1)).toThrow('"x" would go from 0 to NaN');
  expect(() => tweens.to({ x: 0 }, { x: 1 }, -1)).toThrow('the time is -1');
  expect(() => tweens.to({ x: 0 }, { x: 1 }, 1, { repeat: -1 })).toThrow('or Infinity');
  expect(() => tweens.to({ x: 0 }, { x: 1 }, 1, { easing: 'quadIn' })).toThrow('Use one of Easing');
});
