// npm run test:files -- FOLDER    loads every map, atlas, font and model that FOLDER/expected.json lists, headless, and
//                                 checks the values there. A browser draws each model, and each map to compare with Tiled's.
// npm run test:files              does the same for generated maps that cover what real ones seldom use.
//
// ONLY=text keeps the files whose names hold that text. PICTURES=folder keeps both pictures of each map, and a contact
// sheet of the models.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as glgame from '../../dist/index.js';
import { HeadlessView } from '../../dist/node/index.js';
import { writeGeneratedMaps } from './generatedMaps.mjs';
import { modelKind, openModelPainter } from './models.mjs';
import { openPainter } from './painter.mjs';

/** For each kind of file: its loader, and the values of a loaded one under the names that expected.json gives them. */
const KINDS = {
  tiled: {
    load: glgame.loadTileMap,
    values(map) {
      const { orientation, infinite, width, height, tileWidth, tileHeight, tileLayers, objects } = map;
      let tiles = 0;
      for (const layer of tileLayers) layer.forEachTile(() => tiles++);
      const counts = { tileLayers: tileLayers.length, tiles, objects: objects.length };
      return { orientation, infinite, width, height, tileWidth, tileHeight, ...counts };
    },
  },
  atlas: {
    load: glgame.loadAtlas,
    values(atlas, { sample: { name } }) {
      const { width, height } = atlas.getRegion(name);
      return { regions: atlas.regions.size, sample: { name, width, height } };
    },
  },
  font: {
    load: glgame.loadFont,
    values({ lineHeight, glyphs, pages }) {
      const kernings = [...glyphs.values()].reduce((sum, { kerning }) => sum + kerning.size, 0);
      return { lineHeight, glyphs: glyphs.size, kernings, pages: pages.length };
    },
  },
  model: modelKind,
};
const REMARKS = ['kind', 'covers', 'notes', 'options'];

class Idle extends glgame.Screen {
  update() {}
  present() {}
}
class Host extends glgame.GLGame {
  getStartScreen() {
    return new Idle(this);
  }
}

/** Throws unless the file loads to the values in `entry`, or is refused as that says. */
async function checkValues(game, url, entry) {
  const { load, values } = KINDS[entry.kind];
  const asset = await load(game, url, entry.options).catch((error) => {
    // The word must be in the cause, and not merely in the file's name.
    if (!entry.refuses || !error.message.replaceAll(url, '').includes(entry.refuses)) throw error;
  });
  if (!asset) return `refused, naming ${entry.refuses}`;
  const found = values(asset, entry);
  asset.dispose();
  if (entry.refuses) throw new Error(`it loaded, but should have been refused for ${entry.refuses}.`);
  const faults = Object.keys(entry)
    .filter((key) => !REMARKS.includes(key) && !isDeepStrictEqual(found[key], entry[key]))
    .map((key) => `${key} is ${JSON.stringify(found[key])}, not ${JSON.stringify(entry[key])}`);
  if (faults.length > 0) throw new Error(`${faults.join('; ')}.`);
  return 'the expected values';
}

const counts = { passed: 0, failed: 0 };

async function report(name, check) {
  try {
    console.log(`ok    ${name}: ${await check()}`);
    counts.passed++;
  } catch (error) {
    console.log(`FAIL  ${name}: ${error.message}`);
    counts.failed++;
  }
}

async function checkFolder(folder) {
  const entries = Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8').trim()));
  const game = new Host(new HeadlessView({ assetRoot: folder }));
  await game.start();
  const painters = {};
  for (const [name, entry] of entries) {
    if (!name.includes(process.env.ONLY ?? '')) continue;
    const url = name.split('/').map(encodeURIComponent).join('/');
    await report(name, async () => {
      if (!KINDS[entry.kind]) throw new Error(`there is no kind "${entry.kind}".`);
      const result = await checkValues(game, url, entry);
      const open = { tiled: openPainter, model: openModelPainter }[entry.kind];
      if (!open || entry.refuses) return result;
      painters[entry.kind] ??= await open(folder);
      return `${result}; ${await painters[entry.kind].check(name, url)}`;
    });
  }
  for (const painter of Object.values(painters)) await painter.close();
  game.finish();
}

if (process.argv[2]) {
  // npm runs scripts in the project's folder, and says here where it was called from.
  const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2]);
  await checkFolder(folder).catch((error) => report(folder, () => Promise.reject(error)));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'glgame-maps-'));
  writeGeneratedMaps(folder);
  await checkFolder(folder).finally(() => rmSync(folder, { recursive: true }));
}
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 || counts.passed === 0 ? 1 : 0;
