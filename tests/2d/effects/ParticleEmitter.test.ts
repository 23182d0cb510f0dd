import { GLGraphics, ParticleEmitter, Texture, TextureRegion } from 'glgame';
import { expect, test } from 'vitest';

const region = new TextureRegion(new Texture(new GLGraphics(null), { width: 1, height: 1, data: new Uint8Array(4) }));

function run(emitter: ParticleEmitter, steps: number, stepsPerSecond = 60) {
  for (let step = 0; step < steps; step++) emitter.update(1 / stepsPerSecond);
  return emitter.count;
}

test.each([30, 60, 144])('the rate and the lifetime hold at %i steps a second', (rate) => {
  expect(run(new ParticleEmitter({ region, rate: 7, lifetime: 100 }), 10 * rate, rate)).toBe(70);
  const emitter = new ParticleEmitter({ region, lifetime: 2 });
  emitter.burst(500);
  expect([run(emitter, 2 * rate - 1, rate), run(emitter, 1, rate)]).toEqual([500, 0]);
});

test('a stream settles at rate × lifetime, and dies away when the rate is 0', () => {
  const emitter = new ParticleEmitter({ region, rate: 6000, lifetime: [0.5, 1.5], seed: 1 });
  expect(Math.abs(run(emitter, 180) - 6000)).toBeLessThan(150);
  emitter.rate = 0;
  expect(run(emitter, 90)).toBe(0);
});

test('no more are born than the capacity, whatever is asked for', () => {
  const emitter = new ParticleEmitter({ region, capacity: 100 });
  for (const count of [-5, Number.NaN, 0.9]) emitter.burst(count);
  expect(emitter.count).toBe(0);
  emitter.burst(Infinity);
  expect(emitter.count).toBe(100);
  emitter.clear();
  emitter.rate = Infinity;
  expect(run(emitter, 1)).toBe(100);
});

test('bad options are refused by name', () => {
  expect(() => new ParticleEmitter({ region: region.texture })).toThrow('region must be a TextureRegion');
  expect(() => new ParticleEmitter({ region, speed: [1, Number.NaN] })).toThrow('speed is [1,NaN]');
  expect(() => new ParticleEmitter({ region, size: [1, 2, 3] })).toThrow('the least and the most');
  expect(() => new ParticleEmitter({ region, tint: [] })).toThrow('tint is []');
  expect(() => new ParticleEmitter({ region, lifetime: -1 })).toThrow('lifetime');
});
