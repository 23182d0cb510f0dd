import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root, useBrowser } from './harness.js';

const open = useBrowser();
const body = '<canvas style="width:200px;height:100px;display:block"></canvas>';
const hero = readFileSync(`${root}/tests/docs/assets/hero.png`);

test('the canvas has a pixel for each device pixel, and follows its box', async () => {
  const page = await open({ body, deviceScaleFactor: 2.5 });
  const sizes = await page.evaluate(async () => {
    const game = kit.makeGame();
    const { canvas } = game.getGraphics();
    const sizes = [];
    game.onSurfaceChanged = (width, height) => sizes.push([width, height, canvas.width, canvas.height]);
    await game.start();
    await kit.frames(3);
    canvas.style.width = '300px';
    await kit.frames(4);
    return sizes;
  });
  expect(sizes).toEqual([
    [200, 100, 500, 250],
    [300, 100, 750, 250],
  ]);
});

test.each([
  ['no size', '<canvas></canvas>', [300, 150]],
  ['only attributes', '<canvas width="120" height="80"></canvas>', [120, 80]],
  ['only a width', '<canvas width="300" height="100" style="width:150px"></canvas>', [150, 50]],
  ['only a limit', '<div style="width:100px"><canvas style="max-width:100%"></canvas></div>', [100, 50]],
  [
    'a place in a flex row',
    '<div style="display:flex;width:500px;height:90px"><canvas style="flex:1"></canvas></div>',
    [500, 90],
  ],
])('a canvas with %s settles at pixel ratio 2, for one game after another', async (_, body, [width, height]) => {
  const page = await open({ body, deviceScaleFactor: 2 });
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    for (let round = 0; round < 2; round++) {
      const game = kit.makeGame();
      await game.start();
      await kit.frames(8);
      const { canvas } = game.getGraphics();
      sizes.push([canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]);
      game.finish();
    }
    return sizes;
  });
  expect(sizes).toEqual(new Array(2).fill([width, height, width * 2, height * 2]));
});

test('a canvas of zero width makes no NaN, and recovers', async () => {
  const page = await open({ body: '<canvas style="width:0;height:20px"></canvas>' });
  const { finite, colors } = await page.evaluate(async () => {
    const seen = { finite: true };
    const game = kit.makeGame({
      load: (game) => ({
        camera: new glgame.Camera2D(game.getGraphics(), 2, 1),
        batcher: new glgame.SpriteBatcher(game.getGraphics()),
      }),
      present() {
        const { x, y } = this.camera.touchToWorld({ x: 0, y: 0 }, {});
        this.camera.setViewportAndMatrices();
        seen.finite &&= Number.isFinite(x + y + this.camera.matrix.reduce((a, b) => a + b));
        this.batcher.beginBatch();
        new glgame.Shapes(game.getGraphics(), this.batcher).fillRectangle(0, 0, 2, 1, 77);
        this.batcher.endBatch();
        seen.colors = kit.readRows(game.getGraphics()).flat();
      },
    });
    await game.start();
    await kit.frames(3);
    game.getGraphics().canvas.style.width = '40px';
    await kit.frames(4);
    return seen;
  });
  expect([finite, colors]).toEqual([true, new Array(800).fill(77)]);
});

test('a hidden page pauses at once, and comes back owing nothing', async () => {
  const page = await open({ body });
  const seen = await page.evaluate(async () => {
    const log = [];
    const game = kit.makeGame({ pause: () => log.push('pause'), resume: () => log.push('resume') });
    await game.start();
    await kit.steps(game);
    kit.setHidden(true);
    const [atOnce, before] = [String(log), game.stepCount];
    await new Promise((resolve) => setTimeout(resolve, 300));
    kit.setHidden(false);
    await kit.frames();
    return [atOnce, String(log), game.stepCount - before];
  });
  expect(seen).toEqual(['resume,pause', 'resume,pause,resume', 0]);
});

