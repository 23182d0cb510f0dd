import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Block } from '../../../demos/tetris3d/Block.js';
import { Cage, TURNS } from '../../../demos/tetris3d/Cage.js';
import { plan } from '../../../demos/tetris3d/plan.js';
import { Round } from '../../../demos/tetris3d/Round.js';
import { dropInterval, levelFor, scoreFor } from '../../../demos/tetris3d/rules.js';
import { BOMB, FILLER, Shape } from '../../../demos/tetris3d/Shape.js';

const classic = { width: 4, hasItems: false };
const cellsOf = (blocks) => blocks.map(({ x, y, z }) => `${x},${y},${z}`).sort();
const landed = ({ layers }) => layers.flatMap((layer) => [...layer.values()]);
const formOf = (shape) => `${cellsOf(shape.moved(-shape.min('x'), -shape.min('y'), -shape.min('z')).blocks)}`;
const play = (round, moves) => [...moves].map((move) => round.play(move));
const playWell = (round) => play(round, plan(round.cage, round.shape).moves);

/** Fills the cells of a cage's lowest `height` layers for which `isFull(x, y, z)` holds. */
function fill(cage, height, isFull) {
  for (let i = 0; i < height * 16; i++) {
    const [x, y, z] = [i % 4, i >> 4, (i >> 2) % 4];
    if (isFull(x, y, z)) cage.add(new Shape([new Block(x, y, z, 1)]));
  }
}

function orientationsOf(kind) {
  const found = new Map([[formOf(Shape.of(kind)), Shape.of(kind)]]);
  for (const shape of found.values()) {
    for (const turned of [0, 1, 2].map((axis) => shape.turned(axis, 1))) found.set(formOf(turned), turned);
  }
  return [...found.keys()];
}

test('scores, levels and speeds', () => {
  expect([0, 1, 2, 3, 4].map((layers) => scoreFor(layers, 1))).toEqual([0, 100, 300, 500, 800]);
  expect(scoreFor(4, 7)).toBe(5600);
  expect([0, 4, 5, 9, 10, 100].map(levelFor)).toEqual([1, 1, 2, 2, 3, 21]);
  expect([1, 2, 3, 10, 22, 23, 24, 500].map(dropInterval)).toEqual([5, 4.8, 4.6, 3.2, 0.8, 0.6, 0.6, 0.6]);
});

