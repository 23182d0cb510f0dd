// A browser that draws maps and compares them with Tiled's pictures of them.

import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { launchBrowser } from '../../tools/browser.mjs';
import { sendFile } from '../../tools/staticFiles.mjs';
import { rasterise, requireTiled } from './reference.mjs';

/** Animations are compared part of the way through. */
const MILLISECONDS = 730;
/** The shares of painted pixels that may be `different` and `wrong`; see page.js. */
const LIMITS = { different: 0.02, wrong: 0.001 };

/** Starts a browser for the maps in `folder`. `check(name)` throws if ours differs, and otherwise says by how little. */
export async function openPainter(folder) {
  requireTiled();
  const browser = await launchBrowser();
  const scratch = mkdtempSync(join(tmpdir(), 'glgame-files-'));
  const script = buildSync({ entryPoints: [`${import.meta.dirname}/page.js`], bundle: true, write: false });
  writeFileSync(`${scratch}/page.js`, script.outputFiles[0].contents);
  writeFileSync(`${scratch}/index.html`, '<!doctype html><meta charset="utf-8"><script src="page.js"></script>');
  const server = createServer((request, response) => {
    const [, top, rest] = /^\/([^/]*)(.*)/.exec(request.url);
    request.url = rest;
    sendFile(top === 'scratch' ? scratch : folder, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();

  return {
    async check(name, url) {
      const keep = process.env.PICTURES;
      rasterise(join(folder, name), scratch, MILLISECONDS);
      await page.goto(`http://127.0.0.1:${server.address().port}/scratch/`);
      const { different, wrong, file } = await page.evaluate(
        (args) => window.compare(...args),
        [`/files/${url}`, MILLISECONDS / 1000, !!keep],
      );
      if (keep) {
        mkdirSync(keep, { recursive: true });
        const stem = join(keep, name.replace(/\W/g, '-'));
        writeFileSync(`${stem}.ours.png`, file);
        copyFileSync(`${scratch}/picture.png`, `${stem}.tiled.png`);
      }
      const percent = (share) => `${Number((share * 100).toPrecision(2))}%`;
      const figures = `${percent(different)} of pixels differ from Tiled's, ${percent(wrong)} by more than a pixel's shift`;
      if (different <= LIMITS.different && wrong <= LIMITS.wrong)
        return different ? figures : 'the same picture as Tiled';
      throw new Error(`${figures}. Set PICTURES to a folder to keep both.`);
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(scratch, { recursive: true });
    },
  };
}
