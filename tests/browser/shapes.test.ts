import { expect, test } from 'vitest';
import { useBrowser } from './harness.js';

const open = useBrowser();
const inPage = async (script, argument?) => (await open()).evaluate(script, argument);

test('shapes cover what a 2D canvas covers, once, all in one draw call', async () => {
  const results = await inPage(() => {
    const { graphics, batcher, draw } = kit.stage(100, 100);
    const shapes = new glgame.Shapes(graphics, batcher);
    const points = (...list) => list.flatMap((x, i) => (i % 2 ? [] : [{ x, y: list[i + 1] }]));
    const arrow = points(10, 40, 50, 40, 50, 15, 88, 50, 50, 85, 50, 60, 10, 60, 10, 40);
    const zigzag = points(8, 10, 20, 90, 32, 10, 32, 10, 60, 50, 75, 50, 90, 50, 85, 90);
    const trace = (list) => (path) => list.map(({ x, y }) => path.lineTo(x, y));
    const closed = (path) => [trace(arrow)(path), path.closePath()];
    const cases = [
      ['fillPolygon', [arrow], closed],
      ['fillPolygon', [arrow.toReversed()], closed],
      ['drawPolygon', [arrow, 7], closed, 7],
      ['drawPolygon', [arrow.toReversed(), 7], closed, 7],
      ['drawPolyline', [zigzag, 6], trace(zigzag), 6],
      ['drawPolyline', [zigzag.toReversed(), 6], trace(zigzag), 6],
      ['drawLine', [10, 20, 80, 70, 9], trace(points(10, 20, 80, 70)), 9],
      ['fillConvex', [points(5, 5, 90, 20, 70, 80, 20, 60)], trace(points(5, 5, 90, 20, 70, 80, 20, 60))],
      [
        'fillConvex',
        [points(5, 5, 90, 20, 95, 50, 70, 80, 20, 60)],
        trace(points(5, 5, 90, 20, 95, 50, 70, 80, 20, 60)),
      ],
      ['fillTriangle', [5, 5, 90, 20, 70, 80], trace(points(5, 5, 90, 20, 70, 80))],
      ['fillRectangle', [10, 20, 70, 40], (path) => path.rect(10, 20, 70, 40)],
      ['drawRectangle', [10, 20, 70, 40, 8], (path) => path.rect(10, 20, 70, 40), 8],
      ['drawRectangle', [80, 60, -60, -10, 20], (path) => path.rect(10, 40, 80, 30)],
      ['fillRoundedRectangle', [10, 20, 70, 40, 12], (path) => path.roundRect(10, 20, 70, 40, 12)],
      ['fillRoundedRectangle', [10, 20, 70, 40, 99], (path) => path.roundRect(10, 20, 70, 40, 20)],
      ['fillRoundedRectangle', [30, 10, 40, 70, 99], (path) => path.roundRect(30, 10, 40, 70, 20)],
      ['drawRoundedRectangle', [10, 20, 70, 40, 99, 6], (path) => path.roundRect(10, 20, 70, 40, 20), 6],
      ['drawRoundedRectangle', [10, 20, 70, 40, 12, 6], (path) => path.roundRect(10, 20, 70, 40, 12), 6],
      ['drawRoundedRectangle', [10, 20, 70, 40, 3, 12], (path) => path.roundRect(10, 20, 70, 40, 3), 12],
      ['fillCircle', [50, 48, 45], (path) => path.arc(50, 48, 45, 0, 7)],
      ['drawCircle', [50, 48, 35, 10], (path) => path.arc(50, 48, 35, 0, 7), 10],
      ['drawCircle', [50, 48, 10, 40], (path) => path.arc(50, 48, 30, 0, 7)],
    ];
    return cases.map(([method, args, build, lineWidth]) => {
      const ours = draw(() => shapes[method](...args, 0x0000ff, 0.4)).flat();
      const context = new OffscreenCanvas(100, 100).getContext('2d');
      Object.assign(context, { lineWidth, miterLimit: 4 }).setTransform(1, 0, 0, -1, 0, 100);
      build(context);
      context[lineWidth ? 'stroke' : 'fill']();
      const { data } = context.getImageData(0, 0, 100, 100);
      // The canvas smooths its edges, so a pixel that it covers in part may go either way.
      const wrong = ours.filter((blue, i) => (blue ? blue !== 102 || data[i * 4 + 3] < 30 : data[i * 4 + 3] > 225));
      return { method, wrong: wrong.length, drawCalls: batcher.drawCalls };
    });
  });
  expect(results).toEqual(results.map(({ method }) => ({ method, wrong: 0, drawCalls: 1 })));
});

