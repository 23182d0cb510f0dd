// node demos/castle/makeArt.mjs    paints the pictures into assets/, with a browser's 2D canvas.
//
// Each painter below runs in the page, and is handed the brush. The order of the cells is that of `Frame` in things.ts
// for sprites.png, and that of TILES in makeLevels.mjs for the tilesets.

import { writeFile } from 'node:fs/promises';
import { launchBrowser } from '../../tools/browser.mjs';

/** @typedef {ReturnType<typeof makeBrush>} Brush */
/** @typedef {string | CanvasGradient} Paint */

function makeBrush(width = 0, height = 0) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  c.lineCap = c.lineJoin = 'round';
  let seed = 11;
  /** @type {(paint: Paint, path: string | Path2D) => void} */
  const fill = (paint, path) => {
    c.fillStyle = paint;
    c.fill(new Path2D(path));
  };
  /** @type {(gradient: CanvasGradient, colors: string[]) => CanvasGradient} */
  const stops = (gradient, colors) => {
    for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
    return gradient;
  };
  /** @type {(paint: Paint, x: number, y: number, wide: number, high?: number, turn?: number) => void} */
  const oval = (paint, x, y, wide, high = wide, turn = 0) => {
    const path = new Path2D();
    path.ellipse(x, y, wide, high, turn, 0, 7);
    fill(paint, path);
  };
  return {
    c,
    fill,
    oval,
    random: (low = 0, high = 1) => {
      seed = (seed * 48271) % 2147483647;
      return low + ((high - low) * seed) / 2147483647;
    },
    line: (color = '', thickness = 1, path = '') => {
      Object.assign(c, { strokeStyle: color, lineWidth: thickness }).stroke(new Path2D(path));
    },
    /** @type {(paint: Paint, x: number, y: number, wide: number, high: number, radii?: number | number[]) => void} */
    box: (paint, x, y, wide, high, radii = 0) => {
      const path = new Path2D();
      path.roundRect(x, y, wide, high, radii);
      fill(paint, path);
    },
    /** @type {(top: number, bottom: number, ...colors: string[]) => CanvasGradient} */
    downward: (top, bottom, ...colors) => stops(c.createLinearGradient(0, top, 0, bottom), colors),
    /** @type {(x: number, y: number, radius: number, ...colors: string[]) => void} */
    glow: (x, y, radius, ...colors) => oval(stops(c.createRadialGradient(x, y, 0, x, y, radius), colors), x, y, radius),
    /** @type {(x: number, y: number, draw: () => void, turn?: number) => void} */
    at: (x, y, draw, turn = 0) => {
      c.save();
      c.translate(x, y);
      c.rotate(turn);
      draw();
      c.restore();
    },
  };
}

