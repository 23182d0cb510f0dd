// What a lesson costs to download before its editor is opened: all that a browser asks for while the lesson is read to
// its end and the example runs, gzipped. And the course's share of the site's build.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../../tools/browser.mjs';
import { addCourse, LESSONS } from '../../tools/site/course/index.mjs';
import { Site } from '../../tools/site/Site.mjs';
import { buildSite } from '../../tools/site.mjs';
import { sendFile } from '../../tools/staticFiles.mjs';

const root = resolve(import.meta.dirname, '../..');
const gzipped = (path) => gzipSync(readFileSync(`${root}/site/${path}`)).length / 1000;

export default async function course(report) {
  const site = new Site(root);
  const start = performance.now();
  await addCourse(site);
  report({ work: 'building the course', unit: 's', ours: (performance.now() - start) / 1000, atMost: 2 });

  await buildSite(root);
  const asked = new Set();
  const server = createServer((request, response) => {
    asked.add(request.url);
    sendFile(`${root}/site`, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchBrowser();
  let largest = 0;
  try {
    for (const path of LESSONS.flatMap((name) => [`course/${name}.html`, `vi/course/${name}.html`])) {
      asked.clear();
      // Each new page has an empty cache.
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
      await page.locator('.stage').scrollIntoViewIfNeeded();
      await page.frameLocator('iframe').locator('canvas[tabindex]').waitFor();
      await page.locator('footer').scrollIntoViewIfNeeded();
      await page.evaluate(() => document.fonts.ready);
      await page.close();
      largest = Math.max(
        largest,
        [...asked].reduce((sum, url) => sum + gzipped(url), 0),
      );
    }
  } finally {
    await browser.close();
    server.close();
  }
  report({ work: 'the largest lesson before its editor, gzipped', unit: 'KB', ours: largest, atMost: 200 });
  const editor = gzipped('course/run/editor.js') + gzipped('course/run/glgame.js');
  report({ work: 'the editor and the whole engine, gzipped', unit: 'KB', ours: editor });
}
