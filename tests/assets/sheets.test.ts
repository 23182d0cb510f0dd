// loadAtlas and loadFont, headless.

import { readFileSync } from 'node:fs';
import { loadAtlas, loadFont, loadTexture } from 'glgame';
import { expect, test } from 'vitest';
import { asHash, asOldLibgdx, dot } from '../formats/sampleAtlases.js';
import { asBinary, asText, chars, sample } from '../formats/sampleFonts.js';
import { gameWith } from './gameWith.js';
import { paint, png } from './png.js';

const image = (width, height = 2) => png(paint(width, height, () => 0));

test.each([
  ['the one that is named', 'img/named #1.png', {}, 1],
  ['the one beside the file', 'C:\\Users\\me\\beside.png', {}, 2],
  ["the one with the file's own name", 'sheet.png', {}, 3],
  ["the one with the file's own name, if none is named", undefined, {}, 3],
  ['the one in the option', 'img/named #1.png', { image: '../chosen.png' }, 4],
])('the image of an atlas or font is %s', async (_, named, options, width) => {
  const game = gameWith({
    'art/hero.json': asHash([dot('a')], named),
    'art/hero.fnt': asText({ ...sample, pages: named ? [named] : [], chars: [chars[1]] }),
    'art/img/named #1.png': image(1),
    'art/beside.png': image(2),
    'art/hero.png': image(3),
    'chosen.png': image(4),
  });
  expect((await loadAtlas(game, 'art/hero.json', options)).pages[0].width).toBe(width);
  expect((await loadFont(game, 'art/hero.fnt', options)).pages[0].width).toBe(width);
});

test('each file of a multipack falls back on its own name', async () => {
  const game = gameWith({
    'p0.json': asHash([dot('a')], 'old0.png', { related_multi_packs: ['p1.json'] }),
    'p1.json': asHash([dot('b')], 'old1.png'),
    'p0.png': image(1),
    'p1.png': image(2),
  });
  expect((await loadAtlas(game, 'p0.json')).getRegion('b').texture.width).toBe(2);
});

test('a missing or wrong image names both files, and what was taken is given back', async () => {
  const page = (name, frame) => asOldLibgdx([frame], name);
  const game = gameWith({
    'missing.atlas': page('a.png', dot('a')) + page('b.png', dot('b')),
    'outside.atlas': page('a.png', { ...dot('far'), x: 9 }),
    'a.fnt': asText({ ...sample, pages: ['a.png'], chars: [{ ...chars[1], x: 50 }] }),
    'a.png': image(4),
  });
  const texture = await loadTexture(game, 'a.png');
  await expect(loadAtlas(game, 'missing.atlas')).rejects.toThrow(/Cannot load b\.png: .*named by missing\.atlas/s);
  await expect(loadAtlas(game, 'missing.atlas', { image: 'a.png' })).rejects.toThrow('has 2 page(s), but the option');
  await expect(loadAtlas(game, 'outside.atlas')).rejects.toThrow('outside.atlas: frame "far": its 1×1 pixels at 9, 0');
  await expect(loadFont(game, 'a.fnt')).rejects.toThrow('a.fnt: character 65: its 2×2 pixels at 50, 0 lie outside');
  texture.dispose();
  expect(texture.disposed).toBe(true);
});

test('loads are shared and counted', async () => {
  const game = gameWith({
    'a.json': asHash([dot('a')], 'a 0.png'),
    'a.fnt': asBinary(sample),
    'a 0.png': image(4),
    'a 1.png': image(4),
  });
  for (const load of [() => loadAtlas(game, 'a.json'), () => loadFont(game, 'a.fnt')]) {
    const [first, second] = await Promise.all([load(), load()]);
    expect(first).toBe(second);
    first.dispose();
    expect(second.pages[0].disposed).toBe(false);
    second.dispose();
    expect(second.pages.every(({ disposed }) => disposed)).toBe(true);
  }
});

test('regions and animations are found by name, and a wrong name lists right ones', async () => {
  const frames = ['rock', 'run_10.png', 'run_9.png'].map((name) => ({ ...dot(name), sourceWidth: 7 }));
  const atlas = await loadAtlas(gameWith({ 'a.json': asHash(frames, 'a.png'), 'a.png': image(1) }), 'a.json');
  expect([atlas.regions.size, atlas.getRegion('rock').width]).toEqual([3, 7]);
  expect(atlas.getRegion('run')).toBe(atlas.regions.get('run_9.png'));
  expect(atlas.getAnimation('run').getKeyFrame(0.15)).toBe(atlas.regions.get('run_10.png'));
  expect(() => atlas.getRegion('run_9')).toThrow('a.json has no region "run_9". It has "run_9.png", "rock"');
  expect(() => atlas.getAnimation('jump')).toThrow('a.json has no animation "jump". It has "run".');
});

test('a web font loads headless, but cannot be listed with a bitmap font', async () => {
  const woff = readFileSync('node_modules/@fontsource/be-vietnam-pro/files/be-vietnam-pro-latin-400-normal.woff');
  const game = gameWith({ 'a.woff': woff, 'a.fnt': asText(sample) });
  expect((await loadFont(game, 'a.woff')).wrap('one two', 10, 20)).toBe('one\ntwo');
  await expect(loadFont(game, ['a.woff', 'a.fnt'])).rejects.toThrow('a.fnt: only web fonts can be listed together');
});
