// The package as a user gets it, by each way in, in folders that know nothing of this one. It installs from the registry
// that npm is set up with, three times in all: the tests share one project that the tarball's `glgame create` made.

import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { publint } from 'publint';
import * as vite from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packEngine } from '../../tools/ship/create.mjs';
import { phone, root, useBrowser } from '../browser/harness.js';
import { colorAt, edit, scratchFolder, startHost } from '../ship/kit.mjs';

const open = useBrowser();
const folder = scratchFolder();
const project = join(folder, 'Bắt sao');
const [example] = readFileSync(`${root}/README.md`, 'utf8').match(/(?<=^```ts\n).*?(?=^```)/ms);
const INSTALL_TIME = 400_000;
const slowly = { timeout: 40_000 };
let tarball = '';

// As in a new terminal, without what the npm that runs these tests has put in the environment about its own project.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|.*prefix)/i.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_yes: 'true',
};
const run = (command, cwd = project) =>
  promisify(exec)(command, { cwd, env }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

/** A folder inside the project, from which 'glgame' is the installed package, holding `files`. */
function corner(name, files) {
  const path = join(project, `.${name}`);
  mkdirSync(path);
  for (const [file, contents] of Object.entries(files)) writeFileSync(join(path, file), contents);
  return path;
}

async function serve(path) {
  const host = await startHost(path);
  onTestFinished(host.stop);
  return host;
}

beforeAll(async () => {
  const download = join(folder, 'download');
  const name = packEngine(download);
  tarball = readFileSync(join(download, name));
  await run(`npx --package=./download/${name} glgame create "Bắt sao"`, folder);
  rmSync(download, { recursive: true });
  await run('npm install');
}, INSTALL_TIME);
afterAll(() => rmSync(folder, { recursive: true }));

test('a new project passes its test, ships, plays by touch, plays offline, and is updated with its save intact', async () => {
  expect(await run('npm test')).toMatch(/pass 1/);
  await run('npm run check');
  edit(join(project, 'game.ts'), 'SECONDS = 20', 'SECONDS = 3');
  await run('npm run build');
  const host = await serve(join(project, 'dist'));
  const page = await open({ path: host.url, ...phone, deviceScaleFactor: 1, serviceWorkers: 'allow' });
  const session = await page.context().newCDPSession(page);
  const sky = () => page.evaluate(colorAt, [0.02, 0.98]);
  const saves = () => page.evaluate(() => Object.values(localStorage));
  /** Starts a round, and holds a finger on the first star, two units up and to the right, until the round is over. */
  const play = async () => {
    await expect.poll(sky, slowly).toBe(0x1b1f3b);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 282, y: 335 }] });
    await expect.poll(saves, slowly).toEqual([expect.stringMatching(/^[1-9]/)]);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  expect(await page.title()).toBe('Bắt sao');
  await play();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  host.down = true;
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await play();
  const best = await saves();

  host.down = false;
  edit(join(project, 'game.ts'), 'SKY = 0x1b1f3b', 'SKY = 0x402010');
  edit(join(project, 'game.ts'), 'game.write(NAME,', 'document.title = this.scores;\n$&');
  await run('npm run build');
  // The first launch has it, unless this machine is so busy that the update is left for the second.
  const launch = () => page.reload().then(() => page.waitForSelector('progress', { state: 'detached' }));
  await expect.poll(() => launch().then(sky), slowly).toBe(0x402010);
  expect([await saves(), await page.title()]).toEqual([best, `Best ${best}`]);
}, 200_000);

test(
  'a project made by the command from a git URL runs too',
  async () => {
    const clone = join(folder, 'clone');
    const files = (await run('git ls-files -z --cached --others --exclude-standard', root)).split('\0');
    for (const path of files.filter((path) => path && !path.startsWith('tests/') && existsSync(join(root, path)))) {
      cpSync(join(root, path), join(clone, path));
    }
    await run('git init -q && git add -A && git -c user.name=A -c user.email=a@example.com commit -qm A', clone);
    await run(`npx --package=git+${pathToFileURL(clone)} glgame create from-git`, folder);
    rmSync(clone, { recursive: true });
    await run('npm install --omit=dev', join(folder, 'from-git'));
    expect(await run('npm test', join(folder, 'from-git'))).toMatch(/pass 1/);
  },
  INSTALL_TIME,
);

