// Sprites with something added: frames, borders, a parent, a shader, no end, or changing pixels.

import { HEIGHT, makeScene, WIDTH } from '../sprites/scene.js';
import { batching, drawing, keeping } from './motion.js';

/** Four cells side by side. They look alike, so pictures can be compared whichever is showing. */
function sheetOf(image) {
  const sheet = Object.assign(document.createElement('canvas'), { width: 32, height: 8 });
  for (let x = 0; x < 32; x += 8) sheet.getContext('2d').drawImage(image, x, 0);
  return sheet;
}

const animations = {
  counts: [2000, 20_000],
  scene: (count) => makeScene({ count }),
  glgame(stage, scene) {
    const { Animation, splitSheet, batcher } = stage;
    const walk = new Animation(0.1, splitSheet(stage.regionOf(sheetOf(scene.images[0])), 8, 8));
    const { angle } = scene;
    return batching(stage, scene, (x, y, i, time) => batcher.drawSprite(x, y, 8, 8, walk.getKeyFrame(time + angle[i])));
  },
  pixi({ AnimatedSprite, Rectangle, Texture, root }, scene) {
    const { source } = Texture.from(sheetOf(scene.images[0]));
    const textures = [0, 8, 16, 24].map((x) => new Texture({ source, frame: new Rectangle(x, 0, 8, 8) }));
    const tick = { deltaTime: 1 };
    const make = (i) => {
      const sprite = new AnimatedSprite({ textures, anchor: 0.5, autoUpdate: false, animationSpeed: 1 / 6 });
      sprite.gotoAndPlay((i % 24) / 8);
      return root.addChild(sprite);
    };
    return keeping(scene, make, (sprite) => sprite.update(tick));
  },
  phaser({ root, add }, scene) {
    root.textures.addSpriteSheet('sheet', sheetOf(scene.images[0]), { frameWidth: 8, frameHeight: 8 });
    root.anims.create({ key: 'walk', frames: 'sheet', frameRate: 10, repeat: -1 });
    return keeping(scene, (i) => add.sprite(0, 0, 'sheet').play({ key: 'walk', startFrame: i % 4 }));
  },
  little({ SpriteAnimation, drawTile, tileOf, vec2, place }, scene) {
    const first = tileOf(sheetOf(scene.images[0]), 8, 8);
    const walks = Array.from(scene.x, () => new SpriteAnimation(first, 4));
    const size = vec2(8);
    return drawing(scene, (x, y, i) => drawTile(place.set(x, y), size, walks[i].tileInfo));
  },
};

const nineSlices = {
  counts: [200, 2000],
  scene: (count) => makeScene({ count, textureSize: 12 }),
  glgame(stage, scene) {
    const panel = new stage.NineSlice(stage.regionOf(scene.images[0]), 4);
    return batching(stage, scene, (x, y) => panel.draw(stage.batcher, x - 15, y - 10, 30, 20));
  },
  pixi({ NineSliceSprite, Texture, root }, scene) {
    const borders = { leftWidth: 4, topHeight: 4, rightWidth: 4, bottomHeight: 4 };
    const look = { texture: Texture.from(scene.images[0]), ...borders, width: 30, height: 20, anchor: 0.5 };
    return keeping(scene, () => root.addChild(new NineSliceSprite(look)));
  },
  phaser: ({ add, keyOf }, scene) =>
    keeping(scene, () => add.nineslice(0, 0, keyOf(scene.images[0]), null, 30, 20, 4, 4, 4, 4)),
  little({ drawNineSlice, tileOf, vec2, place, WHITE }, scene) {
    const [corner, size] = [tileOf(scene.images[0], 4, 4), vec2(30, 20)];
    return drawing(scene, (x, y) => drawNineSlice(place.set(x, y), size, corner, WHITE, 4));
  },
};

const PARTS = [-16, -8, 0, 8, 16];

