import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const open = useBrowser();
const inPage = async (script, argument?) => (await open()).evaluate(script, argument);
const [R, G, B, W] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const channels = (color) => [color >> 16, (color >> 8) & 255, color & 255];
const expectNear = (color, expected) => {
  for (const [i, value] of channels(color).entries())
    expect(Math.abs(value - expected[i]), `${channels(color)}`).toBeLessThanOrEqual(1);
};

test('a sprite is upright, and flips and turns about its centre', async () => {
  const pictures = await inPage(
    (corners) => {
      const { batcher, region, draw } = kit.stage(2, 2);
      const picture = region(corners);
      const cases = [
        [2, 2, 0],
        [-2, 2, 0],
        [2, -2, 0],
        [2, 2, Math.PI / 2],
        [2, 2, -Math.PI / 2],
        [2, 2, 2001 * Math.PI],
      ];
      return cases.map(([w, h, angle]) => draw(() => batcher.drawSprite(1, 1, w, h, picture, angle)).flat());
    },
    [
      [R, G],
      [B, W],
    ],
  );
  expect(pictures).toEqual([
    [R, G, B, W],
    [G, R, W, B],
    [B, W, R, G],
    [G, W, R, B],
    [B, R, W, G],
    [W, B, G, R],
  ]);
});

test('the pivot is what is placed, turned and flipped, and may change within a batch', async () => {
  const rows = await inPage(() => {
    const { batcher, region, draw } = kit.stage(4, 4);
    const white = region([[0xffffff]]);
    return draw(() => {
      white.pivotX = white.pivotY = 0;
      batcher.drawSprite(2, 2, 2, 1, white, 0, 1);
      batcher.drawSprite(2, 2, -2, 1, white, 0, 2);
      batcher.drawSprite(2, 2, 2, 1, white, Math.PI / 2, 3);
      white.pivotY = 1;
      batcher.drawSprite(0, 0, 1, 1, white, 0, 4);
    });
  });
  expect(rows).toEqual([
    [0, 0, 3, 0],
    [0, 0, 3, 0],
    [2, 2, 1, 1],
    [4, 0, 0, 0],
  ]);
});