test('a game that the page has paused stays paused when its tab comes back', async () => {
  const page = await open({ body });
  const states = await page.evaluate(async () => {
    const game = kit.makeGame({});
    await game.start();
    const [hide, show] = [() => kit.setHidden(true), () => kit.setHidden(false)];
    const [pause, resume] = [() => game.onPause(), () => game.onResume()];
    const stories = [[pause, hide, show], [resume], [hide, pause, show], [resume], [hide], [show]];
    return stories.map((story) => {
      for (const act of story) act();
      return game.state;
    });
  });
  expect(states).toEqual(['Idle', 'Running', 'Idle', 'Running', 'Idle', 'Running']);
});

test('covered screens are drawn first and still, and the game is told of a restored context', async () => {
  const page = await open({ body });
  const { drawn, created } = await page.evaluate(async () => {
    const seen = { drawn: [], created: 0 };
    const game = kit.makeGame({
      options: { stepsPerSecond: 0.01 },
      present: (_, alpha) => seen.drawn.push(`under ${alpha}`),
    });
    game.onSurfaceCreated = () => seen.created++;
    await game.start();
    game.pushScreen(
      Object.assign(new glgame.Screen(game), {
        update() {},
        present: (_, alpha) => seen.drawn.push(`over ${alpha < 1}`),
      }),
    );
    await kit.loseAndRestore(game.getGraphics());
    await kit.frames(2);
    return seen;
  });
  expect([drawn.slice(-2), created]).toEqual([['under 1', 'over true'], 2]);
});

test.each(['update', 'present'])(
  'an error in %s stops the loop, and is raised and shown once, as text',
  async (method) => {
    const page = await open({ body });
    const calls = await page.evaluate(async (method) => {
      let calls = 0;
      const fail = () => {
        calls++;
        throw new Error('<b>boom</b>');
      };
      await kit.makeGame({ [method]: fail }).start();
      await kit.frames(12);
      return calls;
    }, method);
    expect([calls, page.errors.splice(0)]).toEqual([1, ['<b>boom</b>']]);
    expect(await page.getByRole('alert').allInnerTexts()).toEqual(['Error: <b>boom</b>']);
  },
);

test('fifty games leave no listener, GL object, audio context, frame callback or element behind', async () => {
  const page = await open({ body });
  const session = await page.context().newCDPSession(page);
  const countListeners = async () => {
    const expression =
      "[window, document, document.querySelector('canvas')].map((t) => Object.values(getEventListeners(t)).flat().length)";
    return (await session.send('Runtime.evaluate', { expression, includeCommandLineAPI: true, returnByValue: true }))
      .result.value;
  };
  await page.evaluate(() => 0);
  const before = await countListeners();
  const left = await page.evaluate(async () => {
    const live = kit.countObjects();
    const contexts = [];
    for (let i = 0; i < 50; i++) {
      const game = kit.makeGame({
        async load(game) {
          new glgame.Actions(game.getInput(), { all: ['PadA', 'TiltUp', 'WheelUp'] });
          (await glgame.loadSound(game, '/demos/glider/assets/star.wav')).loop();
          (await glgame.loadMusic(game, '/demos/glider/assets/music.ogg')).play();
          contexts.push(glgame.speakersOf(game.getAudio()).context);
          const texture = await glgame.loadTexture(game, '/tests/docs/assets/hero.png');
          return { region: new glgame.TextureRegion(texture), batcher: new glgame.SpriteBatcher(game.getGraphics()) };
        },
        present() {
          new glgame.Camera2D(game.getGraphics(), 4, 4).setViewportAndMatrices();
          this.batcher.beginBatch();
          this.batcher.drawSprite(1, 1, 1, 1, this.region);
          glgame.builtInFont(game.getGraphics()).drawText(this.batcher, 'hi', 1, 1, 1);
          this.batcher.endBatch();
          kit.readAll(game.getGraphics());
        },
      });
      await game.start();
      await kit.frames(2);
      game.finish();
    }
    let requests = 0;
    window.requestAnimationFrame = () => requests++;
    while (contexts.some(({ state }) => state !== 'closed')) await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise((resolve) => setTimeout(resolve, 200));
    return { live, requests, elements: document.querySelectorAll('body > :not(script)').length };
  });
  expect(left).toEqual({
    live: { Texture: 0, Buffer: 0, Program: 0, Shader: 0, VertexArray: 0 },
    requests: 0,
    elements: 1,
  });
  expect(await countListeners()).toEqual(before);
}, 120_000);

