import { Camera2D, GLGraphics, ParticleEmitter, SpriteBatcher, Texture, TextureRegion } from 'glgame';
import { COLORS, GRAVITY, makeScene, SIZE, SPEED } from './scene.js';

export default function setUp(work) {
  const scene = makeScene(work);
  const graphics = new GLGraphics(Object.assign(document.createElement('canvas'), { width: 800, height: 600 }));
  const camera = new Camera2D(graphics, 800, 600);
  const batcher = new SpriteBatcher(graphics);
  const emitter = new ParticleEmitter({
    region: new TextureRegion(new Texture(graphics, scene.image)),
    lifetime: scene.lifetime,
    speed: SPEED,
    direction: 0,
    gravity: { x: 0, y: -GRAVITY },
    size: SIZE,
    scale: [1, 0.5],
    opacity: [0.5, 0],
    ...(work.styled && { tint: COLORS, spin: (-2 * Math.PI) / scene.lifetime }),
  });
  const update = () => emitter.update(1 / 60);
  const renew = scene.start((x, y, angle) => {
    emitter.rotation = -angle;
    emitter.burst(1, x, 600 - y);
  }, update);
  return {
    gl: graphics.gl,
    frame() {
      renew();
      update();
      graphics.clear(0x000000);
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      emitter.draw(batcher);
      batcher.endBatch();
    },
  };
}