test('a shape is whole wherever the buffer fills up in it, under a transform too', async () => {
  const [different, lit] = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(32, 32);
    const shapes = new glgame.Shapes(graphics, batcher);
    const blank = region([[0]]);
    const after = (sprites) =>
      draw(() => {
        for (let i = 0; i < sprites; i++) batcher.drawSprite(0, 0, 0, 0, blank);
        glgame.pushTransform(graphics, 16, 16, 0, 2);
        shapes.fillCircle(0, 0, 3, 0x0000ff, 0.4);
        shapes.drawCircle(0, 0, 6, 2, 0x0000ff, 0.4);
        glgame.popTransform(graphics);
      }).flat();
    const whole = after(0);
    const counts = [15_975, 15_988, 15_990, 15_991, 15_992, 15_995, 15_998, 15_999, 16_000];
    return [counts.filter((count) => `${after(count)}` !== `${whole}`), [...new Set(whole)]];
  });
  expect(different).toEqual([]);
  expect(lit).toEqual([0, 102]);
});

test('a polygon whose corners move is filled as if it were new', async () => {
  const frames = await inPage(() => {
    const { graphics, batcher, draw } = kit.stage(32, 32);
    const kept = new glgame.Shapes(graphics, batcher);
    const random = new glgame.Random(3);
    const radii = new Array(8).fill(10);
    return Array.from({ length: 60 }, (_, frame) => {
      radii[random.int(0, 8)] = random.pick([2, 5, 10, 15]);
      // Whole numbers put some corners in line, and every other run of frames goes the other way round.
      const way = frame & 8 ? 1 : -1;
      const corners = radii.map((radius, i) => ({
        x: 16.1 + radius * Math.round(Math.cos((i * Math.PI) / 4)),
        y: 16.3 + way * radius * Math.round(Math.sin((i * Math.PI) / 4)),
      }));
      const fill = (shapes) => `${draw(() => shapes.fillPolygon(corners, 0x0000ff, 0.4))}`;
      return fill(kept) === fill(new glgame.Shapes(graphics, batcher));
    });
  });
  expect(frames).toEqual(new Array(60).fill(true));
});

test('a path that doubles back stays within its thickness, and empty shapes draw nothing', async () => {
  const lit = await inPage(() => {
    const { graphics, batcher, draw } = kit.stage(20, 20);
    const shapes = new glgame.Shapes(graphics, batcher);
    const [a, b] = [5, 15].map((x) => ({ x, y: 10 }));
    return [
      () => shapes.drawPolyline([a, b, a], 2, 1),
      () => shapes.drawPolygon([a, b], 2, 1),
      () => shapes.drawPolyline([a, a], 2, 1),
      () => shapes.drawPolygon([], 2, 1),
      () => shapes.fillPolygon([a, b], 1),
      () => shapes.fillCircle(10, 10, 0, 1),
      () => shapes.drawCircle(10, 10, 5, 0, 1),
      () => shapes.fillCircle(10, 10, Number.NaN, 1),
    ].map((shape) => draw(shape).flat().filter(Boolean).length);
  });
  expect(lit).toEqual([20, 20, 0, 0, 0, 0, 0, 0]);
});

test('a nine-slice keeps its corners, stretches the rest, and shrinks its borders to fit', async () => {
  const pictures = await inPage(() => {
    const { batcher, region, draw } = kit.stage(6, 4);
    const { texture } = region(['99999', '91123', '94456', '97780'].map((row) => Array.from(row, Number)));
    const part = Object.assign(new glgame.TextureRegion(texture, 1, 1), { pivotX: 0.1, pivotY: 1 });
    const frame = new glgame.NineSlice(part, { left: 2, top: 1, right: 1, bottom: 1 });
    return [
      [0, 0, 6, 4],
      [1, 1, 3, 3, 5],
    ].map((box) => draw(() => frame.draw(batcher, ...box)).map((row) => row.join('')));
  });
  expect(pictures).toEqual([
    ['112223', '445556', '445556', '778880'],
    ['011300', '044600', '077000', '000000'],
  ]);
});

