import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../tools/browser.mjs';
import { squeeze } from '../../tools/shaders.mjs';
import { root, useBrowser } from '../browser/harness.js';

const open = useBrowser();

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'glgame-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('npm start serves the site on the next free port, reloads on each save, and outlives a mistake', async () => {
  const folder = scratchFolder();
  for (const name of ['build.mjs', 'tsconfig.json', 'tools', 'engine', 'shaders', 'demos', 'docs', 'README.md'])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const taken = createServer();
  await once(taken.listen(0, '127.0.0.1'), 'listening');
  const server = spawn(process.execPath, ['build.mjs', '--serve', '--port', taken.address().port], { cwd: folder });
  onTestFinished(async () => {
    taken.close();
    server.kill();
    await once(server, 'exit');
  });
  const [url, port] = /http:\/\/localhost:(\d+)\//.exec(await once(server.stdout, 'data'));
  expect(Number(port)).toBeGreaterThan(taken.address().port);

  const status = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;
  const paths = [
    '/',
    '/demos/glider',
    '/demos/glider/main.js',
    '/../build.mjs',
    '/..%2fbuild.mjs',
    '/%',
    '/nothing.png',
  ];
  expect(await Promise.all(paths.map(status))).toEqual([200, 302, 200, 404, 404, 404, 404]);
  const part = await fetch(`http://127.0.0.1:${port}/demos/glider/assets/music.ogg`, {
    headers: { range: 'bytes=0-3' },
  });
  expect([part.status, await part.text()]).toEqual([206, 'OggS']);

  const page = await open({ path: `${url}demos/sprites/` });
  const main = join(folder, 'demos/sprites/main.ts');
  // As editors save: write another file, and rename it over the old one.
  const save = (code) => {
    writeFileSync(`${main}~`, code);
    renameSync(`${main}~`, main);
  };
  save("document.title = 'first';");
  await page.waitForFunction(() => document.title === 'first');
  save('const = ;');
  expect(String(await once(server.stderr, 'data'))).toContain('ERROR');
  expect(await status('/demos/sprites/main.js')).toBe(200);
  save("document.title = 'second';");
  await page.waitForFunction(() => document.title === 'second');
});

test('the browser is found by CHROME_PATH or on PATH, and a wrong CHROME_PATH is not passed over', () => {
  const path = join(scratchFolder(), 'google-chrome');
  writeFileSync(path, '');
  expect(findBrowser({ CHROME_PATH: path })).toBe(path);
  expect(findBrowser({ PATH: join(path, '..') })).toBe(path);
  expect(() => findBrowser({ CHROME_PATH: `${path}-not` })).toThrow(/CHROME_PATH/);
});

test('squeezing a shader keeps its lines and its meaning, with any line ending', () => {
  const code = '// note\r\n#define F (1)\r\n/* two\r\nlines */ float a = b - -c + d++ + e; // end\r\n';
  expect(squeeze(code)).toBe('\n#define F (1)\n\nfloat a=b- -c+d++ +e;\n');
  const real = readFileSync(`${root}/shaders/sprite.vert`, 'utf8');
  expect(squeeze(real).split('\n')).toHaveLength(real.split('\n').length);
});
