import * as Phaser from 'phaser';
import { startPhaser } from '../../startPhaser.js';
import { FEATURES, setUpFeature } from '../index.js';

export default async function setUp(work) {
  const { scene: root, gl, step } = await startPhaser({ audio: FEATURES[work.name].needsGame });
  const keys = new Map();
  const keyOf = (image) => {
    if (!keys.has(image)) keys.set(image, root.textures.addCanvas(`image ${keys.size}`, image).key);
    return keys.get(image);
  };
  const change = await setUpFeature('phaser', { ...Phaser, root, add: root.add, keyOf }, work);
  return {
    gl,
    frame(frame) {
      change(frame);
      step();
    },
  };
}