test('tint, opacity and flash follow their equations, in one draw call', async () => {
  const { row, drawCalls } = await inPage(() => {
    const { batcher, region, draw } = kit.stage(7, 1);
    const grey = region([[0x808080]]);
    const clear = region([[null]]);
    const [row] = draw(() => {
      batcher.drawSprite(0.5, 0.5, 1, 1, grey, 0, 0xff8000);
      batcher.drawSprite(1.5, 0.5, 1, 1, grey, 0, 0xffffff, 0.5);
      batcher.drawSprite(2.5, 0.5, 1, 1, grey, 0, 0xffffff, 7);
      batcher.flash = 0.5;
      batcher.drawSprite(3.5, 0.5, 1, 1, grey, 0, 0xff0000);
      batcher.flash = 3;
      batcher.drawSprite(4.5, 0.5, 1, 1, grey, 0, 0, 0.5);
      batcher.drawSprite(5.5, 0.5, 1, 1, clear);
      batcher.flash = 0;
      batcher.drawSprite(6.5, 0.5, 1, 1, grey, 0, 0xffffff, -1);
    });
    return { row, drawCalls: batcher.drawCalls };
  });
  const expected = [
    [128, 64, 0],
    [64, 64, 64],
    [128, 128, 128],
    [192, 128, 128],
    [128, 128, 128],
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (const [x, color] of row.entries()) expectNear(color, expected[x]);
  expect(drawCalls).toBe(1);
});

test.each([
  ['normal', [128, 96, 32]],
  ['additive', [192, 160, 64]],
  ['multiply', [128 * 0.75, 128 * 0.625, 32]],
])('%s blending of half-opaque colour, which leaves the canvas opaque', async (blend, expected) => {
  const { color, alpha } = await inPage((blend) => {
    const { graphics, batcher, region, draw } = kit.stage(1, 1);
    const sprite = region([[0x804000]]);
    const [[color]] = draw(() => batcher.drawSprite(0.5, 0.5, 1, 1, sprite, 0, 0xffffff, 0.5), {
      blend,
      background: 0x808040,
    });
    return { color, alpha: kit.readAll(graphics)[3] };
  }, blend);
  expectNear(color, expected);
  expect(alpha).toBe(255);
});

test.each([15_999, 16_000, 16_001, 40_000])('%i sprites are all drawn, in call order', async (count) => {
  const wrong = await inPage((count) => {
    const { batcher, region, draw } = kit.stage(130, 130);
    const white = region([[0xffffff]]);
    const expected = new Array(130 * 130).fill(0);
    const drawn = draw(() => {
      for (let i = 1; i <= count; i++) {
        const cell = (i * 7) % expected.length;
        batcher.drawSprite((cell % 130) + 0.5, 129.5 - Math.floor(cell / 130), 1, 1, white, 0, i);
        expected[cell] = i;
      }
    }).flat();
    return drawn.filter((color, cell) => color !== expected[cell]).length;
  }, count);
  expect(wrong).toBe(0);
});

test.each([
  ['small ones share a page', 200, 8, {}, 1],
  ['they spill onto more pages', 70, 256, {}, 1],
  ['they are as large as a page takes', 40, 512, {}, 1],
  ['large ones take a unit each', 16, 513, {}, 1],
  ['there are more than there are units', 40, 513, {}, 63],
  ['wrapping ones cannot share a page', 17, 2, { wrap: 'repeat' }, 63],
])('interleaved textures keep call order when %s', async (_, textures, size, options, calls) => {
  const result = await inPage(
    ({ textures, size, options }) => {
      const { graphics, batcher, draw } = kit.stage(301, 1);
      const regions = Array.from({ length: textures }, (_, i) => {
        const data = new Uint8Array(new Uint32Array(size * size).fill(0xff000000 | ((i + 1) << 16)).buffer);
        return new glgame.TextureRegion(new glgame.Texture(graphics, { width: size, height: size, data }, options));
      });
      const expected = [];
      const [row] = draw(() => {
        for (let i = 0; i < 1000; i++) {
          batcher.drawSprite((i % 301) + 0.5, 0.5, 1, 1, regions[i % textures]);
          expected[i % 301] = (i % textures) + 1;
        }
      });
      return { row, expected, drawCalls: batcher.drawCalls, total: graphics.drawCalls };
    },
    { textures, size, options },
  );
  expect(result.row).toEqual(result.expected);
  expect([result.drawCalls, result.total]).toEqual([calls, calls]);
});

test('more regions than the table holds are all drawn', async () => {
  const same = await inPage(() => {
    const { batcher, region, draw } = kit.stage(100, 100);
    const picture = Array.from({ length: 100 }, (_, y) => Array.from({ length: 100 }, (_, x) => y * 100 + x));
    const cells = glgame.splitSheet(region(picture), 1, 1);
    const rows = draw(() => {
      for (const cell of cells) batcher.drawSprite(cell.x + 0.5, 99.5 - cell.y, 1, 1, cell);
    });
    return String(rows) === String(picture);
  });
  expect(same).toBe(true);
});

test('a magnified region takes no colour from its neighbours, on a sheet or on a page', async () => {
  const colors = await inPage(() => {
    const { batcher, region, draw } = kit.stage(40, 40);
    const ring = [
      [0xff0000, 0xff0000, 0xff0000],
      [0xff0000, 0x00ff00, 0xff0000],
      [0xff0000, 0xff0000, 0xff0000],
    ];
    const middle = glgame.splitSheet(region(ring, { filter: 'linear' }), 1, 1)[4];
    const [red, green] = [0xff0000, 0x00ff00].map((color) => region([[color]], { filter: 'linear' }));
    const onSheet = draw(() => batcher.drawSprite(20, 20, 40, 40, middle));
    const onPage = draw(() => {
      batcher.drawSprite(20, 20, 40, 40, red);
      batcher.drawSprite(20, 20, 40, 40, green);
    });
    return [...new Set([onSheet, onPage].flat(2))];
  });
  expect(colors).toEqual([G]);
});

test('a texture looks the same from a page as by itself', async () => {
  const gap = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(64, 64);
    const random = new glgame.Random(1);
    const noise = () =>
      region(
        Array.from({ length: 9 }, () => Array.from({ length: 7 }, () => random.int(0, 1 << 24))),
        { filter: 'linear' },
      );
    const [other, picture] = [noise(), noise()];
    const [alone, paged] = [picture, other].map((first) => {
      draw(() => {
        batcher.drawSprite(-50, 0, 1, 1, first);
        batcher.drawSprite(31.3, 32.6, 40, 44, picture, 0.4);
      });
      return kit.readAll(graphics);
    });
    return alone.reduce((worst, byte, i) => Math.max(worst, Math.abs(byte - paged[i])), 0);
  });
  expect(gap).toBeLessThanOrEqual(4);
});

