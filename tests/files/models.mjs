// The checks on models: their values, and that a browser draws something for each. PICTURES keeps a contact sheet.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { loadModel } from '../../dist/index.js';
import { launchBrowser } from '../../tools/browser.mjs';
import { sendFile } from '../../tools/staticFiles.mjs';

export const modelKind = {
  load: loadModel,
  /** Bounds count as the expected ones if they are within a hundred-thousandth of the model's size. */
  values({ triangleCount, bounds: { min, max } }, { bounds }) {
    const wanted = [...bounds.min, ...bounds.max];
    const slack = 1e-5 * Math.max(...wanted.map(Math.abs));
    const close = [...min, ...max].every((value, at) => Math.abs(value - wanted[at]) <= slack);
    return { triangles: triangleCount, bounds: close ? bounds : { min, max } };
  },
};

/** Starts a browser for the models in `folder`. `check` throws if one draws nothing, and otherwise says how much. */
export async function openModelPainter(folder) {
  const script = buildSync({ entryPoints: [`${import.meta.dirname}/modelsPage.js`], bundle: true, write: false });
  const server = createServer((request, response) => {
    if (request.url === '/') response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>');
    else sendFile(folder, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 1600, height: 200 } });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.addScriptTag({ content: script.outputFiles[0].text });

  return {
    async check(name, url) {
      const share = await page.evaluate((args) => window.addPicture(...args), [name, url]);
      if (share === 0) throw new Error('nothing was drawn, from the front or from behind.');
      return `it covers ${Number((share * 100).toPrecision(2))}% of its picture`;
    },
    async close() {
      const keep = process.env.PICTURES;
      if (keep) await page.screenshot({ path: join(keep, 'models.png'), fullPage: true });
      await browser.close();
      server.close();
    },
  };
}
