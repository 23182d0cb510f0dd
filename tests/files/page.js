// Runs in the browser: draws a map, and holds it against Tiled's picture.

import { Camera2D, GLGraphics, loadTileMap } from '../../dist/index.js';

const BACKGROUND = '#304860';
/** Blending in 8 bits rounds differently from one renderer to the next, by up to this much of 255. */
const ROUNDING = 4;
const SIDE = 1024;

function newContext(width, height, background) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  return context;
}

async function loadPicture(path, background) {
  const image = await createImageBitmap(await (await fetch(path, { cache: 'no-store' })).blob());
  const context = newContext(image.width, image.height, background);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** Where the top left of Tiled's pictures is in the world. */
async function findCorner(graphics) {
  const { data, width } = await loadPicture('/scratch/dot.png', 'black');
  const at = data.findIndex((value, index) => index % 4 === 0 && value > 0) / 4;
  if (at < 0) throw new Error("Tiled's picture could not be placed.");
  const map = await loadTileMap(graphics, '/scratch/dot.tmx');
  const [dot] = map.objects;
  map.dispose();
  return { x: Math.round(dot.x - 0.5) - (at % width), y: Math.round(dot.y + 0.5) + Math.floor(at / width) };
}

async function draw(path, seconds, width, height) {
  const graphics = new GLGraphics(new OffscreenCanvas(SIDE, SIDE));
  const context = newContext(width, height, BACKGROUND);
  try {
    const corner = await findCorner(graphics);
    const map = await loadTileMap(graphics, path, { filter: 'nearest' });
    const camera = new Camera2D(graphics, SIDE, SIDE);
    map.update(seconds);
    // tmxrasterizer has no camera, and so no parallax.
    for (const layer of map.layers) layer.parallax.set(1, 1);
    for (let y = 0; y < height; y += SIDE) {
      for (let x = 0; x < width; x += SIDE) {
        camera.position.set(corner.x + x + SIDE / 2, corner.y - y - SIDE / 2);
        graphics.clear(Number.parseInt(BACKGROUND.slice(1), 16));
        camera.setViewportAndMatrices();
        map.draw();
        context.drawImage(graphics.canvas, x, y);
      }
    }
    map.dispose();
  } finally {
    graphics.dispose();
  }
  return context;
}

/** Whether pixel `at` of `a` has the colour of pixel `other` of `b`. */
function alike(a, at, b, other) {
  for (let i = 0; i < 3; i++) if (!(Math.abs(a[at * 4 + i] - b[other * 4 + i]) <= ROUNDING)) return false;
  return true;
}

/**
 * Of the pixels that either picture paints, the share that are `different`, and the share that are `wrong`: not even
 * found one pixel away, which is how far two renderers may disagree about a picture that is turned or scaled.
 */
window.compare = async (path, seconds, keepsOurs) => {
  const { data: theirs, width, height } = await loadPicture('/scratch/picture.png', BACKGROUND);
  const context = await draw(path, seconds, width, height);
  const ours = context.getImageData(0, 0, width, height).data;
  const blank = newContext(1, 1, BACKGROUND).getImageData(0, 0, 1, 1).data;
  const around = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const near = (a, b, at) => around.some((step) => alike(a, at, b, at + step));
  let [painted, different, wrong] = [0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (!alike(ours, at, blank, 0) || !alike(theirs, at, blank, 0)) painted++;
    if (alike(ours, at, theirs, at)) continue;
    different++;
    if (!near(ours, theirs, at) && !near(theirs, ours, at)) wrong++;
  }
  const file = keepsOurs && new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
  return { different: different / (painted || 1), wrong: wrong / (painted || 1), file };
};