test('particles fly, fall, change over their life, and are drawn between steps', async () => {
  const pictures = await inPage(() => {
    const { batcher, region, draw } = kit.stage(5, 1);
    const white = region([[0xffffff]]);
    const film = (options, alphas = [1, 1, 1, 1]) => {
      const emitter = new glgame.ParticleEmitter({ region: white, lifetime: 4, direction: 0, tint: 1, ...options });
      emitter.burst(1, 0.5, 0.5);
      const frames = alphas.map((alpha) => {
        emitter.update(1);
        return draw(() => emitter.draw(batcher, alpha))[0].join('');
      });
      return frames.join(' ');
    };
    return [
      film({ tint: [0, 8] }),
      film({ tint: 8, opacity: [1, 0] }),
      film({ speed: 2 }, [0.5, 0.5]),
      film({ speed: 0, gravity: { x: 1, y: 0 } }, [1, 1]),
      film({ speed: 4, speedHalfLife: 1 }, [1, 1]),
      film({ speed: 0, scale: [1, 9] }, [1, 1]),
      film({ speed: 0, tint: 0xffffff, animate: true, region: [1, 2, 3, 4].map((blue) => region([[blue]])) }),
      film({ speed: 0, rate: 2, tint: [0, 8], seed: 1 }, [1]),
    ];
  });
  expect(pictures).toEqual([
    '02000 00400 00060 00000',
    '06000 00400 00020 00000',
    '01000 00010',
    '01000 00010',
    '00100 00010',
    '11000 11100',
    '20000 30000 40000 00000',
    '20000',
  ]);
});

test('a fade covers the whole surface, bars too, and passes through its colour', async () => {
  const page = await open({ body: '<canvas style="width:40px;height:20px"></canvas>' });
  const seen = await page.evaluate(async () => {
    const game = kit.makeGame({ present: () => game.getGraphics().clear(0xff0000) });
    await game.start();
    const blue = Object.assign(new glgame.Screen(game), {
      update() {},
      present: () => game.getGraphics().clear(0x0000ff),
    });
    glgame.fadeToScreen(game, () => blue, { seconds: 0.1, color: 0x00ff00 });
    const colors = Array.from({ length: 14 }, () => {
      game.onDrawFrame(1 / 60);
      return [...new Set(kit.readRows(game.getGraphics()).flat())];
    });
    game.finish();
    return colors;
  });
  const greens = seen.map(([color]) => (color >> 8) & 255);
  const peak = greens.indexOf(Math.max(...greens));
  expect(seen.every((colors) => colors.length === 1)).toBe(true);
  expect(greens[peak]).toBe(255);
  for (let i = 1; i < greens.length; i++) expect(Math.abs(greens[i] - greens[i - 1])).toBeLessThan(65);
  expect(seen.slice(0, peak).every(([color]) => color >> 16 && !(color & 255))).toBe(true);
  expect(seen.at(-1)).toEqual([0x0000ff]);
});

test('transforms nest, and draw what placing each sprite by hand does', async () => {
  const [transformed, byHand, errors] = await inPage(async () => {
    const { graphics, camera, batcher, region, draw } = kit.stage(32, 32);
    const { pushTransform, popTransform } = glgame;
    const picture = region([[0xff0000, 0x00ff00]]);
    const read = (sprites) => {
      draw(sprites);
      return kit.readRows(graphics);
    };
    camera.position.set(116, -34);
    const first = read(() => {
      batcher.drawSprite(104, -46, 4, 2, picture);
      pushTransform(graphics, 116, -34, Math.PI / 2, 2);
      pushTransform(graphics, 4, 0, 0, -1, 2);
      batcher.drawSprite(1, 0, 2, 1, picture);
      popTransform(graphics);
      batcher.drawSprite(0, 4, 2, 1, picture);
      popTransform(graphics);
      batcher.drawSprite(128, -46, 4, 2, picture);
    });
    const second = read(() => {
      batcher.drawSprite(104, -46, 4, 2, picture);
      batcher.drawSprite(116, -28, -4, 4, picture, Math.PI / 2);
      batcher.drawSprite(108, -34, 4, 2, picture, Math.PI / 2);
      batcher.drawSprite(128, -46, 4, 2, picture);
    });
    const leak = () => Array.from({ length: 33 }, () => pushTransform(graphics, 0, 0));
    return [first, second, [await kit.errorOf(() => popTransform(graphics)), await kit.errorOf(leak)]];
  });
  expect(transformed).toEqual(byHand);
  expect(transformed.flat().filter(Boolean)).toHaveLength(40);
  expect(errors).toEqual([expect.stringMatching(/no transform/), expect.stringMatching(/Match each/)]);
});

