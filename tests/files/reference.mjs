// Tiled's own picture of a map, made by tmxrasterizer, and where in the world that picture lies.
//
// The picture also shows things that only an editor draws: the outlines of shapes, and text. So Tiled first exports the
// map to JSON, where those are hidden. Versions differ in the margin that they put round a map, so a second picture
// holds nothing but one dot at a known place, and that gives the first one's position.

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { encodePng } from './png.mjs';

function run(program, ...args) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  const { error, status, stderr } = spawnSync(program, args, { env, encoding: 'utf8', timeout: 120_000 });
  if (error?.code === 'ENOENT') {
    throw new Error(`${program} was not found. Install Tiled (on Debian: sudo apt-get install tiled).`);
  }
  if (error || status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr.trim()}`);
}

/** Throws, saying what to install, unless Tiled is there. */
export function requireTiled() {
  run('tmxrasterizer', '--version');
}

function hideShapes(layers) {
  for (const layer of layers) {
    hideShapes(layer.layers ?? []);
    for (const object of layer.objects ?? []) object.visible &&= !!object.gid;
  }
}

/** A cell that is sure to be in the picture: on an infinite map, the first of the first chunk. */
function someCell(layers) {
  const chunks = (layer) => layer.chunks ?? (layer.layers ?? []).flatMap(chunks);
  return layers.flatMap(chunks)[0] ?? { x: 0, y: 0 };
}

/**
 * Writes three files into the folder `scratch`: picture.png, of the map at `file` when its animations have run for
 * `milliseconds`; dot.png; and dot.tmj, a map of the same grid whose only object is the dot.
 */
export function rasterise(file, scratch, milliseconds) {
  run('tiled', '--export-map', 'json', '--detach-templates', '--embed-tilesets', file, `${scratch}/map.json`);
  const map = JSON.parse(readFileSync(`${scratch}/map.json`, 'utf8'));
  hideShapes(map.layers);

  const cell = someCell(map.layers);
  const { orientation, tilewidth, tileheight, staggeraxis, hexsidelength = 0 } = map;
  const step = (size, axis) => (staggeraxis === axis ? (size + hexsidelength) >> 1 : size);
  const x = (cell.x + 1) * step(orientation === 'isometric' ? tileheight : tilewidth, 'x') - 1;
  const y = (cell.y + 1) * step(tileheight, 'y') - 1;
  const firstgid = 2 ** 27;
  const tileset = {
    firstgid,
    name: 'dot',
    image: 'pixel.png',
    tilewidth: 1,
    tileheight: 1,
    objectalignment: 'topleft',
  };
  const objects = [{ id: map.nextobjectid, gid: firstgid, x, y, width: 1, height: 1, visible: true }];
  const dot = { type: 'objectgroup', name: 'the dot', opacity: 1, visible: true, objects };
  writeFileSync(
    `${scratch}/pixel.png`,
    encodePng(1, 1, () => [255, 255, 255, 255]),
  );
  writeFileSync(`${scratch}/dot.tmj`, JSON.stringify({ ...map, tilesets: [tileset], layers: [dot] }));
  const both = { ...map, tilesets: [...map.tilesets, tileset], layers: [...map.layers, dot] };
  writeFileSync(`${scratch}/map.json`, JSON.stringify(both));

  const options = ['--no-smoothing', '--advance-animations', `${milliseconds}`, `${scratch}/map.json`];
  run('tmxrasterizer', '--hide-layer', dot.name, ...options, `${scratch}/picture.png`);
  run('tmxrasterizer', '--show-layer', dot.name, ...options, `${scratch}/dot.png`);
}
