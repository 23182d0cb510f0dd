// What a game's folder becomes in a browser. The dev server sends these files and `glgame build` writes them, so what
// works while you make a game is what ships, and neither can give away a file that is not the game's own.

import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { build, context, formatMessages } from 'esbuild';
import { listTree } from './folders.mjs';
import { dressPage, tagsOf } from './gamePage.mjs';
import { makeOffline } from './offline.mjs';

/** By address: a file's bytes, or where it is on the disk. @typedef {Map<string, Uint8Array | string>} Files */

/** The project that `glgame create` copies. It also lends its icons to a game that has none. */
export const STARTER = join(import.meta.dirname, '../../demos/starter');
/** Folders of a project that hold none of its game. */
export const NOT_THE_GAME = /(^|\/)node_modules$|^(dist|vendor)$/;
/** All of assets/ ships. Elsewhere only pictures, sounds, fonts, maps, models and shaders do: never code or notes. */
const SHIPS =
  /^assets\/|\.(png|jpe?g|webp|avif|gif|svg|mp3|ogg|m4a|wav|woff2?|[to]tf|fnt|atlas|tm[xj]|tsj|gl(b|tf|sl)|vert|frag|css)$/i;
const DEBUG_FOLDERS = ['engine', 'dist'].map((top) => resolve(import.meta.dirname, '../..', top, 'debug'));
const ICON = /^icon(-[\w-]+)?\.png$/;

/** Gives the game engine/game/HotGame wherever it asks the engine for GLGame. @type {import('esbuild').Plugin} */
const hotReload = {
  name: 'hot-reload',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/GLGame\.js$/ }, ({ importer }) => {
      const path = importer.replace(/(?<=[\\/]game[\\/])index(?=\.[jt]s$)/, 'HotGame');
      return path === importer ? undefined : { path };
    });
  },
};

/**
 * Gives the debug tools their own copies of the few engine modules that they use. esbuild would count those as shared
 * with the game, which names them through the engine's index, and so have every player load them at the start.
 * @type {import('esbuild').Plugin}
 */
const toolsApart = {
  name: 'tools-apart',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\.?\// }, ({ path, importer, namespace }) => {
      const isTool = DEBUG_FOLDERS.includes(dirname(importer)) && path.startsWith('../');
      if (!isTool && namespace !== 'tools') return undefined;
      return { path: resolve(importer, '..', path).replace(/\.js$/, extname(importer)), namespace: 'tools' };
    });
    onLoad({ filter: /./, namespace: 'tools' }, ({ path }) => ({ contents: readFileSync(path), loader: 'ts' }));
  },
};

/** A compiler for each game in development. It parses again only what has changed. @type {Map<string, import('esbuild').BuildContext>} */
const compilers = new Map();

/**
 * Bundles with esbuild. It rejects with the compiler's own report as the message.
 * @param {import('esbuild').BuildOptions} options
 * @param {string} [name] under which to keep the compiler, for later calls with the same options
 */
export async function compile(options, name) {
  /** @type {import('esbuild').BuildOptions} */
  const settings = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'silent', ...options };
  if (name && !compilers.has(name)) compilers.set(name, await context(settings));
  return (compilers.get(name ?? '')?.rebuild() ?? build(settings)).catch(async (failure) => {
    throw failure.errors ? new Error((await formatMessages(failure.errors, { kind: 'error' })).join('')) : failure;
  });
}

/** The name of the file that a game's code starts in. It throws if `folder` holds no game. @param {string} folder */
export function findMain(folder) {
  const main = ['main.ts', 'main.js'].find((name) => existsSync(join(folder, name)));
  if (main && existsSync(join(folder, 'index.html'))) return main;
  throw new Error(`${folder} is not a game: it needs index.html and main.ts. To start one: glgame create my-game`);
}

/**
 * Compiles the game in `folder`, and returns all its files.
 * @param {string} folder it holds index.html, and main.ts or main.js, which the page loads as main.js
 * @param {boolean} [developing] with hot reload and source maps, and not minified
 * @returns {Promise<Files>}
 */
export async function gameFiles(folder, developing = false) {
  const main = findMain(folder);
  const options = {
    absWorkingDir: folder,
    entryPoints: [main],
    outdir: 'dist',
    write: false,
    // What a game reaches by import() ships as a file that is fetched on first use. A reload is quicker with one file.
    splitting: !developing,
    minify: !developing,
    sourcemap: developing,
    plugins: [developing ? hotReload : toolsApart],
  };
  const { outputFiles = [] } = await compile(options, developing ? join(folder, main) : undefined);
  const shipped = listTree(folder, NOT_THE_GAME).files.filter((path) => SHIPS.test(path));
  /** @type {Files} */
  const files = new Map(shipped.map((path) => [path, join(folder, path)]));

  let page = readFileSync(join(folder, 'index.html'), 'utf8');
  for (const link of tagsOf(page).map(({ href, src }) => href ?? src)) {
    if (!link || /^([a-z]+:|\/|#)/i.test(link)) continue;
    const file = resolve(folder, decodeURIComponent(link.replace(/[?#].*/, '')));
    if (!/\.\w+$/.test(file) || !existsSync(file)) continue;
    // What the page takes from a folder above, as our demos take one style sheet, comes along and lies beside it.
    const isOutside = link.startsWith('../');
    files.set(isOutside ? basename(file) : relative(folder, file).replaceAll('\\', '/'), file);
    if (isOutside) page = page.replaceAll(link, basename(link));
  }

  const iconFolder = shipped.some((path) => ICON.test(path)) ? folder : STARTER;
  const icons = listTree(iconFolder, /\//).files.filter((path) => ICON.test(path));
  for (const path of icons) files.set(path, join(iconFolder, path));
  const dressed = dressPage(
    page,
    icons.map((path) => [path, join(iconFolder, path)]),
  );
  files.set('index.html', Buffer.from(dressed.page));
  if (!files.has('manifest.webmanifest')) files.set('manifest.webmanifest', Buffer.from(dressed.manifest));
  for (const { path, contents } of outputFiles) files.set(basename(path), contents);
  return files;
}

/**
 * Writes the game in `folder` to `target`, ready for any static host. If it does not compile, `target` is left as it was.
 * @param {string} folder
 * @param {string} target
 */
export async function buildGame(folder, target) {
  const files = await gameFiles(folder);
  rmSync(target, { recursive: true, force: true });
  for (const [path, source] of files) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    if (typeof source === 'string') copyFileSync(source, join(target, path));
    else writeFileSync(join(target, path), source);
  }
  await makeOffline(target);
}
