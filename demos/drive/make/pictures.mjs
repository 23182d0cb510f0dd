// Paints the textures, with a browser's 2D canvas.

/** Where each picture is in signs.jpg: left, top, width and height, in pixels. */
export const SIGNS = {
  noodles: [0, 0, 512, 128],
  coffee: [512, 0, 512, 128],
  finish: [0, 128, 1024, 128],
  window: [0, 256, 192, 256],
  door: [192, 256, 192, 256],
  clock: [384, 256, 256, 256],
  plate: [640, 256, 384, 96],
  bread: [640, 384, 384, 128],
};

/** Runs in the page, and gives each file as base64. `fonts` are base64 too. @param {[typeof SIGNS, string[]]} given */
export async function paint([signs, fonts]) {
  for (const [i, font] of fonts.entries()) {
    document.fonts.add(await new FontFace(`sign${i}`, `url(data:font/woff2;base64,${font})`).load());
  }
  let seed = 11;
  const random = (low = 0, high = 1) => {
    seed = (seed * 16807) % 2147483647;
    return low + ((high - low) * seed) / 2147483647;
  };
  const canvas = document.createElement('canvas');
  const c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @type {Record<string, string>} */
  const files = {};
  /** @typedef {string | CanvasGradient} Fill */
  const rect = (/** @type {Fill} */ fill, x = 0, y = 0, width = canvas.width, height = canvas.height) => {
    c.fillStyle = fill;
    c.fillRect(x, y, width, height);
  };
  const oval = (/** @type {Fill} */ fill, x = 0, y = 0, wide = 1, high = wide) => {
    c.fillStyle = fill;
    c.beginPath();
    c.ellipse(x, y, wide, high, 0, 0, 7);
    c.fill();
  };
  const write = (fill = '', text = '', x = 0, y = 0, size = 0) => {
    Object.assign(c, { fillStyle: fill, font: `${size}px sign0, sign1`, textAlign: 'center', textBaseline: 'middle' });
    c.fillText(text, x, y);
  };
  const fade = (/** @type {CanvasGradient} */ gradient, colors = ['']) => {
    colors.forEach((color, i) => void gradient.addColorStop(i / (colors.length - 1), color));
    return gradient;
  };
  const fall = (top = 0, bottom = 0, colors = ['']) => fade(c.createLinearGradient(0, top, 0, bottom), colors);
  const grey = (low = 0, high = low, alpha = 1) => `hsl(0 0% ${random(low, high)}% / ${alpha})`;
  /** @type {(count: number, draw: (index: number) => void) => void} */
  const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));
  const save = (name = '', width = 0, height = 0, draw = () => {}) => {
    Object.assign(canvas, { width, height });
    draw();
    files[name] = canvas.toDataURL(name.endsWith('png') ? 'image/png' : 'image/jpeg', 0.88).split(',')[1];
  };
  /** Spots that wrap round the edges, so that the picture tiles. */
  const speckle = (count = 0, size = 1, dark = 70, alpha = 0.3) =>
    repeat(count, () => {
      const { width } = canvas;
      const [fill, x, y, radius] = [grey(dark, 100, alpha), random(0, width), random(0, width), random(size / 2, size)];
      repeat(9, (i) => oval(fill, x + ((i % 3) - 1) * width, y + (Math.floor(i / 3) - 1) * width, radius));
    });
  const mottled = (name = '', size = 0, dark = 0, grain = 1) =>
    save(name, size, size, () => {
      rect(grey(93));
      speckle(160, size / 9, dark + 12, 0.09);
      speckle(size * 14, grain, dark, 0.3);
    });
  const blocks = (name = '', across = 0, down = 0, joint = '', dark = 0) =>
    save(name, 256, 256, () => {
      const [wide, high] = [256 / across, 256 / down];
      rect(joint);
      repeat(across * down, (i) => {
        const [row, fill] = [Math.floor(i / across), grey(dark, 98)];
        for (const wrap of [0, 256])
          rect(fill, (i % across) * wide + (row % 2) * (wide / 2) - wrap + 1, row * high + 1, wide - 2, high - 2);
      });
      speckle(900, 1.2, 60, 0.2);
    });
  mottled('plaster.jpg', 256, 76, 1.4);
  mottled('asphalt.jpg', 256, 62, 1);
  mottled('grass.jpg', 512, 58, 2.4);
  blocks('brick.jpg', 5, 12, '#fff', 68);
  blocks('paving.jpg', 4, 4, '#aaa', 86);
  save('tiles.jpg', 256, 256, () =>
    repeat(48, (i) => {
      const [x, y] = [(i % 8) * 32, ((i >> 3) * 256) / 6];
      rect(fade(c.createLinearGradient(x, 0, x + 32, 0), ['#888', grey(84, 100), grey(84, 100), '#999']), x, y, 32, 43);
      rect(fall(y, y + 14, ['#0007', '#0000']), x, y, 32, 14);
    }),
  );
  save('glow.png', 128, 128, () => {
    const colors = Array.from({ length: 9 }, (_, i) => `rgb(255 255 255 / ${(1 - (i / 8) ** 2) ** 2})`);
    rect(fade(c.createRadialGradient(64, 64, 0, 64, 64, 63), colors));
  });
  // The car from above, with its nose at the top. The roof is the white square.
  save('livery.jpg', 256, 512, () => {
    rect('#e8382c');
    for (const x of [98, 134]) rect('#fff8ea', x, 0, 24);
    rect('#fff8ea', 40, 226, 176, 176);
    oval('#22283a', 128, 316, 52);
    write('#fff8ea', '8', 128, 318, 84);
  });

  save('signs.jpg', 1024, 512, () => {
    const board = (/** @type {number[]} */ [x, y, width, height], back = '', ink = '', text = '', size = 0) => {
      rect(back, x, y, width, height);
      rect(ink, x + 6, y + 6, width - 12, height - 12);
      rect(back, x + 10, y + 10, width - 20, height - 20);
      write(ink, text, x + width / 2, y + height * 0.56, size);
    };
    board(signs.noodles, '#a82420', '#ffe08a', 'PHỞ BÒ', 72);
    board(signs.coffee, '#1f4d46', '#fff3d6', 'CÀ PHÊ', 72);
    board(signs.bread, '#fff3d6', '#b8431f', 'BÁNH MÌ', 64);
    board(signs.plate, '#fff', '#222', '92A-168', 62);
    repeat(128, (i) => rect((i + (i >> 5)) & 1 ? '#181a22' : '#fff', (i & 31) * 32, 128 + (i >> 5) * 32, 32, 32));
    board([224, 128, 576, 128], '#d8322a', '#fff', 'ĐÍCH · FINISH', 68);
    rect('#40362f', ...signs.window);
    repeat(6, (i) => rect(fall(256, 512, ['#fff', '#bbb']), 12 + (i & 1) * 88, 268 + (i >> 1) * 80, 80, 72));
    rect('#5a3420', ...signs.door);
    repeat(4, (i) => rect('#7d4c2c', 208 + (i & 1) * 88, 274 + (i >> 1) * 120, 72, 104));
    for (const x of [279, 297]) oval('#f0c860', x, 388, 5);
    rect('#2d3c52', ...signs.clock);
    oval('#fff8e0', 512, 384, 116);
    repeat(12, (i) =>
      oval('#2d3c52', 512 + 96 * Math.sin((i * Math.PI) / 6), 384 + 96 * Math.cos((i * Math.PI) / 6), 7),
    );
    rect('#2d3c52', 507, 302, 10, 88);
    rect('#2d3c52', 507, 378, 62, 12);
  });

  // Half of the way round the horizon. Its foot is the colour of the fog.
  const sky = (name = '', air = [''], hills = [''], above = () => {}) =>
    save(name, 2048, 512, () => {
      rect(fall(0, 512, air));
      above();
      hills.forEach((color, range) => {
        c.fillStyle = fall(330 + range * 50, 516, [color, color, air[air.length - 1]]);
        c.beginPath();
        for (let x = 0; x <= 2048; x += 2) {
          const wave = (count = 0) => Math.sin((x / 1024) * Math.PI * count + range * count * 1.7);
          const peaks = Math.abs(wave(4 + range)) ** 1.5 * (0.62 + 0.38 * wave(3)) + 0.13 * wave(23) + 0.04 * wave(61);
          c.lineTo(x, 452 + range * 14 - peaks * (112 - range * 30));
        }
        c.lineTo(2048, 512);
        c.lineTo(0, 512);
        c.fill();
      });
    });
  sky('day.jpg', ['#2f7fd8', '#4c9ce6', '#8cc6f0', '#d6ebf2'], ['#9dc0dc', '#80b0c0', '#6aa596'], () =>
    repeat(11, (cloud) => {
      const [x, y, size] = [130 + cloud * 178, random(170, 370), random(14, 27)];
      const fill = fall(y - 2 * size, y, ['#fff', '#fff', '#d5e6f6']);
      repeat(7, (i) => {
        const radius = size * random(0.75, 1.1) * (1 - Math.abs(i - 3) * 0.2);
        oval(fill, x + (i - 3) * size * 0.8, y - radius * 0.8, radius * 1.3, radius * 0.9);
      });
    }),
  );
  sky('night.jpg', ['#050818', '#0c1234', '#23275c', '#4a3c72', '#171d3a'], ['#1d2148', '#161b3c', '#101630'], () =>
    repeat(700, () => oval(grey(85, 100, random(0.2, 1)), random(0, 2048), random(0, 400), random(0.4, 1))),
  );
  return files;
}
