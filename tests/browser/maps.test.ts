// Tile maps on the screen. A layer is drawn as quads or as sprites, and each test takes both ways.

import { expect, test } from 'vitest';
import { paint, png } from '../assets/png.js';
import { useBrowser } from './harness.js';

const open = useBrowser();
const [R, G, B, W] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

/** Opens a page with a map of square tiles. A tile drawn one cell off, by an offset layer, is the way to get sprites. */
function pageWith(way, { image, side, width, data, tiles = [], layer = {} }) {
  const shift = way === 'sprites' ? side : 0;
  const size = { width, height: data.length / width };
  const tile = { tilewidth: side, tileheight: side };
  const tileset = { firstgid: 1, name: 't', image: 't.png', tileoffset: { x: shift, y: 0 }, tiles, ...tile };
  const layers = [{ type: 'tilelayer', name: 'a', offsetx: -shift, data, ...size, ...layer }];
  const map = { orientation: 'orthogonal', ...size, ...tile, tilesets: [tileset], layers };
  return open({ files: { 'map.json': JSON.stringify(map), 't.png': png(image) } });
}
const WAYS = ['quads', 'sprites'];

test.each(WAYS)('as %s, tiles leave no gap and show no neighbour, at any zoom', async (way) => {
  // The green tile is in the middle of red ones.
  const image = paint(24, 24, (x, y) => (x >> 3 === 1 && y >> 3 === 1 ? G : R));
  const page = await pageWith(way, { image, side: 8, width: 130, data: new Array(130 * 130).fill(5) });
  const colors = await page.evaluate(async () => {
    const { graphics, camera } = kit.stage(160, 160);
    const seen = new Set();
    for (const filter of ['linear', 'nearest']) {
      const map = await glgame.loadTileMap(graphics, 'map.json', { filter });
      for (const zoom of [0.75, 1, 1.37, 3]) {
        for (const between of [0, 0.25, 0.37, 0.5]) {
          camera.zoom = zoom;
          camera.position.set(512 + between, 528 - between);
          graphics.clear(0);
          camera.setViewportAndMatrices();
          map.draw();
          for (const color of kit.readRows(graphics).flat()) seen.add(color);
        }
      }
    }
    return [...seen];
  });
  expect(colors).toEqual([G]);
});

test.each(WAYS)('as %s, every combination of flags is drawn as Tiled defines it', async (way) => {
  const image = [
    [R, G],
    [B, W],
  ];
  const data = Array.from({ length: 16 }, (_, flags) => flags * 2 ** 28 + 1);
  const page = await pageWith(way, { image, side: 2, width: 16, data });
  const rows = await page.evaluate(async () => {
    const { graphics, draw } = kit.stage(32, 2);
    const map = await glgame.loadTileMap(graphics, 'map.json', { filter: 'nearest' });
    draw(() => {});
    map.draw();
    return kit.readRows(graphics);
  });
  // The diagonal flip comes first. The lowest flag means something only on a hexagonal map.
  const expected = paint(32, 2, (x, y) => {
    const flags = x >> 1;
    const [u, v] = [(x & 1) ^ (flags >> 3), y ^ ((flags >> 2) & 1)];
    return flags & 2 ? image[u][v] : image[v][u];
  });
  expect(rows).toEqual(expected);
});

test.each(WAYS)('as %s, a layer shows changes, animation and parallax, and outlives its context', async (way) => {
  const animation = [0, 1].map((tileid) => ({ tileid, duration: 100 }));
  const page = await pageWith(way, {
    ...{ image: [[R, G, B, W]], side: 1, width: 4, data: [1, 3, 3, 0] },
    tiles: [{ id: 0, animation }],
    layer: { parallaxx: 0.5 },
  });
  const { pictures, live } = await page.evaluate(async () => {
    const live = kit.countObjects();
    const { graphics, camera, draw } = kit.stage(8, 1);
    const map = await glgame.loadTileMap(graphics, 'map.json', { filter: 'nearest' });
    const pictures = [];
    const look = () => {
      draw(() => {});
      map.draw();
      pictures.push(kit.readRows(graphics)[0]);
    };
    camera.position.x = 0;
    look();
    map.update(0.15);
    map.tileLayers[0].setTile(2, 0, map.getTile(3));
    look();
    camera.position.x = 4;
    look();
    const held = live.Texture;
    await kit.loseAndRestore(graphics);
    live.Texture -= held;
    look();
    graphics.dispose();
    return { pictures, live };
  });
  expect(pictures).toEqual([
    [0, 0, 0, 0, R, B, B, 0],
    [0, 0, 0, 0, G, B, W, 0],
    [0, 0, G, B, W, 0, 0, 0],
    [0, 0, G, B, W, 0, 0, 0],
  ]);
  expect(live.Texture).toBe(0);
});

test.each(['isometric', 'orthogonal'])(
  'on an %s map, tall tiles hide only the objects behind them',
  async (orientation) => {
    const tileset = { firstgid: 1, name: 't', image: 't.png', tilewidth: 8, tileheight: 24 };
    const size = { width: 3, height: 3 };
    const layers = [{ type: 'tilelayer', name: 'a', data: [0, 0, 0, 0, 1, 0, 0, 0, 0], ...size }];
    const map = { orientation, ...size, tilewidth: 8, tileheight: 4, tilesets: [tileset], layers };
    const page = await open({ files: { 'map.json': JSON.stringify(map), 't.png': png(paint(8, 24, () => R)) } });
    const counts = await page.evaluate(async () => {
      const { graphics, batcher, region, draw } = kit.stage(32, 32);
      const [walls] = (await glgame.loadTileMap(graphics, 'map.json', { filter: 'nearest' })).tileLayers;
      const { x, y } = walls.cellToWorld(1, 1, {});
      const white = region([[0xffffff]]);
      const count = (...depths) => {
        const objects = new glgame.ObjectList();
        for (const [i, depth] of depths.entries()) {
          const present = () => batcher.drawSprite(x, y + 10 + 2 * i, 2, 2, white);
          objects.add({ priority: -(y + depth), present });
        }
        draw(() => walls.drawAmong(batcher, objects, 0, 1));
        const pixels = kit.readRows(graphics).flat();
        return [0xff0000, 0xffffff].map((color) => pixels.filter((pixel) => pixel === color).length);
      };
      const shown = [count(), count(0.1), count(-0.1), count(-1e9, 1e9, -1, 1)];
      walls.visible = false;
      return [...shown, count(0.1)];
    });
    expect(counts).toEqual([
      [192, 0],
      [192, 0],
      [188, 4],
      [184, 8],
      [0, 4],
    ]);
  },
);
