// `glgame create`: a copy of demos/starter under a new name, as a project of its own.
//
// The project gets the engine as a tarball in vendor/, packed from the very copy that is running. So it needs no
// registry to have glgame, and still installs when the tarball or clone that the command came from has gone.

import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { listTree } from './folders.mjs';
import { NOT_THE_GAME, STARTER } from './gameFiles.mjs';
import { toMarkup } from './gamePage.mjs';

const PACKAGE = join(import.meta.dirname, '../..');
const MAX_NAME = 100;

const README = `Made with glgame.

- \`npm install\`, once
- \`npm start\` plays it. Save a file and the page reloads to where you were; F9 starts afresh.
- \`npm test\` plays it in Node, with no browser, and \`npm run check\` checks its types.
- \`npm run build\` writes dist/, for any static host or an itch.io zip.

game.ts is the game, main.ts puts it in the page, and assets/ holds what it loads. index.html gives the installed game
its name, colour and orientation. The engine is in vendor/: keep that in version control, and read its source in
node_modules/glgame/engine.
`;

const TSCONFIG = {
  compilerOptions: { target: 'es2022', module: 'nodenext', types: ['node'], strict: true, noEmit: true },
  exclude: ['node_modules', 'dist'],
};

/** A name that npm accepts: 'Đường <đua>' is 'duong-dua'. @param {string} name */
export function packageName(name) {
  const plain = name.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');
  const joined = plain.match(/[a-z\d]+/g)?.join('-') ?? 'game';
  // A package may not depend on one of its own name.
  return joined === 'glgame' ? 'glgame-game' : joined;
}

/** Packs the engine into `folder`, and returns the tarball's name. @param {string} folder */
export function packEngine(folder) {
  if (!existsSync(join(PACKAGE, 'dist'))) throw new Error(`The engine is not built. Run npm ci in ${PACKAGE} first.`);
  // From a copy without scripts, which npm would run, and which need the engine's own development tools.
  const { scripts: _, devDependencies: __, ...manifest } = readManifest();
  const copy = mkdtempSync(join(tmpdir(), 'glgame-'));
  try {
    for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
      cpSync(join(PACKAGE, name), join(copy, name), { recursive: true });
    }
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
    execSync('npm pack --pack-destination .', { cwd: copy, stdio: 'pipe' });
    const tarball = `glgame-${manifest.version}.tgz`;
    cpSync(join(copy, tarball), join(folder, tarball));
    return tarball;
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const readManifest = () => JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));

/**
 * Writes a new project.
 * @param {string} folder it must be empty, or not be there
 * @param {string} [name] what players see; by default, the folder's name
 */
export function createGame(folder, name = basename(folder)) {
  // macOS hands over file names with their accents apart from their letters.
  const title = name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!title || title.length > MAX_NAME) throw new Error(`A game's name must have 1 to ${MAX_NAME} characters.`);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Error(`${folder} is not an empty folder, so nothing was written. Give a new one.`);
  }
  const tarball = packEngine(join(folder, 'vendor'));
  // The starter's picture and the script that paints its art belong to our site.
  for (const path of listTree(STARTER, NOT_THE_GAME).files.filter((path) => !/^picture\.jpg$|\.mjs$/.test(path))) {
    cpSync(join(STARTER, path), join(folder, path));
  }
  const write = (/** @type {string} */ path, /** @type {string | object} */ data) =>
    writeFileSync(join(folder, path), typeof data === 'string' ? data : `${JSON.stringify(data, null, 2)}\n`);
  const read = (/** @type {string} */ path) => readFileSync(join(folder, path), 'utf8');

  // Each replacement is a function, since in a string `$&` would have a meaning.
  const page = read('index.html').replace('<title>Starter', () => `<title>${toMarkup(title)}`);
  write('index.html', page.replace(/ *<meta\s+name="description"[^>]*>\r?\n/, '').replace(/ *<script src=.*\r?\n/, ''));
  write(
    'game.ts',
    read('game.ts').replace(/'starter'/gi, () => `'${title.replace(/['\\]/g, '\\$&')}'`),
  );
  write('package.json', {
    name: packageName(title),
    displayName: title,
    private: true,
    type: 'module',
    scripts: { start: 'glgame start', test: 'glgame test', check: 'tsc', build: 'glgame build' },
    dependencies: { glgame: `file:vendor/${tarball}` },
    devDependencies: { '@types/node': '^20', typescript: '^7' },
  });
  write('tsconfig.json', TSCONFIG);
  write('README.md', `# ${title.replace(/[\\`*_[\]<>&#]/g, '\\$&')}\n\n${README}`);
  write('.gitignore', 'node_modules/\ndist/\n');
}
