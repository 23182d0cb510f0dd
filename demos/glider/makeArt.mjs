// node demos/glider/makeArt.mjs    paints Glider's pictures into assets/, with a browser's 2D canvas.

import { writeFile } from 'node:fs/promises';
import { launchBrowser } from '../../tools/browser.mjs';

function paint() {
  const TURN = 2 * Math.PI;
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  /** @type {CanvasRenderingContext2D} */
  let c;
  /** @type {(width: number, height: number, draw: () => void) => string} */
  const picture = (width, height, draw) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    draw();
    return canvas.toDataURL('image/webp', 0.97).split(',')[1];
  };
  /** @type {(gradient: CanvasGradient, colors: string[]) => CanvasGradient} */
  const stops = (gradient, colors) => {
    for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
    return gradient;
  };
  /** @type {(top: number, bottom: number, ...colors: string[]) => CanvasGradient} */
  const downward = (top, bottom, ...colors) => stops(c.createLinearGradient(0, top, 0, bottom), colors);
  /** @type {(fill: string | CanvasGradient, ...points: number[]) => void} */
  const polygon = (fill, ...points) => {
    c.fillStyle = fill;
    c.beginPath();
    for (let i = 0; i < points.length; i += 2) c.lineTo(points[i], points[i + 1]);
    c.fill();
  };
  /** @type {(fill: string | CanvasGradient, x: number, y: number, radius: number) => void} */
  const disc = (fill, x, y, radius) => {
    c.fillStyle = fill;
    c.beginPath();
    c.arc(x, y, radius, 0, TURN);
    c.fill();
  };
  /** @type {(x: number, y: number, radius: number, ...colors: string[]) => void} */
  const glow = (x, y, radius, ...colors) =>
    disc(stops(c.createRadialGradient(x, y, 0, x, y, radius), colors), x, y, radius);
  /** @type {(x: number, y: number, draw: () => void) => void} */
  const at = (x, y, draw) => {
    c.save();
    c.translate(x, y);
    draw();
    c.restore();
  };
  /** Fills a strip below a line that ends as it begins, so that it repeats without a seam.
   * @type {(fill: string | CanvasGradient, height: (angle: number) => number) => void} */
  const ridge = (fill, height) =>
    polygon(
      fill,
      0,
      256,
      ...Array.from({ length: 769 }, (_, i) => [i * 2, height((i / 768) * TURN)]).flat(),
      1536,
      256,
    );
  const zigzag = (/** @type {number} */ angle) => Math.asin(Math.sin(angle) * 0.995) / (Math.PI / 2);

  const sky = picture(2048, 1024, () => {
    polygon(
      downward(0, 860, '#1d1b4b', '#252260', '#35307a', '#56428f', '#a3598f', '#f08a7c', '#ffcf8f'),
      0,
      0,
      2048,
      0,
      2048,
      1024,
      0,
      1024,
    );
    for (let i = 0; i < 420; i++) {
      const y = random() * 600;
      disc(`rgba(255,255,255,${(1 - y / 600) * random()})`, random() * 2048, y, 0.6 + random() * 0.7);
    }
    glow(1130, 778, 220, '#ffe9b0aa', '#ffc98f33', '#ffc98f00');
    glow(1130, 778, 50, ...new Array(14).fill('#fff3cf'), '#fff3cf00');
  });

  const strips = picture(1536, 1024, () => {
    for (let i = 0; i < 7; i++) {
      const [x, y] = [130 + i * 212, 40 + random() * 160];
      c.fillStyle = '#ffc9c022';
      for (let bar = 0; bar < 3; bar++) {
        c.beginPath();
        c.roundRect(x - 110 + random() * 70, y + bar * 11, 90 + random() * 90, 16, 8);
        c.fill();
      }
    }
    at(0, 256, () =>
      ridge(
        downward(30, 256, '#9a5f9b', '#e08e8c'),
        (a) => 125 + 42 * zigzag(5 * a) + 30 * zigzag(3 * a + 1) + 10 * zigzag(17 * a),
      ),
    );
    at(0, 512, () =>
      ridge(
        downward(80, 256, '#6a4689', '#a3639a'),
        (a) => 160 + 30 * zigzag(4 * a + 2) + 24 * Math.sin(7 * a) + 5 * zigzag(23 * a),
      ),
    );
    at(0, 768, () => {
      const wave = (/** @type {number} */ a) => 30 - 20 * (1 - Math.abs(Math.sin(8 * a))) ** 1.5 + 4 * Math.sin(3 * a);
      ridge('#ffd3c0', wave);
      ridge(downward(10, 200, '#4b63b8', '#2c3a86', '#1f2460'), (a) => wave(a) + 4);
      c.fillStyle = '#ffffff1c';
      for (let i = 0; i < 70; i++) c.fillRect(random() * 1450, 48 + random() * 120, 20 + random() * 60, 2);
    });
  });

  const sprites = picture(768, 576, () => {
    for (const [frame, tip] of [-72, -44, 8, 56].entries()) {
      at(96 + frame * 192, 96, () => {
        // Twice: for an outline, and then over it, so that the folds have none.
        for (const filter of ['drop-shadow(0 0 2px #2a1b4b) drop-shadow(0 0 2px #2a1b4b)', 'none']) {
          c.filter = filter;
          polygon('#e0a9a6', -14, 0, 26, -2, 4, tip * 0.85 - 8);
          polygon('#ffd9c9', -20, 2, -84, -22, -8, 20);
          polygon('#fff8ef', -30, 2, 30, -6, 4, 24);
          polygon('#ffe7d9', 12, 2, 58, -26, 62, -18, 20, 16, 4, 24);
          polygon('#ff5f57', 54, -25, 60, -28, 86, -10);
          polygon('#ffffff', -22, 2, 24, -2, -26, tip);
          polygon('#f6d6cf', -22, 2, -2, 2, -26, tip);
        }
      });
    }
    for (const [frame, squeeze] of [1, 0.9, 0.7, 0.45].entries()) {
      at(96 + frame * 192, 288, () => {
        glow(0, 0, 94, '#ffe28a99', '#ffe28a22', '#ffe28a00');
        const point = (/** @type {number} */ i) => [
          Math.sin((i * TURN) / 10) * (i % 2 ? 27 : 58) * squeeze,
          -Math.cos((i * TURN) / 10) * (i % 2 ? 27 : 58),
        ];
        c.filter = 'drop-shadow(0 0 3px #8a3a1c) drop-shadow(0 0 2px #8a3a1c)';
        polygon('#ffc23d', ...Array.from({ length: 10 }, (_, i) => point(i)).flat());
        c.filter = 'none';
        for (let i = 0; i < 10; i += 2) polygon('#fff3b8', 0, 0, ...point(i), ...point(i + 1));
      });
    }
    for (const lit of [0, 1]) {
      at(96 + lit * 192, 480, () => {
        const puffs = [
          [-46, 12, 30],
          [46, 12, 30],
          [-22, -20, 36],
          [20, -24, 38],
          [-16, 24, 33],
          [18, 24, 33],
        ];
        for (const [x, y, radius] of puffs) disc(lit ? '#ffffff' : '#c79ac8', x, y, radius + 2.5);
        for (const [x, y, radius] of puffs)
          disc(downward(-60, 60, lit ? '#8f86d8' : '#4a4580', '#1c1838'), x, y, radius);
        polygon(lit ? '#ffffff' : '#8fe3ff', 10, -28, -16, 8, -2, 8, -10, 40, 18, -2, 3, -2);
      });
    }
    at(480, 480, () => {
      glow(0, 0, 60, '#fff6d0cc', '#fff6d000');
      for (let i = 0; i < 10; i++)
        disc(
          '#fff3b8',
          Math.cos((i * TURN) / 10) * (i % 2 ? 55 : 82),
          Math.sin((i * TURN) / 10) * (i % 2 ? 55 : 82),
          4,
        );
    });
  });

  const rock = picture(256, 512, () => {
    const left = [128, 2, 108, 60, 104, 130, 76, 190, 70, 290, 40, 350, 30, 450, 4, 512];
    const right = [252, 512, 222, 420, 214, 330, 186, 270, 176, 170, 152, 110, 144, 40];
    polygon(downward(0, 512, '#3d2f66', '#211c49'), ...left, ...right);
    polygon(
      downward(0, 512, '#ffb08a', '#a85a7e', '#4b3670'),
      128,
      2,
      122,
      90,
      142,
      160,
      134,
      260,
      168,
      340,
      160,
      430,
      186,
      512,
      ...right,
    );
    polygon('#ffffff12', 104, 130, 122, 90, 142, 160, 100, 300, 70, 290, 76, 190);
  });
  return { sky, strips, sprites, rock };
}

const browser = await launchBrowser();
for (const [name, base64] of Object.entries(await (await browser.newPage()).evaluate(paint))) {
  await writeFile(`${import.meta.dirname}/assets/${name}.webp`, base64, 'base64');
}
await browser.close();
