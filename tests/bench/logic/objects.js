// One step of many tweens, timers or listed objects.

import * as TWEEN from '@tweenjs/tween.js';
import { Easing, GameObject, ObjectList, Random, Timers, Tweens } from '../../../dist/index.js';

const STEP = 1 / 60;
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

/** For each engine: `to(target, x, y, seconds)`, which starts an eased tween, and `step()`. */
function tweeners(page) {
  const tweens = new Tweens();
  const eased = { easing: Easing.quadOut };
  const group = new TWEEN.Group();
  const leave = (tween) => group.remove(tween);
  let now = 0;
  const all = {
    glgame: {
      to: (target, x, y, seconds) => tweens.to(target, { x, y }, seconds, eased),
      step: () => tweens.update(STEP),
    },
    'tween.js': {
      to(target, x, y, seconds) {
        const tween = new TWEEN.Tween(target, group).to({ x, y }, seconds * 1000).easing(TWEEN.Easing.Quadratic.Out);
        tween.onComplete(() => leave(tween)).start(now);
      },
      step() {
        now += STEP * 1000;
        group.update(now);
      },
    },
  };
  if (!page) return all;
  const { little, scene } = page;
  const manager = scene.tweens.killAll();
  manager.getDelta = () => STEP * 1000;
  all.Phaser = {
    to: (targets, x, y, seconds) => manager.add({ targets, x, y, duration: seconds * 1000, ease: 'Quad.Out' }),
    step: () => manager.update(),
  };
  little.tweenStopAll();
  const ease = (t) => 1 - (1 - t) * (1 - t);
  all.LittleJS = {
    to(target, x, y, seconds) {
      little.tweenProperty(target, 'x', target.x, x, seconds, { ease });
      little.tweenProperty(target, 'y', target.y, y, seconds, { ease });
    },
    step: () => little.tweenUpdate(STEP),
  };
  return all;
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

/** Things that walk up and down, each at its own pace, so that their order of depth changes a little in each step. */
function walkers(count, make) {
  const random = new Random(1);
  return many(count, () => Object.assign(make(), { place: random.range(0, 600), pace: random.range(-1, 1) }));
}

function walk(walker) {
  walker.place += walker.pace;
  if (walker.place < 0 || walker.place > 600) walker.pace = -walker.pace;
  return walker.place;
}

class Walker extends GameObject {
  update() {
    this.priority = walk(this);
  }
}

export default {
  'tweens, a step': {
    counts: [500, 5000],
    contenders: (count, page) =>
      mapValues(tweeners(page), ({ to, step }) => {
        const targets = many(count, (i) => ({ x: i + 0.5, y: 0.5 }));
        for (const target of targets) to(target, 0, 100, 36_000);
        step();
        step();
        return () => {
          const { y } = targets[0];
          step();
          return +(targets[0].y > y);
        };
      }),
  },
  'tweens, started and played for five steps': {
    counts: [100, 1000],
    contenders: (count, page) =>
      mapValues(tweeners(page), ({ to, step }) => () => {
        const targets = many(count, (i) => ({ x: i + 0.5, y: 0.5 }));
        for (const target of targets) to(target, 0, 100, 2.5 * STEP);
        for (let i = 0; i < 5; i++) step();
        return targets.at(-1).y;
      }),
  },
  'timers, a step': {
    counts: [500, 5000],
    contenders(count, page) {
      const timers = new Timers();
      const fired = [0, 0];
      const period = (i) => (30 + (i % 100)) * STEP;
      many(count, (i) => timers.every(period(i), () => fired[0]++));
      const clock = page?.scene.time.removeAllEvents();
      // Half a step ahead, so that no rounding decides which step one fires in.
      many(count, (i) =>
        clock?.addEvent({ delay: period(i) * 1000, startAt: STEP * 500, loop: true, callback: () => fired[1]++ }),
      );
      return {
        glgame: () => timers.update(STEP) ?? fired[0],
        ...(page && { Phaser: () => clock.preUpdate() ?? clock.update(0, STEP * 1000) ?? fired[1] }),
      };
    },
  },
  'objects, moved and sorted by depth': {
    counts: [500, 5000],
    contenders(count, page) {
      const list = new ObjectList();
      for (const walker of walkers(count, () => new Walker(0, 0, 1, 1))) list.add(walker);
      let last;
      const note = (walker) => {
        last = walker;
      };
      const glgame = () => list.update(STEP) ?? list.present(STEP, 1, note) ?? last.place;
      if (!page) return { glgame };
      const { pixi, scene } = page;
      const root = new pixi.Container({ sortableChildren: true });
      const containers = walkers(count, () => root.addChild(new pixi.Container()));
      scene.children.removeAll();
      const images = walkers(count, () => scene.add.image(0, 0, '__WHITE'));
      return {
        glgame,
        Pixi() {
          for (const container of containers) container.zIndex = walk(container);
          root.sortChildren();
          return root.children.at(-1).place;
        },
        Phaser() {
          for (const image of images) image.depth = walk(image);
          scene.children.depthSort();
          return scene.children.list.at(-1).place;
        },
      };
    },
  },
  'objects, of which a tenth are replaced': {
    counts: [500, 5000],
    contenders(count, page) {
      const churn = (make, add, remove, size) => {
        const [all, random] = [many(count, make), new Random(1)];
        for (const object of all) add(object);
        return () => {
          for (let i = 0; i < count / 10; i++) {
            const object = random.pick(all);
            remove(object);
            add(object);
          }
          return size();
        };
      };
      const list = new ObjectList();
      const root = page && new page.pixi.Container();
      const glgame = churn(
        () => new GameObject(0, 0, 1, 1),
        (object) => list.add(object),
        (object) => list.remove(object),
        // The list closes its gaps at the next walk.
        () => list.forEach(() => {}) ?? list.size,
      );
      if (!page) return { glgame };
      const Pixi = churn(
        () => new page.pixi.Container(),
        (object) => root.addChild(object),
        (object) => root.removeChild(object),
        () => root.children.length,
      );
      return { glgame, Pixi };
    },
  },
};
