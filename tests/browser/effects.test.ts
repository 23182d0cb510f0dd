import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const open = useBrowser();
const inPage = async (script, argument?) => (await open()).evaluate(script, argument);
const [R, G, B, W] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

test('a custom shader sees the picture in its own coordinates, on a sheet or a shared page', async () => {
  const pictures = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(4, 2);
    const { texture } = region(['9999', '9129', '9349'].map((row) => Array.from(row, Number)));
    const part = new glgame.TextureRegion(texture, 1, 1, 2, 2);
    const other = region([[7]]);
    return [
      'picture(at)',
      'picture(at + vec2(1, 0) / pictureSize)',
      'picture(vec2(at.x, 0))',
      'vec4(0, 0, (pictureSize.x + floor(at.y * 2.)) / 255., 1)',
    ].map((color) => {
      const shader = new glgame.SpriteShader(graphics, `vec4 shade(vec2 at) { return ${color}; }`);
      const alone = () => batcher.drawSprite(1, 1, 2, 2, part);
      const mixed = () => [alone(), batcher.drawSprite(3.5, 1, 1, 2, other)];
      return [alone, mixed].map((sprites) => draw(sprites, { shader }).flat().join(''));
    });
  });
  expect(pictures).toEqual([
    ['12003400', '12073407'],
    ['22004400', '22074407'],
    ['12001200', '12071207'],
    ['22003300', '22013302'],
  ]);
});

test('uniforms of every kind arrive, in call order, under tint and flash, and again after a lost context', async () => {
  const { before, after, calls } = await inPage(async () => {
    const { graphics, batcher, region, draw } = kit.stage(5, 1);
    const white = region([[0xffffff]]);
    const code = `
      uniform vec3 tint; // uniform float notThis;
      uniform highp float flash, unused;
      uniform vec2 uv; uniform bool on; uniform ivec2 pair; uniform mat2 turn; uniform float list[3];
      uniform sampler2D palette;
      vec4 shade(vec2 at) {
        float sum = flash + uv.y + float(pair.y) + turn[1][0] + list[2] + texture(palette, at).b * 255.;
        return on ? vec4(0, 0, sum / 255., 1) : vec4(tint, 1);
      }`;
    const uniforms = { flash: 1, uv: { x: 0, y: 2 }, pair: [0, 4], turn: [0, 0, 8, 0], list: [0, 0, 16], unused: 1 };
    const shader = new glgame.SpriteShader(graphics, code, { ...uniforms, palette: region([[32]]).texture });
    const scene = () => {
      shader.set('on', true);
      batcher.drawSprite(0.5, 0.5, 1, 1, white);
      shader.set('on', false);
      shader.set('tint', 0x123456);
      batcher.drawSprite(1.5, 0.5, 1, 1, white);
      shader.set('tint', 0x123456);
      batcher.drawSprite(2.5, 0.5, 1, 1, white, 0, 0x00ff00);
      shader.set('tint', [1, 0, 0]);
      batcher.drawSprite(3.5, 0.5, 1, 1, white);
      batcher.flash = 1;
      batcher.drawSprite(4.5, 0.5, 1, 1, white);
      batcher.flash = 0;
    };
    const before = draw(scene, { shader });
    await kit.loseAndRestore(graphics);
    return { before, after: draw(scene, { shader }), calls: batcher.drawCalls };
  });
  expect(before).toEqual([[63, 0x123456, 0x003400, R, W]]);
  expect(after).toEqual(before);
  expect(calls).toBe(3);
});

test('a shader with a sampler of its own still draws from more textures than there are units', async () => {
  const [row] = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(40, 1);
    const code = 'uniform sampler2D more; vec4 shade(vec2 at) { return picture(at) + texture(more, at); }';
    const shader = new glgame.SpriteShader(graphics, code, { more: region([[0x100]]).texture });
    const regions = Array.from({ length: 40 }, (_, i) => region([[i]], { wrap: 'repeat' }));
    return draw(() => regions.map((picture, i) => batcher.drawSprite(i + 0.5, 0.5, 1, 1, picture)), { shader });
  });
  expect(row).toEqual(row.map((_, i) => 0x100 + i));
});

