// node demos/drive/makeAssets.mjs    builds the models, textures and sounds into assets/. Textures need a browser.

import { readFile, writeFile } from 'node:fs/promises';
import { launchBrowser } from '../../tools/browser.mjs';
import { car } from './make/car.mjs';
import { cottage, shop, tower, townhouse } from './make/houses.mjs';
import { paint, SIGNS } from './make/pictures.mjs';
import { scenery } from './make/scenery.mjs';
import { sounds } from './make/sounds.mjs';
import { toCollada, toGltf, toObj } from './make/writers.mjs';

const readFont = (letters = '') =>
  readFile(
    new URL(import.meta.resolve(`@fontsource/be-vietnam-pro/files/be-vietnam-pro-${letters}-800-normal.woff2`)),
    'base64',
  );
/** @type {[typeof SIGNS, string[]]} */
const given = [SIGNS, await Promise.all(['latin', 'vietnamese'].map(readFont))];
const browser = await launchBrowser();
const pictures = Object.entries(await (await browser.newPage()).evaluate(paint, given));
await browser.close();

const files = {
  ...toCollada('car', car()),
  ...toCollada('shop', shop()),
  ...toObj('cottage', cottage()),
  ...toGltf('townhouse', townhouse()),
  ...toGltf('tower', tower(), true),
  ...toGltf('scenery', scenery(), true),
  ...sounds(),
  ...Object.fromEntries(pictures.map(([name, base64]) => [name, Buffer.from(base64, 'base64')])),
};
for (const [name, contents] of Object.entries(files))
  await writeFile(`${import.meta.dirname}/assets/${name}`, contents);
