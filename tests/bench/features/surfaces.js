// The same sprites, drawn to different places: through cameras, inside clips, onto textures and through passes.

import { HEIGHT, makeScene, WIDTH } from '../sprites/scene.js';
import { batching, drawing, keeping } from './motion.js';

/** The scene as plain sprites, in each engine. */
export const sprites = {
  glgame(stage, scene) {
    const [region, { batcher }] = [stage.regionOf(scene.images[0]), stage];
    return batching(stage, scene, (x, y) => batcher.drawSprite(x, y, 8, 8, region));
  },
  pixi: ({ spriteOf, root }, scene, parent = root) => keeping(scene, () => spriteOf(scene.images[0], parent)),
  phaser: ({ add, keyOf }, scene) => keeping(scene, () => add.image(0, 0, keyOf(scene.images[0]))),
  little({ drawTile, tileOf, vec2, place }, scene) {
    const [tile, size] = [tileOf(scene.images[0]), vec2(8)];
    return drawing(scene, (x, y) => drawTile(place.set(x, y), size, tile));
  },
};

const many = (length, make) => Array.from({ length }, (_, i) => make(i));
/** The top left of cell i in a grid of 80×60 pixel cells. */
const cell = (i) => ({ x: (i % 10) * 80, y: Math.floor(i / 10) * 60 });

const cameras = {
  counts: [4, 40],
  scene: (views) => ({ ...makeScene({ count: 250 }), views }),
  glgame(stage, scene) {
    const draw = sprites.glgame(stage, scene);
    const all = many(scene.views, () => new stage.Camera2D(stage.graphics, WIDTH, HEIGHT));
    for (const [i, camera] of all.entries()) camera.position.x += i * 9;
    return (frame) => {
      for (const camera of all) {
        camera.setViewportAndMatrices();
        draw(frame);
      }
    };
  },
  pixi(stage, scene) {
    const { Matrix, renderer, root } = stage;
    const move = sprites.pixi(stage, scene);
    const all = many(scene.views, (i) => ({ container: root, transform: new Matrix(1, 0, 0, 1, -i * 9), clear: !i }));
    return (frame) => {
      move(frame);
      for (const view of all) renderer.render(view);
      return true;
    };
  },
  phaser(stage, scene) {
    for (let i = 1; i < scene.views; i++) stage.root.cameras.add().setScroll(i * 9, 0);
    return sprites.phaser(stage, scene);
  },
};

/** Twenty sprites that spill over the edges of a cell. */
function cellScene(cells) {
  const scene = makeScene({ count: 20 });
  return { ...scene, cells, x: scene.x.map((x) => Math.round(x / 10)), y: scene.y.map((y) => Math.round(y / 10)) };
}

const clips = {
  counts: [10, 100],
  scene: cellScene,
  glgame({ pushClip, popClip, graphics, batcher, regionOf }, scene) {
    const [region, corners] = [regionOf(scene.images[0]), many(scene.cells, cell)];
    let corner;
    const draw = drawing(scene, (x, y) => batcher.drawSprite(corner.x + x, y - corner.y, 8, 8, region));
    return (frame) => {
      batcher.beginBatch();
      for (corner of corners) {
        pushClip(graphics, corner.x, HEIGHT - corner.y - 50, 70, 50);
        draw(frame);
        popClip(graphics);
      }
      batcher.endBatch();
    };
  },
  pixi(stage, scene) {
    const moves = many(scene.cells, (i) => {
      const panel = stage.root.addChild(new stage.Container(cell(i)));
      panel.mask = panel.addChild(new stage.Graphics().rect(0, 0, 70, 50).fill());
      return sprites.pixi(stage, scene, panel);
    });
    return (frame) => {
      for (const move of moves) move(frame);
    };
  },
  // A camera's viewport is Phaser's cheapest clip.
  phaser(stage, scene) {
    const { cameras } = stage.root;
    cameras.main.setViewport(0, 0, 70, 50);
    for (let i = 1; i < scene.cells; i++) cameras.add(cell(i).x, cell(i).y, 70, 50);
    return sprites.phaser(stage, scene);
  },
};

const targets = {
  counts: [4, 40],
  scene: cellScene,
  glgame(stage, scene) {
    const { Camera2D, RenderTarget, graphics, batcher, camera } = stage;
    const all = many(scene.cells, (i) => ({ target: new RenderTarget(graphics, 80, 60), ...cell(i) }));
    const inner = new Camera2D(graphics, 80, 60);
    inner.position.y = HEIGHT - 30;
    const draw = sprites.glgame(stage, scene);
    let now = 0;
    const paint = () => {
      inner.setViewportAndMatrices();
      draw(now);
    };
    return (frame) => {
      now = frame;
      for (const { target } of all) target.draw(paint);
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      for (const { target, x, y } of all) batcher.drawSprite(x + 40, HEIGHT - y - 30, 80, 60, target.region);
      batcher.endBatch();
    };
  },
  pixi(stage, scene) {
    const { Container, RenderTexture, Sprite, renderer, root } = stage;
    const container = new Container();
    const move = sprites.pixi(stage, scene, container);
    const all = many(scene.cells, (i) => {
      const target = RenderTexture.create({ width: 80, height: 60 });
      root.addChild(new Sprite({ texture: target, ...cell(i) }));
      return { container, target, clear: true };
    });
    return (frame) => {
      for (const drawing of all) {
        move(frame);
        renderer.render(drawing);
      }
    };
  },
  phaser({ add, root, keyOf }, scene) {
    const images = many(scene.count, () => root.make.image({ key: keyOf(scene.images[0]) }, false));
    const move = keeping(scene, (i) => images[i]);
    const all = many(scene.cells, (i) => add.renderTexture(cell(i).x, cell(i).y, 80, 60).setOrigin(0));
    return (frame) => {
      for (const target of all) {
        move(frame);
        target.clear().draw(images).render();
      }
    };
  },
};

const passes = {
  counts: [1, 10],
  scene: (depth) => ({ ...makeScene({ count: 1000 }), depth }),
  glgame(stage, scene) {
    const { FullScreenPass, SpriteShader, graphics, camera } = stage;
    const shader = new SpriteShader(graphics, 'vec4 shade(vec2 at) { return picture(at) * vec4(.95, .95, .95, 1); }');
    const draw = sprites.glgame(stage, scene);
    let now = 0;
    const paint = many(scene.depth, () => new FullScreenPass(graphics, shader)).reduce(
      (inner, pass) => () => pass.draw(inner),
      () => {
        camera.setViewportAndMatrices();
        draw(now);
      },
    );
    return (frame) => {
      now = frame;
      paint();
    };
  },
  pixi(stage, scene) {
    const { ColorMatrixFilter, Rectangle, root } = stage;
    root.filters = many(scene.depth, () => new ColorMatrixFilter());
    root.filterArea = new Rectangle(0, 0, WIDTH, HEIGHT);
    for (const filter of root.filters) filter.brightness(0.95);
    return sprites.pixi(stage, scene);
  },
  phaser(stage, scene) {
    many(scene.depth, () => stage.root.cameras.main.filters.internal.addColorMatrix().colorMatrix.brightness(0.95));
    return sprites.phaser(stage, scene);
  },
};

export default {
  'sprites and the loop around them': { counts: [1, 10], scene: (count) => makeScene({ count }), ...sprites },
  'cameras on 250 sprites': cameras,
  'clips of 20 sprites': clips,
  'render targets of 20 sprites': targets,
  'full-screen passes': passes,
};