test('a texture with a shader of its own keeps call order, at one draw call for each unbroken run', async () => {
  const result = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(4, 1);
    const [plain, first, second] = [1, 2, 3].map((blue) => region([[blue]]));
    const shader = new glgame.SpriteShader(graphics, 'vec4 shade(vec2 at) { return picture(at).bgra; }');
    first.texture.shader = second.texture.shader = shader;
    const [row] = draw(() => {
      batcher.drawSprite(2, 0.5, 4, 1, plain);
      for (let i = 0; i < 100; i++) batcher.drawSprite(1.5 + (i % 2), 0.5, 3, 1, i % 2 ? second : first);
      batcher.drawSprite(3.5, 0.5, 1, 1, plain);
    });
    return { row, calls: batcher.drawCalls };
  });
  expect(result).toEqual({ row: [0x020000, 0x030000, 0x030000, 1], calls: 3 });
});

test('mistakes in a shader name the file, the line and the cause, and leave the batcher usable', async () => {
  const { errors, row } = await inPage(async () => {
    const { graphics, batcher, region, draw } = kit.stage(1, 1);
    const blue = region([[0xff]]);
    const sprite = () => batcher.drawSprite(0.5, 0.5, 1, 1, blue);
    const make = (code, uniforms) => new glgame.SpriteShader(graphics, { name: 'glow.frag', code }, uniforms);
    const good = 'vec4 shade(vec2 at) { return picture(at); }';
    const broken = ['// Tiếng Việt', 'vec4 shade(vec2 at) {', '  return oops;', '}'];
    const errors = [];
    for (const action of [
      () => draw(sprite, { shader: make(broken.join('\n')) }),
      () => draw(sprite, { shader: make(`\uFEFF#version 300 es${broken.join('\r\n')}\r\n`) }),
      () => make('void main() {} // shade()'),
      () => make(`uniform float time; ${good}`, { tiem: 1 }),
      () => make(`uniform vec4 color; ${good}`, { color: [1, 2, 3] }),
      () => make(`uniform int table; ${good}`),
      () => make(`uniform samplerCube sky; ${good}`),
      () => draw(sprite, { shader: make('uniform sampler2D map; vec4 shade(vec2 at) { return texture(map, at); }') }),
    ]) {
      errors.push(await kit.errorOf(action));
    }
    return { errors, row: draw(sprite)[0] };
  });
  expect(errors).toEqual(
    [
      /glow\.frag:3:.*oops.*\n {2}return oops;/,
      /glow\.frag:3:.*oops.*\n {2}return oops;/,
      /glow\.frag: there is no function shade/,
      /glow\.frag: there is no uniform "tiem"\. It declares time/,
      /"color" is a vec4\. Set it to 4 numbers/,
      /"table"\. Rename yours/,
      /"sky" is of the type samplerCube/,
      /"map" is a sampler2D\. Set it to a Texture/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(row).toEqual([B]);
});

test('a video gives its picture at its own size, whatever size the page shows it at', async () => {
  const rows = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(1, 1);
    const screen = Object.assign(document.createElement('canvas'), { width: 16, height: 8 });
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: screen.captureStream() });
    const context = Object.assign(screen.getContext('2d'), { fillStyle: '#fff' });
    const filming = setInterval(() => context.fillRect(0, 0, 16, 8), 20);
    await video.play();
    const moving = new glgame.DynamicTexture(graphics, 16, 8);
    moving.update(video);
    clearInterval(filming);
    return [moving, new glgame.Texture(graphics, video)].map((texture) => {
      const [[pixel]] = draw(() => batcher.drawSprite(0.5, 0.5, 1, 1, new glgame.TextureRegion(texture)));
      return [texture.width, texture.height, (pixel & 255) > 200];
    });
  });
  expect(rows).toEqual(Array(2).fill([16, 8, true]));
});

