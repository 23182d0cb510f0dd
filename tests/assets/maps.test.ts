// loadTileMap, headless: every way that Tiled writes a map, and the ways that one can be broken.

import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import {
  Body,
  createTileMap,
  IsometricGrid,
  loadTexture,
  loadTileMap,
  PathFinder,
  TextureRegion,
  Vector2,
} from 'glgame';
import { expect, test } from 'vitest';
import { gameWith } from './gameWith.js';
import { paint, png } from './png.js';

const sheet = png(paint(32, 8, () => 0));
const tileset = (inside = '') => `name="t" tilewidth="8" tileheight="8"><image source="t.png"/>${inside}</tileset>`;
const layer = (data, size = 'width="3" height="2"') => `<layer name="ground" ${size}>${data}</layer>`;
const csv = (text) => `<data encoding="csv">${text}</data>`;
const tmx = (
  inside,
  header = 'orientation="orthogonal" width="3" height="2"',
  tiles = `<tileset firstgid="1" ${tileset()}`,
) => `<?xml version="1.0"?>\n<map ${header} tilewidth="8" tileheight="8">\n${tiles}\n${inside}\n</map>`;
const json = (layers) =>
  JSON.stringify(
    {
      ...{ orientation: 'orthogonal', width: 3, height: 2, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, name: 't', tilewidth: 8, tileheight: 8, image: 't.png' }],
      layers: layers.map((each) => ({ type: 'tilelayer', name: 'ground', width: 3, height: 2, ...each })),
    },
    null,
    1,
  );
const load = (map, files = {}, options = {}) =>
  loadTileMap(gameWith({ 'map.tmx': map, 't.png': sheet, ...files }), 'map.tmx', options);
function cells(map) {
  const found = [];
  map.tileLayers[0].forEachTile((column, row, { id, flippedX }) => found.push([column, row, id, flippedX]));
  return found;
}

const GIDS = [1, 0, 2 ** 31 + 4, 0, 3, 2];
const packed = (pack) => pack(Buffer.from(new Uint32Array(GIDS).buffer)).toString('base64');
const base64 = (compression, pack) =>
  `<data encoding="base64" compression="${compression}">\n ${packed(pack)}\n</data>`;
const FORMS = {
  csv: tmx(layer(csv(`\n${GIDS.slice(0, 3)},\n${GIDS.slice(3)}\n`))),
  xml: tmx(layer(`<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`)),
  base64: tmx(layer(base64('', (bytes) => bytes))),
  zlib: tmx(layer(base64('zlib', deflateSync))),
  gzip: tmx(layer(base64('gzip', gzipSync))),
  json: json([{ data: GIDS }]),
  'json with zlib': json([{ encoding: 'base64', compression: 'zlib', data: packed(deflateSync) }]),
};

