import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Car, LENGTH, STEERING_LIMIT, WHEEL_RADIUS, WIDTH } from '../../../demos/drive/Car.js';
import { markCourse } from '../../../demos/drive/Course.js';
import { CELL, cellOf, middleOf, PLOT, QUARTER, Town } from '../../../demos/drive/Town.js';

const STEP = 1 / 60;
const town = markCourse(new Town());
const asphalt = new Town(Array(60).fill('0'.repeat(60)));
/** Grass with nothing on it to hit. */
const lawn = { letterAt: () => 'x', findContact: () => false };

const carOn = (ground = asphalt, fields = {}) => Object.assign(new Car(ground, { x: 400, z: 300, heading: 0 }), fields);
function drive(car, seconds, controls = {}, eachStep = () => {}) {
  Object.assign(car, controls);
  for (let step = 0; step < seconds / STEP; step++) eachStep(car.update(STEP));
  return car;
}

test('it gathers speed ever more slowly, up to a top speed', () => {
  const car = carOn();
  const speeds = Array.from({ length: 12 }, () => drive(car, 1, { throttle: 1 }).speed);
  const gains = speeds.map((speed, i) => speed - (speeds[i - 1] ?? 0));
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  expect(gains.at(-1)).toBeGreaterThan(0);
  expect(gains.at(-1)).toBeLessThan(0.02);
  expect(car.speed).toBeCloseTo(30, 0);
});

test('friction grows with the square of the speed', () => {
  const slowing = (speed) => speed - drive(carOn(asphalt, { speed }), STEP).speed;
  expect((slowing(30) - slowing(10)) / (slowing(20) - slowing(10))).toBeCloseTo((900 - 100) / (400 - 100), 6);
});

test.each([28, -7])('from %d m/s it coasts to rest, and stays there', (speed) => {
  const car = carOn(asphalt, { speed });
  drive(car, 12, {}, () => expect(car.speed * speed).toBeGreaterThanOrEqual(-0));
  const { z } = car;
  expect([drive(car, 1).speed, car.z]).toEqual([0, z]);
});

test('the brakes stop it sooner than coasting does, and then it reverses, slowly', () => {
  const car = drive(carOn(asphalt, { speed: 20 }), 0.8, { throttle: -1 });
  expect(car.speed).toBeLessThanOrEqual(0);
  expect(drive(carOn(asphalt, { speed: 20 }), 0.8).speed).toBeGreaterThan(14);
  const { z } = car;
  expect(drive(car, 10).speed).toBeCloseTo(-8.5, 0);
  expect(car.z).toBeLessThan(z - 50);
});

test('on grass it has under half the speed', () => {
  const [onRoad, onGrass] = [asphalt, lawn].map((ground) => drive(carOn(ground), 8, { throttle: 1 }));
  expect([onRoad.onGrass, onGrass.onGrass]).toEqual([false, true]);
  expect(onGrass.speed).toBeGreaterThan(5);
  expect(onGrass.speed).toBeLessThan(onRoad.speed / 2);
});

test('steering has a limit, turns nothing at rest, and centres itself', () => {
  const car = drive(carOn(), STEP, { steer: 1 });
  expect(car.steering).toBeLessThan(STEERING_LIMIT / 4);
  expect([drive(car, 3).steering, car.heading]).toEqual([STEERING_LIMIT, 0]);
  expect(drive(car, 3, { steer: -1 }).steering).toBe(-STEERING_LIMIT);
  expect(drive(car, 0.2, { steer: 0 }).steering).toBe(0);
});

const axis = fc.double({ min: -1, max: 1, noNaN: true });
const controls = fc.array(fc.record({ throttle: fc.oneof(fc.constant(1), axis), steer: axis }), { minLength: 12 });

test('whatever is pressed, the rate of turn is steering × speed, and the wheels roll as far as the car goes', () => {
  const holds = (moves) => {
    const car = carOn();
    for (const move of moves.slice(0, 20)) {
      const { rolled } = drive(car, 0.5, move);
      const { x, z, heading, previous, speed, steering } = drive(car, STEP);
      expect((heading - previous.heading) / STEP).toBeCloseTo(steering * speed, 8);
      expect(Math.abs(steering)).toBeLessThanOrEqual(STEERING_LIMIT);
      expect(Math.abs(car.rolled - rolled) * WHEEL_RADIUS).toBeCloseTo(Math.hypot(x - previous.x, z - previous.z), 8);
    }
  };
  fc.assert(fc.property(controls, holds), { numRuns: 30 });
});

test('the body pitches and leans, and swings past level before it settles', () => {
  expect(drive(carOn(), 0.5, { throttle: 1 }).pitch.angle).toBeLessThan(-0.02);
  expect(drive(carOn(asphalt, { speed: 28 }), 0.4, { throttle: -1 }).pitch.angle).toBeGreaterThan(0.05);
  const car = drive(carOn(asphalt, { speed: 20 }), 1.5, { throttle: 1, steer: 1 });
  expect(car.lean.angle).toBeGreaterThan(0.05);
  const leans = [];
  drive(car, 2.5, { steer: 0 }, () => leans.push(car.lean.angle));
  expect(Math.min(...leans)).toBeLessThan(-0.005);
  expect(car.lean.angle).toBeCloseTo(0, 3);
});

test('a house stops it at full speed, and it can back away', () => {
  const car = Object.assign(new Car(town, { x: middleOf(4), z: middleOf(5), heading: QUARTER }), { speed: 30 });
  let hardest = 0;
  drive(car, 2, { throttle: 1 }, () => {
    hardest = Math.max(hardest, car.impact);
  });
  expect(hardest).toBeGreaterThan(25);
  expect(car.speed).toBe(0);
  expect(car.x + LENGTH / 2).toBeCloseTo(middleOf(5) - PLOT / 2, 4);
  expect(drive(car, 1, { throttle: -1 }).speed).toBeLessThan(-3);
});

test.each([0, 1, 2, 3])('the fence stops it on side %d', (side) => {
  const yard = new Town(['000', '000', '000']);
  const car = drive(new Car(yard, { x: 21, z: 21, heading: side * QUARTER }), 5, { throttle: 1 });
  expect(car.speed).toBe(0);
  expect(Math.hypot(car.x - 21, car.z - 21)).toBeCloseTo(21 - LENGTH / 2, 4);
});

test.each([1, -1])('it scrapes along a fence that it meets at a slant, going %d', (way) => {
  const car = drive(carOn(asphalt, { x: 2, heading: -0.3 * way, speed: 8 * way }), 2, { throttle: way });
  expect(car.speed * way).toBeGreaterThan(6);
  expect(Math.abs(car.heading)).toBeLessThan(0.05);
});

test('however it is driven, it gets neither into a house nor out of the town', () => {
  const holds = (column, row, heading, moves) => {
    const car = new Car(town, { x: middleOf(column), z: middleOf(row), heading });
    let room = Infinity;
    for (const move of moves) {
      drive(car, 1, move, () => {
        const { x, z } = car;
        const out = Math.max(...[x, z].map((at) => Math.abs(at - middleOf(cellOf(at))))) - PLOT / 2;
        const isHouse = town.letterAt(cellOf(x), cellOf(z)) === 'a';
        room = Math.min(room, x, z, 16 * CELL - x, 16 * CELL - z, isHouse ? out : Infinity);
      });
    }
    expect(room).toBeGreaterThan(WIDTH / 3);
  };
  const even = fc.constantFrom(0, 4, 6, 8, 10, 14);
  fc.assert(fc.property(even, even, fc.integer({ min: 0, max: 6 }), controls, holds), { numRuns: 40 });
});