/** Cells of 128 pixels, eight to a row. Each is painted about its feet, with y negative upward. @param {Brush} brush */
function paintSprites({ c, fill, oval, line, box, glow, downward, at }) {
  const INK = '#33203a';
  const fox = ({ stride = 0, lift = 0, bob = 0, lean = 0, tail = 0, arm = 0, wind = 0, eyes = 'open' }) => {
    const leg = (color = '', side = 1) => {
      const [x, y] = [side * (stride * 15 + 5), -5 - Math.max(0, side * lift) * 9];
      line(color, 10, `M${side * 3} ${-22 + bob}L${x} ${y - 2}`);
      oval(INK, x + 2, y, 8, 5);
    };
    leg('#c9561e', -1);
    leg('#f07a2c', 1);
    const body = () => {
      const brush = () => {
        fill('#e56a24', 'M2 4C-16 12-40 2-43-30C-24-30-4-20 2 4');
        fill('#fff4e0', 'M-43-30C-42-20-39-12-35-7L-31-14-25-13-25-21-21-24C-28-28-36-30-43-30');
      };
      at(-10, -6, brush, tail);
      oval('#f5832f', 0, -12, 15, 19);
      oval('#fff4e0', 6, -9, 8, 13);
      fill('#12a5a0', `M-6-31Q-20 ${-30 - wind * 9} ${-26 - wind * 10} ${-14 - wind * 22}l6 9Q-14-22-4-24`);
      fill('#c9561e', 'M6-62 23-85Q30-70 25-54');
      fill('#f5832f', 'M-19-52Q-24-72-15-87L4-65');
      fill(INK, 'M-15-61Q-17-70-13-78L-4-66');
      fill('#fa9038', 'M-25-42Q-24-69 3-69Q24-69 27-52L38-46Q34-28 4-28Q-14-28-29-36');
      fill('#fff4e0', 'M-26-36Q-8-48 6-43Q20-40 37-46Q33-28 4-28Q-12-28-26-36');
      oval(INK, 37, -47, 4.5, 3.8);
      oval('#ff7a6b88', -2, -41, 5, 3);
      line(INK, 1.8, 'M18-38Q23-34 29-38');
      for (const x of [5, 20]) {
        if (eyes === 'shut') line(INK, 2.6, `M${x - 4}-51Q${x}-58 ${x + 4}-51`);
        else if (eyes === 'dazed') line(INK, 2.4, `M${x - 3}-57l7 7m0-7l-7 7`);
        else oval(INK, x, -53, 3.4, 5.2);
        if (eyes === 'open') oval('#fff', x + 1, -55, 1.3);
      }
      line('#1cc4bb', 8, 'M-12-29Q2-22 15-27');
      at(-2, -19, () => [line('#d9621f', 8, 'M0 0V10'), oval(INK, 0, 13, 4.6)], arm);
    };
    at(0, -16 + bob, body, lean);
  };
  const run = (turn = 0) => {
    const [stride, lift] = [Math.sin(turn) * 1.1 - 0.33, Math.cos(turn)];
    fox({ stride, lift, bob: -2 - 3 * Math.abs(stride), lean: 0.12, tail: lift * 0.12 - 0.3, arm: stride, wind: 1 });
  };
  const eye = (x = 0, y = 0) => {
    oval('#fff', x, y, 6, 7);
    oval(INK, x + 2, y + 1, 3, 4);
    line(INK, 3, `M${x - 7} ${y - 9}l13 4`);
  };
  const beetle = (step = 1) => {
    for (const x of [-22, -4, 14]) line(INK, 6, `M${x} -14L${x + (x === -4 ? -step : step) * 6} -3`);
    line(INK, 4, 'M32-32Q44-40 41-52');
    oval('#4a3266', 26, -22, 17, 15);
    fill(downward(-58, -10, '#a678f0', '#6a3fc0'), 'M-38-12C-42-68 26-72 22-12Z');
    box('#4f2d96', -40, -17, 64, 8, 4);
    for (const [x, y, radius] of [
      [-22, -30, 5],
      [-3, -41, 6],
      [6, -26, 4],
    ])
      oval('#ffd76a', x, y, radius);
    eye(32, -24);
  };
  const burr = (step = 1) => {
    for (const x of [-11, 11]) oval(INK, x + x * step * 0.4, -4, 9, 5);
    for (let i = -5; i <= 5; i++) at(0, -29, () => fill('#ffe9d0', 'M-8-20 0-43 8-20'), i * 0.42 + step * 0.05);
    oval(downward(-56, -4, '#f0506e', '#a82650'), 0, -30, 27, 26);
    eye(2, -30);
    eye(17, -30);
  };
  const moth = (flap = 0) => {
    for (const side of [-1, 1]) {
      const wing = () => {
        oval('#4353b8', side * 22, 9, 17, 10, side * 0.5);
        oval('#7c9bff', side * 28, -7, 25, 14, side * -0.3);
        oval('#ffe9a8', side * 36, -10, 7, 5);
      };
      at(0, -26, wing, side * flap);
      line(INK, 2.5, `M${side * 4}-42q0-12 ${side * 10}-14`);
    }
    oval('#3c2f66', 0, -25, 17, 20);
    eye(-4, -28);
    eye(9, -28);
  };
  const mushroom = (top = 0) => {
    box('#fbeed5', -12, top + 14, 24, -top - 12, 7);
    fill(downward(top, top + 26, '#ff7d8e', '#e23a5e'), `M-40 ${top + 24}c0-34 80-34 80 0q-40 10-80 0`);
    for (const [x, y] of [
      [-22, 15],
      [0, 8],
      [21, 16],
    ])
      oval('#fff4e0', x, top + y, 7, 4.5);
  };
  const lantern = (lit = false) => {
    line('#4b3040', 6, 'M-18 0V-100Q-18-112-4-112H14');
    line('#4b3040', 2, 'M12-110V-52');
    oval(lit ? downward(-100, -62, '#ffe9a0', '#ff7a3c') : '#7d6a8a', 12, -82, 20, 18);
    line(lit ? '#e2502c' : '#5d4d6c', 1.6, 'M12-100C-4-92-4-72 12-64C28-72 28-92 12-100V-64');
    for (const y of [-103, -66]) box('#4b3040', 3, y, 18, 5, 2);
    box(lit ? '#ff5a4a' : '#5d4d6c', 9, -56, 6, 13, 3);
  };
  const cells = [
    () => fox({}),
    () => fox({ bob: 2, tail: 0.14 }),
    ...[0, 1, 2, 3, 4, 5].map((i) => () => run((i * Math.PI) / 3)),
    () => fox({ stride: 0.5, lift: 1, bob: -3, lean: -0.08, tail: -0.7, arm: -1.9, wind: 0.2 }),
    () => fox({ stride: 0.3, lift: -0.6, bob: -3, lean: 0.1, tail: 0.35, arm: 1.8, wind: 1.5 }),
    () => fox({ stride: 0.6, lean: -0.25, tail: 0.4, arm: 2, eyes: 'dazed' }),
    () => fox({ stride: 0.2, bob: -2, lean: -0.14, tail: 0.3, arm: -2, eyes: 'shut' }),
    () => beetle(1),
    () => beetle(-1),
    () => burr(1),
    () => burr(-1),
    () => moth(-0.45),
    () => moth(0.4),
    () => {
      oval('#d98a14', 0, -28, 26);
      oval(downward(-52, -4, '#fff09a', '#ffc02e'), 0, -28, 22.5);
      box('#d98a14', -7, -35, 14, 14, 2);
      line('#fffbe0', 3, 'M-16-32Q-14-43-4-45');
    },
    () => mushroom(-50),
    () => mushroom(-32),
    () => lantern(false),
    () => lantern(true),
    () => glow(0, -56, 60, '#ffff', '#fff7', '#fff2', '#fff0'),
    () => {
      // A lift is two cells wide.
      for (const x of [-10, 64, 138]) oval('#6b4632', x, -16, 17, 14);
      for (const x of [-10, 64, 138]) oval('#7ff0e0', x, -11, 6);
      box('#8a5a3a', -60, -43, 248, 26, 10);
      box('#e0a868', -60, -43, 248, 13, [10, 10, 3, 3]);
      for (const x of [-36, 156]) box('#12a5a0', x, -44, 9, 28, 3);
    },
    () => {},
    () => fill('#fff', 'M0-112Q8-64 56-56Q8-48 0 0Q-8-48-56-56Q-8-64 0-112'),
    () => oval('#fff', 0, -56, 58),
    () => [-38, 10].map((x) => box('#fff', x, -104, 28, 96, 9)),
    () => line('#fff', 20, 'M-40-38 0-80 40-38'),
    () => box(downward(-112, 0, '#ffff', '#fff0'), -60, -118, 120, 118),
    () => fill('#fff', 'M-52-56Q0-104 52-56Q0-14-52-56'),
  ];
  for (const [i, cell] of cells.entries()) at((i % 8) * 128 + 64, (i >> 3) * 128 + 120, cell);
  c.resetTransform();
}

