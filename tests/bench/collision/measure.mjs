import { GCProfiler, getHeapStatistics } from 'node:v8';

/**
 * Runs the contenders in turn, round after round, and returns each one's median time in ms. `prepare` runs untimed
 * before each round. A contender returns a number that sums up its answers, and all of them must agree on it.
 */
export function race(contenders, { warmUps, rounds, prepare = () => {} }) {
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
  return Object.fromEntries(names.map((name) => [name, times[name].sort((a, b) => a - b)[rounds >> 1]]));
}

/** The bytes that one call of `work` allocates once it is warm: the median of five runs, less the cost of measuring. */
export function garbageOf(work, calls) {
  const runs = Array.from({ length: 5 }, () => allocatedBy(work, calls) - allocatedBy(work, 0));
  return Math.max(0, runs.sort((a, b) => a - b)[2] / calls);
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
