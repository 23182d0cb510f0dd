// The debug tools, worked as a person works them: by their key, buttons and sliders.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { phone, root, useBrowser } from './harness.js';

const open = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 20_000 });
const body = `<canvas style="width:100px;height:100px"></canvas><input id="name">
  <script type="module">import * as games from '/tests/debug/page.js'; window.games = games;</script>`;

/** Runs `setUp` in a new page, and adds a few short ways to work and read the tools. */
async function play(setUp, options = { viewport: { width: 640, height: 500 } }) {
  const page = await open({ body, ...options });
  await page.evaluate(setUp);
  return Object.assign(page, {
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    steps: () => page.evaluate(() => tools.game.stepCount),
    run: (count) => page.evaluate((count) => kit.steps(tools.game, count), count),
    pixel: (...args) => page.evaluate((args) => games.pixel(...args), args),
    calls: () =>
      page.$$eval('.calls button', (rows) =>
        rows.map(({ children }) => `${children[1].textContent}: ${children[2].textContent}`),
      ),
    save: () => page.evaluate(() => localStorage['glgame.1/walker/x']),
    x: () => page.evaluate(() => tools.game.getCurrentScreen().x),
    async seek(step) {
      await page.getByRole('slider', { name: 'Step' }).fill(`${step}`);
      await poll(() => page.evaluate(() => [tools.game.stepCount, tools.game.loading])).toEqual([step, null]);
      await page.getByText('Seeking').waitFor({ state: 'hidden' });
    },
  });
}

describe('the way in', () => {
  test('the key opens and closes the tools, which are not fetched before, and the game never hears it', async () => {
    const page = await play(() =>
      games.start(
        {
          update() {
            window.heard ||= this.game.getInput().isJustPressed('Backquote');
          },
        },
        {},
      ),
    );
    const fetched = () =>
      page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /Panel/.test(name)));
    await page.evaluate(() => performance.clearResourceTimings());
    await page.locator('#name').press('Backquote');
    await page.run(3);
    expect([await page.inputValue('#name'), await fetched()]).toEqual(['`', false]);
    await page.evaluate(() => {
      window.heard = false;
    });
    await page.locator('body > canvas').press('Backquote');
    await page.press('Pause');
    expect(await fetched()).toBe(true);
    await page.keyboard.press('Backquote');
    await page.locator('.panel').waitFor({ state: 'detached' });
    await page.run(3);
    expect(await page.evaluate(() => heard)).toBe(false);

    await page.evaluate(() => tools.toggle());
    await page.press('Pause');
    await page.evaluate(() => tools.dispose());
    await page.keyboard.press('Backquote');
    await page.run(3);
    expect(await page.locator('.panel').count()).toBe(0);
  });

  test('four fingers open them on a phone, where every page fits the lower half', async () => {
    const page = await play(() => games.start({}, {}), phone);
    const session = await page.context().newCDPSession(page);
    const touchPoints = [0, 1, 2, 3].map((id) => ({ id, x: 10 + id * 25, y: 50 }));
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    for (const name of ['Frame', 'Timeline', 'Graphs']) {
      await page.getByRole('button', { name }).tap();
      const { x, y, width, height } = await page.locator('.panel').boundingBox();
      expect([x, width, Math.round(y + height), y >= 422]).toEqual([0, 390, 844, true]);
    }
    await page.getByRole('button', { name: 'Graphs' }).tap();
    expect((await page.locator('.panel').boundingBox()).height).toBeLessThan(120);
  });

  // The starter is what a new project begins as, and stays as small as it can be.
  const demos = readdirSync(`${root}/demos`).filter((name) => {
    if (name.includes('.') || name === 'starter') return false;
    return readdirSync(`${root}/demos/${name}`).includes('picture.jpg');
  });
  test.each(demos)('the demo %s has them', async (name) => {
    const page = await open({ path: `site/demos/${name}/#debug`, viewport: { width: 400, height: 300 } });
    await poll(() => page.getByLabel('Draw calls').allTextContents().then(String)).toMatch(/^[1-9]/);
    await page.getByRole('button', { name: 'Shapes' }).click();
    await page.getByRole('button', { name: 'Frame' }).click();
    expect(await page.textContent('.inspector .reason')).toContain('Nothing more was drawn');
    await page.keyboard.press('Backquote');
    await page.locator('.panel').waitFor({ state: 'detached' });
  });
});