/** Tiles of 64 pixels: three rows of twelve, and a tree beside them. @param {Brush} brush @param {string[]} colors */
function paintTiles({ c, fill, oval, line, box, random, at }, colors) {
  const [earth, dark, grass, shade, light, leaf, leafLight, water, deep, flower, isStone] = colors;
  const soil = (pebbles = 2) => {
    box(earth, 0, 0, 64, 64);
    if (isStone) {
      for (const [x, y] of [
        [2, 2],
        [-30, 34],
        [34, 34],
      ])
        box(dark, x, y, 60, 28, 5);
    }
    for (let i = 0; i < pebbles; i++) {
      oval(isStone ? earth : dark, random(12, 52), random(12, 52), random(3, 9), random(2.5, 5));
    }
  };
  const turf = (from = 0, to = 64) => {
    for (const [color, depth] of [
      [shade, 18],
      [grass, 12],
    ]) {
      box(`${color}`, from, 0, to - from, +depth);
      for (let x = from + 8; x < to; x += 16) oval(`${color}`, x, +depth, 8.6, 7);
    }
    box(light, from, 0, to - from, 4);
  };
  const block = (open = 0) => {
    const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => open & bit);
    const path = new Path2D();
    path.roundRect(
      0,
      0,
      64,
      64,
      [top && left, top && right, bottom && right, bottom && left].map((is) => (is ? 14 : 0)),
    );
    c.clip(path);
    soil(open ? 1 : 0);
    if (left) box('#fff2', 0, 0, 5, 64);
    if (right) box('#0002', 57, 0, 7, 64);
    if (bottom) box('#0003', 0, 56, 64, 8);
    if (top) turf();
  };
  const slope = (mirrored = false, under = false) => {
    if (mirrored) c.transform(-1, 0, 0, 1, 64, 0);
    if (!under) c.clip(new Path2D('M0 64 64 0V64'));
    soil(0);
    c.transform(1, -1, 0, 1, 0, under ? 0 : 64);
    turf();
  };
  const plank = (left = 0, right = 0) => {
    if (left || right) line('#6b4632', 6, left ? 'M14 14 30 32 46 14' : 'M50 14 34 32 18 14');
    box('#8a5a3a', 0, 0, 64, 19, [left, right, right, left]);
    box('#e0a868', 0, 0, 64, 9, [left, right, 0, 0]);
    line('#6b463288', 2, 'M32 2V17');
  };
  const wave = (frame = 0) => {
    const crest = Array.from(
      { length: 21 },
      (_, i) => `${i * 4 - 8} ${20 + 4 * Math.sin(((i - frame * 4) * Math.PI) / 8)}`,
    );
    fill(deep, `M-8 64 ${crest}V64`);
    at(0, 8, () => line(water, 16, `M${crest}`));
    line('#fffc', 4, `M${crest}`);
  };
  const tuft = (x = 0) => fill(grass, `M${x - 9} 64q1-9-4-15q8 3 10 9q0-11 4-17q3 8 3 17q3-6 10-8q-5 6-4 14`);
  const bloom = (x = 0, y = 0) => {
    line(shade, 2.5, `M${x} 64V${y}`);
    for (let i = 0; i < 5; i++) oval(flower, x + 5 * Math.sin(i * 1.257), y - 5 * Math.cos(i * 1.257), 4);
    oval('#ffd24a', x, y, 3);
  };
  const cells = [
    ...Array.from({ length: 16 }, (_, open) => () => block(open)),
    ...[false, true].flatMap((under) => [false, true].map((mirrored) => () => slope(mirrored, under))),
    () => plank(8, 0),
    () => plank(),
    () => plank(0, 8),
    () => {
      for (const x of [1, 22, 43]) fill('#f4f0ff', `M${x} 64l10-32 10 32`);
      for (const x of [1, 22, 43]) fill('#9d93bd', `M${x + 11} 64l-1-32 10 32`);
    },
    ...[0, 1, 2, 3].map((frame) => () => wave(frame)),
    () => box(deep, 0, 0, 64, 64),
    () => [tuft(18), tuft(44)],
    () => [bloom(18, 42), bloom(42, 34), tuft(32)],
    // Reeds. Anything round would be taken for a beetle.
    () => [line(shade, 3, 'M20 64Q20 40 12 26M30 64V16M40 64Q40 42 50 30'), tuft(22), tuft(40)],
    () => [oval('#8d86a3', 30, 62, 19, 15), oval('#aca6c0', 26, 56, 11, 7), tuft(48)],
    () => [box('#b98553', 0, 42, 64, 6), ...[10, 44].map((x) => box('#d9a56b', x, 30, 10, 34, [5, 5, 0, 0]))],
    () => soil(2),
    () => soil(3),
  ];
  for (const [i, cell] of cells.entries()) {
    at((i % 12) * 64, Math.floor(i / 12) * 64, () => [c.clip(new Path2D('M0 0H64V64H0')), cell()]);
  }
  at(13.5 * 64, 192, () => {
    fill('#6b4632', 'M-16 0Q-6-30-9-90H9Q6-30 17 0');
    line('#6b4632', 8, 'M0-48 30-84M0-60-26-88');
    const crown = [
      [-52, -104, 34],
      [52, -104, 35],
      [0, -112, 42],
      [-28, -142, 35],
      [26, -146, 38],
    ];
    for (const [x, y, radius] of crown) oval(leaf, x, y, radius);
    for (const [x, y, radius] of crown) oval(leafLight, x - 4, y - 8, radius * 0.76);
    for (let i = 0; i < 12; i++) oval(flower, random(-58, 58), random(-152, -92), 3.5);
  });
}

