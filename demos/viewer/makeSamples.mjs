// node demos/viewer/makeSamples.mjs    makes the map and the atlas in assets/, and copies the font there.

import { copyFile, writeFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { launchBrowser } from '../../tools/browser.mjs';

/** Runs in a page. Returns the two images as base64. */
function paint() {
  const canvas = document.createElement('canvas');
  const c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @type {(color: string, x: number, y: number, width?: number, height?: number) => void} */
  const box = (color, x, y, width = 1, height = 1) => {
    c.fillStyle = color;
    c.fillRect(x, y, width, height);
  };
  /** @type {(colorAt: (x: number, y: number) => string | false) => void} */
  const pixels = (colorAt) => {
    for (let i = 0; i < 256; i++) box(colorAt(i % 16, i >> 4) || '#0000', i % 16, i >> 4);
  };
  /** @type {(color: string, x: number, y: number, across: number, down?: number) => void} */
  const oval = (color, x, y, across, down = across) =>
    pixels((i, j) => Math.hypot((i + 0.5 - x) / across, (j + 0.5 - y) / down) <= 1 && color);
  /** @type {(x: number, y: number) => boolean} */
  const speck = (x, y) => (x * 7 + y * y * 5 + x * y * 3) % 29 === 3;
  /** @type {(columns: number, cells: (() => void)[]) => string} */
  const sheet = (columns, cells) => {
    Object.assign(canvas, { width: columns * 16, height: Math.ceil(cells.length / columns) * 16 });
    for (const [i, draw] of cells.entries()) {
      c.setTransform(1, 0, 0, 1, (i % columns) * 16, Math.floor(i / columns) * 16);
      draw();
    }
    return canvas.toDataURL().split(',')[1];
  };
  /** Sixteen tiles, one for each choice of corners. @type {(...colors: string[]) => (() => void)[]} */
  const terrain = (rim, edge, fill, fleck) =>
    Array.from({ length: 16 }, (_, corners) => () => {
      pixels((x, y) => {
        const [u, v] = [x, y].map((at) => 0.5 - Math.cos(((at + 0.5) / 16) * Math.PI) / 2);
        const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
        const inside = weights.reduce((sum, weight, bit) => sum + weight * ((corners >> bit) & 1), 0);
        return inside > 0.55 ? (speck(x, y) ? fleck : fill) : inside > 0.4 ? edge : inside > 0.2 && rim;
      });
    });
  /** @type {(draw: (frame: number) => void) => (() => void)[]} */
  const four = (draw) => [0, 1, 2, 3].map((frame) => () => draw(frame));

  const water = four((frame) => {
    box('#2f74b5', 0, 0, 16, 16);
    box('#4188c6', 1 + frame, 4, [2, 4, 3, 1][frame]);
    box('#4188c6', 11 - frame, 12, [4, 2, 1, 3][frame]);
  });
  const tree = () => {
    oval('#0003', 9, 14, 6, 2);
    box('#6b4429', 7, 10, 2, 5);
    oval('#256b3f', 8, 6.5, 6.5, 5.5);
    oval('#38904b', 7.5, 5.5, 5, 4.5);
    oval('#5fb85a', 6, 4, 2.5, 2);
  };
  const pine = () => {
    oval('#0003', 9, 14, 5, 2);
    box('#6b4429', 7, 12, 2, 3);
    pixels((x, y) => y < 13 && Math.abs(x - 7.5) < 1 + y / 4 + (y % 4) * 0.6 && (x < 8 ? '#2b8055' : '#1b5c43'));
  };
  const house = () => {
    box('#0003', 3, 14, 13, 2);
    box('#f6ead0', 2, 8, 12, 7);
    pixels((x, y) => y > 1 && y < 9 && Math.abs(x - 7.5) < 3 + y * 0.6 && (y % 2 ? '#d95b43' : '#b8432f'));
    box('#6b4429', 4, 10, 3, 5);
    box('#58a6d8', 9, 10, 3, 3);
  };
  const flowers = () => {
    for (const [i, color] of ['#fff', '#ffd84a', '#ff8fb1'].entries())
      oval(color, 3.5 + i * 4, 4.5 + ((i * 7) % 10), 1.2);
  };
  const crab = four((frame) => {
    for (const x of [3, 5, 10, 12]) box('#a8321f', x, 11, 1, 2 + ((x + frame) % 2));
    oval('#e2573a', 8, 10, 5, 3);
    for (const x of [2.5, 13.5]) oval('#f0794f', x, 6 + ((frame + +(x > 8) * 2) % 4) / 2, 2);
    for (const x of [6, 9]) box('#fff', x, 6, 1, 2);
    for (const x of [6, 9]) box('#222', x, 6);
  });
  const boat = four((frame) => {
    const bob = [0, 1, 1, 0][frame];
    box('#cfeaf7', 1 + (frame % 2), 14, 13);
    box('#4d301c', 7, bob, 1, 12);
    pixels((x, y) => x > 7 && y > bob && y < 10 + bob && x < 8 + (y - bob) * 0.7 && '#fffaf0');
    pixels((x, y) => y > 10 + bob && y < 14 && Math.abs(x - 7.5) < 18 + bob - y && '#9a5b2e');
    box('#e2573a', 4 + (frame % 2), bob, 3 - (frame % 2), 2);
  });
  const gull = four((frame) => {
    const lift = [0.9, 0.4, -0.1, -0.6][frame];
    pixels((x, y) => Math.abs(y - 8 + Math.abs(x - 7.5) * lift) < 1 && (x < 2 || x > 13 ? '#333c4a' : '#fff'));
    oval('#fff', 8, 9, 2);
    box('#ffb52e', 7, 9, 2);
  });
  const grounds = [
    ...terrain('#3680be', '#4696cd', '#56aedb', '#6dc0e5'),
    ...terrain('#e6f6fb', '#d5b878', '#efd9a0', '#dfc385'),
    ...terrain('#d9cf8a', '#4f9a45', '#72b84f', '#8ccb5e'),
  ];
  const things = [...water, ...boat, ...crab, tree, pine, house, flowers];
  return [sheet(16, [...grounds, ...things]), sheet(4, [...crab, ...boat, ...gull])];
}

const [WIDTH, HEIGHT] = [36, 26];
/** Tile ids, in the order that `paint` draws them. */
const [SHALLOWS, SAND, GRASS, WATER, BOAT, CRAB, TREE, PINE, HOUSE, FLOWERS] = [0, 16, 32, 48, 52, 56, 60, 61, 62, 63];

/** How high the land is at a corner of the grid. @type {(x: number, y: number) => number} */
const heightAt = (x, y) =>
  Math.max(1 - Math.hypot((x - 16) / 13.5, (y - 13) / 10), 0.5 - Math.hypot(x - 30.5, y - 6) / 6) +
  0.1 * Math.sin(x * 0.6 + 1) * Math.cos(y * 0.55) +
  0.06 * Math.sin(x * 0.35 + y * 0.9) -
  0.6 * Math.exp(-((x - 21) ** 2 + (y - 19) ** 2) / 14);

/** A tile layer; −1 is an empty cell. @type {(name: string, tileAt: (x: number, y: number) => number) => string} */
function layer(name, tileAt) {
  const ids = Uint32Array.from({ length: WIDTH * HEIGHT }, (_, i) => tileAt(i % WIDTH, Math.floor(i / WIDTH)) + 1);
  const data = `<data encoding="base64" compression="zlib">${deflateSync(ids).toString('base64')}</data>`;
  return `<layer name="${name}" width="${WIDTH}" height="${HEIGHT}">${data}</layer>`;
}

/** @type {(first: number, level: number) => (x: number, y: number) => number} */
const above = (first, level) => (x, y) => {
  const corners = [0, 1, 2, 3].reduce((bits, i) => bits | (+(heightAt(x + (i & 1), y + (i >> 1)) > level) << i), 0);
  return corners ? first + corners : -1;
};

/** @type {(x: number, y: number) => number} */
function scenery(x, y) {
  const luck = Math.abs(Math.sin(x * 12.9 + y * 78.2) * 437.5) % 1;
  if (above(GRASS, 0.3)(x, y) !== GRASS + 15) return -1;
  if (Math.hypot(x - 19, y - 12) < 3.2) return (x + 2 * y) % 3 === 0 && luck < 0.8 ? HOUSE : luck > 0.7 ? FLOWERS : -1;
  return luck < (x < 15 ? 0.62 : 0.25) ? (y < 11 ? PINE : TREE) : luck > 0.9 ? FLOWERS : -1;
}

/** @type {(id: number) => string} */
const animated = (id) =>
  `<tile id="${id}"><animation>${[0, 1, 2, 3].map((i) => `<frame tileid="${id + i}" duration="280"/>`).join('')}</animation></tile>`;
/** @type {(tile: number, x: number, y: number, id: number) => string} */
const sprite = (tile, x, y, id) => `<object id="${id}" gid="${tile + 1}" x="${x}" y="${y}" width="16" height="16"/>`;

const map = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}" tilewidth="16" tileheight="16" backgroundcolor="#2f74b5">
<tileset firstgid="1" name="island" tilewidth="16" tileheight="16" tilecount="64" columns="16">
<image source="island.png" width="256" height="64"/>
${[WATER, BOAT, CRAB].map(animated).join('\n')}
</tileset>
${layer('Biển (sea)', () => WATER)}
<group name="Đảo (island)">
${layer('Nước nông (shallows)', above(SHALLOWS, -0.03))}
${layer('Cát (sand)', above(SAND, 0.13))}
${layer('Cỏ (grass)', above(GRASS, 0.3))}
${layer('Cây và nhà (trees, houses)', scenery)}
</group>
<objectgroup name="Vật thể (objects)">
${sprite(BOAT, 340, 330, 1)}${sprite(BOAT, 490, 290, 2)}${sprite(BOAT, 40, 70, 3)}
${sprite(CRAB, 150, 322, 4)}${sprite(CRAB, 410, 200, 5)}
<object id="6" name="Làng chài" x="256" y="144" width="112" height="112"><ellipse/></object>
<object id="7" name="Kho báu" x="488" y="96"><point/></object>
<object id="8" x="356" y="334"><polyline points="0,0 50,30 130,-10 170,-110 150,-190"/></object>
</objectgroup>
</map>
`;

const tags = ['crab', 'boat', 'gull'];
const atlas = {
  frames: Array.from({ length: 12 }, (_, i) => ({
    filename: `${tags[i >> 2]} ${i % 4}`,
    frame: { x: (i % 4) * 16, y: (i >> 2) * 16, w: 16, h: 16 },
    duration: [140, 280, 110][i >> 2],
  })),
  meta: {
    app: 'makeSamples.mjs, in the format of Aseprite',
    image: 'beach.png',
    frameTags: tags.map((name, i) => ({ name, from: i * 4, to: i * 4 + 3, direction: i < 2 ? 'forward' : 'pingpong' })),
  },
};

const asset = (/** @type {string} */ name) => new URL(`assets/${name}`, import.meta.url);
const font = (/** @type {string} */ name) =>
  new URL(`../../node_modules/@fontsource/be-vietnam-pro/${name}`, import.meta.url);
const browser = await launchBrowser();
const [island, beach] = await (await browser.newPage()).evaluate(paint).finally(() => browser.close());
await writeFile(asset('island.png'), island, 'base64');
await writeFile(asset('beach.png'), beach, 'base64');
await writeFile(asset('island.tmx'), map);
await writeFile(asset('beach.json'), `${JSON.stringify(atlas, null, 2)}\n`);
await copyFile(font('LICENSE'), asset('font-license.txt'));
for (const script of ['latin', 'vietnamese']) {
  await copyFile(font(`files/be-vietnam-pro-${script}-400-normal.woff2`), asset(`${script}.woff2`));
}
