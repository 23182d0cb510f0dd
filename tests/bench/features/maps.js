// An isometric map, which is drawn as a sprite for each cell in view. The view drifts near its middle.

import { HEIGHT, makeScene, WIDTH } from '../sprites/scene.js';

function isometricScene(cells) {
  const side = Math.sqrt(cells);
  const image = Object.assign(document.createElement('canvas'), { width: 128, height: 16 });
  const context = image.getContext('2d');
  for (const [i, picture] of makeScene({ count: 1, textures: 4 }).images.entries()) {
    context.fillStyle = context.createPattern(picture, 'repeat');
    context.fill(new Path2D(`M${i * 32} 8l16-8l16 8l-16 8z`));
  }
  const size = { width: side, height: side };
  const tile = { tilewidth: 32, tileheight: 16 };
  const sheet = { image: image.toDataURL(), imagewidth: 128, imageheight: 16, columns: 4, tilecount: 4 };
  const data = Array.from({ length: cells }, (_, i) => 1 + (Math.imul(i, 0x9e3779b1) >>> 30));
  const map = {
    orientation: 'isometric',
    ...size,
    ...tile,
    tilesets: [{ firstgid: 1, name: 'tiles', margin: 0, spacing: 0, ...tile, ...sheet }],
    layers: [{ type: 'tilelayer', name: 'ground', x: 0, y: 0, opacity: 1, visible: true, ...size, data }],
  };
  return { side, image, map };
}

export default {
  'cells of an isometric map': {
    counts: [100 ** 2, 320 ** 2],
    scene: isometricScene,
    async glgame({ loadTileMap, graphics, camera }, { side, map: data }) {
      const map = await loadTileMap(graphics, URL.createObjectURL(new Blob([JSON.stringify(data)])));
      return (frame) => {
        camera.position.set(side * 16 + (frame % 64), side * 8);
        camera.setViewportAndMatrices();
        map.draw();
      };
    },
    phaser({ Tilemaps, root, keyOf }, { side, image, map: data }) {
      root.cache.tilemap.add('map', { format: Tilemaps.Formats.TILED_JSON, data });
      const map = root.make.tilemap({ key: 'map' });
      map.createLayer('ground', map.addTilesetImage('tiles', keyOf(image)));
      return (frame) => root.cameras.main.setScroll(16 - WIDTH / 2 + (frame % 64), side * 8 - HEIGHT / 2);
    },
  },
};
