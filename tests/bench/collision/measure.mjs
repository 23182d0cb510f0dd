import { GCProfiler, getHeapStatistics } from 'node:v8';
import { median } from '../arena.mjs';

/**
 * In bytes, for hundreds or thousands of operations together. One boxed number in each would come to several times this.
 * It is not 0 because code that runs only once a frame stays in the interpreter for a long time, and that boxes.
 */
export const NO_GARBAGE = 1000;

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Runs the contenders in turn, round after round, and returns each one's typical time in ms. `prepare` runs untimed
 * before each round. A contender returns a number that sums up its answers, and all of them must agree on it.
 */
export function race(contenders, { warmUps, rounds, prepare = () => {}, typical = median }) {
  const names = Object.keys(contenders);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    prepare();
    let expected;
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      const start = performance.now();
      const answer = contenders[name]();
      if (round >= warmUps) times[name].push(performance.now() - start);
      expected ??= answer;
      if (!(Math.abs(answer - expected) <= 1e-6))
        throw new Error(`${name} answers ${answer}, and another ${expected}.`);
    }
  }
  return Object.fromEntries(names.map((name) => [name, typical(times[name])]));
}

/** The bytes that one call of `work` allocates once it is warm: the median of five runs, less the cost of measuring. */
export function garbageOf(work, calls) {
  const runs = Array.from({ length: 5 }, () => allocatedBy(work, calls) - allocatedBy(work, 0));
  return Math.max(0, median(runs) / calls);
}

function allocatedBy(work, calls) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let i = 0; i < calls; i++) work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}
