import { GCProfiler, getHeapStatistics } from 'node:v8';
import { median } from '../race.js';

/**
 * In bytes, for hundreds or thousands of operations together. One boxed number in each would come to several times this.
 * It is not 0 because code that runs only once a frame stays in the interpreter for a long time, and that boxes.
 */
export const NO_GARBAGE = 1000;

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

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