test('pages do not pile up while textures come and go', async () => {
  const { most, last } = await inPage(() => {
    const live = kit.countObjects();
    const { graphics, batcher, region, draw } = kit.stage(2, 1);
    const keeper = region([[7]]);
    let most = 0;
    let last = null;
    for (let i = 0; i < 300; i++) {
      const passing = new glgame.Texture(graphics, new ImageData(256, 256), { filter: 'nearest' });
      last = draw(() => {
        batcher.drawSprite(0.5, 0.5, 1, 1, keeper);
        batcher.drawSprite(1.5, 0.5, 1, 1, new glgame.TextureRegion(passing));
      });
      passing.dispose();
      most = Math.max(most, live.Texture);
    }
    return { most, last };
  });
  // Three for the records, and two pages.
  expect(most).toBeLessThanOrEqual(5);
  expect(last).toEqual([[7, 0]]);
});

test('ten million units from the origin, the pixels are the same', async () => {
  const [near, far] = await inPage(() => {
    const { camera, batcher, region, draw } = kit.stage(48, 48);
    const picture = region(
      [
        [0xff0000, 0x00ff00],
        [0x0000ff, 0xffffff],
      ],
      { filter: 'linear' },
    );
    return [0, 1e7].map((shift) => {
      camera.position.set(shift + 0.3, -shift - 0.7);
      camera.zoom = 16;
      return draw(() => batcher.drawSprite(shift + 0.41, -shift - 0.53, 1.7, 1.3, picture, 0.3));
    });
  });
  expect(new Set(near.flat()).size).toBeGreaterThan(100);
  expect(far).toEqual(near);
});

test('state that other code leaves behind does not leak in', async () => {
  const rows = await inPage(() => {
    const {
      graphics: { gl },
      batcher,
      region,
      draw,
    } = kit.stage(1, 1);
    return draw(() => {
      gl.enable(gl.CULL_FACE);
      gl.enable(gl.DEPTH_TEST);
      gl.depthFunc(gl.NEVER);
      gl.viewport(5, 5, 1, 1);
      batcher.drawSprite(0.5, 0.5, -1, 1, region([[9]]));
    });
  });
  expect(rows).toEqual([[9]]);
});

test('it works in a plain requestAnimationFrame loop, with a texture loaded for the bare surface', async () => {
  const seen = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(3, 1);
    const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray([0, 0, 200, 255]), 1), 0, 0);
    const hero = new glgame.TextureRegion(await glgame.loadTexture(graphics, canvas.toDataURL()));
    const seen = [];
    for (let x = 0.5; x < 3; x++) {
      await kit.frames();
      seen.push(draw(() => batcher.drawSprite(x, 0.5, 1, 1, hero))[0]);
    }
    return seen;
  });
  expect(seen).toEqual([
    [200, 0, 0],
    [0, 200, 0],
    [0, 0, 200],
  ]);
});

