// Maps that use what published ones seldom do: every flag on every kind of grid, every order and alignment, odd sizes.

import { writeFileSync } from 'node:fs';
import { encodePng } from './png.mjs';

/** Sheets of 4 by 2 tiles. Each tile has four quarters of its own colours, so that any flip or wrong tile shows. */
const SHEETS = {
  square: { tilewidth: 32, tileheight: 32 },
  tall: { tilewidth: 32, tileheight: 56, tileoffset: { x: -3, y: 5 } },
  spaced: { tilewidth: 32, tileheight: 32, margin: 3, spacing: 2, transparentcolor: '#ff00ff' },
};

function sheetImage({ tilewidth, tileheight, margin = 0, spacing = 0, transparentcolor }) {
  const [across, down] = [tilewidth + spacing, tileheight + spacing];
  return encodePng(margin + 4 * across, margin + 2 * down, (left, top) => {
    const [x, y] = [(left - margin) % across, (top - margin) % down];
    if (x < 0 || y < 0 || x >= tilewidth || y >= tileheight) return [0, 255, 0, 255];
    if (x < 6 && y < 12 && transparentcolor) return [255, 0, 255, 255];
    const id = Math.floor((left - margin) / across) + 4 * Math.floor((top - margin) / down);
    return [x * 2 < tilewidth ? 230 : 90, y * 2 < tileheight ? 220 : 60, 20 + id * 30, 255];
  });
}

const tileset = (name, more) => ({ firstgid: 1, name, image: `${name}.png`, ...SHEETS[name], ...more });
const shown = { visible: true, opacity: 1 };
const withFlags = (gid, flags) => (gid | (flags << 28)) >>> 0;
/** All sixteen sets of flags, on several tiles, with some cells left empty. */
const cells = (count, flags = 15) =>
  Array.from({ length: count }, (_, i) => (i % 7 === 3 ? 0 : withFlags(1 + (i % 5), i & flags)));
const tiles = (more) => ({ type: 'tilelayer', name: 'tiles', ...shown, width: 7, height: 6, data: cells(42), ...more });
const chunk = (x, y) => ({ x, y, width: 16, height: 16, data: cells(256) });
const objects = (list, more) => ({
  type: 'objectgroup',
  name: 'objects',
  ...shown,
  objects: list.map((object, i) => ({ id: i + 1, ...shown, width: 64, height: 96, ...object })),
  ...more,
});

const GRIDS = {
  orthogonal: { orientation: 'orthogonal' },
  isometric: { orientation: 'isometric', tileheight: 16 },
};
for (const staggeraxis of ['x', 'y']) {
  for (const staggerindex of ['odd', 'even']) {
    const stagger = { staggeraxis, staggerindex };
    GRIDS[`staggered-${staggeraxis}-${staggerindex}`] = { orientation: 'staggered', ...stagger, tileheight: 16 };
    GRIDS[`hexagonal-${staggeraxis}-${staggerindex}`] = { orientation: 'hexagonal', ...stagger, hexsidelength: 14 };
  }
}

function describeMaps() {
  const maps = {};
  const corners = ['top', '', 'bottom'].flatMap((y) => ['left', '', 'right'].map((x) => y + x || 'center'));
  const alignments = ['unspecified', ...corners];
  for (const [name, grid] of Object.entries(GRIDS)) {
    maps[`${name}-flags`] = grid;
    maps[`${name}-tall`] = { ...grid, tilesets: [tileset('tall')] };
    const chunks = [chunk(-16, -16), chunk(0, -16), chunk(16, 16)];
    maps[`${name}-infinite`] = { ...grid, infinite: true, layers: [tiles({ data: undefined, chunks })] };
    if (/-y-|even/.test(name)) continue;
    const placed = alignments.map((_, i) => ({ gid: withFlags(1 + i * 8, (i & 3) << 2), rotation: (i % 3) * 90 }));
    maps[`${name}-objects`] = {
      ...grid,
      width: 20,
      height: 20,
      tilesets: alignments.map((objectalignment, i) =>
        tileset('square', { firstgid: 1 + i * 8, objectalignment, tileoffset: { x: i, y: -2 } }),
      ),
      layers: [objects(placed.map((object, i) => ({ ...object, x: 80 + (i % 4) * 60, y: 280 - i * 18 })))],
    };
  }
  for (const renderorder of ['right-up', 'left-down', 'left-up']) {
    maps[renderorder] = { renderorder, tilewidth: 20, tileheight: 24 };
  }
  maps['oblong-cells'] = { tileheight: 56, tilesets: [tileset('tall', { tileoffset: undefined })] };
  maps['odd-staggered'] = { ...GRIDS['staggered-y-odd'], tilewidth: 33, tileheight: 17 };
  maps['margin-and-key'] = { tilesets: [tileset('spaced')] };
  maps['several-blocks'] = { width: 70, height: 66, layers: [tiles({ width: 70, height: 66, data: cells(70 * 66) })] };
  const collection = Object.keys(SHEETS).map((name, i) => ({ id: 2 * i, image: `${name}.png` }));
  maps.collection = {
    tilesets: [{ firstgid: 1, name: 'collection', tilewidth: 140, tileheight: 112, tiles: collection }],
    layers: [tiles({ data: cells(42).map((gid) => (gid & 1 && gid % 3 === 0 ? gid : 0)) })],
  };
  const animation = (...durations) => durations.map((duration, i) => ({ tileid: 7 - i, duration }));
  const animated = [animation(100, 200, 300), animation(50, 0, 50)].map((frames, id) => ({ id, animation: frames }));
  for (const name of ['square', 'tall']) maps[`animated-${name}`] = { tilesets: [tileset(name, { tiles: animated })] };
  const image = { type: 'imagelayer', name: 'image', ...shown, image: 'spaced.png', transparentcolor: '#ff00ff' };
  const inner = [tiles({ opacity: 0.8, tintcolor: '#80ffc0', offsetx: -9 }), tiles({ visible: false })];
  maps.groups = {
    layers: [
      { ...image, repeatx: true, offsetx: 11, offsety: 40 },
      { type: 'group', name: 'group', ...shown, opacity: 0.7, tintcolor: '#ffc080', offsety: 7, layers: inner },
      { type: 'group', name: 'hidden', ...shown, visible: false, layers: [tiles()] },
      { ...image, opacity: 0.5, repeaty: true },
      objects(
        [
          { gid: 2, x: 40, y: 130 },
          { gid: 3, x: 60, y: 110 },
        ],
        { draworder: 'index', offsetx: 30, opacity: 0.9 },
      ),
    ],
  };
  return maps;
}

/** Writes the maps, their images and an expected.json into `folder`. */
export function writeGeneratedMaps(folder) {
  for (const [name, sheet] of Object.entries(SHEETS)) writeFileSync(`${folder}/${name}.png`, sheetImage(sheet));
  const expected = {};
  for (const [name, differences] of Object.entries(describeMaps())) {
    const header = { type: 'map', ...GRIDS.orthogonal, width: 7, height: 6, tilewidth: 32, tileheight: 32 };
    const map = { ...header, nextobjectid: 99, tilesets: [tileset('square')], layers: [tiles()], ...differences };
    writeFileSync(`${folder}/${name}.json`, JSON.stringify(map));
    expected[`${name}.json`] = { kind: 'tiled', orientation: map.orientation, width: map.width, height: map.height };
  }
  writeFileSync(`${folder}/expected.json`, JSON.stringify(expected));
}
