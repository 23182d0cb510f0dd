import * as Phaser from 'phaser';

/** Starts an 800×600 Phaser game whose frames the caller drives. Resolves to its scene, its context and `step()`. */
export async function startPhaser({ preload, audio = false } = {}) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: 800,
      height: 600,
      banner: false,
      audio: { noAudio: !audio },
      // Linear filtering without multisampling, like all the others.
      render: { antialias: true, antialiasGL: false },
      scene: {
        preload,
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  await new Promise((resolve) => setTimeout(resolve));
  game.loop.stop();
  // Out of the page, like all the others, so that compositing is not measured.
  game.canvas.remove();
  let time = 0;
  const step = () => {
    time += 1000 / 60;
    game.step(time, 1000 / 60);
  };
  return { scene, gl: game.renderer.gl, step };
}
