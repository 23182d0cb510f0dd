// Tiled's own picture of a map, made by tmxrasterizer, and where in the world that picture lies.
//
// The picture also shows things that only an editor draws: the outlines of shapes, and text. So Tiled first exports the
// map to TMX, where those are hidden. Versions differ in the margin that they put round a map, so a second picture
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

const allLayers = (parent) => (parent.layers ?? []).flatMap((layer) => [layer, ...allLayers(layer)]);

/** Tiled 1.8.2 reads repeatx and repeaty from TMX but not from JSON, so they are carried over here. */
function restoreRepeats(tmx, source) {
  if (!source.startsWith('{')) return tmx;
  const images = allLayers(JSON.parse(source)).filter(({ type }) => type === 'imagelayer');
  return tmx.replace(/ repeat[xy]="1"/g, '').replace(/<imagelayer/g, (tag) => {
    const { repeatx, repeaty } = images.shift();
    return `${tag} repeatx="${+!!repeatx}" repeaty="${+!!repeaty}"`;
  });
}

/** A tileset and a layer that hold one pixel, in a cell that is sure to be in the picture of `map`. */
function dotMarkup(map) {
  const { orientation, tilewidth, tileheight, staggeraxis, hexsidelength = 0 } = map;
  const { startx = 0, starty = 0 } = allLayers(map).find(({ chunks }) => chunks?.length) ?? {};
  const step = (size, axis) => (staggeraxis === axis ? (size + hexsidelength) >> 1 : size);
  const x = (startx + 1) * step(orientation === 'isometric' ? tileheight : tilewidth, 'x') - 1;
  const y = (starty + 1) * step(tileheight, 'y') - 1;
  const gid = 2 ** 27;
  return `<tileset firstgid="${gid}" tilewidth="1" tileheight="1" objectalignment="topleft"><image source="pixel.png"/></tileset>
    <objectgroup name="the dot"><object gid="${gid}" x="${x}" y="${y}" width="1" height="1"/></objectgroup>`;
}

/**
 * Writes three files into the folder `scratch`: picture.png, of the map at `file` when its animations have run for
 * `milliseconds`; dot.png; and dot.tmx, a map of the same grid whose only object is the dot.
 */
export function rasterise(file, scratch, milliseconds) {
  const [tmx, json] = ['tmx', 'json'].map((format) => {
    run('tiled', '--export-map', format, '--detach-templates', '--embed-tilesets', file, `${scratch}/map.${format}`);
    return readFileSync(`${scratch}/map.${format}`, 'utf8');
  });
  const dot = dotMarkup(JSON.parse(json));
  const shapesHidden = restoreRepeats(tmx, readFileSync(file, 'utf8').trim()).replace(/<object [^>]*>/g, (tag) =>
    / (gid=|visible="0")/.test(tag) ? tag : tag.replace(' ', ' visible="0" '),
  );
  writeFileSync(`${scratch}/map.tmx`, shapesHidden.replace('</map>', `${dot}</map>`));
  writeFileSync(`${scratch}/dot.tmx`, `${/<map [^>]*>/.exec(tmx)}${dot}</map>`);
  writeFileSync(
    `${scratch}/pixel.png`,
    encodePng(1, 1, () => [255, 255, 255, 255]),
  );

  const options = ['--no-smoothing', '--advance-animations', `${milliseconds}`, `${scratch}/map.tmx`];
  run('tmxrasterizer', '--hide-layer', 'the dot', ...options, `${scratch}/picture.png`);
  run('tmxrasterizer', '--show-layer', 'the dot', ...options, `${scratch}/dot.png`);
}
