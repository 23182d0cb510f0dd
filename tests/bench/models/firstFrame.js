/**
 * A contender whose `time()` loads a file whose bytes are already in memory, and draws it. That gives the milliseconds
 * to the end of `load`, and to the end of the frame. `load` is given an address, and resolves to a function that draws.
 */
export async function contender(gl, path, load) {
  const file = new Blob([await (await fetch(path)).arrayBuffer()]);
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  let draw;
  async function time() {
    finish();
    const start = performance.now();
    draw = await load(URL.createObjectURL(file));
    const loaded = performance.now() - start;
    draw();
    finish();
    return { loaded, drawn: performance.now() - start };
  }
  // Lets the browser finish starting this page, and closing the last.
  await new Promise((resolve) => setTimeout(resolve, 400));
  return { gl, frame: () => draw(), time, first: await time() };
}
