// The houses. Each has streets on all four sides, so each is built a side at a time. The game chooses the colour of
// the material `wall`, and lights the material `window` at night.

import { Part } from './Part.mjs';
import { SIGNS } from './pictures.mjs';

const [CREAM, WOOD, TERRACOTTA] = [0xfff4dc, 0x5a3a26, 0xd8663c];
/** Walls are darker near the ground, where less of the sky reaches. */
const weathered = (point = [0]) => (point[1] < 0.1 ? 0.8 : 1);

/** @param {string} name @param {(part: Part, side: number) => void} buildSide */
function house(name, buildSide) {
  const part = new Part(name);
  for (let side = 0; side < 4; side++) part.turned(side, () => buildSide(part, side));
  return part;
}

/** A window on the wall at `z`, with a sill, and shutters if they have a colour. @param {Part} part */
function addWindow(part, x = 0, y = 0, z = 0, shutters = 0) {
  part.use('window').panel(x, y, z + 0.04, 1.1, 1.5, SIGNS.window);
  part
    .use('plain', CREAM)
    .box(x, y - 0.14, z, 1.4, 0.14, 0.3)
    .box(x, y + 1.5, z, 1.3, 0.12, 0.2);
  if (shutters) for (const side of [-1, 1]) part.use('plain', shutters).panel(x + side * 0.8, y, z + 0.06, 0.46, 1.5);
}

/** Two storeys, with a tiled skirt, shop signs and lanterns. */
export function shop() {
  const part = house('shop', (part, side) => {
    for (const x of [-2.5, 0, 2.5]) addWindow(part, x, 5, 4, 0x2c7a62);
    for (const x of [-2.4, 2.4]) addWindow(part, x, 0.9, 4, WOOD);
    part.use('sign').panel(0, 0, 4.05, 1.8, 2.5, SIGNS.door);
    part.use('plain', WOOD).box(0, 3.35, 4.85, 4.2, 1.1, 0.12).box(4.6, 0, 4.6, 0.22, 3.2);
    part.use('sign').panel(0, 3.4, 4.93, 4, 1, side % 2 ? SIGNS.coffee : SIGNS.noodles);
    for (const x of [-3.6, -1.3, 1.3, 3.6]) part.lantern(x, 3.2, 4.8, Math.abs(x) > 2 ? 0xff4a36 : 0xffb830);
  });
  part.use('wall', 0xffffff, weathered).box(0, 0, 0, 8, 7.2);
  part.use('roof', TERRACOTTA).box(0, 3.2, 0, 10, 0.8, 10, 8, 8).box(0, 7.2, 0, 9.8, 2.6, 9.8, 4.4, 0);
  part.use('plain', CREAM).box(0, 7, 0, 8.5, 0.19).box(0, 9.7, 0, 4.8, 0.26, 0.3);
  for (const x of [-2.4, 2.4]) part.box(x, 9.7, 0, 0.3, 0.7, 0.3, 0.1, 0.1);
  return [part];
}

/** One storey of brick, under a steep roof with dormers. */
export function cottage() {
  const part = house('cottage', (part, side) => {
    for (const x of [-2.5, 2.5]) {
      addWindow(part, x, 1.3, 4, 0xf4f0e6);
      part.use('plain', 0xe8558c).box(x, 0.85, 4.2, 1.3, 0.3, 0.36);
    }
    if (side % 2) addWindow(part, 0, 1.3, 4);
    else part.use('sign').panel(0, 0, 4.15, 1.6, 2.6, SIGNS.door);
    part.use('wall').box(0, 4.2, 2.7, 1.9, 2, 2.2);
    part.use('roof', 0x5c7896).box(0, 6.2, 2.3, 2.5, 0.9, 3.6, 0, 3.6);
    addWindow(part, 0, 4.55, 3.8);
    part.use('plain', CREAM).box(3.9, 0, 3.9, 0.45, 3.6);
  });
  part.use('brick', 0xdc7a58, weathered).box(0, 0, 0, 8, 3.6).box(2, 5, -1.6, 0.9, 3.4);
  part.use('plain', CREAM).box(0, 3.5, 0, 9, 0.2).box(2, 8.4, -1.6, 1.15, 0.2);
  part.use('roof', 0x5c7896).box(0, 3.7, 0, 9.4, 4.6, 9.4, 1, 1);
  return [part];
}