/** A strip 1536 pixels wide that repeats, in greys for a level to tint. @param {Brush} brush */
function paintDistance({ fill, oval, box, downward, random, at }, kind = '') {
  const wave = (x = 0, count = 1, shift = 0) => Math.sin((x / 1536) * 2 * Math.PI * count + shift);
  const thrice = (x = 0, y = 0, draw = () => {}) => [-1536, 0, 1536].map((shift) => at(x + shift, y, draw));
  if (kind === 'clouds') {
    for (const [x, y, size] of [
      [150, 110, 1],
      [560, 210, 0.6],
      [900, 90, 0.75],
      [1290, 180, 0.95],
    ]) {
      thrice(x, y, () => {
        box('#fff', -130 * size, -6 * size, 260 * size, 46 * size, 99);
        for (const [dx, radius] of [
          [-60, 38],
          [0, 58],
          [62, 34],
        ])
          oval('#fff', dx * size, (30 - radius) * size, radius * size);
      });
    }
  } else if (kind === 'peaks') {
    // Limestone towers: steep sides and round tops.
    for (const [shade, count, tallest] of /** @type {const} */ ([
      ['#f0f0f0', 11, 30],
      ['#cfcfcf', 8, 110],
    ])) {
      for (let i = 0; i < count; i++) {
        const [top, wide, lean] = [random(tallest, tallest + 150), random(70, 125), random(-25, 25)];
        const path = `M${-wide * 1.7} 420C${-wide * 0.6} 380 ${lean - wide * 0.9} ${top} ${lean} ${top}S${wide * 0.6} 380 ${wide * 1.7} 420`;
        thrice(((i + random(0, 0.6)) * 1536) / count, 0, () => fill(downward(60, 400, shade, '#fff'), path));
      }
    }
    box('#fff', 0, 400, 1536, 368);
  } else {
    const height = (x = 0) => 150 + 34 * wave(x, 2, kind.length) + 18 * wave(x, 5, 1);
    const paint = downward(40, 420, '#d8d8d8', '#fff');
    for (let i = 0; i < (kind === 'woods' ? 46 : 16); i++) {
      const [x, size] = [random(0, 1536), kind === 'woods' ? random(20, 44) : random(10, 19)];
      const y = height(x) - size * 1.2;
      thrice(x, 0, () => [box(paint, -size / 8, y, size / 4, size * 2), oval(paint, 0, y, size * 0.8, size)]);
    }
    fill(paint, `M0 768 ${Array.from({ length: 193 }, (_, i) => `${i * 8} ${height(i * 8)}`)}V768`);
  }
}

