import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Recorder, Replay } from 'glgame';
import { expect, test, vi } from 'vitest';
import { FINISH, GATES, ROUTE } from '../../../demos/drive/Course.js';
import { MEDALS } from '../../../demos/drive/DriveScreen.js';
import { poseAt, readLap } from '../../../demos/drive/Race.js';
import { cellOf } from '../../../demos/drive/Town.js';
import { ENGLISH, VIETNAMESE } from '../../../demos/drive/words.js';
import { start } from './start.js';

const SAVED = readFileSync(new URL('best-lap-1.save', import.meta.url), 'utf8');
const savedLap = JSON.parse(SAVED);

test('the models load whole, textured and of the right size, and the route keeps to the roads', async () => {
  const { game } = await start();
  const { car, town } = game.assets;
  for (const model of [car, ...[...town.pieces.values()].map((piece) => piece.model)]) {
    expect(model.warnings).toEqual([]);
    expect(model.materials.some(({ texture }) => texture)).toBe(true);
  }
  expect([car.bounds.min[1], car.bounds.max[1], car.bounds.max[2]].map((n) => n.toFixed(1))).toEqual([
    '0.0',
    '1.6',
    '2.0',
  ]);
  expect(town.pieces.get('shop').model.bounds.max[1]).toBeCloseTo(10.4);
  expect(new Set(ROUTE.map(({ x, z }) => game.town.letterAt(cellOf(x), cellOf(z))))).toEqual(new Set('0'));
});

test.each([
  ['ArrowUp', 'ArrowLeft', 1, 1],
  ['ArrowDown', 'ArrowRight', -1, -1],
  ['Digit1', 'Digit6', 1, -1],
  ['Digit4', 'Digit5', -1, 1],
  ['Numpad1', 'Numpad5', 1, 1],
  ['PadA', 'PadRight', 1, -1],
  ['PadL2', 'PadLeftStickLeft', -1, 1],
])('%s drives and %s steers', async (pedal, wheel, speed, steering) => {
  const { view, play } = await start();
  for (const code of [pedal, wheel]) code.startsWith('Pad') ? view.gamepad(code, 1) : view.keyDown(code);
  await view.step(30);
  const { car } = play.race;
  expect([car.speed, car.steering].map(Math.sign)).toEqual([speed, steering]);
  expect(play.speedometer.reading).toBe(Math.round(Math.abs(car.speed) * 3.6));
});

test('tilt drives once it is switched on, from however the phone is held', async () => {
  const { view, play, press } = await start();
  const feel = async (...reading) => {
    view.motion(...reading);
    await view.step(2);
    return [play.race.car.throttle, play.race.car.steer];
  };
  expect(await feel(5, 3, 9)).toEqual([0, 0]);
  await press('Escape', 'ArrowUp', 'Enter', 'Enter', 'Escape', 'Escape');
  expect(await feel(0, 7, 7)).toEqual([0, 0]);
  expect(await feel(0.3, 6.9, 7.1)).toEqual([0, 0]);
  expect(await feel(5, 3, 8)).toEqual([1, 1]);
  expect(await feel(-5, 8, 3)).toEqual([-1, -1]);
});

test('all wheels roll, only the front ones steer, and only the body leans', async () => {
  const { view, play } = await start();
  view.keyDown('ArrowUp');
  view.keyDown('ArrowLeft');
  await view.step(50);
  const { cars } = play.stage;
  cars.place(play.race.car, 1);
  const matrixOf = (name) => cars.model.getNode(name).matrix;
  for (const side of ['Left', 'Right']) {
    // The first column is the axle, which a turn to the left swings back.
    expect(matrixOf(`front${side}`)[2] / matrixOf(`front${side}`)[0]).toBeLessThan(-0.3);
    const [x, y, z, , , rolledY, rolledZ] = matrixOf(`rear${side}`);
    expect([y / x, z / x].map(Math.abs)).toEqual([0, 0]);
    expect(Math.cos(Math.atan2(rolledZ, rolledY) - play.race.car.rolled)).toBeCloseTo(1);
  }
  expect(matrixOf('body')[1] / matrixOf('body')[0]).toBeGreaterThan(0.01);
});

test('the camera chases the car, and the engine rises with the speed and is quiet in the menu', async () => {
  const set = vi.fn();
  const { view, game, play, press } = await start();
  vi.spyOn(game.assets.sounds.engine, 'loop').mockReturnValue({ set });
  const stage = new play.stage.constructor(game);
  Object.assign(play, { stage }).restart();
  await view.step(200);
  const [, idle] = set.mock.lastCall;
  view.keyDown('ArrowUp');
  await view.step(180);
  expect(set.mock.lastCall[1]).toBeGreaterThan(idle * 2);
  expect(play.race.car.x - stage.camera.position[0]).toBeCloseTo(8.5, 0);
  await press('Escape');
  expect(set.mock.lastCall).toEqual([0]);
});

test('the menu chooses each fog and the night, and the next visit remembers', async () => {
  const { play, press, saves } = await start();
  const { weather } = play.stage;
  const spots = ({ lighting }) => lighting.lights.filter(({ type }) => type === 'spot').length;
  expect(spots(weather)).toBe(0);
  await press('Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter');
  for (const mode of [undefined, 'linear', 'exp', 'exp2']) {
    await press('Enter', 'ArrowDown');
    expect(weather.lighting.fog?.mode).toBe(mode);
  }
  const again = (await start(saves)).play.stage.weather;
  expect([again.lighting.fog.mode, spots(again)]).toEqual(['exp2', 1]);
});