test('the graphs show step and frame time, draw calls and texture memory', async () => {
  const page = await play(async () => {
    const busy = (ms) => {
      for (const end = performance.now() + ms; performance.now() < end; );
    };
    const screen = {
      load: ({ graphics }) => ({ big: new glgame.DynamicTexture(graphics, 1024, 768, { mipmaps: true }) }),
      update: () => busy(2),
      draw() {
        busy(5);
        for (const texture of [this.white.texture, this.white.texture, this.big]) {
          this.batcher.beginBatch();
          if (!texture.disposed) this.batcher.drawSprite(5, 5, 5, 5, new glgame.TextureRegion(texture));
          this.batcher.endBatch();
        }
      },
    };
    await games.start(screen, {});
    // Textures that were made before the tools were opened count too.
    await kit.frames(5);
    await tools.toggle();
  });
  const figure = async (name) => Number.parseFloat(await page.textContent(`output[aria-label="${name}"]`));
  await poll(() => figure('Draw calls')).toBe(3);
  await poll(() => figure('Step')).toBeGreaterThan(1.8);
  await poll(() => figure('Script')).toBeGreaterThan(6);
  await poll(() => figure('Frame')).toBeGreaterThan(6);
  // 3 MiB and a third more for mipmaps, with 4 KiB for each of nine batches of records.
  await poll(() => figure('Textures')).toBe(4.04);
  expect(await page.pixel('figure:last-child canvas', 358, 20)).toEqual([255, 168, 168, 255]);
  await page.evaluate(() => kit.loseAndRestore(tools.game.getGraphics()));
  await page.run(40);
  await poll(() => figure('Textures')).toBe(4.04);
  await page.evaluate(() => tools.game.getCurrentScreen().big.dispose());
  await poll(() => figure('Textures')).toBe(0.04);
});

test('pause holds the game and its sound, a single step is one step, and slow motion scales time', async () => {
  const page = await play(() =>
    games.start({
      async load(_, game) {
        const Real = AudioContext;
        window.AudioContext = class extends Real {
          constructor() {
            super();
            window.audio = this;
          }
        };
        await glgame.loadSound(game, '/tests/docs/assets/beep.wav');
      },
      update() {
        this.held = this.game.getInput().isKeyPressed('Space');
      },
      draw(deltaTime) {
        window.told = (window.told ?? 0) + deltaTime;
      },
    }),
  );
  await page.press('Pause');
  await page.evaluate(() => kit.frames(3));
  const at = await page.steps();
  await page.evaluate(() => kit.frames(10));
  expect(await page.steps()).toBe(at);
  await poll(() => page.evaluate(() => audio.state)).toBe('suspended');
  await page.keyboard.down('Space');
  for (let i = 0; i < 3; i++) await page.press('Single step');
  expect(await page.steps()).toBe(at + 3);
  expect(await page.evaluate(() => [tools.game.getCurrentScreen().held, tools.game.getCurrentScreen().alpha])).toEqual([
    true,
    1,
  ]);

  await page.getByLabel('Speed').selectOption('0.25×');
  await page.press('Resume');
  await poll(() => page.evaluate(() => audio.state)).toBe('running');
  const share = await page.evaluate(async () => {
    const from = await new Promise(requestAnimationFrame);
    window.told = 0;
    await kit.frames(10);
    return 1000 * (await new Promise(requestAnimationFrame).then((to) => window.told / (to - from)));
  });
  expect(share).toBeCloseTo(0.25, 3);
});

