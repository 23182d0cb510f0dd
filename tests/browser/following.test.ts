import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const open = useBrowser();

/** Runs in the page: a hero walks right for a while at 144 Hz. Returns what each frame's pixels show. */
function walk({ scaling, speed, halfLife, heroSize, stop = Infinity, frames = 330 }) {
  const { graphics, batcher, region } = kit.stage(193, 12);
  const camera = new glgame.Camera2D(graphics, 64, 4, { scaling });
  const follower = new glgame.CameraFollower(camera, new glgame.Rectangle(0, 0, stop + 32, 4), halfLife);
  const hero = region([[0xffffff]]);
  // Stripes one unit wide, each of its own colour, tell which part of the world a pixel shows.
  const ground = region([Array.from({ length: 256 }, (_, x) => x)]);
  const position = { x: 32, y: 2 };
  let previous = position.x;
  const seen = [];
  for (let frame = 0; frame < frames; frame++) {
    const time = (frame * 60) / 144;
    while (graphics.step < Math.floor(time)) {
      graphics.step++;
      previous = position.x;
      position.x += speed / 60;
      if (halfLife === null) camera.position.x = position.x;
      else follower.follow(position, 1 / 60);
    }
    graphics.clear();
    camera.setViewportAndMatrices(time % 1);
    batcher.beginBatch();
    batcher.drawSprite(128, 0.5, 256, 1, ground);
    batcher.drawSprite(glgame.lerp(previous, position.x, time % 1), 2.5, heroSize, 1, hero);
    batcher.endBatch();
    const rows = kit.readRows(graphics);
    const stripes = rows[11].slice(4, 187);
    const edge = stripes.findIndex((stripe) => stripe !== stripes[0]);
    seen.push({
      hero: rows[4].indexOf(0xffffff),
      scroll: stripes[edge] * 3 - edge,
      even: stripes.slice(edge).every((stripe, i) => stripe === stripes[edge] + Math.floor(i / 3)),
    });
  }
  graphics.dispose();
  return seen;
}

const neverFalls = (values) => values.every((value, i) => i === 0 || value >= values[i - 1]);

test.each(['fit', 'pixel'])(
  'a hero followed at 144 Hz stands still on the screen, under %s scaling',
  async (scaling) => {
    const page = await open();
    for (const [speed, halfLife, heroSize] of [
      [7, 0.1, 2],
      [30, 0.1, 1],
      [43.7, 0.1, 2],
      [61.3, 0.05, 3],
      [25, 0, 1],
      [50, null, 1],
      [13, null, 2],
    ]) {
      const seen = await page.evaluate(walk, { scaling, speed, halfLife, heroSize });
      const label = `at a speed of ${speed}`;
      expect(new Set(seen.slice(220).map(({ hero }) => hero)).size, label).toBe(1);
      expect(seen[0].hero, label).toBeGreaterThan(80);
      expect(neverFalls(seen.map(({ scroll }) => scroll)), label).toBe(true);
      expect(seen.at(-1).scroll - seen[0].scroll, label).toBeGreaterThan(speed * 6);
      // While the camera gathers speed the hero only ever gains on it.
      expect(neverFalls(seen.slice(3).map(({ hero }) => hero)), label).toBe(true);
      if (scaling === 'pixel')
        expect(
          seen.filter(({ even }) => !even),
          label,
        ).toEqual([]);
    }
  },
);

test('at the end of the level the world stands still, and the hero walks on', async () => {
  const options = { scaling: 'pixel', speed: 13.7, halfLife: 0.1, heroSize: 2, stop: 40.2, frames: 300 };
  const seen = (await (await open()).evaluate(walk, options)).slice(150);
  expect(new Set(seen.map(({ scroll }) => scroll)).size).toBe(1);
  expect(neverFalls(seen.map(({ hero }) => hero))).toBe(true);
  expect(seen.at(-1).hero - seen[0].hero).toBeGreaterThan(40);
});

test('a shake moves the picture and not the touches, stays within its distance, and ends where it began', async () => {
  const seen = await (await open()).evaluate(() => {
    const { graphics, camera, batcher, region, draw } = kit.stage(21, 21);
    const shaker = new glgame.CameraShaker(camera);
    const dot = region([[1]]);
    shaker.shake(8, 0.5);
    shaker.shake(1, 0.01);
    return Array.from({ length: 30 }, () => {
      graphics.step++;
      shaker.update(1 / 60);
      const at = draw(() => batcher.drawSprite(10.5, 10.5, 1, 1, dot))
        .flat()
        .indexOf(1);
      const touched = camera.touchToWorld({ x: 3, y: 1 }, {});
      return { off: Math.hypot((at % 21) - 10, Math.floor(at / 21) - 10), touched, active: shaker.active };
    });
  });
  expect(Math.max(...seen.map(({ off }) => off))).toBeGreaterThan(6);
  for (const [step, { off, touched, active }] of seen.entries()) {
    expect(off).toBeLessThanOrEqual(8 * (1 - step / 30) + 0.75);
    expect([touched, active]).toEqual([{ x: 3, y: 20 }, step < 29]);
  }
  expect(seen.at(-1).off).toBe(0);
});