test('a dynamic texture changes in call order, beside other textures, and after a lost context', async () => {
  const { rows, errors } = await inPage(async () => {
    const { graphics, batcher, region, draw } = kit.stage(5, 1);
    const texture = new glgame.DynamicTexture(graphics, 2, 1, { filter: 'nearest' });
    const [whole, other] = [new glgame.TextureRegion(texture), region([[9]])];
    const scene = (meanwhile) => {
      const sprites = () => {
        batcher.drawSprite(4.5, 0.5, 1, 1, other);
        batcher.drawSprite(1, 0.5, 2, 1, whole);
        meanwhile?.();
        batcher.drawSprite(3, 0.5, 2, 1, whole);
      };
      return draw(sprites, { background: 8 })[0].join('');
    };
    const rows = [
      scene(),
      scene(() => texture.update(kit.raw([[1, 2]]))),
      scene(() => texture.update(kit.raw([[null]]))),
    ];
    await kit.loseAndRestore(graphics, () => texture.update(kit.raw([[3]]), 1, 0));
    rows.push(scene());
    // A canvas replaces what was there, where it is clear too, and is copied at once.
    const context = new OffscreenCanvas(2, 1).getContext('2d');
    context.fillStyle = '#000005';
    context.fillRect(0, 0, 1, 1);
    rows.push(scene(() => texture.update(context.canvas)));
    context.fillRect(0, 0, 2, 1);
    await kit.loseAndRestore(graphics);
    rows.push(scene());
    return { rows, errors: await kit.errorOf(() => texture.update(kit.raw([[1, 2]]), 1, 0)) };
  });
  expect(rows).toEqual(['88889', '88129', '12829', '83839', '83589', '58589']);
  expect(errors).toMatch(/2×1 pixels at \(1, 0\) do not fit/);
});

test('clips nest, follow the camera, keep call order, and end with their pop', async () => {
  const rows = await inPage(() => {
    const { graphics, camera, batcher, draw } = kit.stage(6, 4);
    const shapes = new glgame.Shapes(graphics, batcher);
    const flood = (color) => shapes.fillRectangle(1e7, 0, 99, 99, color);
    camera.position.x += 1e7;
    return draw(() => {
      flood(1);
      glgame.pushClip(graphics, 1e7 + 1, 1, 4, 9);
      flood(2);
      glgame.pushClip(graphics, 1e7 + 9, 2, -6, -9);
      flood(3);
      glgame.pushClip(graphics, 1e7, 3, 1, 1);
      flood(4);
      glgame.popClip(graphics);
      glgame.popClip(graphics);
      shapes.fillRectangle(1e7, 3, 9, 1, 5);
      glgame.popClip(graphics);
      shapes.fillRectangle(1e7, 0, 1, 1, 6);
    }).map((row) => row.join(''));
  });
  expect(rows).toEqual(['155551', '122221', '122331', '611111']);
});

test('a clip that is never popped does not outlast the frame, and is reported', async () => {
  const result = await inPage(async () => {
    const { graphics, draw } = kit.stage(2, 1);
    const push = () => glgame.pushClip(graphics, 0, 0, 1, 1);
    draw(push);
    const [row] = draw(() => {}, { background: 7 });
    return [row, await kit.errorOf(push), await kit.errorOf(() => glgame.popClip(graphics))];
  });
  expect(result).toEqual([[7, 7], expect.stringMatching(/Match each pushClip/), expect.stringMatching(/no clip/)]);
});

test('a render target is an upright texture; targets nest, ignore outer clips, and redraw after a lost context', async () => {
  const { pictures, paints } = await inPage(
    async (corners) => {
      const { graphics, batcher, region, draw } = kit.stage(4, 2);
      const picture = region(corners);
      const [outer, inner] = [0, 1].map(() => new glgame.RenderTarget(graphics, 2, 2, { filter: 'nearest' }));
      const camera = new glgame.Camera2D(graphics, 1, 1);
      let paints = 0;
      const show = (shown, width) => {
        paints++;
        camera.setViewportAndMatrices();
        batcher.beginBatch();
        batcher.drawSprite(0.5, 0.5, width, 1, shown);
        batcher.endBatch();
      };
      camera.setViewportAndMatrices();
      glgame.pushClip(graphics, 0, 0, 0, 0);
      inner.draw(() => show(picture, 1));
      outer.draw(() => show(inner.region, -1));
      glgame.popClip(graphics);
      const topRow = new glgame.TextureRegion(inner, 0, 0, 2, 1);
      const scene = () => [batcher.drawSprite(1, 1, 2, 2, outer.region), batcher.drawSprite(3, 1, 2, 2, topRow)];
      const pictures = [draw(scene).flat()];
      for (let i = 0; i < 2; i++) {
        await kit.loseAndRestore(graphics, () => outer.redraw());
        pictures.push(draw(scene).flat());
      }
      outer.draw(() => {
        inner.draw(() => graphics.clear(5));
        show(picture, 1);
      });
      pictures.push(draw(scene).flat());
      return { pictures, paints };
    },
    [
      [R, G],
      [B, W],
    ],
  );
  const first = [G, R, R, G, W, B, R, G];
  expect(pictures).toEqual([first, first, first, [R, G, 5, 5, B, W, 5, 5]]);
  expect(paints).toBe(7);
});