describe('collision shapes', () => {
  const outlined = (page, points) =>
    Promise.all(points.map(async ([x, y]) => (await page.pixel('.cover:not([hidden])', x, y))[3] > 150));

  test('are outlined where the world camera sees them, under an overlay too', async () => {
    const page = await play(async () => {
      const { Body, Camera2D, CharacterGrid, Circle, Screen } = glgame;
      const tiles = {
        columns: 1,
        rows: 1,
        x: 1e7 + 70,
        y: 10,
        cellWidth: 20,
        cellHeight: 20,
        shapeAt: () => new CharacterGrid(['#']).shapeAt(0, 0),
      };
      await games.start({
        load({ graphics }) {
          const world = new Camera2D(graphics, 100, 100);
          world.position.x += 1e7;
          return {
            world,
            things: [{ shape: new Circle(1e7 + 30, 70, 20) }, new Body({ tiles }, 1e7 + 30, 20, 20, 20)],
          };
        },
        draw() {
          this.world.setViewportAndMatrices();
        },
      });
      tools.game.pushScreen(Object.assign(new Screen(tools.game), { update() {}, present() {} }));
    });
    await page.press('Shapes');
    await poll(() =>
      outlined(page, [
        [50, 70],
        [30, 70],
        [20, 20],
        [30, 20],
        [70, 20],
        [80, 20],
      ]),
    ).toEqual([true, false, true, false, true, false]);
    await page.press('Shapes');
    await poll(() => page.locator('.cover:not([hidden])').count()).toBe(0);
  });

  test('may be named by the game, and may be solids', async () => {
    const page = await play(() =>
      games.start(
        {
          load: ({ graphics }) => ({ eye: new glgame.Camera3D(graphics, Math.PI / 2, 0.1, 100) }),
          draw() {
            this.eye.setViewportAndMatrices();
          },
        },
        // The box's far face is 5 from the eye, and its near one is behind the eye.
        { open: true, shapes: () => [new glgame.Box3([-2, -2, 0], [2, 2, 9]), new glgame.Sphere([0, 0, 0], 4)] },
      ),
    );
    await page.press('Shapes');
    await poll(() =>
      outlined(page, [
        [70, 60],
        [95, 95],
        [60, 60],
        [82, 74],
      ]),
    ).toEqual([true, true, false, true]);
  });
});

