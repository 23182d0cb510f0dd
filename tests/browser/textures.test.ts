import { expect, test } from 'vitest';
import { png } from '../assets/png.js';
import { useBrowser } from './harness.js';

const open = useBrowser();
// WebKitGTK 2.50 has two faults of its own. They are held here as they are, so that a cure will be noticed.
const webkit = process.env.TEST_BROWSER === 'webkit';
const inPage = async (script, argument?) => (await open()).evaluate(script, argument);

test('a white sprite in transparent black leaves no fringe on white', async () => {
  const colors = await inPage(() => {
    const { batcher, region, draw } = kit.stage(50, 50);
    const rows = [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => (x % 3 && y % 3 ? 0xffffff : null)));
    const sprites = [{}, { mipmaps: true }].map((options) => region(rows, { filter: 'linear', ...options }));
    const paint = (list) => () => {
      for (const sprite of list)
        for (const size of [43.3, 2.7]) batcher.drawSprite(25.2, 24.9, size, size, sprite, 0.3);
    };
    return [...new Set([[sprites[0]], sprites].flatMap((list) => draw(paint(list), { background: 0xffffff }).flat()))];
  });
  expect(colors).toEqual([0xffffff]);
});

test('half-opaque red on black is 128 from every kind of source, alone and on a page', async () => {
  const reds = await inPage(async () => {
    const { graphics, batcher, region, draw } = kit.stage(1, 1);
    const data = new ImageData(new Uint8ClampedArray([255, 0, 0, 128]), 1);
    const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
    canvas.getContext('2d').putImageData(data, 0, 0);
    const image = Object.assign(new Image(40, 40), { src: canvas.toDataURL() });
    await image.decode();
    const bitmaps = await Promise.all(
      ['none', 'premultiply', 'default'].map((premultiplyAlpha) => createImageBitmap(data, { premultiplyAlpha })),
    );
    const sources = [data, { width: 1, height: 1, data: new Uint8Array(data.data) }, canvas, image, ...bitmaps];
    const textures = [
      ...sources.map((source) => new glgame.Texture(graphics, source)),
      await glgame.loadTexture(graphics, image.src),
    ];
    const other = region([[null]]);
    return textures.flatMap((texture) =>
      [[], [other]].map((extra) => {
        const [[color]] = draw(() => {
          for (const sprite of [...extra, new glgame.TextureRegion(texture)])
            batcher.drawSprite(0.5, 0.5, 1, 1, sprite);
        });
        return [color >> 16, texture.width];
      }),
    );
  });
  expect(reds).toHaveLength(16);
  for (const [i, [red, width]] of reds.entries()) {
    // It fails to premultiply a bitmap that was made from ImageData with 'none'.
    const expected = webkit && i >> 1 === 4 ? 255 : 128;
    expect([i, Math.abs(red - expected) <= 1, width]).toEqual([i, true, 1]);
  }
});

test('a texture is a copy: its source may change or close before the first draw', async () => {
  const row = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(3, 1);
    const pixels = kit.raw([[5]]);
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.putImageData(new ImageData(new Uint8ClampedArray(pixels.data), 1), 0, 0);
    const bitmap = await createImageBitmap(context.canvas);
    const regions = [pixels, context.canvas, bitmap].map(
      (source) => new glgame.TextureRegion(new glgame.Texture(graphics, source)),
    );
    pixels.data.fill(200);
    context.clearRect(0, 0, 1, 1);
    bitmap.close();
    return draw(() => regions.map((region, x) => batcher.drawSprite(x + 0.5, 0.5, 1, 1, region)))[0];
  });
  expect(row).toEqual([5, 5, 5]);
});

test('colour key, wrap, filter and mipmaps', async () => {
  const seen = await inPage(() => {
    const { batcher, region, draw } = kit.stage(4, 1);
    const show = (rows, options, width) => {
      const sprite = new glgame.TextureRegion(region(rows, options).texture, 0, 0, width, rows.length);
      return draw(() => batcher.drawSprite(2, 0.5, 4, 1, sprite), { background: 9 })[0];
    };
    const stripes = Array.from({ length: 16 }, () => Array.from({ length: 64 }, (_, x) => (x % 16 < 4 ? 200 : 0)));
    return {
      keyed: show([[0xff00ff, 1, 0xfe00ff, 0]], { colorKey: 0xff00ff }),
      keyedBlack: show([[0, 1, 2, 0]], { colorKey: 0 }),
      repeat: show([[1, 2]], { wrap: 'repeat' }, 4),
      mirror: show([[1, 2]], { wrap: 'mirror' }, 4),
      linear: show([[0, 200]], { filter: 'linear' }),
      plain: show(stripes, { filter: 'linear' }),
      mipmapped: show(stripes, { filter: 'linear', mipmaps: true }).map((blue) => Math.round(blue / 10)),
    };
  });
  expect(seen).toEqual({
    keyed: [9, 1, 0xfe00ff, 0],
    keyedBlack: [9, 1, 2, 9],
    repeat: [1, 2, 1, 2],
    mirror: [1, 2, 2, 1],
    linear: [0, 50, 150, 200],
    plain: [0, 0, 0, 0],
    mipmapped: [5, 5, 5, 5],
  });
});