test('misuse throws an error that says what to do', async () => {
  const messages = await inPage(async () => {
    const { graphics, camera, batcher, region, draw } = kit.stage(1, 1);
    const [white, gone] = [region([[0xffffff]]), region([[1]])];
    gone.texture.dispose();
    const foreign = kit.stage(1, 1).region([[1]]);
    const messages = { noCamera: await kit.errorOf(() => batcher.beginBatch()) };
    draw(() => batcher.drawSprite(0, 0, 1, 1, white));
    messages.outside = await kit.errorOf(() => batcher.drawSprite(0, 0, 1, 1, white));
    messages.endTwice = await kit.errorOf(() => batcher.endBatch());
    messages.blend = await kit.errorOf(() => batcher.beginBatch({ blend: 'add' }));
    batcher.beginBatch();
    messages.beginTwice = await kit.errorOf(() => new glgame.SpriteBatcher(graphics).beginBatch());
    messages.camera = await kit.errorOf(() => camera.setViewportAndMatrices());
    messages.clear = await kit.errorOf(() => graphics.clear(0));
    messages.disposed = await kit.errorOf(() => batcher.drawSprite(0, 0, 1, 1, gone));
    messages.foreign = await kit.errorOf(() => batcher.drawSprite(0, 0, 1, 1, foreign));
    messages.texture = await kit.errorOf(() => batcher.drawSprite(0, 0, 1, 1, white.texture));
    batcher.drawSprite(0.5, 0.5, 1, 1, white);
    batcher.endBatch();
    return { ...messages, afterwards: kit.readRows(graphics) };
  });
  expect(messages).toEqual({
    noCamera: expect.stringMatching(/beginBatch.*camera.*setViewportAndMatrices/),
    outside: expect.stringMatching(/drawSprite.*beginBatch/),
    endTwice: expect.stringMatching(/endBatch.*beginBatch/),
    blend: expect.stringMatching(/additive/),
    beginTwice: expect.stringMatching(/beginBatch.*endBatch/),
    camera: expect.stringMatching(/setViewportAndMatrices.*endBatch/),
    clear: expect.stringMatching(/clear.*endBatch/),
    disposed: expect.stringMatching(/disposed.*Load/),
    foreign: expect.stringMatching(/another GLGraphics/),
    texture: expect.stringMatching(/TextureRegion/),
    afterwards: [[W]],
  });
});

test('shapes share the batch with sprites, and their triangles meet without gap or overlap', async () => {
  const { small, disc, drawCalls } = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(4, 4);
    const shapes = new glgame.Shapes(graphics, batcher);
    const small = draw(() => {
      shapes.fillTriangle(0, 0, 4.2, 0, 0, 4.2, 1);
      batcher.drawSprite(0.5, 0.5, 1, 1, region([[2]]));
      shapes.drawLine(3.5, 1, 3.5, 4, 1, 3);
      shapes.fillRectangle(1, 3, 2, 1, 4);
    });
    const large = kit.stage(100, 100);
    const disc = large.draw(() =>
      new glgame.Shapes(large.graphics, large.batcher).fillCircle(50, 50, 40, 0x0000ff, 0.6),
    );
    return { small, disc: disc.flat().filter((color) => color), drawCalls: batcher.drawCalls };
  });
  expect(small).toEqual([
    [1, 4, 4, 3],
    [1, 1, 0, 3],
    [1, 1, 1, 3],
    [2, 1, 1, 1],
  ]);
  expect(drawCalls).toBe(1);
  expect(new Set(disc)).toEqual(new Set([153]));
  expect(disc.length / (Math.PI * 40 * 40)).toBeCloseTo(1, 1);
});
