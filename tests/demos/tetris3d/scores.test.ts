import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Round } from '../../../demos/tetris3d/Round.js';
import { cleanName, ScoreTable } from '../../../demos/tetris3d/ScoreTable.js';

const classic = { width: 4, hasItems: false };
const fixture = readFileSync(new URL('scores-format-1.json', import.meta.url), 'utf8');
const entry = (score, name = 'Lan', seed = score) => ({ name, score, layers: 1, seed, moves: 'd' });
const pointsIn = (table) => table.read().map(({ score }) => score);
const tableIn = (saves, mode = classic) =>
  new ScoreTable(
    { readSave: (key) => saves[key] ?? null, writeSave: (key, text) => Reflect.set(saves, key, text) },
    mode,
  );

test('a table of format 1 is read, is written back the same, and its moves still earn its scores', () => {
  const mode = { width: 4, hasItems: true };
  const saves = { 'scores-4-items': fixture };
  const table = tableIn(saves, mode);
  const scores = table.read();
  expect(scores.map(({ name }) => name)).toEqual(['Nguyễn Thị Ánh', 'سلمى 🎲']);
  expect(new Set(scores[0].moves)).toEqual(new Set('enwsXxYyZzvd123'));
  for (const { score, layers, seed, moves } of scores) {
    const round = new Round(mode, seed);
    expect([...moves].every((move) => round.play(move))).toBe(true);
    expect([round.score, round.layers, round.isOver]).toEqual([score, layers, true]);
  }
  table.add(scores[1]);
  expect(saves).toEqual({ 'scores-4-items': JSON.stringify(JSON.parse(fixture)) });
});

test('the best five are kept, a tie goes to the earlier, and nothing is no score', () => {
  const table = tableIn({});
  expect(table.placeOf(entry(0))).toBe(0);
  for (const score of [300, 100, 600, 200, 500, 400]) table.add(entry(score));
  expect(pointsIn(table)).toEqual([600, 500, 400, 300, 200]);
  expect([700, 600, 201, 200].map((score) => table.placeOf(entry(score, 'Late', 1)))).toEqual([1, 2, 5, 0]);
});

test('each mode has a table of its own', () => {
  const saves = {};
  const modes = [4, 5, 6].flatMap((width) => [false, true].map((hasItems) => ({ width, hasItems })));
  for (const [i, mode] of modes.entries()) tableIn(saves, mode).add(entry(i + 1));
  expect(modes.map((mode) => pointsIn(tableIn(saves, mode)))).toEqual([[1], [2], [3], [4], [5], [6]]);
});

test('two tabs lose none of the best five, however their saves and renamings interleave', () => {
  const turns = fc.array(fc.record({ tab: fc.nat(1), score: fc.integer({ min: 1, max: 12 }), name: fc.string() }));
  fc.assert(
    fc.property(turns, (turns) => {
      const saves = {};
      const tabs = [tableIn(saves), tableIn(saves)];
      for (const { tab, score, name } of turns) tabs[tab].add(entry(score, name));
      const latest = new Map(turns.map(({ score, name }) => [score, entry(score, name)]));
      const best = [...latest.values()].sort((a, b) => b.score - a.score).slice(0, 5);
      for (const table of [...tabs, tableIn(saves)]) expect(table.read()).toEqual(best);
    }),
  );
});

const damaged = (change) => JSON.stringify({ version: 1, scores: [entry(900), { ...entry(800), ...change }] });

test.each([
  '',
  'null',
  '[]',
  fixture.slice(0, 100),
  fixture.replace('"version": 1', '"version": 2'),
  '{"version":1}',
  '{"version":1,"scores":[null]}',
  ...[{ score: '800' }, { seed: null }, { name: ['x'] }, { name: 'x'.repeat(99) }, { moves: 'dq' }].map(damaged),
])('an unreadable table is kept, and saving goes on beside it (%#)', (text) => {
  const saves = { 'scores-4': text };
  expect([pointsIn(tableIn(saves)), tableIn(saves).add(entry(100))]).toEqual([[], true]);
  expect([saves['scores-4'], pointsIn(tableIn(saves))]).toEqual([text, [100]]);
});

test('with no key left, nothing is overwritten', () => {
  const saves = { 'scores-4': '?', 'scores-4.2': '?', 'scores-4.3': '?' };
  expect([tableIn(saves).add(entry(100)), ...Object.values(saves)]).toEqual([false, '?', '?', '?']);
});

test('a score that could not be saved stays in the table, and goes with the next that can be', () => {
  const saves = {};
  let isFull = true;
  const writeSave = (key, text) => !isFull && Reflect.set(saves, key, text);
  const table = new ScoreTable({ readSave: (key) => saves[key] ?? null, writeSave }, classic);
  expect([table.add(entry(100)), pointsIn(table)]).toEqual([false, [100]]);
  isFull = false;
  expect([table.add(entry(200)), pointsIn(tableIn(saves))]).toEqual([true, [200, 100]]);
});

test('any name can be stored and read again', () => {
  expect(cleanName(' Tiếng\nViệt '.normalize('NFD'))).toBe('Tiếng Việt'.normalize('NFC'));
  expect(cleanName(`a${'🎲'.repeat(20)}`)).toBe(`a${'🎲'.repeat(15)}`);
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60, size: 'max' }), (text) => {
      const saves = {};
      tableIn(saves).add(entry(100, cleanName(text)));
      expect(tableIn(saves).read()[0].name).toBe(cleanName(text));
    }),
  );
});
