import { Assets, BitmapText, Container, Sprite, Text, Texture } from 'pixi.js';
import { startPixi } from '../../startPixi.js';

const sprite = (texture) => new Sprite({ texture, width: 32, height: 32 });
const SHOW = {
  images: sprite,
  atlas: (sheet) => sprite(sheet.textures.thing7a),
  font: () => new BitmapText({ text: 'Loaded', style: { fontFamily: 'Bench', fontSize: 12 } }),
  webFont: ({ family }) => new Text({ text: 'Loaded', style: { fontFamily: family, fontSize: 10, fill: 0xffffff } }),
};

export default async function setUp() {
  const renderer = await startPixi();
  await Assets.init();
  renderer.render(sprite(Texture.WHITE));
  return {
    gl: renderer.gl,
    async loadAndDraw({ kind, paths }) {
      renderer.render(new Container({ children: Object.values(await Assets.load(paths)).map(SHOW[kind]) }));
    },
  };
}