test('publint finds nothing, and no script needs a Unix shell', async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(tarball).buffer }, level: 'warning' });
  expect(messages).toEqual([]);
  const scripts = [root, project].flatMap((path) =>
    Object.values(JSON.parse(readFileSync(`${path}/package.json`)).scripts),
  );
  const commands = scripts.flatMap((script) => script.split(' && '));
  expect(commands.filter((command) => !/^(node|glgame|tsc|biome|vitest)( [\w ./-]+)?$/.test(command))).toEqual([]);
});

const entries = readdirSync(`${root}/engine`).map((name) => (name === 'index.ts' ? 'glgame' : `glgame/${name}`));

test.each([
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
])("the README's example type-checks with %s modules, the library's own types included", async (module, resolution) => {
  const options = { strict: true, noEmit: true, target: 'es2022', skipLibCheck: false, types: [] };
  const path = corner(module, {
    'main.ts': example,
    'entries.ts': entries.map((entry, i) => `export * as entry${i} from '${entry}';`).join('\n'),
    'tsconfig.json': JSON.stringify({ compilerOptions: { ...options, module, moduleResolution: resolution } }),
  });
  expect(await run('npx tsc -p tsconfig.json', path)).toBe('');
});

test('every entry point imports in Node, and leaves no trace', async () => {
  const script = `const before = Object.keys(globalThis).length;
    for (const entry of ${JSON.stringify(entries)}) if (!Object.keys(await import(entry)).length) console.log(entry);
    console.log(Object.keys(globalThis).length - before);`;
  expect((await run('node entries.js', corner('node', { 'entries.js': script }))).trim()).toBe('0');
});

const hero = readFileSync(`${root}/tests/docs/assets/hero.png`);
const pageOf = (script) => `<!doctype html><canvas width="160" height="90"></canvas>${script}`;

/** Plays the README's example: its hero is at the left, and goes away when the right arrow is held. */
async function playExample(url) {
  const page = await open({ path: url });
  const isHeroAtLeft = async () => (await page.evaluate(colorAt, [1 / 16, 0.5])) >> 16 > 100;
  await expect.poll(isHeroAtLeft, slowly).toBe(true);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => page.evaluate(colorAt, [1 / 16, 0.5]), slowly).toBe(0x101820);
}

test("the README's example plays under Vite, served and built, and carries nothing that it does not use", async () => {
  const path = corner('vite', {
    'index.html': pageOf('<script type="module" src="main.ts"></script>'),
    'main.ts': `import 'glgame/manners.css';\n${example}`,
  });
  mkdirSync(join(path, 'public'));
  writeFileSync(join(path, 'public/hero.png'), hero);
  const options = { root: path, base: './', configFile: false, logLevel: 'silent' };
  const server = await vite.createServer({ ...options, server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await playExample((await server.listen()).resolvedUrls.local[0]);

  const { output } = await vite.build(options);
  const built = output.map(({ code, source }) => code ?? source).join();
  expect(built).toMatch(/safe-area-inset/);
  expect(built).not.toMatch(/AudioContext|getGamepads|glgameReplay|parseXml|SpatialHashGrid|sessionStorage/);
  await playExample((await serve(join(path, 'dist'))).url);
}, 120_000);

test('one self-contained file plays it with no build step, and so does the example in the manual', async () => {
  const [{ text }] = buildSync({ stdin: { contents: example, loader: 'ts' }, write: false }).outputFiles;
  const path = corner('plain', {
    'index.html': pageOf(`<script type="module">${text.replace('"glgame"', '"./glgame.min.js"')}</script>`),
    'manual.html': /^```html\n(.*?)^```/ms.exec(readFileSync(`${root}/docs/shipping.md`, 'utf8'))[1],
    'glgame.min.js': readFileSync(join(project, 'node_modules/glgame/dist/glgame.min.js')),
    'hero.png': hero,
  });
  const host = await serve(path);
  await playExample(host.url);
  expect(host.requests).toEqual(['/', '/glgame.min.js', '/hero.png']);
  const page = await open({ path: `${host.url}manual.html` });
  await expect.poll(() => page.evaluate(colorAt, [0.5, 0.5]), slowly).toBe(0x3366cc);
});