test('the rules import nothing that draws', () => {
  const read = (name) => readFileSync(new URL(`../../../demos/tetris3d/${name}.ts`, import.meta.url), 'utf8');
  const sources = ['rules', 'Block', 'Shape', 'Cage', 'Round'].flatMap((name) => read(name).match(/from '.*'/g) ?? []);
  expect(sources.filter((from) => !/\/(rules|Block|Shape|Cage)\.js'/.test(from))).toEqual(["from 'glgame/math'"]);
});

test('the eight kinds are the eight tetracubes, which have 86 orientations between them', () => {
  const all = [0, 1, 2, 3, 4, 5, 6, 7].map(orientationsOf);
  expect(all.map(({ length }) => length)).toEqual([3, 3, 24, 12, 12, 8, 12, 12]);
  expect(new Set(all.flat()).size).toBe(86);
});

test('turns are right-handed, and each pair undoes the other', () => {
  const arm = (x, y, z) => new Shape([new Block(5, 5, 5, 0), new Block(5 + x, 5 + y, 5 + z, 0)]);
  expect([arm(0, 1, 0).turned(0, 1), arm(0, 0, 1).turned(1, 1), arm(1, 0, 0).turned(2, 1)]).toEqual([
    arm(0, 0, 1),
    arm(1, 0, 0),
    arm(0, 1, 0),
  ]);
  const cage = new Cage(6);
  const shape = cage.enter(6).moved(0, -9, 0);
  for (const [there, back] of ['Xx', 'Yy', 'Zz']) expect(cage.steer(cage.steer(shape, there), back)).toEqual(shape);
});

test('kicks let every shape turn everywhere in an empty cage, against walls, floor and ceiling', () => {
  const moves = fc.array(fc.constantFrom(...'enwsXxYyZz_'), { maxLength: 40 });
  fc.assert(
    fc.property(fc.nat(7), moves, (kind, moves) => {
      const cage = new Cage(4);
      let shape = cage.enter(kind);
      for (const move of moves) {
        const next = move === '_' ? cage.landingOf(shape) : cage.steer(shape, move);
        if (TURNS.includes(move)) expect(next && cage.fits(next)).toBe(true);
        shape = next ?? shape;
      }
    }),
  );
});

test('a shape in a shaft of its own width cannot turn over or slide', () => {
  const cage = new Cage(4);
  fill(cage, 8, (x, _, z) => x !== 1 || z !== 1);
  const upright = cage.landingOf(cage.steer(cage.enter(0), 'Z'));
  expect(upright.min('y')).toBe(0);
  expect([...'enwsXxZz'].filter((move) => cage.steer(upright, move))).toEqual([]);
});

test('turning cannot keep a shape aloft for ever', () => {
  const round = new Round(classic, 1);
  while (round.cage.fits(round.shape, 1)) round.play('v');
  for (let i = 0; i < 60 && !round.landing; i++) play(round, 'XZXZv');
  expect(round.landing).toBeDefined();
});

test('each eight shapes are one of each kind, in an order that the seed decides', () => {
  const deal = (seed) => {
    const round = new Round(classic, seed);
    return [0, 1, 2].map(() =>
      Array.from({ length: 8 }, () => {
        const [{ kind }, next] = [round.shape, round.queue[0]];
        playWell(round);
        expect(round.shape.kind).toBe(next);
        return kind;
      }),
    );
  };
  const bags = [...deal(1), ...deal(2)];
  for (const bag of bags) expect(bag.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(new Set(bags.map(String)).size).toBe(6);
  expect(deal(1)).toEqual(bags.slice(0, 3));
});

test.each([
  [[0], 100],
  [[0, 2], 300],
  [[0, 1, 3], 500],
  [[0, 1, 2, 3], 800],
])('clearing layers %j scores %i times the level it began at, and the rest come down', (full, points) => {
  const round = new Round(classic, 1);
  fill(round.cage, 5, (x, y, z) => (full.includes(y) ? x !== 1 || z !== 1 : x === 3 && z === y % 4));
  round.layers = 9;
  round.shape = round.cage.enter(0);
  play(round, 'Zd');
  expect([round.score, round.layers, round.level]).toEqual([2 * points, 9 + full.length, 3]);
  const kept = [0, 1, 2, 3, 4].filter((y) => !full.includes(y));
  const expected = kept.flatMap((was, y) => [`3,${y},${was % 4}`, ...(was < 4 ? [`1,${y},1`] : [])]);
  expect(cellsOf(landed(round.cage))).toEqual(expected.sort());
});

test('the round ends when a new shape has no room, and takes no more moves', () => {
  const round = new Round(classic, 3);
  while (round.cage.fits(round.shape)) expect([round.isOver, round.play('d')]).toEqual([false, true]);
  expect([round.isOver, round.cage.layers.length > 22, round.play('e')]).toEqual([true, true, false]);
});

test('no block leaves the cage or shares a cell, the counts add up, and the moves play again', () => {
  // A * is a whole shape played well, so that layers are cleared among the random moves.
  const moves = fc.array(fc.constantFrom(...'enwsXxYyZzvvd123******'), { minLength: 40, maxLength: 160 });
  const mode = fc.record({ width: fc.constantFrom(4, 4, 5, 6), hasItems: fc.boolean() });
  const seen = { cleared: 0, blasted: 0 };
  fc.assert(
    fc.property(mode, fc.nat(), moves, (mode, seed, moves) => {
      const round = new Round(mode, seed);
      round.items.fill(mode.hasItems ? 3 : 0);
      let expected = 0;
      for (const move of moves) {
        const before = round.landing;
        if (move === '*' && !round.isOver) playWell(round);
        else round.play(move);
        if (round.landing !== before) {
          const { shape, layers, removed } = round.landing;
          expected += shape.blocks.length - (shape.kind === BOMB ? removed.length : layers * mode.width ** 2);
          seen.cleared += layers;
          seen.blasted += +(shape.kind === BOMB);
        }
        const stack = landed(round.cage);
        const blocks = [...stack, ...(round.isOver ? [] : round.shape.blocks)];
        const strays = blocks.filter(({ x, y, z }) => Math.min(x, y, z) < 0 || Math.max(x, z) >= mode.width || y > 23);
        expect([strays, new Set(cellsOf(blocks)).size, stack.length]).toEqual([[], blocks.length, expected]);
        expect(round.cage.layers.every(({ size }) => size > 0 && size < mode.width ** 2)).toBe(true);
      }
      const again = new Round(mode, seed);
      again.items.fill(mode.hasItems ? 3 : 0);
      expect(play(again, round.moves)).not.toContain(false);
      expect(again).toEqual(round);
    }),
    { numRuns: 30 },
  );
  expect(Math.min(seen.cleared, seen.blasted)).toBeGreaterThan(0);
});

test('items are earned in turn for every second layer, three at most, and only in that mode', () => {
  const [plain, round] = [false, true].map((hasItems) => new Round({ width: 4, hasItems }, 4));
  expect(play(round, '123')).toEqual([false, false, false]);
  while (round.layers < 26) {
    playWell(round);
    playWell(plain);
    expect(round.items).toEqual([4, 2, 0].map((lead) => Math.min(Math.floor((round.layers + lead) / 6), 3)));
  }
  expect(plain.items).toEqual([0, 0, 0]);
});

test('the filler sinks into a covered gap, and the shape that it replaced comes next', () => {
  const round = new Round({ width: 4, hasItems: true }, 1);
  const { kind } = round.shape;
  fill(round.cage, 2, (x, y, z) => (y ? x < 2 : x + z > 0));
  round.items.fill(1);
  expect([...play(round, '12'), round.shape.kind]).toEqual([true, false, FILLER]);
  play(round, 'wwwnnnd');
  expect([round.score, landed(round.cage).length, round.shape.kind, round.items]).toEqual([100, 8, kind, [0, 1, 1]]);
});

test('the bomb takes the blocks round it, and scores nothing', () => {
  const round = new Round({ width: 4, hasItems: true }, 1);
  fill(round.cage, 3, (x, y, z) => (x < 3 || z < 3) && (x + z > 0 || y < 2));
  round.items.fill(1);
  play(round, '2wwwnnnd');
  expect([round.score, round.cage.layers.map(({ size }) => size)]).toEqual([0, [15, 11, 11]]);
});

test('slow time trebles the interval for ten shapes', () => {
  const round = new Round({ width: 6, hasItems: true }, 1);
  round.items.fill(1);
  round.play('3');
  for (let i = 0; i < 10; i++) expect([round.interval, playWell(round).length > 0]).toEqual([15, true]);
  expect(round.interval).toBe(5);
});

test('a hint keeps its target while it is followed', () => {
  const round = new Round(classic, 9);
  for (let i = 0; i < 40; i++) {
    const { target } = plan(round.cage, round.shape);
    for (const before = round.landing; round.landing === before; ) {
      const hint = plan(round.cage, round.shape);
      expect(formOf(hint.target)).toBe(formOf(target));
      round.play(hint.moves[0]);
    }
  }
});