test('a render target keeps transparency, can be drawn over and from itself, and frees all that it took', async () => {
  const { rows, live, errors } = await inPage(async () => {
    const live = kit.countObjects();
    const { graphics, camera, batcher, draw } = kit.stage(3, 1);
    const shapes = new glgame.Shapes(graphics, batcher);
    const target = new glgame.RenderTarget(graphics, 3, 1, { mipmaps: true });
    const batch = (sprites) => () => [
      camera.setViewportAndMatrices(),
      batcher.beginBatch(),
      sprites(),
      batcher.endBatch(),
    ];
    const look = () => draw(() => batcher.drawSprite(1.5, 0.5, 3, 1, target.region), { background: 100 })[0];
    const rows = [look()];
    target.draw(batch(() => shapes.fillRectangle(0, 0, 1, 1, 200, 0.6)));
    rows.push(look());
    target.drawOver(batch(() => batcher.drawSprite(2.5, 0.5, 3, 1, target.region)));
    rows.push(look());
    const errors = [await kit.errorOf(() => target.draw(() => target.draw(() => {})))];
    errors.push(await kit.errorOf(() => new glgame.RenderTarget(graphics, 0.5, 1)));
    rows.push(look());
    target.dispose();
    errors.push(await kit.errorOf(() => target.draw(() => {})));
    return { rows, live, errors };
  });
  expect(rows.map(String)).toEqual(['100,100,100', '160,100,100', '160,160,100', '160,160,100']);
  expect(live).toMatchObject({ Framebuffer: 0, Renderbuffer: 0 });
  expect(errors.join()).toMatch(/drawn on already.*0\.5×1.*disposed/);
});

test('a target that cannot be redrawn is reported, and spoils neither the others nor the next frame', async () => {
  const page = await open();
  const rows = await page.evaluate(async () => {
    const { graphics, camera, batcher, region, draw } = kit.stage(1, 1);
    const [first, second] = [0, 1].map(() => new glgame.RenderTarget(graphics, 1, 1));
    const gone = region([[1]]);
    first.draw(() => {
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      batcher.drawSprite(0.5, 0.5, 1, 1, gone);
      batcher.endBatch();
    });
    second.draw(() => graphics.clear(2));
    gone.texture.dispose();
    await kit.loseAndRestore(graphics);
    return draw(() => batcher.drawSprite(0.5, 0.5, 1, 1, second.region));
  });
  expect(rows).toEqual([[2]]);
  expect(page.errors.splice(0)).toEqual([expect.stringMatching(/disposed/)]);
});

test('full-screen passes chain, follow the size of the surface, and survive a lost context', async () => {
  const pictures = await inPage(async () => {
    const { graphics, camera, batcher, region } = kit.stage(2, 2);
    const picture = region(['12', '34'].map((row) => Array.from(row, Number)));
    const [mirror, add] = ['picture(vec2(1. - at.x, at.y))', 'picture(at) + vec4(0, 0, pictureSize.x / 255., 0)'].map(
      (color) =>
        new glgame.FullScreenPass(
          graphics,
          new glgame.SpriteShader(graphics, `vec4 shade(vec2 at) { return ${color}; }`),
        ),
    );
    const scene = () => {
      graphics.clear(0);
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      batcher.drawSprite(1, 1, 2, 2, picture);
      batcher.endBatch();
    };
    const frame = () => {
      add.draw(() => mirror.draw(scene));
      return kit.readRows(graphics).flat().join('');
    };
    const pictures = [frame()];
    await kit.loseAndRestore(graphics, () => add.draw(scene));
    pictures.push(frame());
    graphics.resize(4, 2, 1);
    return [...pictures, frame()];
  });
  expect(pictures).toEqual(['4365', '4365', '46544874']);
});
