// The package as a user gets it: packed, and installed in a folder that knows nothing of this one.

import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, useBrowser } from '../browser/harness.js';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'glgame-user-'));
const run = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const [example] = readFileSync(`${root}/README.md`, 'utf8').match(/(?<=^```ts\n).*?(?=^```)/ms);

beforeAll(() => {
  // From a copy, without the script that would rebuild dist/ under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
  for (const name of manifest.files) cpSync(join(root, name), join(folder, 'source', name), { recursive: true });
  writeFileSync(join(folder, 'source/package.json'), JSON.stringify(manifest));
  // Its dependencies are packed from here too, so that no registry is needed.
  for (const name of Object.keys(manifest.dependencies))
    cpSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), { recursive: true });
  run('npm pack --pack-destination ..', join(folder, 'source'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(`npm install --offline --no-audit ./glgame-${manifest.version}.tgz`);
  rmSync(join(folder, 'source'), { recursive: true });
  writeFileSync(join(folder, 'main.ts'), example);
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
])("the README's example type-checks with %s modules, the library's own types included", (module, moduleResolution) => {
  writeFileSync(join(folder, 'headless.ts'), "export { HeadlessView } from 'glgame/node';");
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module,
    moduleResolution,
    skipLibCheck: false,
    types: [],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(run(`node "${root}/node_modules/typescript/bin/tsc" || exit 0`)).toBe('');
});

test('every entry point imports in Node, and leaves no trace', () => {
  const entries = readdirSync(`${root}/engine`).map((name) => (name === 'index.ts' ? 'glgame' : `glgame/${name}`));
  const script = `const before = Object.keys(globalThis).length;
    for (const entry of ${JSON.stringify(entries)}) if (!Object.keys(await import(entry)).length) console.log(entry);
    console.log(Object.keys(globalThis).length - before);`;
  writeFileSync(join(folder, 'entries.js'), script);
  expect(run('node entries.js').trim()).toBe('0');
});

test("the README's example plays, and carries nothing that it does not use", async () => {
  const options = { absWorkingDir: folder, entryPoints: ['main.ts'], bundle: true, format: 'esm', write: false };
  const [{ text }] = buildSync(options).outputFiles;
  expect(text).not.toMatch(/AudioContext|getGamepads|glgameReplay|parseXml|SpatialHashGrid/);
  const files = { 'hero.png': readFileSync(`${root}/tests/docs/assets/hero.png`) };
  const page = await open({
    body: `<canvas width="160" height="90"></canvas><script type="module">${text}</script>`,
    files,
  });
  const heroAt = () =>
    page.evaluate(async () => {
      await kit.frames();
      return kit
        .readRows({ gl: document.querySelector('canvas').getContext('webgl2') })[45]
        .findIndex((color) => color >> 16 > 100);
    });
  await expect.poll(heroAt, { timeout: 10_000 }).toBe(5);
  await page.keyboard.down('ArrowRight');
  await expect.poll(heroAt, { timeout: 10_000 }).toBeGreaterThan(20);
});
