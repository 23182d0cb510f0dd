// Each engine here has drawn a sprite before it is timed, so its shaders are compiled. It then draws what it has loaded.

import * as glgame from 'glgame';
import { makeScene, newCanvas } from '../../sprites/scene.js';
import { loaders } from '../loaders.js';

const { Camera2D, GLGraphics, SpriteBatcher, Texture, TextureRegion } = glgame;

/** `paint` draws what `load` has loaded for `owner`. */
export function loadingScene(owner, graphics) {
  const camera = new Camera2D(graphics, 800, 600);
  const batcher = new SpriteBatcher(graphics);
  const sprite = (region) => batcher.drawSprite(16, 584, 32, 32, region);
  const text = (font) => font.drawText(batcher, 'Loaded', 0, 594, 12);
  const draws = {
    images: (texture) => sprite(new TextureRegion(texture)),
    atlas: (atlas) => sprite(atlas.getRegion('thing7a')),
    font: text,
    webFont: text,
    sounds() {},
  };
  // A whole texture and a part of one have a shader each.
  const first = new Texture(graphics, makeScene({ count: 1 }).images[0]);
  let assets = [new TextureRegion(first), new TextureRegion(first, 1, 1)];
  let draw = (region) => sprite(region) ?? batcher.flush();
  return {
    async load({ kind, paths }) {
      assets = await Promise.all(paths.map((path) => loaders(glgame)[kind](owner, path)));
      draw = draws[kind];
    },
    paint() {
      graphics.clear();
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      for (const asset of assets) draw(asset);
      batcher.endBatch();
    },
  };
}

export default function setUp() {
  const graphics = new GLGraphics(newCanvas());
  const { load, paint } = loadingScene(graphics, graphics);
  paint();
  return { gl: graphics.gl, loadAndDraw: (what) => load(what).then(paint) };
}
