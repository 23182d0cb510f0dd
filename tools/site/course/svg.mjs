// The few shapes that the diagrams are made of. They carry no colours, only a tone: 'a' (blue), 'b' (amber), 'good',
// 'bad' or 'dim'. course.css gives each tone its colour, for light and for dark.

/** Text centred on (x, y), or starting there with the tone 'start'. `\n` breaks the line, and backticks mark code. */
export function text(x = 0, y = 0, words = '', tone = '') {
  const lines = words.split('\n');
  return lines
    .map((line, index) => {
      const content = line.replace(/`(.*?)`/g, '<tspan class="code">$1</tspan>');
      return `<text x="${x}" y="${y + 5 + (index - (lines.length - 1) / 2) * 19}" class="${tone}">${content}</text>`;
    })
    .join('');
}

/** A box, by its top left corner, with words in the middle. */
export function box(x = 0, y = 0, width = 0, height = 0, words = '', tone = '') {
  const frame = `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" class="${tone}"/>`;
  return frame + (words && text(x + width / 2, y + height / 2, words));
}

/** A line along SVG path data. Add the tone 'dashed' or 'filled' for those. */
export function path(data = '', tone = '') {
  return `<path d="${data}" class="${tone}"/>`;
}

/** A straight arrow. */
export function arrow(fromX = 0, fromY = 0, x = 0, y = 0, tone = '') {
  const degrees = Math.round((Math.atan2(y - fromY, x - fromX) * 180) / Math.PI);
  const head = `<path d="M-7-4 0 0-7 4" transform="translate(${x} ${y}) rotate(${degrees})" class="${tone}"/>`;
  return path(`M${fromX} ${fromY} ${x} ${y}`, tone) + head;
}

/** A circle. Small ones are solid. */
export function dot(x = 0, y = 0, tone = '', radius = 4) {
  return `<circle cx="${x}" cy="${y}" r="${radius}" class="${tone}${radius > 5 ? '' : ' solid'}"/>`;
}

/** A square of one exact colour, which stays the same in light and dark. */
export function swatch(x = 0, y = 0, color = '') {
  return `<rect x="${x}" y="${y}" width="44" height="44" style="fill:${color};fill-opacity:1"/>`;
}

/**
 * `count` shapes, each made from its index.
 * @param {number} count
 * @param {(index: number) => string} shape
 */
export function repeat(count, shape) {
  return Array.from({ length: count }, (_, index) => shape(index)).join('');
}
