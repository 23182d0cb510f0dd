import * as pixi from 'pixi.js';
import { startPixi } from '../../startPixi.js';
import { setUpFeature } from '../index.js';

/** A feature adds to `root`. One that renders by itself returns true from its frame. */
export default async function setUp(work) {
  const renderer = await startPixi();
  const root = new pixi.Container();
  const spriteOf = (image, parent = root) =>
    parent.addChild(new pixi.Sprite({ texture: pixi.Texture.from(image), anchor: 0.5 }));
  const change = await setUpFeature('pixi', { ...pixi, renderer, root, spriteOf }, work);
  return { gl: renderer.gl, frame: (frame) => change(frame) === true || renderer.render(root) };
}
