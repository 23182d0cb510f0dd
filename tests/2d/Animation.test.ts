import { Animation } from 'glgame';
import { expect, test } from 'vitest';

const frames = ['a', 'b', 'c', 'd'];

/** Every sixth step's frame, with time added up as a game does it. */
function play(animation) {
  let shown = '';
  for (let step = 0, time = 0; step < 60; step++, time += 1 / 60)
    if (step % 6 === 0) shown += animation.getKeyFrame(time);
  return shown;
}

test.each([
  ['loop', 'abcdabcdab'],
  ['once', 'abcddddddd'],
  ['ping-pong', 'abcdcbabcd'],
])('%s', (mode, expected) => {
  expect(play(new Animation(0.1, frames, mode))).toBe(expected);
  expect(play(new Animation(0.1, ['a'], mode))).toBe('aaaaaaaaaa');
});

test('each frame can have its own duration', () => {
  expect(play(new Animation([0.1, 0.3, 0.1, 0.2], frames))).toBe('abbbcddabb');
});

test('time before the start loops backward, and only a single play finishes', () => {
  expect(new Animation(0.1, frames).getKeyFrame(-0.05)).toBe('d');
  expect(new Animation(0.1, frames).isFinished(9)).toBe(false);
  expect([0.39, 0.4].map((time) => new Animation(0.1, frames, 'once').isFinished(time))).toEqual([false, true]);
});

test('bad frames, durations and modes are refused', () => {
  for (const args of [
    [0.1, []],
    [0, frames],
    [[0.1], frames],
    [0.1, frames, 'pingpong'],
  ]) {
    expect(() => new Animation(...args)).toThrow(/^Animation: /);
  }
});
