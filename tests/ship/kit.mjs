// What the tests and the benchmark of shipping and hot reload share: scratch projects, servers, and a still clock.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sendFile } from '../../tools/staticFiles.mjs';

const root = join(import.meta.dirname, '../..');
export const command = join(root, 'tools/ship/glgame.mjs');
export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'glgame-'));

/** Saves as editors do: it writes another file, and renames that over the old one. */
export function save(path, contents) {
  writeFileSync(`${path}~`, contents);
  renameSync(`${path}~`, path);
}

/** Replaces `from` in a file, where it must occur. */
export function edit(path, from, to) {
  const text = readFileSync(path, 'utf8');
  if (text.replace(from, to) === text) throw new Error(`${from} is not in ${path}.`);
  save(path, text.replace(from, to));
}

/** A copy of the project that may be edited. In Glider and Castle, `game` is the game once it has started. */
export function copyProject() {
  const folder = scratchFolder();
  for (const name of readdirSync(root).filter((name) => !/^(\.|(node_modules|dist|site|tests)$)/.test(name))) {
    cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const name of ['glider', 'castle']) {
    edit(
      join(folder, `demos/${name}/main.ts`),
      /await debug\(.*\);/s,
      (call) => `window.game = (${call.slice(0, -1)}).game;`,
    );
  }
  cpSync(join(root, 'tests/demos/gliderPilot.js'), join(folder, 'demos/glider/assets/gliderPilot.js'));
  return folder;
}

/** Runs a dev server, on any free port unless `args` names one. */
export async function startDevServer(cwd, ...args) {
  const child = spawn(process.execPath, args.includes('--port') ? args : [...args, '--port', '0'], { cwd });
  const exit = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const [url, port] = /http:\/\/localhost:(\d+)\//.exec(output) ?? [];
  if (!url) throw new Error(`The server said: ${output}`);
  return { url, port: Number(port), stop: () => child.kill() && exit };
}

/** A static host with `folder` under a sub-path. Set `down` to cut it off, or `intercept` to answer in its place. */
export async function startHost(folder) {
  const base = '/games/m%C3%B2%20(1)';
  const host = { down: false, intercept: null, requests: [] };
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    if (!request.url.startsWith(`${base}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    host.requests.push(request.url);
    if (!(await host.intercept?.(request, response))) sendFile(folder, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${base}/`, stop });
}

/** Runs in a page. Frames are still drawn, but take no time, so a game moves only by `game.runSteps`. */
export function stopTheClock() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => callback(0));
}

/** Runs in a page: the canvas's colour in the next frame, as 0xRRGGBB, at shares of its width and height. */
export async function colorAt([x, y]) {
  await new Promise(requestAnimationFrame);
  const canvas = document.querySelector('canvas');
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.drawImage(canvas, Math.floor(-x * canvas.width), Math.floor(-y * canvas.height));
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

/** Runs in Glider's page: flies for `steps` steps towards each star, and starts again after a crash. */
export async function flyGlider(steps) {
  // Spelt as text, since the test runner would rewrite an import() that it could see.
  const { fly } = await new Function("return import('/demos/glider/assets/gliderPilot.js')")();
  const key = (down) => (code) => game.events.post('key', code, down);
  fly({ keyDown: key(1), keyUp: key(0) }, game, steps);
  game.runSteps(0);
}

/** Runs in Castle's page: starts the first level, and runs and jumps to the right for `steps` steps. */
export async function runCastle(steps) {
  const hold = async (code, count) => {
    game.events.post('key', code, 1);
    for (const end = game.stepCount + count; game.stepCount < end; await game.loading)
      game.runSteps(end - game.stepCount);
    game.events.post('key', code, 0);
  };
  await hold('Enter', 120);
  game.events.post('key', 'ArrowRight', 1);
  for (let done = 0; done < Math.min(steps, 150); done += 50) await hold('Space', 50);
  game.events.post('key', 'ArrowRight', 0);
  await hold('KeyX', Math.max(steps - 150, 90));
}
