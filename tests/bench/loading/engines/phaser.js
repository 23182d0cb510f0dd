import { startPhaser } from '../../startPhaser.js';

export default async function setUp() {
  const { scene, gl, step } = await startPhaser({ audio: true });
  const { add, load } = scene;
  const sprite = (key, frame) => add.image(16, 16, key, frame).setDisplaySize(32, 32);
  const kinds = {
    images: [(path) => load.image(path, path), sprite],
    atlas: [(path) => load.atlas(path, '640.png', path), (key) => sprite(key, 'thing7a')],
    font: [(path) => load.bitmapFont(path, '640.png', path), (key) => add.bitmapText(0, 0, key, 'Loaded')],
    webFont: [(path) => load.font('Web', path, 'woff2'), () => add.text(0, 0, 'Loaded', { font: '10px Web' })],
    sounds: [(path) => load.audio(path, path), () => {}],
  };
  const first = sprite('__WHITE');
  step();
  first.destroy();
  // Its loader takes the next files from its queue once a frame. Here it has no need to wait for one.
  load.maxParallelDownloads = Infinity;
  return {
    gl,
    async loadAndDraw({ kind, paths }) {
      const [queue, show] = kinds[kind];
      for (const path of paths) queue(path);
      await new Promise((resolve) => load.once('complete', resolve).start());
      for (const path of paths) show(path);
      step();
    },
  };
}
