import { BlendModes } from 'phaser';
import { startPhaser } from '../startPhaser.js';
import { moveObjects } from './moveObjects.js';
import { makeScene } from './scene.js';

export default async function setUp(work) {
  const scene = makeScene(work);
  const { scene: stage, gl, step } = await startPhaser();
  for (const [index, image] of scene.images.entries()) stage.textures.addCanvas(`t${index}`, image);
  const objects = Array.from({ length: scene.count }, (_, i) => {
    const image = stage.add.image(0, 0, `t${scene.picture[i]}`).setScale(scene.scale);
    if (scene.styled) image.setTint(scene.tint[i]);
    if (scene.additive(i)) image.setBlendMode(BlendModes.ADD);
    return image;
  });
  return {
    gl,
    frame(frame) {
      moveObjects(objects, scene, frame);
      step();
    },
  };
}
