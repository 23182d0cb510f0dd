// Writes a list of packed frames in each atlas format, from what each format's documentation says.
// A frame is { name, x, y, width, height, rotated, left, top, sourceWidth, sourceHeight }, with its size upright.

const packerFrame = (f) => ({
  frame: { x: f.x, y: f.y, w: f.width, h: f.height },
  rotated: f.rotated,
  trimmed: true,
  spriteSourceSize: { x: f.left, y: f.top, w: f.width, h: f.height },
  sourceSize: { w: f.sourceWidth, h: f.sourceHeight },
  ...f.more,
});
const listed = (frames) => frames.map((f) => ({ filename: f.name, ...packerFrame(f) }));
const json = (value) => JSON.stringify(value, null, 1);
const bottom = (f) => f.sourceHeight - f.height - f.top;

export const asHash = (frames, image, meta = {}, more = {}) =>
  json({ frames: Object.fromEntries(frames.map((f) => [f.name, packerFrame(f)])), meta: { image, ...meta }, ...more });

export const asArray = (frames, image, meta = {}) => json({ frames: listed(frames), meta: { image, ...meta } });

export const asTextures = (frames, image) => json({ textures: [{ image, frames: listed(frames) }] });

export function asStarling(frames, image) {
  const tag = (f) =>
    `<SubTexture name="${f.name}" x="${f.x}" y="${f.y}" rotated="${f.rotated}" width="${f.rotated ? f.height : f.width}"
      height="${f.rotated ? f.width : f.height}" frameX="${-f.left}" frameY="${-f.top}"
      frameWidth="${f.sourceWidth}" frameHeight="${f.sourceHeight}"/>`;
  return `<?xml version="1.0"?>\n<TextureAtlas imagePath="${image}">\n${frames.map(tag).join('\n')}\n</TextureAtlas>`;
}

export function asOldLibgdx(frames, image) {
  const block = (f) =>
    `${f.name}\n  rotate: ${f.rotated}\n  xy: ${f.x}, ${f.y}\n  size: ${f.width}, ${f.height}
  orig: ${f.sourceWidth}, ${f.sourceHeight}\n  offset: ${f.left}, ${bottom(f)}\n  index: -1\n`;
  return `\n${image}\nsize: 64,64\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none\n${frames.map(block).join('')}`;
}

export function asNewLibgdx(frames, image) {
  const block = (f) =>
    `${f.name}\nbounds:${[f.x, f.y, f.width, f.height]}\noffsets:${[f.left, bottom(f), f.sourceWidth, f.sourceHeight]}
${f.rotated ? 'rotate:90\n' : ''}`;
  return `${image}\nsize:64,64\nfilter:Linear,Linear\n${frames.map(block).join('')}`;
}

/** Each format, and the quarter turns clockwise that it means by "rotated". */
export const FORMATS = [asHash, asArray, asTextures, asStarling, asOldLibgdx, asNewLibgdx].map((write) => ({
  name: write.name,
  write,
  turns: write.name.endsWith('Libgdx') ? 3 : 1,
}));

/** An untrimmed frame of one pixel. */
export const dot = (name, more?) => ({
  ...{ name, x: 0, y: 0, width: 1, height: 1, rotated: false, left: 0, top: 0, sourceWidth: 1, sourceHeight: 1 },
  more,
});
