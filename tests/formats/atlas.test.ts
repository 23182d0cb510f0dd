import fc from 'fast-check';
import { parseAtlas } from 'glgame/formats';
import { expect, test } from 'vitest';
import { asArray, asHash, asOldLibgdx, asStarling, dot, FORMATS } from './sampleAtlases.js';

const parse = (text, others = {}, path = 'art/a') =>
  parseAtlas(path, async (file) => {
    const content = file === path ? text : others[file];
    if (content === undefined) throw new Error(`Cannot load ${file}: no such file.`);
    return Buffer.from(content);
  });
const names = ({ frames }, indices = [...frames.keys()]) => indices.map((index) => frames[index].name);

test.each(FORMATS)('$name gives the values that were written, however it was saved', async ({ write, turns }) => {
  const [place, size] = [fc.nat(4000), fc.integer({ min: 1, max: 500 })];
  const frame = fc.record({
    ...{ name: fc.stringMatching(/^[a-z][a-z/ _]{0,8}[a-z]$/), x: place, y: place, width: size, height: size },
    ...{ rotated: fc.boolean(), left: place, top: place, sourceWidth: size, sourceHeight: size },
  });
  const frames = fc.uniqueArray(frame, { minLength: 1, selector: ({ name }) => name });
  const check = async (frames) => {
    const text = write(frames, 'my page.png');
    const atlas = await parse(text);
    expect(atlas.pages).toMatchObject([{ image: 'art/my page.png', filter: 'linear' }]);
    expect(atlas.frames).toMatchObject(frames.map(({ rotated, ...rest }) => ({ ...rest, turns: rotated ? turns : 0 })));
    expect(await parse(`\ufeff\r\n${text.replaceAll('\n', ' \r\n\r\n')}`)).toEqual(atlas);
  };
  await fc.assert(fc.asyncProperty(frames, check), { numRuns: 40 });
});

test('pivots and borders are read in each spelling', async () => {
  const box = (name, more) => ({ ...dot(name, more), sourceWidth: 10, sourceHeight: 20 });
  const borders = { left: 1, right: 2, top: 3, bottom: 4 };
  const frames = [
    box('a', { pivot: { x: 0.2, y: 1 }, borders }),
    box('b', { anchor: { x: 0.2, y: 1 }, scale9Borders: { x: 1, y: 3, w: 7, h: 13 } }),
  ];
  const wanted = { pivotX: 0.2, pivotY: 1, borders };
  expect((await parse(asHash(frames, 'a.png'))).frames).toMatchObject([wanted, wanted]);
  const starling = asStarling([box('a')], 'a.png').replace('/>', ' pivotX="2" pivotY="20"/>');
  expect((await parse(starling)).frames).toMatchObject([{ ...wanted, borders: null }]);
  const slices = [{ keys: [{ frame: 1, bounds: { x: 1, y: 15 }, pivot: { x: 1, y: 5 } }] }];
  const aseprite = await parse(asArray([box('a'), box('b'), box('c')], 'a.png', { frameTags: [], slices }));
  expect(aseprite.frames.map(({ pivotX, pivotY }) => [pivotX, pivotY].join())).toEqual(['0.5,0.5', '0.2,1', '0.2,1']);
});

test("Starling: the pivot of a run's first frame is for the whole run", async () => {
  const frames = ['run0000', 'run0001', 'jump0000', 'run'].map((name) => dot(name));
  const atlas = await parse(asStarling(frames, 'a.png').replace('/>', ' pivotX="0" pivotY="0"/>'));
  expect(atlas.frames.map(({ pivotX, pivotY }) => pivotX + pivotY)).toEqual([0, 0, 1, 1]);
});

test('libGDX: pages, indices, splits, any turn, and keys that are not needed', async () => {
  const atlas = await parse(`version: 1
one.png
pma:true
filter:MipMapLinearLinear,Linear
walk
index:10
bounds:0,0,2,3
rotate:270
origin:1,1
two.png
walk
index:9
bounds:0,0,9,9
split:1,2,3,4
pad:0,0,0,0
icon.png
bounds:0,0,2,3
rotate:180`);
  expect(atlas.pages).toMatchObject([
    { premultiplied: true, mipmaps: true, filter: 'linear' },
    { premultiplied: false, mipmaps: false, filter: 'nearest' },
  ]);
  expect(atlas.frames).toMatchObject([
    { name: 'walk_10', page: 0, turns: 1, sourceWidth: 2, sourceHeight: 3 },
    { name: 'walk_9', page: 1, borders: { left: 1, right: 2, top: 3, bottom: 4 } },
    { name: 'icon.png', page: 1, turns: 2 },
  ]);
  expect(names(atlas, atlas.animations.get('walk').frames)).toEqual(['walk_9', 'walk_10']);
});

