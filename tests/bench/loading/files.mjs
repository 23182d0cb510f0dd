// What is loaded, and the files for it.

import { readFileSync } from 'node:fs';
import { encodePng } from '../../files/png.mjs';
import { makeWave } from './wave.js';

const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const [ALL, RETAINED] = [
  ['Pixi', 'Phaser', 'LittleJS'],
  ['Pixi', 'Phaser'],
];

export const LOADS = [
  ...[20, 200].map((count) => ({
    label: `${count} images of 64 pixels square`,
    kind: 'images',
    paths: many(count, (i) => `small${i}.png`),
    peers: ALL,
  })),
  ...[640, 2048].map((side) => ({
    label: `an image of ${side} pixels square`,
    kind: 'images',
    paths: [`${side}.png`],
    peers: ALL,
  })),
  ...[200, 2000].map((count) => ({
    label: `an atlas of ${count} frames`,
    kind: 'atlas',
    paths: [`${count}.json`],
    peers: ALL,
  })),
  ...[200, 2000].map((count) => ({
    label: `a BMFont of ${count} glyphs`,
    kind: 'font',
    paths: [`${count}.xml`],
    peers: RETAINED,
  })),
  { label: 'a web font', kind: 'webFont', paths: ['font.woff2'], peers: RETAINED },
  ...[3, 30].map((count) => ({
    label: `${count} sounds of a second`,
    kind: 'sounds',
    paths: many(count, (i) => `${i}.wav`),
    peers: ['Phaser', 'LittleJS'],
  })),
];

/** Cell i of a sheet of 640 pixels square. */
const cell = (i) => ({ x: (i % 50) * 12, y: Math.floor(i / 50) * 12 });

function makeAtlas(count) {
  const size = { w: 12, h: 12 };
  const frame = (i) => ({
    frame: { ...cell(i), ...size },
    spriteSourceSize: { x: 0, y: 0, ...size },
    sourceSize: size,
  });
  const frames = Object.fromEntries(
    many(count, (i) => [`thing${i}a`, { ...frame(i), rotated: false, trimmed: false }]),
  );
  return JSON.stringify({ frames, meta: { image: '640.png', size: { w: 640, h: 640 }, scale: '1' } });
}

function makeFont(count) {
  const box = 'width="12" height="12" xoffset="0" yoffset="0" xadvance="12" page="0"';
  const chars = many(count, (i) => `<char id="${32 + i}" x="${cell(i).x}" y="${cell(i).y}" ${box}/>`);
  const kernings = many(count, (i) => `<kerning first="${32 + i}" second="${32 + ((i * 7) % count)}" amount="-1"/>`);
  return (
    '<?xml version="1.0"?>\n<font><info face="Bench" size="12"/><common lineHeight="12" base="12"/>' +
    `<pages><page id="0" file="640.png"/></pages><chars>${chars.join('\n')}</chars>` +
    `<kernings>${kernings.join('\n')}</kernings></font>`
  );
}

/** By path. */
export function makeFiles() {
  const image = (side, blue) =>
    encodePng(side, side, (x, y) => [x & 255, ((x * y) >> 6) & 255, blue, 128 + ((x ^ y) & 127)]);
  const webFont = import.meta.resolve('@fontsource/be-vietnam-pro/files/be-vietnam-pro-latin-400-normal.woff2');
  return Object.fromEntries([
    ...many(200, (i) => [`small${i}.png`, image(64, 55 + i)]),
    ...[640, 2048].map((side) => [`${side}.png`, image(side, 200)]),
    ...[200, 2000].flatMap((count) => [
      [`${count}.json`, makeAtlas(count)],
      [`${count}.xml`, makeFont(count)],
    ]),
    ['font.woff2', readFileSync(new URL(webFont))],
    ...many(30, (i) => [`${i}.wav`, makeWave(1)]),
  ]);
}
