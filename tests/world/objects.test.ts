import fc from 'fast-check';
import { Vector2 } from 'glgame/math';
import { DynamicGameObject, GameObject, ObjectList, Timers } from 'glgame/world';
import { describe, expect, test } from 'vitest';

describe('game objects', () => {
  test('bounds follow the position and the size, however those change', () => {
    const object = new GameObject(1, 1, 2, 4);
    expect(object.bounds).toEqual({ x: 0, y: -1, width: 2, height: 4 });
    object.position.x = 10;
    object.size.y = 2;
    expect(object.bounds).toEqual({ x: 9, y: 0, width: 2, height: 2 });
  });

  test('one is drawn between its last two steps, but not along a teleport', () => {
    const objects = new ObjectList();
    const ball = objects.add(new DynamicGameObject(0, 0, 1, 1));
    ball.velocity.x = 4;
    ball.acceleration.y = -8;
    objects.update(0.5);
    objects.update(0.5);
    expect([ball.position, ball.velocity]).toEqual([new Vector2(4, -6), new Vector2(4, -8)]);
    expect(ball.interpolatedPosition(0.25, new Vector2())).toEqual({ x: 2.5, y: -3 });
    ball.teleport(50, 50);
    expect(ball.interpolatedPosition(0.25, new Vector2())).toEqual({ x: 50, y: 50 });
  });
});

describe('ObjectList', () => {
  function logged(count: number) {
    const log: number[] = [];
    const objects = new ObjectList();
    const members = Array.from({ length: count }, (_, id) => {
      const note = () => void log.push(id);
      return objects.add({ id, priority: 0, update: note, present: note });
    });
    const walk = (method: 'update' | 'present') => {
      objects[method](1, 1);
      return log.splice(0);
    };
    return { objects, members, walk };
  }

  test('draws by priority, equals in the order added, whatever came before; and updates in the order added', () => {
    const frame = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 37, maxLength: 37 });
    fc.assert(
      fc.property(fc.array(frame, { minLength: 1 }), (frames) => {
        const { members, walk } = logged(37);
        for (const priorities of frames) {
          for (const member of members) member.priority = priorities[member.id];
          expect(walk('present')).toEqual(members.toSorted((a, b) => a.priority - b.priority).map(({ id }) => id));
          expect(walk('update')).toEqual(members.map(({ id }) => id));
        }
      }),
    );
  });

  test.each(['update', 'present'] as const)('may be changed and walked again in the middle of %s', (method) => {
    const { objects, members, walk } = logged(5);
    const seen: unknown[] = [];
    members[1][method] = () => {
      for (const id of [0, 1, 3]) objects.remove(members[id]);
      objects.add(members[0]);
      objects.forEach((object) => void seen.push(object));
    };
    expect(walk(method)).toEqual([0, 2, 4]);
    expect(seen).toEqual([members[2], members[4], members[0]]);
    expect(walk(method)).toEqual([2, 4, 0]);
    expect(objects.size).toBe(3);
  });

  test('clearing ends a walk, and adding twice is refused', () => {
    const { objects, members, walk } = logged(3);
    expect(() => objects.add(members[0])).toThrow(/ObjectList.add: .* already/);
    members[1].update = () => void objects.clear();
    expect([walk('update'), walk('present'), objects.remove(members[0])]).toEqual([[0], [], false]);
  });
});

describe('Timers', () => {
  test.each([30, 60, 144])('at %d steps a second, a timer fires on the very step, for an hour', (rate) => {
    const timers = new Timers();
    const fired: number[] = [];
    let step = 0;
    timers.every(1, () => fired.push(step));
    timers.after(3600, () => fired.push(-step));
    while (step++ < 3600 * rate) timers.update(1 / rate);
    expect(fired).toEqual([...Array.from({ length: 3600 }, (_, i) => (i + 1) * rate), -3600 * rate]);
  });

  test('a short period fires several times in a step, until it is cancelled', () => {
    const timers = new Timers();
    let count = 0;
    const timer = timers.every(0.25, () => ++count === 6 && timer.cancel());
    timers.update(1.125);
    expect([count, timer.remaining]).toEqual([4, 0.125]);
    timers.update(5);
    expect(count).toBe(6);
  });

  test('a timer made by a timer waits for the next step, so a chain of them cannot hang', () => {
    const timers = new Timers();
    let count = 0;
    const again = () => timers.after(0, () => void [count++, again()]);
    again();
    timers.update(1);
    timers.update(1);
    timers.clear();
    timers.update(1);
    expect(count).toBe(2);
  });

  test('a time that makes no sense is refused', () => {
    expect(() => new Timers().after(NaN, () => {})).toThrow(/Timers.after: the delay is NaN/);
    expect(() => new Timers().every(0, () => {})).toThrow(/Timers.every: the period is 0/);
  });
});
