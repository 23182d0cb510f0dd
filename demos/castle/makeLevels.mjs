// node demos/castle/makeLevels.mjs    writes the Tiled maps and tilesets into assets/, from the sketches in sketches.mjs.
//
// The game reads only the Tiled files, so a level can be edited in Tiled instead. Running this again overwrites them.

import { writeFileSync } from 'node:fs';
import { LEVELS } from './sketches.mjs';

const TILE = 64;
/** Rows of earth and water below a sketch, which a phone held upright shows behind the thumbs. */
const DEPTH = 7;
const ROWS = DEPTH + 17;
/** Places in a tileset's three rows of twelve. Blocks are 0 to 15, with a bit for each side that is open. */
const TILES = { slope: 16, underSlope: 18, plank: 20, spikes: 23, wave: 24, water: 28, plants: 29, soil: 34 };
const idOf = (place = 0) => Math.floor(place / 12) * 15 + (place % 12);
const [FIRST_THING, FIRST_LANDMARK] = [46, 78];
/** For each letter, the object's class and its cell in sprites.png. @type {Record<string, [string, number]>} */
const THINGS = {
  S: ['start', 0],
  b: ['beetle', 12],
  u: ['burr', 14],
  m: ['moth', 16],
  o: ['coin', 18],
  s: ['spring', 19],
  L: ['lantern', 21],
};

/** @type {(name: string, attributes: object, ...children: string[]) => string} */
function tag(name, attributes, ...children) {
  const start = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${value}"`)].join(' ');
  return children.length ? `<${start}>\n${children.join('\n').replace(/^/gm, ' ')}\n</${name}>` : `<${start}/>`;
}

function properties(values = {}) {
  /** @type {(value: unknown) => string} */
  const typeOf = (value) =>
    typeof value === 'number'
      ? 'float'
      : typeof value === 'boolean'
        ? 'bool'
        : /^#/.test(`${value}`)
          ? 'color'
          : 'string';
  return tag(
    'properties',
    {},
    ...Object.entries(values).map(([name, value]) => tag('property', { name, type: typeOf(value), value })),
  );
}

function write(name = '', xml = '') {
  writeFileSync(`${import.meta.dirname}/assets/${name}`, `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`);
}

/** @type {(name: string, size: number, columns: number, tilecount: number, children: string[]) => void} */
function writeTileset(name, size, columns, tilecount, children) {
  const attributes = { version: '1.8', name, tilewidth: size, tileheight: size, tilecount, columns };
  write(`${name}.tileset.xml`, tag('tileset', attributes, ...children));
}

const image = (name = '', width = 0, height = width) => tag('image', { source: `${name}.png`, width, height });

/** The tiles of each layer, and the objects, that a sketch stands for. @param {string[]} sections */
function readSketch(sections) {
  const lines = Array.from({ length: ROWS - DEPTH }, () => '');
  for (const section of sections) {
    const rows = section.split('\n').reverse();
    const width = Math.max(...rows.map((row) => row.length));
    for (const row of lines.keys()) lines[row] += (rows[row] ?? '').padEnd(width);
  }
  const width = lines[0].length;
  // The edges of a sketch go on for ever, downward and to both sides.
  const at = (x = 0, y = 0) => lines[Math.max(y - DEPTH, 0)]?.[Math.min(Math.max(x, 0), width - 1)] ?? ' ';
  const isOpen = (x = 0, y = 0) => +!'#/\\'.includes(at(x, y));
  const grid = () => Array.from({ length: ROWS }, () => new Array(width).fill(0));
  const layers = { plants: grid(), water: grid(), ground: grid() };
  /** @type {string[]} */
  const objects = [];
  let seed = width;
  const random = (count = 1) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };

  for (let x = 0; x < width; x++) {
    for (let y = 0; y < ROWS; y++) {
      const [letter, row] = [at(x, y), ROWS - 1 - y];
      const put = (layer = layers.ground, place = 0) => layer[row].splice(x, 1, 1 + idOf(place));
      /** @type {(type: string, gid: number, size: number) => void} */
      const stand = (type, gid, size) => {
        const box = { x: (x + 0.5) * TILE - size / 2, y: (row + 1) * TILE, width: size, height: size };
        objects.push(tag('object', { id: objects.length + 1, type, gid, ...box }));
      };
      if (letter === '#') {
        const open = isOpen(x, y + 1) + 2 * isOpen(x + 1, y) + 4 * isOpen(x, y - 1) + 8 * isOpen(x - 1, y);
        const slope = '/\\'.indexOf(at(x, y + 1));
        put(
          layers.ground,
          slope >= 0 ? TILES.underSlope + slope : open || [TILES.soil, TILES.soil + 1][random(5)] || 0,
        );
      } else if (letter === '/' || letter === '\\') put(layers.ground, TILES.slope + '/\\'.indexOf(letter));
      else if (letter === '^') put(layers.ground, TILES.spikes);
      else if (letter === '-') put(layers.ground, TILES.plank + 1 - +(at(x - 1, y) !== '-') + +(at(x + 1, y) !== '-'));
      else if (letter === 'G') stand('goal', FIRST_LANDMARK, 5 * TILE);
      else if (letter === 'C') stand('goal', FIRST_LANDMARK + 1, 10 * TILE);
      else if (THINGS[letter]) stand(THINGS[letter][0], FIRST_THING + THINGS[letter][1], 1.5 * TILE);
      else if (letter === 'T') {
        for (let i = 0; i < 9; i++)
          layers.plants[row - 2 + Math.floor(i / 3)][x - 1 + (i % 3)] = 13 + Math.floor(i / 3) * 15 + (i % 3);
      } else if (letter === 'H' || letter === 'V') {
        let [right, up] = [0, 0];
        while (at(x + right + 1, y) === '.') right++;
        while (at(x, y + up + 1) === ':') up++;
        const box = { x: (x - 1) * TILE, y: row * TILE, width: 3 * TILE, height: TILE / 2 };
        const trip = properties({ right, up, seconds: 1 + (right + up) / 4 });
        objects.push(tag('object', { id: objects.length + 1, type: 'lift', ...box }, trip));
      } else if (at(x, y - 1) === '#' && !layers.plants[row][x] && random(5) < 2) {
        put(layers.plants, TILES.plants + [0, 0, 0, 1, 1, 2, 2, 3, 4][random(9)]);
      }
      if (y <= DEPTH && isOpen(x, y)) put(layers.water, y === DEPTH ? TILES.wave : TILES.water);
    }
  }
  return { width, layers, objects };
}

