import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../tools/browser.mjs';
import { squeeze } from '../../tools/shaders.mjs';
import { scratchFolder } from '../ship/kit.mjs';

test('the browser is found by CHROME_PATH or on PATH, and a wrong CHROME_PATH is not passed over', () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'google-chrome');
  writeFileSync(path, '');
  expect(findBrowser({ CHROME_PATH: path })).toBe(path);
  expect(findBrowser({ PATH: join(path, '..') })).toBe(path);
  expect(() => findBrowser({ CHROME_PATH: `${path}-not` })).toThrow(/CHROME_PATH/);
});

test('squeezing a shader keeps its lines and its meaning, with any line ending', () => {
  const code = '// note\r\n#define F (1)\r\n/* two\r\nlines */ float a = b - -c + d++ + e; // end\r\n';
  expect(squeeze(code)).toBe('\n#define F (1)\n\nfloat a=b- -c+d++ +e;\n');
  const real = readFileSync(new URL('../../shaders/sprite.vert', import.meta.url), 'utf8');
  expect(squeeze(real).split('\n')).toHaveLength(real.split('\n').length);
});
