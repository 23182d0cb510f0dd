// A scrolling tile map against Phaser's two kinds of layer: the frame, the load and the heap. Then the same frame on
// a map sixteen times the size, with and without a tile changing in each.

import { deflateSync } from 'node:zlib';
import { encodePng } from '../files/png.mjs';
import { isWanted, median, openArena, rasterisers } from './arena.mjs';

const OURS = 'maps/glgame.js';
const PEERS = { 'Phaser TilemapGPULayer': 'maps/phaserGpu.js', 'Phaser TilemapLayer': 'maps/phaser.js' };
const FRAME_TARGETS = { 'Phaser TilemapGPULayer': 1.5, 'Phaser TilemapLayer': 4 };
/** "The same cost" leaves this much for noise. */
const SAME = 1 / 1.15;

const SHEET = encodePng(256, 256, (x, y) => [x, y, ((x & 15) + (y & 15)) * 8, 255]);

/** A map of 256 tiles at random, as Tiled exports it. Phaser cannot read compressed layers. */
function makeMap(size, { compressed = false, filled = 1 } = {}) {
  let seed = 1;
  const gids = new Uint32Array(size * size).map(() => {
    seed = (seed * 48271) % 2147483647;
    return seed < filled * 2 ** 31 ? 1 + (seed & 255) : 0;
  });
  const data = compressed
    ? { encoding: 'base64', compression: 'zlib', data: deflateSync(gids, { level: 1 }).toString('base64') }
    : { data: Array.from(gids) };
  const cells = { width: size, height: size };
  const tile = { tilewidth: 16, tileheight: 16 };
  const image = {
    image: `data:image/png;base64,${SHEET.toString('base64')}`,
    imagewidth: 256,
    imageheight: 256,
    columns: 16,
    tilecount: 256,
  };
  const layer = { type: 'tilelayer', name: 'ground', x: 0, y: 0, opacity: 1, visible: true, ...cells, ...data };
  const tileset = { firstgid: 1, name: 'tiles', margin: 0, spacing: 0, ...tile, ...image };
  return Buffer.from(
    JSON.stringify({ orientation: 'orthogonal', ...cells, ...tile, tilesets: [tileset], layers: [layer] }),
  );
}

async function frames(arena, report, size, filter) {
  const contenders = { glgame: OURS, ...PEERS };
  const times = await arena.compare(
    contenders,
    { file: `${size}.json`, size, filter },
    { warmUp: 15, rounds: 9, frames: 4 },
  );
  for (const peer of Object.keys(PEERS)) {
    for (const [measure, label] of Object.entries({ whole: 'frame', script: 'script' })) {
      const targeted = size === 1024 && measure === 'whole' && arena.renderer === 'SwiftShader';
      report({
        work: `scrolling ${size}×${size} tiles${size === 64 ? ', 15% filled' : ''}, ${filter}, ${label}, ${arena.renderer}`,
        unit: 'ms',
        ours: times.glgame[measure],
        peer,
        theirs: times[peer][measure],
        atLeast: targeted && FRAME_TARGETS[peer],
      });
    }
  }
}

async function loads(arena, report) {
  const runs = { glgame: [], ...Object.fromEntries(Object.keys(PEERS).map((peer) => [peer, []])) };
  for (let round = 0; round < 3; round++) {
    for (const [name, results] of Object.entries(runs)) {
      const page = await arena.openPage(PEERS[name] ?? OURS, { file: '1024.json', size: 1024 });
      results.push(await page.evaluate(() => window.contender.costs));
      await page.close();
    }
  }
  for (const [cost, work, unit, atLeast] of [
    ['load', 'loading 1024×1024 tiles', 'ms', 5],
    ['firstFrame', 'loading 1024×1024 tiles and drawing the first frame', 'ms'],
    ['heap', 'heap for 1024×1024 tiles', 'MB', 20],
  ]) {
    const middle = (name) => median(runs[name].map((result) => result[cost]));
    for (const peer of Object.keys(PEERS))
      report({ work, unit, ours: middle('glgame'), peer, theirs: middle(peer), atLeast });
  }
}

async function sizes(arena, report) {
  const contenders = { large: 'maps/glgameLarge.js', usual: OURS };
  for (const edits of [false, true]) {
    const work = { file: '1024.json', size: 1024, edits };
    // The two maps differ, so their pictures are not compared.
    const { large, usual } = await arena.compare(contenders, work, { warmUp: 30, rounds: 21, tolerance: 255 });
    for (const [measure, label] of Object.entries({ whole: 'frame', script: 'script' })) {
      report({
        work: `scrolling 4096×4096 tiles${edits ? ' and changing one' : ''}, ${label}, ${arena.renderer}`,
        unit: 'ms',
        ours: large[measure],
        peer: 'glgame at 1024×1024',
        theirs: usual[measure],
        atLeast: measure === 'whole' && SAME,
      });
    }
  }
}

export default async function maps(report) {
  const files = {
    'tiles.png': SHEET,
    '64.json': makeMap(64, { filled: 0.15 }),
    '1024.json': makeMap(1024),
    '4096.json': makeMap(4096, { compressed: true }),
  };
  for (const rasteriser of rasterisers()) {
    const arena = await openArena(rasteriser, files);
    try {
      for (const filter of isWanted('scrolling') ? ['nearest', 'linear'] : [])
        await frames(arena, report, 1024, filter);
      if (rasteriser !== 'default') continue;
      if (isWanted('small')) await frames(arena, report, 64, 'nearest');
      if (isWanted('loading')) await loads(arena, report);
      if (isWanted('large')) await sizes(arena, report);
    } finally {
      await arena.close();
    }
  }
}