for (const [index, { tileset, sky, tints, sections }] of LEVELS.entries()) {
  const { width, layers, objects } = readSketch(sections);
  let id = 0;
  const tiles = (name = '', cells = layers.ground) =>
    tag('layer', { id: ++id, name, width, height: ROWS }, tag('data', { encoding: 'csv' }, cells.join(',\n')));
  /** @type {[name: string, top: number, parallax: number][]} */
  const distances = [
    ['clouds', 11.4, 0.06],
    ['peaks', 8.6, 0.12],
    ['ridges', 6.8, 0.28],
    ['woods', 5.4, 0.5],
  ];
  const backdrop = distances.map(([name, top, parallax], i) => {
    // Tiled ignores an image layer's offsety unless it has an offsetx too.
    const look = { tintcolor: tints[i], offsetx: 0, offsety: Math.round((ROWS - DEPTH - top) * TILE), repeatx: 1 };
    const attributes = { id: ++id, name, ...look, parallaxx: parallax, parallaxy: parallax + 0.2 };
    return tag('imagelayer', attributes, image(name, 1536, i ? 768 : 256));
  });
  const children = [
    properties(sky),
    tag('tileset', { firstgid: 1, source: `${tileset}.tileset.xml` }),
    tag('tileset', { firstgid: FIRST_THING, source: 'sprites.tileset.xml' }),
    tag('tileset', { firstgid: FIRST_LANDMARK, source: 'landmarks.tileset.xml' }),
    ...backdrop,
    tiles('plants', layers.plants),
    tag('objectgroup', { id: ++id, name: 'things' }, ...objects),
    tiles('water', layers.water),
    tiles('ground', layers.ground),
  ];
  const size = { width, height: ROWS, tilewidth: TILE, tileheight: TILE, infinite: 0 };
  const look = { backgroundcolor: sky.horizon, parallaxoriginx: 10 * TILE, parallaxoriginy: (ROWS - DEPTH - 5) * TILE };
  const counts = { nextlayerid: id + 1, nextobjectid: objects.length + 1 };
  const header = { version: '1.8', orientation: 'orthogonal', renderorder: 'right-down' };
  write(`level${index + 1}.tmx`, tag('map', { ...header, ...size, ...look, ...counts }, ...children));

  const frames = [0, 1, 2, 3].map((frame) => tag('frame', { tileid: idOf(TILES.wave + frame), duration: 150 }));
  writeTileset(tileset, TILE, 15, 45, [
    image(tileset, 960, 192),
    ...[0, 1].map((down) =>
      tag('tile', { id: idOf(TILES.slope + down) }, properties({ leftHeight: down, rightHeight: 1 - down })),
    ),
    ...[0, 1, 2].map((part) => tag('tile', { id: idOf(TILES.plank + part) }, properties({ oneWay: true }))),
    tag('tile', { id: idOf(TILES.spikes), type: 'spikes' }, properties({ solid: false })),
    tag('tile', { id: idOf(TILES.wave) }, tag('animation', {}, ...frames)),
  ]);
}
writeTileset('sprites', 128, 8, 32, [
  image('sprites', 1024, 512),
  ...Object.values(THINGS).map(([type, id]) => tag('tile', { id, type })),
]);
writeTileset('landmarks', 768, 0, 2, [
  tag('tile', { id: 0, type: 'goal' }, image('gate', 384)),
  tag('tile', { id: 1, type: 'goal' }, image('castle', 768)),
]);
