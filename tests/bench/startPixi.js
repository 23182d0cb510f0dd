import { WebGLRenderer } from 'pixi.js';

/** An 800×600 PixiJS renderer, without multisampling, like all the others. */
export async function startPixi() {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 800, height: 600, antialias: false, background: 0x000000 });
  return renderer;
}
