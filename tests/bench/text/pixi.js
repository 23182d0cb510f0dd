import { BitmapFont, BitmapText, bitmapFontTextParser, Cache, Container, Texture } from 'pixi.js';
import { startPixi } from '../startPixi.js';
import { LINE, makeScene } from './scene.js';

export default async function setUp(work) {
  const scene = makeScene(work);
  const renderer = await startPixi();
  // This is what Assets.load does with a .fnt file.
  const data = bitmapFontTextParser.parse(scene.fontFile);
  Cache.set('Bench-bitmap', new BitmapFont({ data, textures: [Texture.from(scene.image)] }));
  const stage = new Container();
  const style = { fontFamily: 'Bench', fontSize: LINE };
  const labels = Array.from({ length: work.labels }, (_, i) =>
    stage.addChild(new BitmapText({ style, x: scene.x(i), y: scene.y(i) })),
  );
  return {
    gl: renderer.gl,
    frame(frame) {
      for (let i = 0; i < labels.length; i++) labels[i].text = scene.text(frame, i);
      renderer.render(stage);
    },
  };
}
