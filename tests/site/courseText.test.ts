// The course's text and its compiler, with no browser.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { addCourse, LESSONS } from '../../tools/site/course/index.mjs';
import { compile } from '../../tools/site/course/page/compile.js';
import { variant } from '../../tools/site/course/regions.mjs';
import { plainText } from '../../tools/site/html.mjs';
import { Site } from '../../tools/site/Site.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(`${root}/${path}`, 'utf8');
const base = new URL('https://example.test/run/loop.js');

test('there are twelve lessons', () => expect(LESSONS).toHaveLength(12));

test.each(LESSONS)('%s has every part, and the same ones in both languages', (name) => {
  const outline = (language) =>
    read(`tools/site/course/${language}/${name}.md`).match(
      /^(?:::(?:excerpt|listing).*|::(?:switch|figure) \w+|::\w+|#+|```sh[^`]*)|\]\(.*?\)/gm,
    );
  const parts = outline('en');
  expect(outline('vi')).toEqual(parts);
  for (const kind of ['diagram', 'excerpt', 'example', 'switch', 'solution'])
    expect(parts.join()).toContain(`::${kind}`);

  const source = read(`demos/lessons/${name}.ts`);
  const names = (text, pattern) => new Set(text.match(pattern));
  expect(names(source, /(?<=isBroken\(')\w+/g)).toEqual(names(parts.join(), /(?<=::switch )\w+/g));
  expect(names(source, /(?<=show\(')\w+/g)).toEqual(names(parts.join(), /(?<=::figure )\w+/g));
});

test('a name that has gone from the source fails the build', async () => {
  const site = new Site(root);
  const file = site.sources.get('engine/math/interpolation.ts');
  file.declarations = file.declarations.filter(({ name }) => name !== 'lerp');
  await expect(addCourse(site)).rejects.toThrow('engine/math/interpolation.ts has no "lerp"');
});

test('an excerpt from an example does not give the solution away', () => {
  const [lesson, solution] = read('site/course/quad.html').split('class="solution"');
  expect(solution).toContain('mat2(');
  expect(lesson).not.toContain('mat2(');
});

test("the last lesson's files, as the page gives them, pass their test in a project of their own", () => {
  const project = mkdtempSync(`${tmpdir()}/glgame-lesson-`);
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(`${project}/node_modules`);
  symlinkSync(root, `${project}/node_modules/glgame`, 'junction');
  writeFileSync(`${project}/package.json`, '{ "type": "module" }');
  const listings = read('site/course/apples.html').matchAll(/listing"><figcaption>(\S+).*?<code>(.*?)<\/code>/gs);
  for (const [, file, markup] of listings) writeFileSync(`${project}/${file}`, plainText(markup));
  const runTests = () => spawnSync(process.execPath, [`${root}/tools/ship/glgame.mjs`, 'test'], { cwd: project });
  expect(String(runTests().stdout)).toMatch(/pass 2\n. fail 0/);

  // The lesson promises that this makes it fail.
  const game = readFileSync(`${project}/game.ts`, 'utf8');
  writeFileSync(`${project}/game.ts`, game.replace('SPEED = 14', 'SPEED = 1'));
  expect(String(runTests().stdout)).toContain('The bot scored only');
});

test('the editor leaves every line of every example in its place', () => {
  for (const name of LESSONS) {
    const source = variant(read(`demos/lessons/${name}.ts`), 'solution');
    const code = compile(source, base);
    expect(code.split('\n').length).toBe(source.split('\n').length);
    expect(code).toContain("from 'https://example.test/run/lesson.js'");
  }
});

test('a watched loop does what it did, and each turn of one with a condition is seen', () => {
  const statements = fc.constantFrom(
    ['for (let i = 0, j = 9; i < 2 || j < 0; i++) log.push(i);', 3],
    ['for (;;) break;', 1],
    ['for (const x of [1, 2]) log.push(x);', 0],
    ['for (const key in { a: 1 }) { log.push(key); }', 0],
    ["for (let text = 'a;b of c'; text.length < 9; ) log.push((text += '!'));", 2],
    ['{ let n: number = 2; while(n--) log.push(n); }', 3],
    ['do log.push(0); while (false);', 1],
    ['log.push(`for (int i = 0; i < 2; i++)`, "while (x)");', 0],
    ["// it's a while (1)", 0],
    ["log.push(Symbol.for('a').description);", 0],
  );
  fc.assert(
    fc.property(fc.array(statements), (chosen) => {
      const source = chosen.map(([text]) => text).join('\n');
      const [plain, watched] = [[], []];
      let turns = 0;
      new Function('log', source.replaceAll(': number', ''))(plain);
      new Function('log', 'checkLoop', compile(source, base))(watched, () => ++turns);
      expect(watched).toEqual(plain);
      expect(turns).toBe(chosen.reduce((sum, [, count]) => sum + count, 0));
    }),
    { seed: 1 },
  );
});
