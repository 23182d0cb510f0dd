// The shape of the engine: who may import whom, and what the core may know of.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const list = (folder) =>
  readdirSync(`${root}/${folder}`, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts'));
const read = (path) => readFileSync(`${root}/${path}`, 'utf8');
const importsOf = (path) =>
  Array.from(read(path).matchAll(/^(?:import|export) (type )?[^;']*from '(.+)';/gm), ([, type, from]) => ({
    type,
    from,
  }));

/** A folder may import from those in earlier rows, and not from the others in its own. */
const LAYERS = [
  ['math'],
  ['collision'],
  ['world'],
  ['formats'],
  ['input', 'audio', 'files', 'gl'],
  ['2d', '3d'],
  ['game'],
  ['assets'],
  ['ui'],
  ['debug', 'node'],
];
const rank = (folder) => LAYERS.findIndex((row) => row.includes(folder));
const files = list('engine').filter((path) => path !== 'index.ts');
const edges = files.flatMap((path) =>
  importsOf(`engine/${path}`)
    .filter(({ from }) => from.startsWith('.'))
    .map(({ type, from }) => ({ path, type, target: posix.join(path, '..', from).replace(/js$/, 'ts') })),
);

test('imports point only up the list of layers', () => {
  const folderOf = (path) => path.split('/')[0];
  expect(edges.length).toBeGreaterThan(100);
  expect(files.filter((path) => rank(folderOf(path)) < 0)).toEqual([]);
  expect(
    edges.filter(
      ({ path, target }) => folderOf(path) !== folderOf(target) && rank(folderOf(target)) >= rank(folderOf(path)),
    ),
  ).toEqual([]);
});

test('no module depends on itself at run time', () => {
  let left = edges.filter(({ type }) => !type);
  // Peel off the modules that import nothing that is left. Only cycles, and what leads to them, survive that.
  for (let count = -1; count !== left.length; ) {
    count = left.length;
    const importers = new Set(left.map(({ path }) => path));
    left = left.filter(({ target }) => importers.has(target));
  }
  expect(left).toEqual([]);
});

test('the core compiles with neither DOM nor Node types', () => {
  const { stdout, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.core.json'],
    { cwd: root, encoding: 'utf8' },
  );
  expect([stdout, status]).toEqual(['', 0]);
});

test('what game logic runs on uses nothing that differs between JavaScript engines or between runs', () => {
  const logic = files.filter((path) =>
    /^(math|collision|world)\/|Camera2D|CameraFollower|3d\/(Camera3D|Frustum|Matrix4|OrbitControl|vectors)/.test(path),
  );
  const code = (path) => read(`engine/${path}`).replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  expect(
    logic.filter((path) => /Math\.(a?sin|a?cos|a?tan2?|pow|exp|log2?|hypot|cbrt|random)\(|Date\b/.test(code(path))),
  ).toEqual([]);
});

test('demos reach the engine only as a user can', () => {
  const sources = list('demos').flatMap((path) => importsOf(`demos/${path}`).map(({ from }) => from));
  expect(sources).toContain('glgame');
  expect(sources.filter((from) => /engine|dist/.test(from))).toEqual([]);
});
