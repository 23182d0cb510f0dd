// What both emitters are asked for. The engines draw lots differently, so to get the same picture each birth is given
// its place and direction from here. Lengths are in pixels, and y counts down.

import { Random } from 'glgame';

export const SIZE = 8;
export const SPEED = 60;
export const GRAVITY = 40;
export const COLORS = [0xffe060, 0xff3000];
const LIFE_FRAMES = 100;

export function makeScene({ count, renewed }) {
  const image = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const context = image.getContext('2d');
  context.fillStyle = '#fff';
  context.roundRect(1, 1, SIZE - 2, SIZE - 2, 1);
  context.fill();
  const random = new Random(1);
  return {
    image,
    /** In seconds. It ends half way through a step, so that rounding cannot make the engines disagree on which. */
    lifetime: renewed ? (LIFE_FRAMES + 0.5) / 60 : 10,
    /** Fills the emitter, and returns what makes one frame's births. `emit` takes a place and an angle in radians. */
    start(emit, update) {
      const births = (number) => {
        for (let i = 0; i < number; i++) emit(random.range(0, 800), random.range(0, 600), random.range(0, 2 * Math.PI));
      };
      const renew = () => births(renewed ? count / LIFE_FRAMES : 0);
      if (!renewed) births(count);
      for (let frame = 0; renewed && frame < LIFE_FRAMES; frame++) {
        renew();
        update();
      }
      return renew;
    },
  };
}