test('a progress bar covers the canvas while the start screen loads', async () => {
  let answer = null;
  const slow = (_, response) => {
    answer = () => response.end(hero);
  };
  const page = await open({ body, files: { 'quick.png': hero, 'slow.png': slow } });
  await page.evaluate(() => {
    kit
      .makeGame({
        load: (game) => Promise.all(['quick.png', 'slow.png'].map((path) => glgame.loadTexture(game, path))),
      })
      .start();
  });
  await page.waitForFunction(() => document.querySelector('progress').value === 0.5);
  expect(await page.getByRole('status').boundingBox()).toEqual(await page.locator('canvas').boundingBox());
  answer();
  await page.getByRole('status').waitFor({ state: 'detached' });
});

test.each([
  ['missing.png', /missing\.png.*404/],
  ['fallback.png', /fallback\.png.*HTML page/],
  ['cut.png', /cut\.png.*cannot decode/],
  ['wide.png', /wide\.png.*20000x1\b.*\d{4}/],
])('%s rejects with its path and the cause, and the page shows it', async (path, message) => {
  const fallback = (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end('<!doctype html>');
  const wide = await (await open()).evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 20000, height: 1 }).toDataURL(),
  );
  const page = await open({
    body,
    files: {
      'fallback.png': fallback,
      'cut.png': hero.subarray(0, 60),
      'wide.png': Buffer.from(wide.split(',')[1], 'base64'),
    },
  });
  const error = await page.evaluate(
    (path) => kit.errorOf(() => kit.makeGame({ load: (game) => glgame.loadTexture(game, path) }).start()),
    path,
  );
  expect(error).toMatch(message);
  expect(await page.getByRole('alert').innerText()).toMatch(message);
});

test('without WebGL2 the error says so, in the page too', async () => {
  const page = await open({ body });
  const error = await page.evaluate(() => {
    // A canvas that already has another kind of context refuses WebGL2, just as a browser without it does.
    document.querySelector('canvas').getContext('2d');
    return kit.errorOf(() => kit.makeGame());
  });
  expect(error).toMatch(/WebGL2 is not available/);
  expect(await page.getByRole('alert').innerText()).toContain(error);
});

test('saves outlive the page, apart for each game, and a write past the quota leaves the old one whole', async () => {
  const page = await open({ body });
  const written = await page.evaluate(() => {
    const files = (id) => kit.makeGame({ options: { id } }).getFileIO();
    return [
      files('a').writeSave('b/c', 'một'),
      files('a/b').writeSave('c', 'hai'),
      files('a').writeSave('b/c', 'x'.repeat(20e6)),
    ];
  });
  await page.reload();
  const read = await page.evaluate(() =>
    [
      ['a', 'b/c'],
      ['a/b', 'c'],
      ['z', 'c'],
    ].map(([id, key]) => kit.makeGame({ options: { id } }).getFileIO().readSave(key)),
  );
  expect([written, read]).toEqual([
    [true, true, false],
    ['một', 'hai', null],
  ]);
  // Players' saves are found by this name, so it may never change.
  expect(await page.evaluate(() => localStorage['glgame.1/a/b/c'])).toBe('một');
});

test('where touching localStorage throws, a game starts and is told that saving failed', async () => {
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  const page = await open({ body, before });
  const seen = await page.evaluate(async () => {
    const game = kit.makeGame({ options: { id: 'a' } });
    await game.start();
    return [game.state, game.getFileIO().readSave('x'), game.getFileIO().writeSave('x', '1')];
  });
  expect(seen).toEqual(['Running', null, false]);
});