/** The castle, 768 pixels square, or the gate that ends the other levels, 384. @param {Brush} brush */
function paintLandmark({ c, fill, oval, line, box, downward, at }, isCastle = false) {
  const roof = (y = 0, wide = 0, high = 0) => {
    const [left, right] = [-wide, wide];
    fill(
      downward(y - high, y, '#e8604c', '#a82f45'),
      `M${left} ${y - high * 0.45}Q${left * 0.55} ${y - high * 0.15} ${left * 0.4} ${y - high}H${right * 0.4}` +
        `Q${right * 0.55} ${y - high * 0.15} ${right} ${y - high * 0.45}Q${right * 0.9} ${y} ${right * 0.7} ${y}` +
        `H${left * 0.7}Q${left * 0.9} ${y} ${left} ${y - high * 0.45}`,
    );
    line('#ffd06a', 6, `M${left * 0.44} ${y - high - 6}l8 6H${right * 0.44 - 8}l8-6`);
  };
  const lamp = (x = 0, y = 0) => {
    line('#4b3040', 2, `M${x} ${y - 30}v58`);
    oval(downward(y - 14, y + 14, '#ffe9a0', '#ff7a3c'), x, y, 15, 14);
  };
  const storey = (y = 0, wide = 0, high = 0, windows = [0]) => {
    box(downward(y - high, y, '#b79cb4', '#f3dfcf', '#f3dfcf'), -wide, y - high, wide * 2, high);
    for (const x of [-wide, wide - 9]) box('#a82f45', x, y - high, 9, high);
    for (const x of windows) box('#ffb83e', x - 11, y - high * 0.68, 22, high * 0.48, [11, 11, 0, 0]);
    roof(y - high + 4, wide * 1.5, 52);
  };
  c.translate(c.canvas.width / 2, c.canvas.height);
  if (!isCastle) {
    for (const x of [-104, 80]) box(downward(-260, 0, '#8f2940', '#dc5548'), x, -260, 24, 260);
    for (const x of [-112, 72]) box('#8d86a3', x, -26, 40, 26, [8, 8, 0, 0]);
    box('#a82f45', -128, -226, 256, 16, 5);
    box('#ffd06a', -36, -258, 72, 38, 6);
    roof(-254, 180, 76);
    for (const x of [-138, 138]) lamp(x, -222);
    return;
  }
  for (const x of [-272, 272]) at(x, 0, () => [storey(-220, 62, 110), storey(-372, 42, 74)]);
  storey(-220, 150, 130, [-96, -32, 32, 96]);
  storey(-392, 108, 104, [-56, 0, 56]);
  storey(-540, 64, 88);
  line('#ffd06a', 5, 'M0-678V-760');
  fill('#1cc4bb', 'M2-758q26-6 62 16q-34 4-62 22');
  box(downward(-230, 0, '#a79ec4', '#77709f'), -350, -226, 700, 226);
  for (let x = -350; x < 350; x += 60) box('#a79ec4', x, -250, 40, 30, 4);
  for (let i = 0; i < 40; i++) box('#4b407022', -338 + ((i * 197) % 630), -212 + (i % 7) * 30, 46, 20, 4);
  box('#d9d0ea', -84, -186, 168, 186, [84, 84, 0, 0]);
  box(downward(-170, 0, '#ff9a3c', '#fff0b0'), -68, -170, 136, 170, [68, 68, 0, 0]);
  for (const x of [-250, -130, 130, 250]) lamp(x, -160);
}

