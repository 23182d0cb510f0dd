// The one scene that every contender draws. Positions are pixels from the top left of an 800×600 canvas.

export const WIDTH = 800;
export const HEIGHT = 600;

/**
 * `count` sprites of `size` pixels, using `textures` images in any order. If `styled`, each is turned and tinted.
 * With `batches`, they come in that many groups, blended normally and additively by turns.
 */
export function makeScene({ count, size = 8, textures = 1, textureSize = 8, styled = false, batches = 1 }) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const floats = (make) => Float32Array.from({ length: count }, make);
  const images = Array.from({ length: textures }, (_, index) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: textureSize, height: textureSize });
    const context = canvas.getContext('2d');
    const gradient = context.createLinearGradient(0, 0, textureSize, textureSize / 2);
    gradient.addColorStop(0, `hsl(${index * 47} 80% 60%)`);
    gradient.addColorStop(1, `hsl(${index * 47 + 60} 80% 40%)`);
    context.fillStyle = gradient;
    context.fillRect(0, 0, textureSize, textureSize);
    return canvas;
  });
  return {
    count,
    size,
    styled,
    images,
    scale: size / textureSize,
    perBatch: count / batches,
    additive: (sprite) => Math.floor(sprite / (count / batches)) % 2 === 1,
    x: floats(() => Math.round(random() * WIDTH)),
    y: floats(() => Math.round(random() * HEIGHT)),
    speedX: floats(() => random() * 2 - 1),
    speedY: floats(() => random() * 2 - 1),
    /** Clockwise on the screen. */
    angle: floats(() => random() * 2 * Math.PI),
    tint: Int32Array.from({ length: count }, () => 0x808080 | (random() * 0xffffff)),
    picture: Int32Array.from({ length: count }, () => random() * textures),
    /** In frame n, a sprite is at x + speedX × time(n), and turned by angle + speedX × time(n). */
    time: (frame) => (frame % 32) * 0.37,
  };
}

export const newCanvas = () => Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
