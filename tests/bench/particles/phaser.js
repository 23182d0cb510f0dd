import { startPhaser } from '../startPhaser.js';
import { COLORS, GRAVITY, makeScene, SPEED } from './scene.js';

export default async function setUp(work) {
  const scene = makeScene(work);
  const { scene: stage, gl, step } = await startPhaser();
  stage.textures.addCanvas('dot', scene.image);
  let degrees = 0;
  // Phaser styles a particle by its age before the step, so its curves are moved on by one.
  const curve = (start, end) => {
    const lead = (end - start) / (scene.lifetime * 60);
    return { start: start + lead, end: end + lead };
  };
  const emitter = stage.add.particles(0, 0, 'dot', {
    emitting: false,
    reserve: work.count * 1.02,
    lifespan: scene.lifetime * 1000,
    speed: SPEED,
    angle: { onEmit: () => degrees },
    gravityY: GRAVITY,
    scale: curve(1, 0.5),
    alpha: curve(0.5, 0),
    ...(work.styled && { color: COLORS, rotate: curve(0, 360) }),
  });
  const renew = scene.start(
    (x, y, angle) => {
      degrees = (angle * 180) / Math.PI;
      emitter.emitParticleAt(x, y, 1);
    },
    () => emitter.preUpdate(0, 1000 / 60),
  );
  return {
    gl,
    frame() {
      renew();
      step();
    },
  };
}