test('the best lap is saved, and its ghost drives where the car drove', async () => {
  const { play, driveLap, saves } = await start();
  const path = [];
  const first = await driveLap(14, () => {
    if (play.race.lap === 1) path[play.race.steps] = { ...play.race.car };
  });
  expect(play.notice.lines).toContain('New best lap!');
  const saved = saves.best;
  expect(await driveLap(6)).toBeGreaterThan(first);
  expect([saves.best, play.race.behind > 0]).toEqual([saved, true]);

  const next = await start(saves);
  const { best } = next.play.race;
  expect(best.splits[FINISH]).toBe(first);
  const ghost = {};
  for (let step = 0; step < first - 6; step++) {
    expect(poseAt(best, step, ghost)).toBe(true);
    expect(Math.hypot(ghost.x - path[step].x, ghost.z - path[step].z)).toBeLessThan(0.1);
  }
  expect(poseAt(best, first, ghost)).toBe(false);
  await next.driveLap(18);
  const flying = await next.driveLap(18);
  expect(flying).toBeLessThan(first);
  expect(JSON.parse(saves.best).splits[FINISH]).toBe(flying);
  const medal = MEDALS.findIndex((steps) => flying <= steps);
  expect(next.play.notice.lines).toContain(`${ENGLISH.medals[medal]}  ·  Aim for ${MEDALS[medal - 1] / 60}.00`);
});

test('a lap counts only through every gate, in order and the right way', async () => {
  const { view, play } = await start();
  const cross = async (gate, speed = 20, aside = 0) => {
    const { x, z, heading } = GATES[gate];
    const [wayX, wayZ, back] = [Math.sin(heading), Math.cos(heading), Math.sign(speed) * 0.1];
    Object.assign(play.race.car, {
      x: x - wayX * back + wayZ * aside,
      z: z - wayZ * back - wayX * aside,
      heading,
      speed,
    });
    await view.step();
    return [play.race.lap, play.race.next];
  };
  expect(await cross(0)).toEqual([0, FINISH]);
  expect(await cross(FINISH)).toEqual([1, 0]);
  expect(await cross(FINISH)).toEqual([1, 0]);
  expect(await cross(0, -8)).toEqual([1, 0]);
  expect(await cross(0, 20, 12)).toEqual([1, 0]);
  expect(play.notice.isShown()).toBe(false);
  expect(await cross(1)).toEqual([1, 0]);
  expect(play.notice.heading).toBe(ENGLISH.missed);
  for (let gate = 0; gate < FINISH; gate++) await cross(gate);
  expect(await cross(FINISH)).toEqual([2, 0]);
});

test('a best lap in format 1 still loads', async () => {
  const { play } = await start({ best: SAVED });
  expect(play.race.best).toEqual({ splits: savedLap.splits, poses: savedLap.poses });
  expect(play.stopwatch.caption).toBe(`Lap 1 · Best ${(savedLap.splits[FINISH] / 60).toFixed(2)}`);
});

test.each([
  ['damaged', SAVED.slice(0, 500)],
  ['damaged', ''],
  ['damaged', 'null'],
  ['damaged', JSON.stringify({ ...savedLap, poses: savedLap.poses.slice(3) })],
  ['newer', JSON.stringify({ ...savedLap, version: 2 })],
])('a %s save is left alone while the game goes on, until the player erases it (%#)', async (trouble, text) => {
  const { game, play, press, driveLap, saves } = await start({ best: text, options: text });
  await press('KeyN');
  await driveLap();
  expect([saves, game.options.night, !!play.race.best]).toEqual([{ best: text, options: text }, true, true]);
  expect(play.notice.lines).toContain(ENGLISH[trouble]);
  await press('Escape', 'ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  expect(saves.best).toBe(text);
  await press('Enter');
  expect([saves, game.trouble, play.race.best]).toEqual([{}, null, null]);
});

test('a better lap that another tab has saved is kept', async () => {
  const { driveLap, saves } = await start();
  saves.best = SAVED;
  await driveLap(8);
  expect(saves.best).toBe(SAVED);
});

test('whatever is put in a saved lap, it is refused or gives a ghost at real places', () => {
  const holds = (field, at, value) => {
    const lap = readLap({ ...savedLap, [field]: savedLap[field].with(at % savedLap[field].length, value) });
    const ghost = {};
    for (let step = 0; lap && poseAt(lap, step, ghost); step += 3) {
      if (!Object.values(ghost).every(Number.isFinite)) return false;
    }
  };
  fc.assert(fc.property(fc.constantFrom('splits', 'poses'), fc.nat(), fc.jsonValue(), holds));
});

test('a recorded lap replays to the same time', async () => {
  const recorder = new Recorder();
  const time = await (await start({}, { recorder })).driveLap();
  const { view, play } = await start({}, { replay: new Replay(JSON.parse(JSON.stringify(recorder))) });
  await view.step(6000);
  expect(play.race.best.splits[FINISH]).toBe(time);
});

test('Vietnamese has every phrase, in composed letters, and a decimal comma', async () => {
  const phrases = Object.values(VIETNAMESE).flat();
  expect(phrases.map((phrase) => phrase.normalize('NFC'))).toEqual(phrases);
  expect(Object.keys(VIETNAMESE).filter((key) => VIETNAMESE[key] === ENGLISH[key])).toEqual(['vietnamese']);
  const { play, press } = await start();
  await press('Escape', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  expect(play.stopwatch.caption).toMatch(/^Vòng 1 · Mục tiêu \d\d,00$/);
});