describe('the frame inspector', () => {
  test('builds the picture up call by call, on the canvas and on a render target', async () => {
    const page = await play(() =>
      games.start({
        load: ({ graphics }) => ({ target: new glgame.RenderTarget(graphics, 50, 50) }),
        draw() {
          const square = (x, y, color, region = this.white, blend = 'normal') => {
            this.camera.setViewportAndMatrices();
            this.batcher.beginBatch({ blend });
            this.batcher.drawSprite(x, y, 20, 20, region, 0, color);
            this.batcher.endBatch();
          };
          square(10, 10, 0xff0000);
          square(30, 10, 0x00ff00, this.white, 'additive');
          this.target.draw(() => square(10, 90, 0x0000ff));
          square(50, 50, 0xffffff, this.target.region);
        },
      }),
    );
    await page.press('Frame');
    expect(await page.calls()).toEqual([
      '1 sprite: new blend',
      '1 sprite: new target',
      '1 sprite: new target',
      '1 sprite: end of frame',
    ]);
    const colors = () =>
      Promise.all(
        [
          [10, 10],
          [30, 10],
          [42, 58],
        ].map(async (at) => `${await page.pixel('.stage canvas', ...at)}`),
      );
    const [black, red, green, blue] = ['0,0,0,255', '255,0,0,255', '0,255,0,255', '0,0,255,255'];
    expect(await colors()).toEqual([red, green, blue]);
    await page.getByRole('slider', { name: 'Draw call' }).fill('1');
    expect(await colors()).toEqual([red, black, black]);
    await page.press('Next call');
    expect(await colors()).toEqual([red, green, black]);
    expect(await page.textContent('.inspector .facts')).toBe(
      'Canvas 100×100 · additive blending · 1 texture (1×1) · 400 pixels changed',
    );
    await page.getByLabel('Highlight').check();
    expect(await colors()).toEqual(['50,0,0,255', green, black]);
    await page.locator('.calls button').nth(2).click();
    expect(await page.textContent('.inspector .facts')).toMatch(/^Render target 50×50.* 100 pixels changed/);
    expect(`${await page.pixel('.stage canvas', 5, 45)}`).toBe(blue);
    await page.press('Resume');
    await page.run(2);
    expect(await page.isVisible('.stage')).toBe(false);
  });

  test('says why each batch of sprites or tiles ended', async () => {
    const page = await play(() =>
      games.start({
        load({ graphics, dot, white }) {
          const code = 'uniform float amount; vec4 shade(vec2 at) { return vec4(amount); }';
          const shaded = dot(0);
          shaded.texture.shader = new glgame.SpriteShader(graphics, code);
          return {
            shaded,
            // Textures that repeat cannot share a page.
            many: Array.from({ length: 17 }, () => dot(0, { wrap: 'repeat' })),
            regions: Array.from({ length: 4096 }, () => new glgame.TextureRegion(white.texture)),
            dynamic: new glgame.DynamicTexture(graphics, 1, 1),
            map: glgame.createTileMap(graphics, ['#'.repeat(100)], { cellSize: 1, legend: { '#': white } }),
          };
        },
        draw() {
          const { batcher, graphics, white, shaded, camera } = this;
          const draw = (region = white) => batcher.drawSprite(0, 0, 0, 0, region);
          const batch = (fill) => {
            batcher.beginBatch();
            fill();
            batcher.endBatch();
          };
          batch(() => this.many.forEach((region) => void draw(region)));
          batch(() => Array.from({ length: 16_001 }, () => draw()));
          batch(() => this.regions.forEach((region) => void draw(region)));
          camera.zoom = 2;
          camera.setViewportAndMatrices();
          camera.zoom = 1;
          batch(() => {
            draw();
            glgame.pushClip(graphics, 30, 30, 10, 10);
            draw();
            glgame.popClip(graphics);
            draw();
            shaded.texture.shader.set('amount', 0);
            draw(shaded);
            shaded.texture.shader.set('amount', 1);
            draw(shaded);
            draw(new glgame.TextureRegion(this.dynamic));
            this.dynamic.update(kit.raw([[0]]));
            draw();
            batcher.flush();
            draw();
            glgame.pushTransform(graphics, 0, 0, 0, 1, 2);
            draw();
            glgame.popTransform(graphics);
            draw();
          });
          camera.setViewportAndMatrices();
          this.map.draw();
        },
      }),
    );
    await page.press('Frame');
    const briefs = (list) => list.map((brief) => `1 sprite: ${brief}`);
    expect(await page.calls()).toEqual([
      '16 sprites: out of texture units',
      '1 sprite: could merge',
      '16,000 sprites: buffer full',
      '1 sprite: could merge',
      '4,095 sprites: table full',
      ...briefs(['new camera', 'clip changed', 'clip changed', 'shader changed', 'uniform changed', 'shader changed']),
      ...briefs(['texture updated', 'flush()', 'stretched', 'stretched', 'new renderer']),
      'A block of tiles: next block',
      'A block of tiles: end of layer',
    ]);
  });

  test('says why each call of meshes ended', async () => {
    const page = await play(() =>
      games.start({
        load: ({ graphics }) => ({
          eye: new glgame.Camera3D(graphics, 1, 0.1, 100),
          meshes: new glgame.MeshBatcher(graphics),
          boxes: [glgame.createBox(graphics), glgame.createBox(graphics)],
        }),
        draw() {
          const { meshes, boxes } = this;
          const draw = (box, material, z = 0, size = 0.01) =>
            meshes.drawMesh(boxes[box], material, [size, 0, 0, 0, 0, 0.01, 0, 0, 0, 0, 0.01, 0, 0, 0, z, 1]);
          this.eye.setViewportAndMatrices();
          meshes.beginBatch();
          for (let i = 0; i < 600; i++) draw(0, { color: i });
          draw(1, {});
          draw(1, {}, 0, -0.01);
          draw(1, { emissive: 0xff0000 });
          draw(1, { texture: this.white.texture });
          draw(0, { opacity: 0.5 }, 1);
          draw(1, { opacity: 0.5 }, 2);
          meshes.endBatch();
        },
      }),
    );
    await page.press('Frame');
    expect(await page.calls()).toEqual([
      '500 meshes, 6,000 triangles: whole rows',
      '100 meshes, 1,200 triangles: new mesh',
      ...['mirrored', 'new material', 'new texture', 'last opaque', 'depth order', 'end of frame'].map(
        (brief) => `1 mesh, 12 triangles: ${brief}`,
      ),
    ]);
  });
});

