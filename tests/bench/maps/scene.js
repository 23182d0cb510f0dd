// What every contender shares: where the camera is in frame n, and how a load is measured.

export const TILE = 16;

/** The top left of the 800×600 view, in pixels from the map's top left. It drifts from the middle of the map. */
export function scrollAt(frame, size) {
  const free = size * TILE - 800;
  return { x: (free / 2 + frame * 7) % free, y: (free / 2 + frame * 5) % free };
}

/** Memory in use by script, typed arrays included, in bytes. */
async function heap() {
  for (let i = 0; i < 2; i++) await window.gc({ type: 'major', execution: 'async' });
  // The memory of collected arrays is given back a moment later.
  await new Promise((resolve) => setTimeout(resolve, 100));
  return performance.memory.usedJSHeapSize;
}

/**
 * Gives `load` the addresses of the map and the image, both already in memory, since the network is the same for all.
 * To the contender that it returns are added the time to `load`, that time with the `firstFrame`, and the `heap` taken.
 */
export async function measureLoad(gl, file, load) {
  const inMemory = async (path) => URL.createObjectURL(await (await fetch(path)).blob());
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const addresses = [await inMemory(file), await inMemory('tiles.png')];
  finish();
  const before = await heap();
  const start = performance.now();
  const frame = await load(...addresses);
  const loaded = performance.now();
  frame(0);
  finish();
  const times = { load: loaded - start, firstFrame: performance.now() - start };
  return { gl, frame, costs: { ...times, heap: ((await heap()) - before) / 2 ** 20 } };
}
