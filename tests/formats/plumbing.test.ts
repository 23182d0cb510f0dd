import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJson } from '../../engine/formats/JsonNode.js';
import { namedBy, resolveReference } from '../../engine/formats/references.js';
import { readXml } from '../../engine/formats/XmlNode.js';

describe('references', () => {
  test.each([
    ['levels/one.tmx', '..\\art\\wall #2.png', 'art/wall %232.png'],
    ['one.tmx?v=a/b', './a/../100%?.png', '100%25%3F.png'],
    ['../one.tmx', '../a.png', '../../a.png'],
    ['/maps/one.tmx', 'a.png', '/maps/a.png'],
    ['https://games.test/maps/one.tmx', '../a.png', 'https://games.test/a.png'],
    ['file:///maps/one.tmx', 'a.png', 'file:///maps/a.png'],
    ['maps/one.tmx', 'data:image/png;base64,AA', 'data:image/png;base64,AA'],
    ['one.tmx', '\\\\server\\a.png', '/server/a.png'],
  ])('%s names %s', (from, reference, path) => expect(resolveReference(from, reference)).toBe(path));

  test('any file name comes back out of its URL', () => {
    const names = fc.string({ minLength: 1 }).filter((name) => !/[/\\]|^\.\.?$/.test(name));
    fc.assert(
      fc.property(names, (name) => {
        const url = new URL(resolveReference('maps/one.tmx', name), 'https://games.test/');
        expect(decodeURIComponent(url.pathname)).toBe(`/maps/${name}`);
      }),
    );
  });

  test('a missing reference names both files', async () => {
    const missing = () => Promise.reject(new Error('Cannot load a.png: the server answered 404.'));
    await expect(namedBy('one.tmx', missing)).rejects.toThrow(/a\.png.*404.*named by one\.tmx/s);
  });
});

describe('nodes', () => {
  test('XML and JSON give the same values', () => {
    const xml = readXml('a', '\n<?xml version="1.0"?>\r\n<m><l w="3" on="1" k="Odd"/></m>');
    const json = readJson('a', '{ "l": [{ "w": 3, "on": true, "k": "odd" }] }');
    for (const [node] of [xml.children('l'), json.children('l')]) {
      const values = [node.number('w'), node.boolean('on'), node.oneOf('k', ['odd', 'even']), node.number('h', 7)];
      expect(values).toEqual([3, true, 'odd', 7]);
      expect(node.has('constructor')).toBe(false);
    }
  });

  test('errors name the file, the place and the cause', () => {
    const layer = readXml('a.tmx', '<m>\n<l w="wide"/></m>').children('l')[0];
    expect(() => layer.number('w')).toThrow('Cannot load a.tmx: line 2, <l>: "w" is "wide", but should be a number.');
    expect(() => readJson('a.tmj', '{"l":[{}]}').children('l')[0].number('w')).toThrow('a.tmj: l[0]: "w" is missing.');
    expect(() => readXml('a.tmx', '<m>\n<l></m>')).toThrow(/a\.tmx: line 2, column \d+: this is not valid XML/);
    expect(() => readXml('a.tmx', '<a>'.repeat(1e5))).toThrow(/nested too deeply/);
    for (const broken of ['{\n"first": 1111111111,\n"b": oops, "c": 111111111111}', '{\n"a": 1,\n}', '{\n"a":\n']) {
      expect(() => readJson('a.tmj', broken)).toThrow(/a\.tmj: line 3: this is not valid JSON/);
    }
  });
});
