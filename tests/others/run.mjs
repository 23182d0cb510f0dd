// npm run test:browsers [-- NAME …]    runs the tests of pixels, and a short play of each demo, in:
//
//     firefox    Firefox ESR, or FIREFOX_PATH
//     webkit     WebKitGTK's MiniBrowser, or WEBKIT_PATH
//     least      Chromium, held to the lowest limits that WebGL2 allows

import { spawnSync } from 'node:child_process';

const PIXELS = 'sprites textures maps atlases shapes effects text following meshes meshesWith2d lighting models';
const FILES = [...PIXELS.split(' ').map((name) => `tests/browser/${name}.test.ts`), 'tests/soak/demos.test.ts'];

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['firefox', 'webkit', 'least']) {
  console.log(`In ${name}:`);
  // These two have WebGL2 only in a window, and one window at a time is in front.
  const display = name !== 'least' && process.platform === 'linux' ? ['xvfb-run', '--auto-servernum'] : [];
  const vitest = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1', ...FILES];
  const [program, ...args] = [...display, ...vitest];
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, TEST_BROWSER: name } });
  if (error) console.error(`${program} was not found. On Debian: sudo apt-get install xvfb xauth`);
  if (status !== 0) process.exitCode = 1;
}
