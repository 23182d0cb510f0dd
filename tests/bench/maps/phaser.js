import { Textures } from 'phaser';
import { startPhaser } from '../startPhaser.js';
import { measureLoad, scrollAt } from './scene.js';

/** With `gpu`, the layer is a TilemapGPULayer. */
export default async function setUp({ file, size, filter }, gpu = false) {
  const { scene, gl, step } = await startPhaser();
  return measureLoad(gl, file, async (mapAddress, imageAddress) => {
    scene.load.image('tiles', imageAddress).tilemapTiledJSON('map', mapAddress);
    await new Promise((resolve) => scene.load.once('complete', resolve).start());
    if (filter === 'nearest') scene.textures.get('tiles').setFilter(Textures.FilterMode.NEAREST);
    const map = scene.make.tilemap({ key: 'map' });
    map.createLayer('ground', map.addTilesetImage('tiles', 'tiles'), 0, 0, gpu);
    return (frame) => {
      const { x, y } = scrollAt(frame, size);
      scene.cameras.main.setScroll(x, y);
      step();
    };
  });
}