/** Three storeys, with balconies, a striped awning, and a water tank on the roof. */
export function townhouse() {
  const part = house('townhouse', (part) => {
    for (const y of [4.4, 7.4]) {
      for (const x of [-2.3, 0, 2.3]) addWindow(part, x, y + 0.7, 3.8);
      part
        .use('plain', CREAM)
        .box(0, y - 0.2, 4.2, 6.6, 0.2, 0.9)
        .box(0, y + 0.8, 4.6, 6.6, 0.08, 0.08);
      for (let x = -3.2; x < 3.3; x += 0.8) part.box(x, y, 4.6, 0.07, 0.8);
      part.use('plain', y > 5 ? 0xe0509a : 0x4f9e48).ball(y > 5 ? 2.6 : -2.6, y + 0.6, 4.45, 0.6, 0.5, 5);
    }
    for (const x of [-2.6, -1.5, 1.5, 2.6]) part.use('window').panel(x, 0.6, 3.84, 1.1, 1.9, SIGNS.window);
    part.use('sign').panel(0, 0, 3.85, 1.6, 2.5, SIGNS.door).panel(0, 3.25, 3.9, 2.7, 0.9, SIGNS.bread);
    for (let stripe = 0; stripe < 12; stripe++) {
      const [left, right] = [stripe * 0.6 - 3.6, stripe * 0.6 - 3];
      part.use('plain', stripe % 2 ? CREAM : 0xe04a3c).panel(left + 0.3, 2.35, 5, 0.6, 0.3);
      part.face([
        [left, 2.65, 5],
        [right, 2.65, 5],
        [right, 3.2, 3.8],
        [left, 3.2, 3.8],
      ]);
    }
  });
  part.use('wall', 0xffffff, weathered).box(0, 0, 0, 7.6, 10.4).box(-1.4, 10.7, -1, 3, 1.8);
  part.use('plain', CREAM).box(0, 10.3, 0, 8.3, 0.4);
  part.use('roof', TERRACOTTA).box(-1.4, 12.5, -1, 3.8, 1, 3.8, 0, 0);
  part.use('plain', 0xc4d0da).lathe(2.2, 10.7, 1.8, 10, [0.8, 0, 0.8, 1.6, 0, 1.9]);
  return [part];
}

/** A hall with a clock tower, which can be seen from all over the town. */
export function tower() {
  const part = house('tower', (part) => {
    for (const x of [-2.5, 2.5]) addWindow(part, x, 1.4, 4, 0x9a3a2c);
    for (const y of [7.2, 10]) addWindow(part, 0, y, 2);
    part.use('sign').panel(0, 0, 4.05, 2, 3, SIGNS.door).panel(0, 13.2, 2.34, 3, 3, SIGNS.clock);
    part.use('plain', CREAM).box(1.9, 5, 1.9, 0.5, 7.6).box(3.9, 0, 3.9, 0.6, 4.4);
    part.lantern(2.9, 16.6, 2.9).lantern(4.6, 4.4, 4.6);
  });
  part.use('wall', 0xffffff, weathered).box(0, 0, 0, 8, 4.4).box(0, 4, 0, 4, 9).box(0, 12.8, 0, 4.6, 3.8);
  part.use('plain', CREAM).box(0, 12.5, 0, 5.1, 0.35);
  part.use('roof', TERRACOTTA).box(0, 4.4, 0, 9.8, 2, 9.8, 4, 4).box(0, 16.6, 0, 6.6, 1.2, 6.6, 3.2, 3.2);
  part.box(0, 17.8, 0, 3.2, 3, 3.2, 0, 0);
  part.use('plain', 0xf2c75c).ball(0, 20.9, 0, 0.35);
  return [part];
}
