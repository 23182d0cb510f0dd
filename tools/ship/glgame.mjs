#!/usr/bin/env node
// The `glgame` command. A new game's npm scripts call it, and it uses no shell syntax, so they run on Windows too.

import { spawnSync } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { createGame } from './create.mjs';
import { SERVER_FLAGS, serve } from './devServer.mjs';
import { listTree } from './folders.mjs';
import { buildGame, compile, findMain, gameFiles, NOT_THE_GAME } from './gameFiles.mjs';

const USAGE = `glgame create FOLDER [--name NAME]   starts a new game in an empty folder
glgame start [--host] [--port N]     serves the game in this folder, with hot reload
glgame test                          runs its *.test.ts files in Node
glgame build                         writes dist/, ready for any static host`;

/** Compiles each test, since Node 20 cannot run TypeScript, and runs it. @param {string} folder */
async function runTests(folder) {
  const tests = listTree(folder, NOT_THE_GAME).files.filter((path) => /\.test\.[jt]s$/.test(path));
  if (tests.length === 0) throw new Error(`There is no *.test.ts file in ${folder}.`);
  for (const path of tests) {
    const file = join(folder, path);
    // A test finds its files from where it was written, not from where it runs.
    const define = {
      'import.meta.url': JSON.stringify(pathToFileURL(file)),
      'import.meta.dirname': JSON.stringify(dirname(file)),
    };
    const outfile = `node_modules/.cache/glgame/${path.replace(/[jt]s$/, 'mjs')}`;
    await compile({
      entryPoints: [file],
      outfile,
      platform: 'node',
      packages: 'external',
      sourcemap: 'inline',
      define,
    });
    // Not by `node --test`, which from Node 22 on will take no file from node_modules.
    const { status } = spawnSync(process.execPath, ['--enable-source-maps', outfile], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}

try {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: { name: { type: 'string' }, help: { type: 'boolean', short: 'h' }, ...SERVER_FLAGS },
  });
  const [command, ...rest] = positionals;
  const here = process.cwd();
  if (flags.help || !command) {
    console.log(USAGE);
  } else if (command === 'create') {
    if (rest.length !== 1) throw new Error('Give one folder, in quotes if it has spaces: glgame create "My game"');
    createGame(resolve(rest[0]), flags.name);
    console.log(`Your game is in ${resolve(rest[0])}\nGo to that folder, and run:\n\n  npm install\n  npm start\n`);
  } else if (rest.length > 0 || !['start', 'test', 'build'].includes(command)) {
    throw new Error(`"${positionals.join(' ')}" is not a command. These are:\n\n${USAGE}`);
  } else if (command === 'start') {
    findMain(here);
    await serve([here], () => ({ base: '/', build: () => gameFiles(here, true) }), flags);
  } else if (command === 'test') {
    await runTests(here);
  } else {
    await buildGame(here, join(here, 'dist'));
    console.log('dist/ is ready. Upload what is in it to any static host, or zip it for itch.io.');
  }
} catch (error) {
  console.error(`glgame: ${/** @type {Error} */ (error).message}`);
  process.exit(1);
}