const TILE_COLORS = {
  meadow: '#9a6444 #855339 #6cc551 #3f9a4a #a5e56f #2f8f56 #55b85c #6fd0f0 #3b9fd8 #fff6f0',
  cliffs: '#7c4459 #68374f #f0a63e #c4692f #ffd675 #b83f4a #ea6a48 #e98aa0 #8c4f96 #ffe2a8',
  keep: '#2f2d55 #43416f #3fa596 #27707a #7fe0c0 #4a3f8f #8660b8 #4468b8 #222c6e #ffc4e6 stone',
};

const browser = await launchBrowser();
const page = await browser.newPage();
/** @type {(name: string, width: number, height: number, painter: Function, argument?: unknown) => Promise<void>} */
const paint = async (name, width, height, painter, argument) => {
  const script = `{ const brush = (${makeBrush})(${width}, ${height});
    (${painter})(brush, ${JSON.stringify(argument)}); brush.c.canvas.toDataURL().split(',')[1] }`;
  await writeFile(`${import.meta.dirname}/assets/${name}.png`, await page.evaluate(script), 'base64');
};
await paint('sprites', 1024, 512, paintSprites);
for (const [name, colors] of Object.entries(TILE_COLORS)) await paint(name, 960, 192, paintTiles, colors.split(' '));
for (const kind of ['clouds', 'peaks', 'ridges', 'woods']) {
  await paint(kind, 1536, kind === 'clouds' ? 256 : 768, paintDistance, kind);
}
await paint('gate', 384, 384, paintLandmark, false);
await paint('castle', 768, 768, paintLandmark, true);
await browser.close();
