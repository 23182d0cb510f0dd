import { Container, Particle, ParticleContainer, Sprite, Texture } from 'pixi.js';
import { startPixi } from '../startPixi.js';
import { moveObjects } from './moveObjects.js';
import { makeScene } from './scene.js';

export default async function setUp(work, particles = false) {
  const scene = makeScene(work);
  const renderer = await startPixi();
  const textures = scene.images.map((image) => Texture.from(image));
  const stage = new Container();
  const container = particles && stage.addChild(new ParticleContainer({ dynamicProperties: { position: true } }));
  const objects = Array.from({ length: scene.count }, (_, i) => {
    const texture = textures[scene.picture[i]];
    const { scale } = scene;
    if (container)
      return container.addParticle(new Particle({ texture, anchorX: 0.5, anchorY: 0.5, scaleX: scale, scaleY: scale }));
    const sprite = stage.addChild(new Sprite({ texture, anchor: 0.5, scale }));
    if (scene.styled) sprite.tint = scene.tint[i];
    if (scene.additive(i)) sprite.blendMode = 'add';
    return sprite;
  });
  return {
    gl: renderer.gl,
    frame(frame) {
      moveObjects(objects, scene, frame);
      renderer.render(stage);
    },
  };
}
