import { Camera2D, GLGraphics, loadTileMap } from 'glgame';
import { newCanvas } from '../sprites/scene.js';
import { measureLoad, scrollAt, TILE } from './scene.js';

export default function setUp({ file, size, filter, edits = false }) {
  const graphics = new GLGraphics(newCanvas());
  const camera = new Camera2D(graphics, 800, 600);
  graphics.clear();
  return measureLoad(graphics.gl, file, async (mapAddress) => {
    const map = await loadTileMap(graphics, mapAddress, { filter });
    const [layer] = map.tileLayers;
    const tiles = [map.getTile(1), map.getTile(2)];
    return (frame) => {
      const { x, y } = scrollAt(frame, size);
      camera.position.set(x + 400, size * TILE - y - 300);
      // One tile in the middle of the view, so that the change must reach the screen in this frame.
      if (edits) layer.setTile((camera.position.x / TILE) | 0, (camera.position.y / TILE) | 0, tiles[frame & 1]);
      graphics.clear();
      camera.setViewportAndMatrices();
      map.draw();
    };
  });
}
