// What TownView asks a batcher to draw. Nothing here is timed: tests/bench/town.mjs does that.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELL } from '../../../demos/drive/Town.js';
import { TownView } from '../../../demos/drive/TownView.js';
import { cornerCamera, repeatTown } from '../../bench/town/view.js';
import { start } from './start.js';

const { game } = await start();
const graphics = game.getGraphics();
const [small, large] = [16, 256].map(repeatTown);

/** The place of each thing that is submitted. */
function submitted(town, camera, night = false) {
  const places = [];
  const batcher = { drawModel: ({ parts }, matrix) => parts.length && places.push(`${matrix[12]} ${matrix[14]}`) };
  const view = new TownView(town, game.assets.town, batcher, camera);
  view.setNight(night);
  view.draw();
  return places;
}

test.each([false, true])('one view submits the same things in a town of 16×16 and of 256×256 (night: %s)', (night) => {
  const [few, many] = [small, large].map((town) => submitted(town, cornerCamera(graphics), night));
  expect(few.length).toBeGreaterThan(200);
  expect(many).toEqual(few);
});

test('anywhere in a large town, all that is in view is submitted, and little else', () => {
  const metres = fc.integer({ min: 0, max: 256 * CELL });
  const holds = (x, z, heading, height) => {
    const target = [x + 20 * Math.sin(heading), 1, z + 20 * Math.cos(heading)];
    const camera = Object.assign(cornerCamera(graphics), { position: [x, height, z], target });
    const places = submitted(large, camera);
    expect(places.length).toBeLessThan(1200);
    const forward = target.map((at, i) => at - camera.position[i]);
    const near = Array.from({ length: 33 * 33 }, (_, i) =>
      large.propsAt(Math.floor(x / CELL) + (i % 33) - 16, Math.floor(z / CELL) + Math.floor(i / 33) - 16),
    );
    const missing = near.flat().filter((prop) => {
      const at = camera.worldToTouch([prop.x, 0, prop.z], {});
      const depth =
        ((prop.x - x) * forward[0] - height * forward[1] + (prop.z - z) * forward[2]) / Math.hypot(...forward);
      const isSeen = at && at.x > 0 && at.x < 800 && at.y > 0 && at.y < 600 && depth < camera.far;
      return isSeen && Math.hypot(prop.x - x, prop.z - z) > 8 && !places.includes(`${prop.x} ${prop.z}`);
    });
    expect(missing).toEqual([]);
  };
  fc.assert(fc.property(metres, metres, fc.nat(44), fc.integer({ min: 3, max: 30 }), holds), { numRuns: 25 });
});