const groups = {
  counts: [50, 500],
  scene: (count) => makeScene({ count, styled: true }),
  glgame(stage, scene) {
    const { pushTransform, popTransform, graphics, batcher } = stage;
    const region = stage.regionOf(scene.images[0]);
    return batching(stage, scene, (x, y, i, time) => {
      pushTransform(graphics, x, y, -(scene.angle[i] + scene.speedX[i] * time));
      for (const part of PARTS) batcher.drawSprite(part, 0, 8, 8, region);
      popTransform(graphics);
    });
  },
  pixi: ({ Container, root, spriteOf }, scene) =>
    keeping(scene, () => {
      const group = root.addChild(new Container());
      for (const x of PARTS) spriteOf(scene.images[0], group).x = x;
      return group;
    }),
  phaser: ({ add, keyOf }, scene) =>
    keeping(scene, () => add.container().add(PARTS.map((x) => add.image(x, 0, keyOf(scene.images[0]))))),
};

const shaded = {
  counts: [2000, 20_000],
  scene: (count) => makeScene({ count }),
  glgame(stage, scene) {
    const shader = new stage.SpriteShader(stage.graphics, 'vec4 shade(vec2 at) { return picture(at).bgra; }');
    const { batcher } = stage;
    const region = stage.regionOf(scene.images[0]);
    return batching(stage, scene, (x, y) => batcher.drawSprite(x, y, 8, 8, region), { shader });
  },
  little({ Shader, setShader, drawTile, tileOf, vec2, place }, scene) {
    const shader = new Shader('void mainImage(out vec4 c, vec2 uv) { c = texture(iChannel0, uv).bgra; }');
    const [tile, size] = [tileOf(scene.images[0]), vec2(8)];
    const draw = drawing(scene, (x, y) => drawTile(place.set(x, y), size, tile));
    return (frame) => {
      setShader(shader);
      draw(frame);
      setShader();
    };
  },
};

/** The view moves three pixels a frame, and layer i moves 1 / (count − i) as fast. */
const scrolled = (frame, i, count) => ((frame % 64) * 3) / (count - i);

const parallax = {
  counts: [1, 10],
  scene: (count) => makeScene({ count, textures: count, textureSize: 200 }),
  glgame({ Parallax, regionOf, batcher, camera }, { images, count }) {
    const look = { width: 200, height: 200, repeat: 'both', opacity: 0.5 };
    const layers = new Parallax(images.map((image, i) => ({ region: regionOf(image), depth: count - i, ...look })));
    return (frame) => {
      camera.position.x = WIDTH / 2 + scrolled(frame, 0, 1);
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      layers.draw(batcher, camera);
      batcher.endBatch();
    };
  },
  pixi({ TilingSprite, Texture, root }, { images, count }) {
    const look = { width: WIDTH, height: HEIGHT, alpha: 0.5 };
    const layers = images.map((image) => root.addChild(new TilingSprite({ texture: Texture.from(image), ...look })));
    return (frame) => {
      for (let i = 0; i < count; i++) layers[i].tilePosition.x = -scrolled(frame, i, count);
    };
  },
  phaser({ add, keyOf }, { images, count }) {
    const layers = images.map((image) => add.tileSprite(0, 0, WIDTH, HEIGHT, keyOf(image)).setOrigin(0).setAlpha(0.5));
    return (frame) => {
      for (let i = 0; i < count; i++) layers[i].tilePositionX = scrolled(frame, i, count);
    };
  },
};

const changing = {
  counts: [200, 640],
  scene(side) {
    const [image] = makeScene({ count: 1, textureSize: side }).images;
    const context = image.getContext('2d');
    return { image, side, scribble: (frame) => context.fillRect(frame % 16, 0, 1, 1) };
  },
  glgame({ DynamicTexture, TextureRegion, graphics, batcher }, { image, side, scribble }) {
    const region = new TextureRegion(new DynamicTexture(graphics, side, side));
    return (frame) => {
      scribble(frame);
      region.texture.update(image);
      batcher.beginBatch();
      batcher.drawSprite(400, 300, side, side, region);
      batcher.endBatch();
    };
  },
  pixi({ spriteOf }, { image, scribble }) {
    const sprite = spriteOf(image);
    sprite.position.set(400, 300);
    return (frame) => {
      scribble(frame);
      sprite.texture.source.update();
    };
  },
  phaser({ add, keyOf }, { image, scribble }) {
    const { texture } = add.image(400, 300, keyOf(image));
    return (frame) => {
      scribble(frame);
      texture.refresh();
    };
  },
};

export default {
  'animated sprites': animations,
  'nine-slices': nineSlices,
  'turning groups of five sprites': groups,
  'sprites with a custom shader': shaded,
  'parallax layers': parallax,
  'pixels square of canvas, uploaded anew': changing,
};
