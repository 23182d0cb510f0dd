import { Easing, lerpColor } from 'glgame/math';
import { expect, test } from 'vitest';

const times = Array.from({ length: 1001 }, (_, i) => i / 1000);

test.each(Object.entries(Easing))('%s runs from exactly 0 to exactly 1, without a jump', (name, ease) => {
  expect([-1, 0, 1, 2].map(ease)).toEqual([0, 0, 1, 1]);
  for (let i = 1; i < times.length; i++) {
    const gain = ease(times[i]) - ease(times[i - 1]);
    expect(Math.abs(gain)).toBeLessThan(name.startsWith('circ') ? 0.05 : 0.02);
    if (!/back|elastic|bounce/.test(name)) expect(gain).toBeGreaterThan(0);
  }
});

test('the curves are the familiar ones', () => {
  for (const t of times) {
    expect(Easing.quadOut(t)).toBeCloseTo(t * (2 - t), 12);
    expect(Easing.quintIn(t)).toBeCloseTo(t ** 5, 12);
    expect(Easing.sineInOut(t)).toBeCloseTo((1 - Math.cos(Math.PI * t)) / 2, 12);
    expect(Easing.expoIn(t)).toBeCloseTo((2 ** (10 * t) - 1) / 1023, 12);
    expect(Easing.elasticOut(t)).toBeCloseTo(1 - 2 ** (-10 * t) * Math.cos((t * 2 * Math.PI) / 0.3), 2);
  }
  expect(Math.max(...times.map(Easing.backOut))).toBeCloseTo(1.1, 4);
  const hops = [1, 1.5, 2, 2.25, 2.5, 2.625].map((time) => Easing.bounceOut(time / 2.75));
  expect(hops).toEqual([1, 0.75, 1, 0.9375, 1, 0.984375].map((height) => expect.closeTo(height, 12)));
});

test('colours blend channel by channel, and stop at the limits', () => {
  expect([0, 0.5, 1, 2].map((t) => lerpColor(0xff0010, 0x00ff20, t))).toEqual([0xff0010, 0x808018, 0xff20, 0xff30]);
});