describe('the timeline', () => {
  /** The walker, paused on the Timeline page after some play, with D held for part of it. */
  async function walk(setUp = () => games.start(games.walker())) {
    const page = await play(setUp, {
      viewport: { width: 640, height: 500 },
      before: () => (localStorage['glgame.1/walker/x'] ??= '7'),
    });
    await page.run(10);
    await page.keyboard.down('d');
    const held = (await page.steps()) + 3;
    await page.run(10);
    await page.keyboard.up('d');
    await page.run(10);
    await page.press('Pause');
    await page.press('Timeline');
    await page.evaluate(() => kit.frames(3));
    return { page, held, end: await page.steps(), trail: await page.evaluate(() => [7, ...trail.slice(1)]) };
  }

  test('goes back and forth, and a game played on from the past never writes to the saves', async () => {
    const { page, held, end, trail } = await walk();
    for (const step of [end - 5, 0, end, held]) {
      await page.seek(step);
      expect(await page.x()).toBe(trail[step]);
    }
    await page.press('Back one step');
    await poll(page.x).toBe(trail[held - 1]);
    await page.press('Forward one step');
    await poll(page.x).toBe(trail[held]);
    await page.press('Play from here');
    await page.run(5);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe('CANVAS');
    await page.press('Pause');
    await page.getByText('Saves are kept in memory').waitFor();
    // The key that the recording held is let go, and the game reads what it has itself written.
    const [x, step, saved] = await page.evaluate(() => [
      tools.game.getCurrentScreen().x,
      tools.game.stepCount,
      tools.game.getFileIO().readSave('x'),
    ]);
    expect([x - trail[held] < step - held, saved]).toEqual([true, `${x}`]);
    // The new past can be gone through too, and its end is no way back to the real saves.
    await page.seek(held);
    await page.seek(step);
    expect(await page.x()).toBe(x);
    await page.press('Close');
    await page.run(5);
    await page.evaluate(() => tools.game.finish());
    expect(await page.save()).toBe(`${trail[end]}`);
  });

  test('a game that is handed back where it was left goes on saving', async () => {
    const { page, end, trail } = await walk();
    await page.seek(2);
    await page.press('Resume');
    await poll(page.steps).toBe(end);
    expect(await page.save()).toBe(`${trail[end]}`);
    await page.press('Close');
    await poll(async () => Number(await page.save())).toBeGreaterThan(trail[end]);
  });

  test('reaches back past a hot reload, which does not let a game from the past at the saves', async () => {
    const { page, held, end, trail } = await walk(() => games.startHot());
    const reload = async (hot) => {
      if (hot) await page.evaluate(() => dispatchEvent(new Event('glgame:reload')));
      await page.reload();
      await page.evaluate(() => games.startHot());
      await page.run(3);
      await page.press('Pause');
      await page.press('Timeline');
      await page.evaluate(() => kit.frames(3));
    };
    await reload(true);
    const saved = await page.save();
    expect([(await page.steps()) > end, saved]).toEqual([true, `${await page.x()}`]);
    await page.seek(held);
    expect(await page.x()).toBe(trail[held]);
    await reload(true);
    expect([await page.evaluate((step) => trail[step], held), await page.save()]).toEqual([trail[held], saved]);
    await reload(false);
    expect(Number(await page.save())).toBeGreaterThan(Number(saved));
  });

  test('a quick drag ends where it is let go, in a game with no id too', async () => {
    const page = await play(() => games.start({ load: () => new Promise((resolve) => setTimeout(resolve, 30)) }));
    await page.run(30);
    await page.press('Timeline');
    await page.evaluate(() => kit.frames(2));
    await page.getByRole('slider', { name: 'Step' }).evaluate(async (slider) => {
      for (const step of [25, 20, 3, 28, 1, 12]) {
        slider.value = step;
        slider.dispatchEvent(new Event('input'));
        await kit.frames();
      }
    });
    await page.getByText('Replaying').waitFor();
    expect([await page.steps(), await page.locator('.cover:not([hidden])').count()]).toEqual([12, 0]);
  });

  test('saves a file that opens in another page, and refuses bad files without harm to the game', async () => {
    const { page, end, trail } = await walk();
    const [download] = await Promise.all([page.waitForEvent('download'), page.press('Save')]);
    const text = readFileSync(await download.path(), 'utf8');
    expect(download.suggestedFilename()).toBe('walker.replay.json');

    const other = await play(() => games.start(games.walker()));
    const pick = (text) =>
      other.setInputFiles('[type=file]', { name: '<b>.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await other.press('Timeline');
    for (const [bad, message] of [
      [text.slice(0, 50), /^Cannot open <b>.json: .*JSON/],
      ['null', /not a replay/],
      [text.replace('"walker"', '"runner"'), /recorded in the game "runner", and this is "walker"/],
      [text.replace('"glgameReplay":1', '"glgameReplay":2'), /newer format/],
    ]) {
      await pick(bad);
      await poll(() => other.textContent('[role=alert]')).toMatch(message);
      await other.run(2);
    }
    await pick(`\uFEFF${text}\r\n`);
    await other.getByText('Replaying').waitFor();
    const saved = await other.save();
    await other.seek(end);
    expect(await other.x()).toBe(trail[end]);
    await other.press('Play from here');
    await other.run(3);
    expect(await other.save()).toBe(saved);
  });

  test('goes back from a crash, and shows it again at the same step', async () => {
    const page = await play(() =>
      games.start(
        games.walker({
          after() {
            if (this.game.stepCount === 20) throw new Error('bang');
          },
        }),
      ),
    );
    await page.getByText('Error: bang').waitFor();
    await page.press('Timeline');
    await page.getByText('step 20').waitFor();
    await page.seek(19);
    expect(await page.x()).toBe(await page.evaluate(() => trail[19]));
    expect(await page.getByText('bang').count()).toBe(0);
    await page.getByRole('slider', { name: 'Step' }).fill('21');
    await poll(() => page.textContent('.panel [role=alert]')).toBe('bang');
    await page.seek(5);
    expect(page.errors.splice(0)).toEqual(['bang']);
  });

  test('says so if the game does not replay as it was played', async () => {
    const { page, end } = await walk(() => {
      glgame.GLGame.prototype.getStateHash = function () {
        return this.getCurrentScreen().x;
      };
      return games.start(
        games.walker({
          after() {
            this.x += Math.random();
          },
        }),
      );
    });
    await page.seek(1);
    await page.seek(end);
    await page.getByText('ended in another state').waitFor();
  });

  test('stops recording when it is full, and the game plays on', async () => {
    const { page, end } = await walk();
    await page.press('Resume');
    await page.evaluate(() => {
      for (let i = 0; i <= 100_000; i++) tools.game.events.post('touch', 'move', i % 100, 1);
    });
    await page.getByText('The recording is full').waitFor();
    expect(await page.getByRole('slider', { name: 'Step' }).count()).toBe(0);
    await poll(page.steps).toBeGreaterThan(end + 5);
  });

  test('is left out, with the cure, for a game that is given ready made', async () => {
    const page = await play(async () => {
      const { debug } = await new Function("return import('/dist/debug/index.js')")();
      window.tools = await debug(kit.makeGame(), { open: true });
    });
    await page.run(2);
    await page.press('Timeline');
    await page.getByText('the game has to be made again').waitFor();
    expect(await page.getByRole('slider').count()).toBe(0);
  });
});
