// The text that every contender draws: labels in a grid on an 800×600 canvas, each with new text in every frame.

/** The font's line height, in pixels. It is drawn at that size. */
export const LINE = 12;
const CELL = 10;
const LETTERS = {
  ascii: 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789',
  vietnamese: 'bcdghlmnptvaeiouàáạảăâầấậđèéêềếệìíịòóọôồốộơờớợùúưừứự',
};
/** Frames before the texts come round again. They are made in advance, so that making them is not timed. */
const FRAMES = 64;

/**
 * `labels` texts of `length` characters each, and a BMFont with kerning for them: its text file and its image.
 * `inWords` makes words of one width, so that no two engines can differ on where a line breaks.
 */
export function makeScene({ labels, length, script = 'ascii', inWords = false }) {
  const letters = [...LETTERS[script]];
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return letters[seed % letters.length];
  };
  const image = Object.assign(document.createElement('canvas'), { width: letters.length * CELL, height: LINE });
  const context = Object.assign(image.getContext('2d'), { font: '9px sans-serif', fillStyle: '#fff' });
  const lines = [`info face="Bench" size=${LINE}`, `common lineHeight=${LINE} base=${LINE}`, 'page id=0 file="a.png"'];
  for (const [i, letter] of letters.entries()) {
    const [id, advance] = [letter.charCodeAt(0), inWords ? 6 : Math.ceil(context.measureText(letter).width)];
    context.fillText(letter, i * CELL, 9);
    lines.push(
      `char id=${id} x=${i * CELL} y=0 width=${CELL} height=${LINE} xoffset=0 yoffset=0 xadvance=${advance} page=0`,
    );
  }
  if (inWords) lines.push('char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=6 page=0');
  for (let i = 0; i < 400; i++) {
    lines.push(`kerning first=${pick().charCodeAt(0)} second=${pick().charCodeAt(0)} amount=-1`);
  }
  const texts = Array.from({ length: FRAMES * labels }, () =>
    Array.from({ length }, (_, i) => (inWords && i % 6 === 5 ? ' ' : pick())).join(''),
  );
  const columns = Math.max(1, Math.floor(800 / (length * 7)));
  return {
    image,
    fontFile: lines.join('\n'),
    text: (frame, label) => texts[(frame % FRAMES) * labels + label],
    /** The label's top left, in pixels from the canvas's top left. */
    x: (label) => (label % columns) * length * 7,
    y: (label) => (Math.floor(label / columns) * 7) % (600 - LINE),
  };
}
