// A work has its `counts`, and a function of the count that gives the contenders for `race`. That function's second
// argument holds the engines that need a page, and is null in Node.

import { race } from '../race.js';
import arithmetic from './arithmetic.js';
import movement from './movement.js';
import objects from './objects.js';

export const WORKS = { ...objects, ...movement, ...arithmetic };

/** The median milliseconds of each contender. They first take turns for a second, to be compiled. */
export function timeWork(name, count, page = null) {
  const contenders = WORKS[name].contenders(count, page);
  const start = performance.now();
  let turns = 0;
  for (; performance.now() - start < 1000; turns++) race(contenders, { warmUps: 1, rounds: 0 });
  // A page's clock ticks in steps of 5 µs, so what is brief is timed many times over.
  const repeats = Math.ceil((2 * turns) / (performance.now() - start));
  return race(contenders, { warmUps: 0, rounds: Math.min(Math.max(7, turns >> 1), 101), repeats });
}
