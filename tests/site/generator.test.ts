import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { apiOf } from '../../tools/site/apiOf.mjs';
import { demoCards } from '../../tools/site/demoList.mjs';
import { highlightLines } from '../../tools/site/highlight.mjs';
import { plainText } from '../../tools/site/html.mjs';
import { markdownRenderer } from '../../tools/site/markdown.mjs';
import { openingOf, passagesOf } from '../../tools/site/passages.mjs';
import { Reference } from '../../tools/site/Reference.mjs';
import { Site } from '../../tools/site/Site.mjs';
import { addSourceGuide } from '../../tools/site/sourceGuide.mjs';

const real = new Site(fileURLToPath(new URL('../..', import.meta.url)));

/** A site of a project that has only these files. */
function siteOf(files) {
  const root = mkdtempSync(join(tmpdir(), 'glgame-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['engine', 'shaders', 'demos']) mkdirSync(join(root, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return new Site(root);
}

const BALL = `// Quả bóng 🙂.

/** What rolls. */
class Round {
  /** In metres. */
  radius = 1;
  /** Rolls on. */
  roll(): void {}
}

/** A ball. */
export class Ball extends Round {
  #speed = 0;
  /** @internal */
  scratch = 0;

  /** In metres a second. */
  get speed(): number {
    return this.#speed; // never negative
  }

  set speed(value: number) {
    // Why so.
    this.#speed = value;
  }

  roll(): void {}
}
`;

test('an excerpt is a declaration or a member with its comment, and a name that has gone throws', () => {
  const site = siteOf({
    'engine/a/Ball.ts': BALL,
    'shaders/a.frag': '// Twice.\nfloat twice(float x) {\n  return x * 2.;\n}\n\nvoid main() {}\n',
  });
  const code = (...args) => plainText(site.excerpt(...args).replace(/<figcaption.*figcaption>/, ''));
  expect(code('engine/a/Ball.ts', 'speed')).toMatch(
    /^\/\*\* In metres a second. \*\/\nget speed[\s\S]* = value;\n}\n$/,
  );
  expect(code('engine/a/Ball.ts', 'Round.roll')).toBe('/** Rolls on. */\nroll(): void {}\n');
  expect(code('engine/a/Ball.ts')).toBe(BALL);
  expect(code('shaders/a.frag', 'twice')).toBe('// Twice.\nfloat twice(float x) {\n  return x * 2.;\n}\n');
  expect(() => site.excerpt('engine/a/Ball.ts', 'bounce')).toThrow(/engine\/a\/Ball.ts has no "bounce".*Ball.speed/);
  expect(() => site.excerpt('engine/a/Bat.ts', 'Bat')).toThrow(/engine\/a\/Bat.ts.*no such/);
});

test('a file saved with CRLF and a byte order mark reads the same', () => {
  const saved = siteOf({ 'engine/a/Ball.ts': `\uFEFF${BALL.replaceAll('\n', '\r\n')}` });
  expect(saved.sources.files).toEqual(siteOf({ 'engine/a/Ball.ts': BALL }).sources.files);
});

test('the build stops, naming the file, at bad syntax, a gap in the reading order, or a demo with no description', () => {
  expect(() => siteOf({ 'engine/a/b.ts': 'const = ;' })).toThrow(/engine\/a\/b.ts cannot be read/);
  expect(() => addSourceGuide(siteOf({}))).toThrow(/Screen.ts/);
  const site = siteOf({ 'demos/a/index.html': '<title>A</title>', 'demos/a/picture.jpg': '' });
  expect(() => demoCards(site, 'en')).toThrow(/demos\/a\/index.html needs.*description/);
});

test('the reference hides what is private, and shows what a class gets from a base that is not public', () => {
  const { sources } = siteOf({
    'engine/a/Ball.ts': BALL,
    'engine/a/index.ts': "export { Ball as Sphere } from './Ball.js';",
  });
  const reference = new Reference(sources);
  const { signature, members } = apiOf(sources, reference, ...reference.entryPoints[0].names[0]);
  expect(signature).toBe('class Sphere extends Round');
  expect(members.map(({ signature, doc }) => [signature, doc])).toEqual([
    ['get speed(): number\nset speed(value: number)', 'In metres a second.'],
    ['roll(): void', 'Rolls on.'],
    ['radius = 1', 'In metres.'],
  ]);
});

test('in every real file, colouring changes no text and finds exactly the comments that the parser does', () => {
  for (const file of real.sources.files.values()) {
    const html = real.sources.lines(file).join('\n');
    expect(plainText(html), file.path).toBe(file.text.trimEnd());
    if (/\.(html|css)$/.test(file.path)) continue;
    const coloured = Array.from(html.matchAll(/<span class="c">(.*?)<\/span>/g), ([, text]) => plainText(text));
    const parsed = file.comments.flatMap(({ start, end }) => file.text.slice(start, end).split('\n'));
    expect(coloured, file.path).toEqual(parsed.filter((line) => line && !line.startsWith('#!')));
  }
});

test('in every real file, each word is in a comment or in the code beside one, in its order', () => {
  const words = (text) => text.match(/[\p{L}\d]+/gu)?.join(' ');
  for (const file of real.sources.files.values()) {
    const lines = file.text.split('\n');
    const shown = passagesOf(file).flatMap(({ comment, first, end }) => [comment, ...lines.slice(first, end)]);
    expect(words([openingOf(file), ...shown].join('\n')), file.path).toBe(words(file.text));
  }
});

test('every name that a real file imports from the project is traced to its definition', () => {
  const lost = [...real.sources.files.values()].flatMap((file) =>
    [...file.imports]
      .filter(
        ([, binding]) => /^glgame|^\.(?!.*\/(tools|tests)\/)/.test(binding.from) && !real.sources.follow(file, binding),
      )
      .map(([name]) => `${file.path}: ${name}`),
  );
  expect(lost).toEqual([]);
});

test('any text, in any language, stays that text when it is coloured', () => {
  const piece = fc.constantFrom(...'`{}$/*\\\'"<>&=( \n1a'.split(''), '${', '//', '</span>', 'return', '&amp;');
  const language = fc.constantFrom('ts', 'glsl', 'html', 'css', 'sh', 'other');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), language, (code, name) => {
      expect(highlightLines(code, name).map(plainText)).toEqual(code.split('\n'));
    }),
  );
});

test('markup and stars in a comment are only text', () => {
  const html = markdownRenderer({ comment: true })('A <canvas> of a*b*c, at table[i](x).\n\n<script>');
  expect(html).toBe('<p>A &lt;canvas&gt; of a*b*c, at table[i](x).</p>\n<p>&lt;script&gt;</p>\n');
});

test('links are made relative, and a page that is no longer made is removed', () => {
  const first = siteOf({ 'site/demos/a/main.js': '' });
  const folder = join(first.root, 'site');
  first.addPage({ path: 'docs/old.html', title: 'Old', body: '' });
  first.write(folder);
  const second = new Site(first.root);
  second.addPage({ path: 'docs/new.html', title: '<New>', body: '<a href="/api/index.html">' });
  second.addPage({ path: 'demos/index.html', language: 'en', title: 'Demos', body: '' });
  second.write(folder);
  expect(readFileSync(`${folder}/docs/new.html`, 'utf8')).toMatch(
    /<title>&lt;New&gt;[\s\S]*<a href="..\/api\/index.html">/,
  );
  expect(['docs/old.html', 'demos/a/main.js'].map((path) => existsSync(`${folder}/${path}`))).toEqual([false, true]);
});
