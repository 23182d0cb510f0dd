// node demos/tetris3d/makeArt.mjs    paints the nine pictures and the sheet of icons into assets/, with a 2D canvas.

import { writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { launchBrowser } from '../../tools/browser.mjs';

/** The levels are a journey from the sea up into orbit. The middle is kept calm, since the cage stands there. */
function paintPictures() {
  const [W, H] = [1280, 800];
  const { sin, abs, PI } = Math;
  const canvas = Object.assign(document.createElement('canvas'), { width: W, height: H });
  const c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  let seed = 11;
  const random = (low = 0, high = 1) => {
    seed = (seed * 48271) % 2147483647;
    return low + ((high - low) * seed) / 2147483647;
  };
  /** @type {(gradient: CanvasGradient, colors: string) => CanvasGradient} */
  const stops = (gradient, colors) => {
    for (const [i, color] of colors.split(' ').entries()) {
      gradient.addColorStop(i / (colors.split(' ').length - 1), `#${color}`);
    }
    return gradient;
  };
  /** @type {(top: number, bottom: number, colors: string) => CanvasGradient} */
  const downward = (top, bottom, colors) => stops(c.createLinearGradient(0, top, 0, bottom), colors);
  /** @type {(fill: string | CanvasGradient, x: number, y: number, width: number, height: number) => void} */
  const box = (fill, x, y, width, height) => {
    c.fillStyle = fill;
    c.fillRect(x, y, width, height);
  };
  /** @type {(fill: string | CanvasGradient, x: number, y: number, wide: number, high?: number) => void} */
  const oval = (fill, x, y, wide, high = wide) => {
    c.fillStyle = fill;
    c.beginPath();
    c.ellipse(x, y, wide, high, 0, 0, 2 * PI);
    c.fill();
  };
  /** @type {(color: string, x: number, y: number, radius: number) => void} */
  const glow = (color, x, y, radius) =>
    oval(
      stops(c.createRadialGradient(x, y, 0, x, y, radius), `${color}90 ${color}30 ${color}0c ${color}00`),
      x,
      y,
      radius,
    );
  /** @type {(color: string, x: number, y: number, radius: number) => void} */
  const sun = (color, x, y, radius) => {
    glow(color, x, y, radius * 7);
    oval(`#${color}`, x, y, radius);
  };
  /** @type {(colors: string, horizon: number, stars: number) => void} */
  const sky = (colors, horizon, stars) => {
    box(downward(0, horizon, colors), 0, 0, W, H);
    const fading = downward(0, horizon, 'ffffffe0 ffffff00');
    for (let i = 0; i < stars; i++) oval(fading, random(0, W), random(0, horizon), random(0.5, 1.5));
  };
  /** Land whose skyline is `rise(x)` above `base`.
   * @type {(base: number, colors: string, rise: (x: number) => number, bottom?: number) => void} */
  const land = (base, colors, rise, bottom = H) => {
    c.fillStyle = downward(base - 170, base + 90, colors);
    c.beginPath();
    for (let x = 0; x <= W; x++) c.lineTo(x, base - rise(x));
    c.lineTo(W, bottom);
    c.lineTo(0, bottom);
    c.fill();
  };
  /** A sum of ever finer waves. @type {(height: number, length: number, octaves: number, wave?: typeof sin) => typeof sin} */
  const waves = (height, length, octaves, wave = sin) => {
    const phases = Array.from({ length: octaves }, () => random(0, 99));
    return (x) =>
      phases.reduce((sum, phase, i) => sum + (wave((x / length) * 2.13 ** i + phase) * height) / 2.1 ** i, 0);
  };
  const peak = (/** @type {number} */ x) => 1 - abs(Math.asin(sin(x)));
  /** @type {(top: number, colors: string, x: number, glitter: string) => void} */
  const water = (top, colors, x, glitter) => {
    box(downward(top, H, colors), 0, top, W, H);
    for (let y = top + 3; y < H; y += random(3, 9)) {
      const spread = 40 + (y - top) * 0.45;
      oval(`#${glitter}70`, x + random(-spread, spread) * 0.6, y, random(0.2, 0.8) * spread, 1.2);
      oval(`#${glitter}14`, random(0, W), y, random(30, 140), 1.2);
    }
  };
  /** @type {(layers: string[], draw: (colors: string, depth: number) => void) => void} */
  const ranks = (layers, draw) => layers.forEach(draw);

  const scenes = [
    function sea() {
      sky('141a4d 3d3486 a34d94 ff9a76', 560, 140);
      sun('ffe0a8', 270, 490, 58);
      for (let i = 0; i < 22; i++) oval('#ffb9a522', random(0, W), random(300, 500), random(70, 220), random(3, 9));
      const coast = waves(26, 70, 4);
      land(560, '5d3b83 6e4187', (x) => ((x - 760) / 420) * (90 + coast(x)), 561);
      water(560, 'a85590 3c2f7a 151846', 270, 'ffd2a0');
    },
    function forest() {
      sky('0d2f45 1e6a70 8fcfa0 f5efb0', 560, 40);
      sun('fffbd8', 1010, 300, 44);
      ranks(['6db79c 9fd3a8', '3d8f82 74b99a', '1f6566 3f8c7e', '0f3d48 1b595b', '071f2c 0a2a36'], (colors, depth) => {
        const hill = waves(34, 210, 2);
        const gap = 9 + depth * depth * 3.4;
        const trees = Array.from({ length: 160 }, () => random(1.2, 2.6) * gap);
        const tree = (/** @type {number} */ x) => trees[Math.floor(x / gap)] * (1 - abs(((x / gap) % 1) * 2 - 1));
        land(490 + depth * 78, colors, (x) => hill(x) + tree(x));
      });
    },
    function dunes() {
      sky('3a1d57 a63f62 f0834e ffd07a', 540, 30);
      sun('fff0c0', 300, 330, 80);
      land(540, 'b8535a e58a5c', (x) => Math.max(150 - abs(x - 1000) * 0.9, 95 - abs(x - 1170) * 0.9, 0));
      ranks(['f9b062 e08350', 'f09550 b85445', 'cf6a45 843348', '8f3845 451b3e'], (colors, depth) =>
        land(560 + depth * 68, colors, waves(22 + depth * 9, 120 + depth * 40, 2)),
      );
    },
    function bay() {
      sky('10375c 2f7f9c 9bd6cd fbe9c8', 600, 0);
      sun('fff6e0', 960, 210, 38);
      water(600, '8cc9c2 2b7c8e 0d3550', 960, 'ffffff');
      ranks(['6fb3b8 a9d9cd', '3a8595 7dbdba', '12485c 2d7583'], (colors, depth) => {
        const towers = waves(1, 58 + depth * 26, 2);
        const rough = waves(5, 9, 3);
        const base = 602 + depth * depth * 20;
        const rise = (/** @type {number} */ x) => Math.sqrt(Math.max(towers(x) - depth * 0.1, 0));
        land(base, colors, (x) => rise(x) * (90 + rough(x) + (abs(x - W / 2) * (depth + 1)) / 9), base);
      });
    },
    function city() {
      sky('070a2b 1d1a5e 5b2a86 e0569b', 720, 160);
      sun('e6e9ff', 250, 170, 36);
      ranks(['4a2a82 9a4296', '27195c 542a7c', '0c0b2c 191240'], (colors, depth) => {
        for (let x = -20, wide = 0; x < W; x += wide + random(0, 10)) {
          wide = random(36, 60) + depth * 16;
          const top = 520 + depth * 100 - random(0, 130) - abs(x - W / 2) * 0.25;
          box(downward(300, H, colors), x, top, wide, H);
          if (random() < 0.3) box(downward(300, H, colors), x + wide / 2, top - 36, 3, 37);
          for (let y = top + 12; y < H; y += 15) {
            for (let at = x + 7; at < x + wide - 9; at += 11) {
              if (random() < 0.2) box(`#${random() < 0.7 ? 'ffd98a' : '7de8ff'}${3 + depth * 3}0`, at, y, 5, 7);
            }
          }
        }
      });
    },
    function volcano() {
      sky('16081f 4a1030 a8282f ff8a3c', 660, 50);
      glow('ff9a3c', 1000, 330, 420);
      for (let i = 0; i < 70; i++) oval('#2a0c2420', 1000 - i * i * 0.07 + random(-i, i), 310 - i * 4.6, 22 + i * 1.2);
      for (let i = 0; i < 90; i++)
        oval('#ffc060', 1000 + random(-11, 11) * random(0, 14), random(170, 340), random(0.6, 2));
      const rough = waves(6, 22, 3);
      land(660, '3d1029 7c2230', (x) => Math.min(330, 420 * Math.exp(-abs(x - 1000) / 230)) + rough(x));
      ranks(['3a0f28 a5342c', '130718 2c0c20'], (colors, depth) =>
        land(660 + depth * 95, colors, waves(50, 110, 5, peak)),
      );
    },
    function aurora() {
      sky('040a24 0a2350 14527a', 640, 320);
      for (const colors of ['a060ff00 8a6bff28 5ff0d060 5ff0d000', '40c0ff00 40e0c020 6bffa070 6bffa000']) {
        const hem = waves(60, 170, 3);
        const rays = waves(22, 14, 3);
        const y = random(260, 400);
        for (let x = 0; x < W; x++) box(downward(y + hem(x) - 250 + rays(x), y + hem(x) + 40, colors), x, 0, 1, H);
      }
      ranks(['e2f4ff 3d78a8', '8fbbe0 1c4474', '1c3c68 081430'], (colors, depth) =>
        land(590 + depth * 90, colors, waves(85 - depth * 14, 105, 6, peak)),
      );
    },
    function clouds() {
      sky('1a2c78 4c6fd0 c4a4e0 ffd9c0', 560, 60);
      sun('fffaf0', 290, 440, 46);
      const rough = waves(12, 20, 4, peak);
      land(560, 'f4eaff 7a70b8', (x) => 250 - abs(x - 1040) * 0.95 + rough(x));
      ranks(['ffe6d8 d9b0dc', 'fbd0d8 ab92d4', 'dcb4e0 7672c0', 'a394d8 46499c'], (colors, depth) => {
        const y = 560 + depth * 72;
        const fill = downward(y - 50, y + 70, colors);
        for (let x = 0; x < W + 60; x += random(24, 60))
          oval(fill, x, y + random(-8, 22), random(40, 76), random(24, 48));
        box(fill, 0, y + 10, W, H);
      });
    },
    function orbit() {
      sky('03030f 0b0a2c 151048', H * 2, 900);
      for (let i = 0; i < 9; i++)
        glow(i % 2 ? '5a2c9c' : '1f4a9c', i * 160, 420 - i * 40 + random(-60, 60), random(150, 280));
      oval(downward(130, 250, 'ffd9a8 c9705c 40204c'), 240, 190, 56);
      c.strokeStyle = '#ffe2c090';
      c.lineWidth = 7;
      c.beginPath();
      c.ellipse(240, 190, 104, 20, -0.3, -1.02, PI + 1.02);
      c.stroke();
      sun('ffffff', 1060, 612, 14);
      c.shadowColor = '#5cc8ff';
      c.shadowBlur = 60;
      oval(downward(570, H, '8fdcff 2470c8 123a86 0a1c50'), W / 2, 2170, 1600);
      c.shadowBlur = 0;
      c.clip();
      for (let i = 0; i < 120; i++) oval('#ffffff18', random(0, W), random(580, H), random(20, 110), random(2, 8));
    },
  ];
  return scenes.map((scene) => {
    scene();
    return canvas.toDataURL('image/webp', 0.88).split(',')[1];
  });
}

/**
 * The icons, in the order that controls.ts gives: the actions, the three axes, and the kinds of shape.
 * @param {{ shapes: { x: number, y: number, z: number }[][], colors: number[], axes: number[] }} game
 */
function paintIcons({ shapes, colors, axes }) {
  const CELL = 160;
  const canvas = Object.assign(document.createElement('canvas'), { width: CELL * 6, height: CELL * 5 });
  const c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @type {(color: number, light?: number) => string} */
  const css = (color, light = 1) => `rgb(${[16, 8, 0].map((shift) => ((color >> shift) & 255) * light)})`;
  /** @type {(path: string, color?: string) => void} */
  const stroke = (path, color = '#fff') => {
    c.strokeStyle = color;
    c.stroke(new Path2D(path));
  };
  /** @type {(path: string, color: string) => void} */
  const fill = (path, color) => {
    c.fillStyle = color;
    c.fill(new Path2D(path));
  };
  const disc = (/** @type {number} */ r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const LETTERS = ['M-9-11 9 11M9-11-9 11', 'M-10-11 0 1 10-11M0 1V12', 'M-9-11H9L-9 11H9'];

  /** A shape, as the game's camera first sees it. @type {(kind: number, size: number) => void} */
  const solid = (kind, size) => {
    /** @type {(x: number, y: number, z: number) => number[]} */
    const flat = (x, y, z) => [(x * 0.88 - z * 0.48) * size, ((x * 0.48 + z * 0.88) * 0.56 - y * 0.83) * size];
    const centres = shapes[kind].map(({ x, y, z }) => flat(x + 0.5, y + 0.5, z + 0.5));
    const middle = (/** @type {number} */ i) =>
      (Math.min(...centres.map((p) => p[i])) + Math.max(...centres.map((p) => p[i]))) / 2;
    c.translate(-middle(0), -middle(1));
    c.lineWidth = 1.2;
    for (const { x, y, z } of shapes[kind].toSorted((a, b) => a.y - b.y || a.z - b.z || a.x - b.x)) {
      for (const [side, face] of ['010 110 111 011', '001 101 111 011', '100 110 111 101'].entries()) {
        const path = `M${face.split(' ').map(([i, j, k]) => flat(x + +i, y + +j, z + +k))}Z`;
        fill(path, css(colors[kind], [1, 0.8, 0.58][side]));
        stroke(path, css(colors[kind], 0.35));
      }
    }
  };
  const bomb = () => {
    stroke('M12-14Q20-30 30-26', '#e8c89a');
    c.translate(-4, 6);
    fill(disc(27), '#7b84a3');
    c.lineWidth = 5;
    stroke('M-17-3A17 17 0 0 1-4-17');
    c.translate(35, -32);
    fill(disc(8), '#ff8f26');
  };

  const icons = [
    ...[0, 1, 2, 3].map((quarter) => () => {
      c.rotate((-quarter * Math.PI) / 2);
      stroke('M-22 0H22M4-19 23 0 4 19');
    }),
    ...[0, 1, 2, 3, 4, 5].map((turn) => () => {
      const color = css(axes[turn >> 1]);
      c.lineWidth = 6;
      stroke(LETTERS[turn >> 1]);
      c.scale(turn & 1 ? 1 : -1, 1);
      stroke('M27 20A34 34 0 1 1 20-27', color);
      fill('M37-12 13-17 31-38Z', color);
    }),
    () => stroke('M-18-8 0 10 18-8'),
    () => stroke('M-18-28 0-12 18-28M-18-8 0 8 18-8M-24 26H24', '#ffc857'),
    () => solid(8, 44),
    bomb,
    () => stroke(`${disc(29)}M0-15V0L11 9`, '#7de8ff'),
    () => stroke('M-9 14C-9 4-21 0-21-13A21 20 0 0 1 21-13C21 0 9 4 9 14ZM-7 29H7', '#ffc857'),
    () => stroke('M-11-20V20M11-20V20'),
    ...axes.map((color, axis) => () => {
      fill(disc(44), css(color));
      c.scale(1.8, 1.8);
      c.lineWidth = 5.5;
      stroke(LETTERS[axis], '#0d1024');
    }),
    ...shapes.map((_, kind) => (kind === 9 ? bomb : () => solid(kind, kind ? 26 : 22))),
  ];
  for (const [i, icon] of icons.entries()) {
    c.setTransform(CELL / 100, 0, 0, CELL / 100, ((i % 6) + 0.5) * CELL, (Math.floor(i / 6) + 0.5) * CELL);
    c.lineWidth = 8;
    c.lineCap = c.lineJoin = 'round';
    icon();
  }
  return canvas.toDataURL('image/webp', 0.9).split(',')[1];
}

const { outputFiles } = await build({
  stdin: { contents: "export * from './Shape.ts'; export * from './palette.ts'", resolveDir: import.meta.dirname },
  bundle: true,
  format: 'esm',
  write: false,
});
const { Shape, COLORS, AXIS_COLORS } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const shapes = Array.from(COLORS, (_, kind) => Shape.of(kind).blocks);

const browser = await launchBrowser();
const page = await browser.newPage();
/** @type {(name: string, base64: string) => Promise<void>} */
const save = (name, base64) => writeFile(`${import.meta.dirname}/assets/${name}.webp`, base64, 'base64');
for (const [i, picture] of (await page.evaluate(paintPictures)).entries()) await save(`level${i + 1}`, picture);
await save('icons', await page.evaluate(paintIcons, { shapes, colors: COLORS, axes: AXIS_COLORS }));
await browser.close();
