import { expect, test } from 'vitest';
import { playScene } from './scene.js';

test('the busy scene repeats bit for bit over 10,000 steps, and everything in it happens often', () => {
  const first = playScene(1, 10_000);
  expect(playScene(1, 10_000)).toEqual(first);
  const kinds = 'box ray,bump,contact,drawn,path,point,ray,ride,slope,solid,sphere ray,sweep,tile ray';
  expect(Object.keys(first.counts).sort().join()).toBe(kinds);
  expect(Math.min(...Object.values(first.counts))).toBeGreaterThan(100);
});

test('another seed gives another hash', () => {
  expect(playScene(2, 100).hash).not.toBe(playScene(1, 100).hash);
});