test.each(Object.entries(FORMS))(
  '%s gives the same cells, with rows counting up, however it is saved',
  async (_, text) => {
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`]) {
      expect(cells(await load(saved))).toEqual([
        [1, 0, 2, false],
        [2, 0, 1, false],
        [0, 1, 0, false],
        [2, 1, 3, true],
      ]);
    }
  },
);

test('an object comes from its template, and is given by its centre, with y up', async () => {
  const properties = `<properties><property name="hp" type="int" value="3"/><property name="says" value="hi"/>
    <property name="tint" type="color" value="#80ff0000"/><property name="angry" type="bool" value="true"/></properties>`;
  const map = await load(
    tmx(`<group offsetx="8"><objectgroup><object id="7" template="parts/bat.tx" x="0" y="0" rotation="90">
      <properties><property name="hp" type="int" value="5"/></properties></object></objectgroup></group>`),
    {
      'parts/bat.tx': `<template><object name="bat" type="enemy" width="8" height="4">${properties}</object></template>`,
    },
    { pixelsPerUnit: 2 },
  );
  const bat = map.getObject('bat');
  expect([bat.id, bat.type, bat.width, bat.height]).toEqual([7, 'enemy', 4, 2]);
  expect([bat.x, bat.y, bat.rotation]).toEqual([3, 6, -Math.PI / 2].map((value) => expect.closeTo(value)));
  expect(bat.properties).toEqual({ hp: 5, says: 'hi', angry: true, tint: { color: 0xff0000, opacity: 128 / 255 } });
});

test('on every orientation, the centre of a cell is in that cell', async () => {
  const headers = [
    'orthogonal',
    'isometric',
    'staggered" staggeraxis="x',
    'hexagonal" hexsidelength="4" staggerindex="even',
  ];
  for (const header of headers) {
    const [ground] = (await load(tmx(layer(csv(GIDS)), `orientation="${header}" width="3" height="2"`))).tileLayers;
    const index = fc.integer({ min: -999, max: 999 });
    fc.assert(
      fc.property(index, index, (column, row) => {
        const { x, y } = ground.worldToCell(ground.cellToWorld(column, row, new Vector2()), new Vector2());
        return x === column && y === row;
      }),
    );
  }
});

test('a layer of an infinite map holds whatever is put in it, anywhere', async () => {
  const map = await load(tmx(layer(csv('')), 'orientation="orthogonal" infinite="1" width="3" height="2"'));
  const [ground] = map.tileLayers;
  const model = new Map();
  const index = fc.integer({ min: -130, max: 130 });
  fc.assert(
    fc.property(index, index, fc.option(fc.nat(3)), (column, row, id) => {
      ground.setTile(column, row, id === null ? null : map.getTile(id));
      model.set(`${column},${row}`, id);
      expect(ground.getTile(column, row)?.id ?? null).toBe(id);
    }),
  );
  const found = cells(map).map(([column, row, id]) => [`${column},${row}`, id]);
  expect(new Map(found)).toEqual(new Map([...model].filter(([, id]) => id !== null)));
});

test('a Body stands on a layer, falls when the tile is taken away, and the next load is whole', async () => {
  const game = gameWith({ 'map.tmx': tmx(layer(csv('0,0,0,1,1,1'))), 't.png': sheet });
  const [ground] = (await loadTileMap(game, 'map.tmx', { pixelsPerUnit: 8 })).tileLayers;
  const body = new Body({ tiles: ground }, 1.5, 3, 0.5, 1);
  const fall = () => {
    body.velocity.y = -5;
    body.update(1);
    return body.position.y;
  };
  expect(fall()).toBeCloseTo(1.5);
  ground.setTile(1, 0, null);
  expect(fall()).toBeCloseTo(-3.5);
  expect(cells(await loadTileMap(game, 'map.tmx'))).toHaveLength(3);
});

test('a map from characters has tiles and objects', async () => {
  const game = gameWith({ 't.png': sheet });
  const region = new TextureRegion(await loadTexture(game, 't.png'));
  expect(createTileMap(game.getGraphics(), [''], { legend: {} }).tileLayers[0].columns).toBe(0);
  const map = createTileMap(game.getGraphics(), [' @', '#-'], {
    cellSize: 2,
    legend: { '#': region, '-': region, '@': 'hero' },
  });
  expect(map.objects.map(({ type, x, y }) => [type, x, y])).toEqual([['hero', 3, 3]]);
  expect([0, 1].map((column) => map.tileLayers[0].getTile(column, 0).type)).toEqual(['#', '-']);
});

const external = (source) => tmx('', undefined, `<tileset firstgid="1" source="${source}"/>`);
test.each([
  ['a short layer', tmx(layer(csv('1,2'))), {}, /map\.tmx.*line 4.*6 cells.*holds 2/],
  ['a word in the cells', tmx(layer(csv('1,2,x,1,1,1'))), {}, /map\.tmx.*cell number 3/],
  ['an unknown tile', tmx(layer(csv('1,2,9,1,1,1'))), {}, /map\.tmx.*cell \(2, 0\).*id 9/],
  ['zstd', tmx(layer(base64('zstd', gzipSync))), {}, /map\.tmx.*zstd.*Tile Layer Format/],
  ['damaged zlib', tmx(layer(base64('zlib', gzipSync))), {}, /map\.tmx.*damaged/],
  ['a bomb', tmx(layer(base64('zlib', () => deflateSync(Buffer.alloc(2 ** 26))))), {}, /map\.tmx.*holds more/],
  ['a huge layer', tmx(layer(csv('1'), 'width="99999" height="99999"')), {}, /map\.tmx.*too large/],
  ['deep groups', tmx('<group>'.repeat(200) + '</group>'.repeat(200)), {}, /map\.tmx.*nested over 100/],
  ['cut-off XML', FORMS.csv.slice(0, 150), {}, /map\.tmx.*line 3/],
  ['a missing tileset', external('gone.tsx'), {}, /gone\.tsx.*named by map\.tmx/s],
  [
    'a missing image',
    external('in/t.tsx'),
    { 'in/t.tsx': `<tileset ${tileset()}` },
    /in\/t\.png.*named by in\/t\.tsx/s,
  ],
  [
    'a cycle',
    external('a.tsx'),
    { 'a.tsx': '<tileset source="b.tsx"/>', 'b.tsx': '<tileset source="a.tsx"/>' },
    /cycle.*a\.tsx → .*b\.tsx → .*a\.tsx/,
  ],
])('%s is refused with the file and the cause', async (_, map, files, message) => {
  await expect(load(map, files)).rejects.toThrow(message);
});

test.each([0, 1])('an IsometricGrid agrees with its layer about every point (infinite: %i)', async (infinite) => {
  const chunk = '<data encoding="csv"><chunk x="-2" y="-1" width="3" height="2">1,0,0,0,0,1</chunk></data>';
  const header = `orientation="isometric" width="3" height="2" infinite="${infinite}"`;
  const text = tmx(layer(infinite ? chunk : csv('1,0,0,0,0,1')), header).replace('tilewidth="8"', 'tilewidth="16"');
  const [walls] = (await load(text, {}, { pixelsPerUnit: 4 })).tileLayers;
  const grid = new IsometricGrid(walls);
  walls.offset.set(1.25, -3);
  const share = fc.double({ min: 0.01, max: 0.99, noNaN: true });
  fc.assert(
    fc.property(fc.nat(grid.columns - 1), fc.nat(grid.rows - 1), share, share, (column, row, dx, dy) => {
      const cell = { x: grid.x + column, y: grid.y + row };
      const world = grid.toWorld({ x: cell.x + dx, y: cell.y + dy }, new Vector2());
      expect(walls.worldToCell(world, new Vector2()).distance(cell)).toBe(0);
      expect(!!grid.shapeAt(column, row)).toBe(!!walls.getTile(cell.x, cell.y));
      expect(grid.fromWorld(world, world).distance({ x: cell.x + dx, y: cell.y + dy })).toBeCloseTo(0, 9);
    }),
  );
  const way = grid.directionFromWorld({ x: 3, y: 4 }, new Vector2());
  const seen = grid.toWorld(way, new Vector2()).subtract(grid.toWorld(new Vector2(), new Vector2()));
  expect([way.length(), seen.normalize().x, seen.y]).toEqual([5, 0.6, 0.8].map((value) => expect.closeTo(value)));
});

test('the walls of an isometric map stop a Body and turn a path', async () => {
  const [walls] = (await load(tmx(layer(csv('0,0,0,0,1,0')), 'orientation="isometric" width="3" height="2"')))
    .tileLayers;
  const tiles = new IsometricGrid(walls);
  const body = new Body({ tiles }, 0.5, 0.5, 0.5, 0.5);
  body.velocity.x = 9;
  body.update(1);
  const path = [];
  new PathFinder(tiles).findPath(body.position, { x: 2.5, y: 0.5 }, path);
  expect([body.position.x, path.length]).toEqual([expect.closeTo(0.75), 5]);
  expect(() => new Body({ tiles: walls }, 0, 0, 1, 1).update(1)).toThrow(/IsometricGrid/);
  const [square] = (await load(FORMS.csv)).tileLayers;
  expect(() => new IsometricGrid(square)).toThrow(/isometric map/);
});

test('a path finder sees the walls of a layer that has grown', async () => {
  const map = await load(tmx(layer(csv('1,0,0,0,0,1')), 'orientation="orthogonal" infinite="1" width="3" height="2"'));
  const [ground] = map.tileLayers;
  const finder = new PathFinder(ground);
  const reaches = (x, y) => finder.findPath({ x: 12, y: 4 }, { x, y }, []);
  expect(reaches(12, 12)).toBe(true);
  ground.setTile(0, 9, map.getTile(0));
  expect(reaches(12, 76)).toBe(true);
  for (const column of [0, 1, 2]) ground.setTile(column, 6, map.getTile(0));
  expect(reaches(12, 76)).toBe(false);
});
