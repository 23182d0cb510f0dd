// Every ```ts block in the README and docs/ is type-checked against the built library and then run.
//
// A block runs in a page that has a <canvas>, or in Node if it imports 'glgame/node'. Its files are in ./assets.
// In a page it may use five names without declaring them: `game` (running, with an id), its `graphics`, a `camera`
// (16 by 9, already set), a `batcher`, and `hero`, a TextureRegion.

import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { transform } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, useBrowser } from '../browser/harness.js';

const open = useBrowser();
const run = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd }).catch((error) => error);
const assets = `${root}/tests/docs/assets`;
// Inside the project, so that 'glgame' resolves through package.json to dist/, as it does for a user.
const scratch = `${root}/.docs-scratch`;

const pages = [
  'README.md',
  ...readdirSync(`${root}/docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocks = pages.flatMap((page) =>
  Array.from(readFileSync(`${root}/${page}`, 'utf8').matchAll(/^```ts\n(.*?)^```/gms), ([, code], index) => ({
    name: `${page.replace(/\W/g, '-')}-${index + 1}`,
    code,
  })),
);

beforeAll(() => {
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the examples type-check', async () => {
  for (const { name, code } of blocks) writeFileSync(`${scratch}/${name}.ts`, `${code}\nexport {};`);
  const given = {
    game: 'GLGame',
    graphics: 'GLGraphics',
    camera: 'Camera2D',
    batcher: 'SpriteBatcher',
    hero: 'TextureRegion',
  };
  const declarations = Object.entries(given).map(([name, type]) => `declare const ${name}: import('glgame').${type};`);
  writeFileSync(`${scratch}/given.d.ts`, declarations.join('\n'));
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: ['node'] };
  writeFileSync(`${scratch}/tsconfig.json`, JSON.stringify({ compilerOptions }));
  const { stdout, code } = await run([`${root}/node_modules/typescript/bin/tsc`], scratch);
  expect([stdout, code]).toEqual(['', undefined]);
  expect(blocks.length).toBeGreaterThan(10);
});

test.each(blocks)('$name runs', async ({ name, code }) => {
  const script = (await transform(code, { loader: 'ts', target: 'es2022' })).code;
  if (code.includes("'glgame/node'")) {
    writeFileSync(`${scratch}/${name}.mjs`, script);
    const { stderr, code: exit } = await run([`${scratch}/${name}.mjs`], assets);
    expect([stderr, exit]).toEqual(['', undefined]);
    return;
  }
  const linked = script.replace(/from "glgame(\/\w+)?"/g, 'from "/dist$1/index.js"');
  const example = (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(linked);
  const page = await open({
    body: '<base href="/tests/docs/assets/"><canvas></canvas>',
    files: { 'example.js': example },
  });
  const failure = await page.evaluate(async () => {
    const game = kit.makeGame({
      canvas: document.body.appendChild(document.createElement('canvas')),
      options: { id: 'docs' },
    });
    await game.start();
    const graphics = game.getGraphics();
    const camera = new glgame.Camera2D(graphics, 16, 9);
    camera.setViewportAndMatrices();
    const hero = new glgame.TextureRegion(await glgame.loadTexture(game, 'hero.png'));
    Object.assign(window, { game, graphics, camera, batcher: new glgame.SpriteBatcher(graphics), hero });
    // Spelt as text, since the test runner would rewrite an import() that it could see.
    const outcome = await kit.errorOf(new Function("return import('/example.js')"));
    await kit.frames(5);
    return outcome;
  });
  expect(failure).toBe('nothing was thrown');
});