test("Aseprite's tags become animations, even when frames share a name", async () => {
  const frames = [100, 200, 50].map((duration) => dot('hero', { duration }));
  const tag = (name, direction, repeat?) => ({ name, from: 0, to: 2, direction, repeat });
  const frameTags = [
    ...['forward', 'reverse', 'pingpong', 'pingpong_reverse'].map((direction) => tag(direction, direction)),
    tag('twice', 'forward', '2'),
    tag('there and back and there', 'pingpong', '3'),
    { name: 'cut off', from: 2, to: 3 },
  ];
  const atlas = await parse(asArray(frames, 'a.png', { app: 'https://www.aseprite.org/', frameTags }));
  expect([atlas.pages[0].filter, ...names(atlas)]).toEqual(['nearest', 'hero', 'hero#1', 'hero#2']);
  expect([...atlas.animations.values()].map((each) => each.message ?? `${each.mode} ${each.frames.join('')}`)).toEqual([
    ...['loop 012', 'loop 210', 'ping-pong 012', 'ping-pong 210', 'once 012012', 'once 0121012'],
    expect.stringContaining('art/a: meta.frameTags[6]: the tag "cut off" ends at frame 3, but there are 3 frames'),
  ]);
  expect(atlas.animations.get('reverse').durations).toEqual([0.05, 0.2, 0.1]);
  expect((await parse(asArray(frames, 'a.png'))).animations.get('').durations).toEqual([0.1, 0.2, 0.05]);
});

test.each(['my art/p 0.json', './my%20art/p%200.json?v=2', 'https://example.com/x/../my art/p 0.json'])(
  'a multipack whose files name each other is read once from %s',
  async (path) => {
    const pack = (own, other, list) =>
      asHash(
        list.map((name) => dot(name)),
        `${own}.png`,
        { related_multi_packs: [`p ${other}.json`] },
        { animations: { run: list } },
      );
    const read = async (file) => Buffer.from(file.includes('1.json') ? pack(1, 0, ['r2']) : pack(0, 1, ['r1', 'r3']));
    const atlas = await parseAtlas(path, read);
    expect(atlas.frames.map(({ name, page }) => `${name} ${page}`)).toEqual(['r1 0', 'r3 0', 'r2 1']);
    expect(names(atlas, atlas.animations.get('run').frames)).toEqual(['r1', 'r2', 'r3']);
  },
);

test('an endless chain of files is refused', async () => {
  const read = async () => Buffer.from(asHash([], 'a.png', { related_multi_packs: ['next/a.json'] }));
  await expect(parseAtlas('a.json', read)).rejects.toThrow('at most 256 pages');
});

const polygon = (name, x) => ({ ...dot(name, { triangles: [] }), x, width: 2 });
const many = (length) => Array.from({ length }, (_, i) => dot(`${i}`));
test.each([
  ['', 'the atlas has no frames'],
  ['Hello.', 'line 1: this is not an atlas'],
  ['<map/>', 'line 1, <map>: this is not an atlas'],
  ['{ "layers": [] }', '"frames" is missing'],
  ['{ "frames": { "a": {} } }', 'frames.a: "frame" is missing'],
  [asArray([{ ...dot('a'), x: 'left' }], 'a.png'), 'frames[0].frame: "x" is "left", but should be a number'],
  [asStarling([{ ...dot('a'), width: -1 }], 'a.png'), 'line 3, <SubTexture>: a size cannot be negative'],
  [asOldLibgdx([dot('a')], 'a.png').replace('xy: 0, 0', 'xy: 0'), 'line 9: "xy" needs 2 values'],
  [asOldLibgdx([dot('a')], 'a.png').replace('xy: 0, 0', ''), 'line 7: "a" has neither "bounds" nor "xy"'],
  [asHash([dot('a')], 'a.png', { related_multi_packs: ['b.json'] }), 'art/b.json: no such file.\nIt is named by art/a'],
  [asHash([polygon('a', 0), polygon('b', 1)], 'a.png'), '"a" and "b" are packed as polygons'],
  [asArray(many(20), 'a.png', { frameTags: [{ name: 'a', from: 0, to: 19, repeat: 65535 }] }), '1000000 frames in all'],
  [`a.png\n${'a\nbounds:0,0,1,1\n'.repeat(100_001)}`, 'at most 100000 frames'],
  [' '.repeat(2 ** 25 + 1), 'at most 32 MB'],
])('broken atlas %# names itself, the place and the cause', async (text, cause) => {
  const { message } = await parse(text).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).toContain('art/a');
});

test('a damaged file either loads or names itself', async () => {
  const damage = async ({ write }, place, character, cut) => {
    const text = write([dot('a1', { duration: 5 }), dot('a2')], 'a.png');
    const at = place % text.length;
    const outcome = await parse(text.slice(0, at) + (cut ? '' : character + text.slice(at + 1))).catch(String);
    if (typeof outcome === 'string') expect(outcome).toMatch(/^Error: Cannot load art\/a: /);
    else expect(outcome.frames.every(({ x, width, top }) => Number.isFinite(x + width + top))).toBe(true);
  };
  const character = fc.constantFrom(...'{}[]<>":,-0x \n');
  await fc.assert(fc.asyncProperty(fc.constantFrom(...FORMATS), fc.nat(), character, fc.boolean(), damage), {
    numRuns: 2000,
  });
});