test('nested transforms draw what a 2D canvas does, and only a stretch costs a draw call', async () => {
  const results = await inPage(() => {
    const { graphics, camera, batcher, region, draw } = kit.stage(100, 100);
    const shapes = new glgame.Shapes(graphics, batcher);
    const blue = region([[0x0000ff]]);
    const random = new glgame.Random(1);
    camera.position.set(1050, -250);
    return Array.from({ length: 40 }, (_, round) => {
      const context = new OffscreenCanvas(100, 100).getContext('2d');
      context.setTransform(1, 0, 0, -1, -1000, -200);
      const size = () => random.pick([-1, 1]) * random.range(0.8, 1.3);
      const paint = () => {
        const [x, y, angle] = [random.range(-20, 20), random.range(-20, 20), random.range(-9, 9)];
        batcher.drawSprite(x, y, 16, 6, blue, angle);
        shapes.fillTriangle(y, x, y + 12, x, y, x + 9, 0x0000ff);
        context.fill(new Path2D(`M${y} ${x}h12l-12 9z`));
        context.save();
        context.translate(x, y);
        context.rotate(angle);
        context.fillRect(-8, -3, 16, 6);
        context.restore();
      };
      const nest = (depth, x, y) => {
        const [angle, scaleX] = [random.range(-9, 9), size()];
        const scaleY = round % 2 && depth === round % 3 ? size() : scaleX * random.pick([-1, 1]);
        glgame.pushTransform(graphics, x, y, angle, scaleX, scaleY);
        context.save();
        context.translate(x, y);
        context.rotate(angle);
        context.scale(scaleX, scaleY);
        paint();
        if (depth < 2) nest(depth + 1, random.range(-9, 9), random.range(-9, 9));
        paint();
        context.restore();
        glgame.popTransform(graphics);
      };
      const ours = draw(() => nest(0, 1050, -250)).flat();
      const { data } = context.getImageData(0, 0, 100, 100);
      const wrong = ours.filter((lit, i) => (lit ? data[i * 4 + 3] < 10 : data[i * 4 + 3] > 245)).length;
      return { wrong, lit: ours.filter(Boolean).length > 200, drawCalls: batcher.drawCalls };
    });
  });
  const drawCalls = (round) => (round % 2 && round % 3 ? 3 : 1);
  expect(results).toEqual(results.map((_, round) => ({ wrong: 0, lit: true, drawCalls: drawCalls(round) })));
});

test('additive sprites and shapes mix with others in one draw call', async () => {
  const [row, drawCalls] = await inPage(() => {
    const { graphics, batcher, region, draw } = kit.stage(4, 1);
    const blue = region([[100]]);
    const [row] = draw(() => {
      batcher.drawSprite(2, 0.5, 4, 1, blue);
      batcher.additive = true;
      batcher.drawSprite(1.5, 0.5, 3, 1, blue, 0, 0xffffff, 0.5);
      new glgame.Shapes(graphics, batcher).fillRoundedRectangle(1, 0, 1, 1, 0, 7);
      batcher.additive = false;
      batcher.drawSprite(2.5, 0.5, 1, 1, blue, 0, 0xffffff, 0.6);
    });
    return [row, batcher.drawCalls];
  });
  expect([row, drawCalls]).toEqual([[150, 157, 120, 100], 1]);
});
