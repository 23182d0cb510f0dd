import { little, startLittle } from '../../startLittle.js';

const { Sound, TileInfo, drawTile, loadAtlas, loadTexture, spritesReady, vec2 } = little;
const LOAD = {
  images: (path, index) => loadTexture(index + 1, path).then((texture) => new TileInfo(vec2(), texture.size, texture)),
  async atlas(path) {
    const atlas = loadAtlas('640.png', path);
    await spritesReady();
    return atlas.thing7a;
  },
  sounds: (path) => new Promise((resolve) => new Sound(path, 0, 0, 0, () => resolve())),
};

export default async function setUp() {
  let tiles = [undefined];
  await startLittle(() => {
    for (const tile of tiles) drawTile(vec2(16, 584), vec2(32), tile);
  });
  little.engineStep();
  return {
    gl: little.glContext,
    async loadAndDraw({ kind, paths }) {
      tiles = await Promise.all(paths.map(LOAD[kind]));
      little.engineStep();
    },
  };
}
