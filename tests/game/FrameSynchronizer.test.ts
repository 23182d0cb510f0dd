import fc from 'fast-check';
import { FrameSynchronizer, Random } from 'glgame';
import { expect, test } from 'vitest';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The steps of each frame of a display at `hertz`, whose timestamps are off by up to `jitter` seconds. */
function run(hertz, seconds, jitter = 0, seed = 1) {
  const clock = new FrameSynchronizer();
  const random = new Random(seed);
  let last = random.range(-jitter, jitter);
  return Array.from({ length: Math.round(hertz * seconds) }, (_, frame) => {
    const now = (frame + 1) / hertz + random.range(-jitter, jitter);
    const steps = clock.advance(now - last);
    last = now;
    return steps;
  });
}

test.each([30, 60, 75, 120, 144])('ten seconds at %i Hz are 600 steps', (hertz) => {
  expect(sum(run(hertz, 10))).toBe(600);
  expect(Math.abs(sum(run(hertz, 10, 0.001)) - 600)).toBeLessThanOrEqual(1);
});

test('a millisecond of jitter at 60 Hz still gives one step a frame', () => {
  fc.assert(fc.property(fc.integer(), (seed) => run(60, 10, 0.001, seed).every((steps) => steps === 1)));
});

test.each([
  [59.94, 2],
  [60.06, 0],
])('at %f Hz the drift is paid back by rare single frames of %i steps', (hertz, odd) => {
  const frames = run(hertz, 100, 0.001);
  expect(Math.abs(sum(frames) - 6000)).toBeLessThanOrEqual(1);
  const others = frames.filter((steps) => steps !== 1);
  expect(new Set(others)).toEqual(new Set([odd]));
  expect(others.length).toBeLessThanOrEqual(7);
});

test('alpha is the part of a step that is left over', () => {
  const clock = new FrameSynchronizer(10);
  expect(clock.advance(0.025)).toBe(0);
  expect(clock.alpha).toBeCloseTo(0.25);
  expect(clock.advance(0.05) + clock.advance(0.05)).toBe(1);
  expect(clock.alpha).toBeCloseTo(0.25);
});

test('no frame runs more than 0.1 s, nothing is owed for the rest, and no time is lost', () => {
  const frame = fc.oneof(fc.double({ min: 0, max: 0.12 }), fc.constantFrom(1 / 60, 60, -1, NaN, Infinity));
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 200 }), fc.constantFrom(30, 60, 120), (frames, rate) => {
      const clock = new FrameSynchronizer(rate);
      let owed = 0;
      for (const seconds of frames) {
        const steps = clock.advance(seconds);
        owed += Math.min(Math.max(seconds || 0, 0), 0.1) * rate - steps;
        expect(steps).toBeLessThanOrEqual(rate / 10);
        expect(Math.abs(owed - 0.5)).toBeLessThanOrEqual(0.75 + 1e-6);
        expect(clock.alpha >= 0 && clock.alpha <= 1).toBe(true);
      }
    }),
  );
});

test.each([0, -1, NaN])('a rate of %f is refused', (rate) => {
  expect(() => new FrameSynchronizer(rate)).toThrow(/stepsPerSecond/);
});

test.each([30, 50, 70, 72, 75, 90, 120, 144])('at %i Hz, what is drawn moves the same in every frame', (hertz) => {
  const clock = new FrameSynchronizer();
  let steps = 0;
  for (let frame = 1; frame < 500; frame++) {
    steps += clock.advance(1 / hertz);
    expect(steps + clock.alpha).toBeCloseTo((frame * 60) / hertz, 6);
  }
});
