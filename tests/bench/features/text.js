// Text that stands still, text that is wrapped anew in each frame, and text in the browser's own fonts.

import { HEIGHT } from '../sprites/scene.js';
import { LINE, makeScene } from '../text/scene.js';

/** A frame that calls `visit(label, text, frame)` for each label. */
const eachLabel = (scene, visit) => (frame) => {
  for (let i = 0; i < scene.labels; i++) visit(i, scene.text(scene.still ? 0 : frame, i));
};

function drawLabels({ batcher }, scene, font, size) {
  const draw = eachLabel(scene, (i, text) => {
    const lines = scene.wrap ? font.wrap(text, size, scene.wrap) : text;
    font.drawText(batcher, lines, scene.x(i), HEIGHT - scene.y(i) - size / 2, size);
  });
  return (frame) => {
    batcher.beginBatch();
    draw(frame);
    batcher.endBatch();
  };
}

/** For an engine that keeps an object for each label. */
function keepLabels(scene, make) {
  const labels = Array.from({ length: scene.labels }, (_, i) => make(scene.x(i), scene.y(i), scene.text(0, i)));
  return scene.still ? () => {} : eachLabel(scene, (i, text) => Reflect.set(labels[i], 'text', text));
}

const bitmap = {
  async glgame(stage, scene) {
    const file = URL.createObjectURL(new Blob([scene.fontFile]));
    const font = await stage.loadFont(stage.graphics, file, { image: scene.image.toDataURL() });
    return drawLabels(stage, scene, font, LINE);
  },
  pixi({ BitmapFont, BitmapText, bitmapFontTextParser, Cache, Texture, root }, scene) {
    const data = bitmapFontTextParser.parse(scene.fontFile);
    if (scene.isField) data.distanceField = { type: 'msdf', range: 1 };
    Cache.set('Bench-bitmap', new BitmapFont({ data, textures: [Texture.from(scene.image)] }));
    const style = { fontFamily: 'Bench', fontSize: LINE, wordWrap: !!scene.wrap, wordWrapWidth: scene.wrap };
    return keepLabels(scene, (x, y, text) => root.addChild(new BitmapText({ style, x, y, text })));
  },
  phaser({ GameObjects, add, root, keyOf }, scene) {
    const xml = scene.fontFile.replace(/=([^"\s]+)/g, '="$1"').replace(/.+/g, '<$&/>');
    const file = new DOMParser().parseFromString(`<font>${xml}</font>`, 'text/xml');
    const texture = keyOf(scene.image);
    const data = GameObjects.BitmapText.ParseXMLBitmapFont(file, root.textures.getFrame(texture), 0, 0);
    root.cache.bitmapFont.add('Bench', { data, texture });
    return keepLabels(scene, (x, y, text) => add.bitmapText(x, y, 'Bench', text).setMaxWidth(scene.wrap ?? 0));
  },
};

// Each engine has its own idea of where a line's top is, so these pictures agree only roughly.
const system = {
  tolerance: 8,
  glgame: (stage, scene) => drawLabels(stage, scene, new stage.CssFont(stage.graphics), LINE * 1.25),
  // Pixi's manual advises BitmapText for text that changes. It makes its own bitmap font from a system one.
  pixi({ BitmapText, Text, root }, scene) {
    const style = { fontFamily: 'sans-serif', fontSize: LINE, fill: 0xffffff };
    return keepLabels(scene, (x, y, text) =>
      root.addChild(new (scene.still ? Text : BitmapText)({ style, x, y, text })),
    );
  },
  phaser: ({ add }, scene) => keepLabels(scene, (x, y, text) => add.text(x, y, text, { font: `${LINE}px sans-serif` })),
};

const labelsOf = (length, more) => (labels) => ({ ...makeScene({ labels, length }), labels, ...more });

export default {
  'still lines of 100 glyphs': { counts: [10, 100], scene: labelsOf(100, { still: true }), ...bitmap },
  'paragraphs of 24 words, wrapped anew': {
    counts: [3, 30],
    scene: (labels) => ({
      ...makeScene({ labels, length: 143, inWords: true }),
      labels,
      wrap: 155,
      x: (i) => (i % 5) * 160,
      y: (i) => Math.floor(i / 5) * 90,
    }),
    ...bitmap,
  },
  'changing lines of 100 distance-field glyphs': {
    counts: [10, 100],
    // Pixi draws the same glyphs bolder, and at 100 lines they cover the screen.
    tolerance: 25,
    scene(labels) {
      const scene = labelsOf(100)(labels);
      const context = scene.image.getContext('2d');
      Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: '#000' });
      context.fillRect(0, 0, scene.image.width, scene.image.height);
      return { ...scene, isField: true, fontFile: `${scene.fontFile}\ndistanceField fieldType=msdf distanceRange=1` };
    },
    glgame: bitmap.glgame,
    pixi: bitmap.pixi,
  },
  'changing labels in a system font': { counts: [10, 100], scene: labelsOf(12), ...system },
  'still labels in a system font': { counts: [10, 100], scene: labelsOf(12, { still: true }), ...system },
  'buttons of a UI': {
    counts: [10, 100],
    needsGame: true,
    scene: (count) => ({ count }),
    glgame({ Button, UI, screen }, { count }) {
      const ui = new UI(screen);
      for (let i = 0; i < count; i++) {
        ui.add(new Button(`Item ${i}`, () => {}, { width: 76 }), 'top-left', (i % 10) * 78, Math.floor(i / 10) * 56);
      }
      return () => ui.draw();
    },
  },
};
