import { cpSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadMusic, loadSound, loadTexture, TextureRegion } from 'glgame';
import { afterAll, expect, test } from 'vitest';
import { startGame } from '../game/headlessGame.js';

const assetRoot = mkdtempSync(join(tmpdir(), 'glgame #1 '));
for (const name of ['hero.png', 'anh hùng.png'])
  cpSync(new URL('../docs/assets/hero.png', import.meta.url), join(assetRoot, name));
writeFileSync(join(assetRoot, 'text.png'), '\ufeffnot a picture');
writeFileSync(join(assetRoot, 'huge.png'), '');
truncateSync(join(assetRoot, 'huge.png'), 2 ** 29 + 1);
afterAll(() => rmSync(assetRoot, { recursive: true }));

const start = async (options?, saves?) => (await startGame({ view: { assetRoot, saves }, options })).game;

test('a texture loads headless with its true size, for a game or for its surface', async () => {
  const game = await start();
  const texture = await loadTexture(game, 'anh hùng.png');
  expect([texture.width, texture.height]).toEqual([64, 16]);
  expect(await loadTexture(game.getGraphics(), './anh hùng.png')).toBe(texture);
  expect(() => new TextureRegion(texture, 60, 0, 8, 8)).toThrow(/60,0,8,8.*inside/);
  expect(() => new TextureRegion(loadTexture(game, 'hero.png'))).toThrow(/texture/);
});

test('loads are shared and counted', async () => {
  const game = await start();
  const [first, second, crisp] = await Promise.all(
    [{}, { filter: 'linear' }, { filter: 'nearest' }].map((options) => loadTexture(game, 'hero.png', options)),
  );
  expect([second === first, crisp === first]).toEqual([true, false]);
  first.dispose();
  expect(second.disposed).toBe(false);
  // A claim counts from when it is asked for, not from when it is awaited.
  const third = loadTexture(game, 'hero.png');
  second.dispose();
  expect((await third).disposed).toBe(false);
  first.dispose();
  expect(first.disposed).toBe(true);
  const fresh = await loadTexture(game, 'hero.png');
  first.dispose();
  expect([fresh === first, fresh.disposed, (await loadTexture(game, 'hero.png')) === fresh]).toEqual([
    false,
    false,
    true,
  ]);
});

test('progress rises from 0 to 1', async () => {
  const game = await start();
  const { loads } = game.getFileIO();
  const all = [loadTexture(game, 'hero.png'), loadTexture(game, 'anh hùng.png')];
  expect(loads.progress).toBe(0);
  await Promise.race(all);
  expect(loads.progress).toBeGreaterThanOrEqual(0.5);
  await Promise.all(all);
  expect(loads.progress).toBe(1);
});

test.each([
  ['gone.png', /gone\.png.*no such file/],
  ['text.png', /text\.png.*cannot decode/],
  ['huge.png', /huge\.png.*512 MB/],
])('%s is refused with its path and the cause', async (path, message) => {
  await expect(loadTexture(await start(), path)).rejects.toThrow(message);
});

test('a failed load is tried again', async () => {
  const game = await start();
  await expect(loadTexture(game, 'late.png')).rejects.toThrow();
  cpSync(join(assetRoot, 'hero.png'), join(assetRoot, 'late.png'));
  expect((await loadTexture(game, 'late.png')).width).toBe(64);
});

test('text loses its byte order mark', async () => {
  expect(await (await start()).getFileIO().readText('text.png')).toBe('not a picture');
});

test('headless audio is silent, but its files must exist', async () => {
  const game = await start();
  const [sound, music] = await Promise.all([loadSound(game, ['gone.ogg', 'text.png']), loadMusic(game, 'text.png')]);
  sound.play().stop();
  music.play(1);
  expect(music.playing).toBe(true);
  sound.dispose();
  expect(() => sound.play()).toThrow(/disposed/);
  await expect(loadMusic(game, ['a.ogg', 'a.mp3'])).rejects.toThrow(/a\.ogg.*\n.*a\.mp3/);
});

test('saves are written in place, any key is safe, and a refused write says so', async () => {
  const saves = { old: 'kept' };
  const files = (await start({ id: 'g' }, saves)).getFileIO();
  expect([files.readSave('old'), files.readSave('toString')]).toEqual(['kept', null]);
  expect([files.writeSave('__proto__', 'điểm'), files.writeSave('old', null)]).toEqual([true, true]);
  expect(Object.entries(saves)).toEqual([['__proto__', 'điểm']]);
  Object.freeze(saves);
  expect([files.writeSave('__proto__', 'new'), files.readSave('__proto__')]).toEqual([false, 'điểm']);
  const nameless = (await start()).getFileIO();
  expect(() => nameless.readSave('x')).toThrow(/id/);
});