test('the picture comes back after each of several lost contexts, and drawing meanwhile is harmless', async () => {
  const pictures = await inPage(async () => {
    const { graphics, camera, batcher, region } = kit.stage(4, 1);
    const regions = [region([[1]]), region([[2]]), region([[3]], { wrap: 'repeat' }), region([[4]], { mipmaps: true })];
    const paint = () => {
      graphics.clear(0);
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      for (const [x, sprite] of regions.entries()) batcher.drawSprite(x + 0.5, 0.5, 1, 1, sprite);
      batcher.endBatch();
    };
    const pictures = [];
    for (let round = 0; round < 4; round++) {
      paint();
      pictures.push(kit.readRows(graphics)[0]);
      await kit.loseAndRestore(graphics, paint);
      graphics.gl.getError();
    }
    return pictures;
  });
  expect(pictures).toEqual(new Array(4).fill([1, 2, 3, 4]));
});

test('a shader error quotes the file and the line', async () => {
  const [compile, link] = await inPage(async () => {
    const { graphics } = kit.stage(1, 1);
    const vertex = {
      name: 'flat.vert',
      code: '\ufeff#version 300 es\r\nvoid main() {\r\n  gl_Position = vec4(0);\r\n}',
    };
    const shared = { name: 'shared.glsl', code: 'float one() {\n  return 1.;\n}' };
    const build = (code) =>
      kit.errorOf(() => new glgame.Shader(graphics, [vertex], [shared, { name: 'water.frag', code }]).use());
    return [
      await build('out vec4 pixel;\nvoid main() {\n  pixel = vec4(wave);\n}'),
      await build('in vec4 unset; out vec4 pixel;\nvoid main() { pixel = unset; }'),
    ];
  });
  expect(compile).toMatch(/water\.frag:3:.*wave.*\n *pixel = vec4\(wave\);/);
  expect(link).toMatch(/water\.frag.*unset/);
});

test('a camera draws inside its bars, and between its steps', async () => {
  const seen = await inPage(() => {
    const { graphics, camera, batcher, region, draw } = kit.stage(8, 1);
    const white = region([[1]]);
    const show = (alpha) => draw(() => batcher.drawSprite(7.5, 0.5, 1, 1, white), { alpha })[0].indexOf(1);
    const move = (steps, distance) => {
      graphics.step += steps;
      camera.position.x += distance;
    };
    const first = show(0.5);
    move(1, 4);
    const between = [0, 0.25, 0.5, 1].map(show);
    move(2, -4);
    const afterTwo = show(0.5);
    move(1, 6);
    camera.cut();
    const cut = show(0);
    camera.frustumWidth = 4;
    return { first, between, afterTwo, cut, bars: draw(() => batcher.drawSprite(0, 0, 99, 99, white))[0] };
  });
  expect(seen).toEqual({ first: 7, between: [7, 6, 5, 3], afterTwo: 6, cut: 1, bars: [0, 0, 1, 1, 1, 1, 0, 0] });
});

test('parallax layers repeat without a gap, and farther ones move less', async () => {
  const seen = await inPage(() => {
    const { camera, batcher, region, draw } = kit.stage(8, 3);
    const stripe = region([[1, 2, 3, 4]]);
    const layers = [1, Infinity, 2].map((depth, row) => ({ region: stripe, depth, width: 4, height: 1, y: row + 0.5 }));
    const parallax = new glgame.Parallax(layers);
    const at = (x) => {
      camera.position.x = 4 + x;
      return draw(() => parallax.draw(batcher, camera)).map((row) => row.join(''));
    };
    const tiled = new glgame.Parallax([{ region: stripe, depth: 3, width: 0.37, height: 0.61, repeat: 'both' }]);
    const result = [at(0), at(2), at(-8_000_002)];
    let gaps = 0;
    for (let i = 0; i < 100; i++) {
      Object.assign(camera, { rotation: i % 2 ? 0 : i, zoom: 0.75 + i / 40 }).position.set(i * 13.37, i * -7.1);
      gaps += draw(() => tiled.draw(batcher, camera))
        .flat()
        .filter((color) => !color).length;
    }
    return [...result, gaps];
  });
  expect(seen).toEqual([
    ['12341234', '12341234', '12341234'],
    ['23412341', '12341234', '34123412'],
    ['41234123', '12341234', '34123412'],
    0,
  ]);
});

test('an image that declares a gamma keeps the colours that it holds, and its colour key still matches', async () => {
  const page = await open({ files: { 'a.png': png([[0x804020, 0x408080]], 1) } });
  const row = await page.evaluate(async () => {
    const { graphics, batcher, draw } = kit.stage(2, 1);
    const texture = await glgame.loadTexture(graphics, 'a.png', { filter: 'nearest', colorKey: 0x408080 });
    return draw(() => batcher.drawSprite(1, 0.5, 2, 1, new glgame.TextureRegion(texture)))[0];
  });
  // It applies the gamma although it is asked not to.
  expect(row).toEqual(webkit ? [0xba8863, 0x88baba] : [0x804020, 0]);
});
