// Accented letters for the built-in font. Vietnamese alone has 134, but Unicode knows how each one comes apart, so
// only the marks are drawn here and the letters are put together from them:
//
//     ệ  ─ NFD ─►  e  +  dot below  +  circumflex
//
// A letter is a list of rows, in which `#` is ink. It is taller than the line by HEADROOM, since capitals leave no
// room for marks inside it.

/** Rows above the top of the line. */
export const HEADROOM = 3;

const HORN = '\u031b';
/** Marks that go above a letter, with rows parted by spaces. A pair is stacked, unless it has a picture of its own. */
const ABOVE: Readonly<Record<string, string>> = {
  '\u0300': '.#... ..#..',
  '\u0301': '...#. ..#..',
  '\u0302': '..#.. .#.#.',
  '\u0303': '.##.# #.##.',
  '\u0306': '#...# .###.',
  '\u0308': '.#.#.',
  '\u0309': '.##.. ...#. ..#..',
  '\u030a': '..#.. .#.#. ..#..',
  '\u0302\u0300': '...#. .#..# #.#..',
  '\u0302\u0301': '.....# .#..#. #.#...',
  '\u0302\u0309': '...##. .#...# #.#.#.',
  '\u0306\u0309': '.##.. ...#. #.#.# .###.',
};
/** Marks that go below, from the row under the baseline. */
const BELOW: Readonly<Record<string, string>> = { '\u0323': '..... ..#..', '\u0327': '..#.. .##..' };

/** Characters that cannot be put together, from the second row of the line. The tail of y is in the way of a dot. */
const WHOLE: Readonly<Record<string, string>> = {
  Đ: '####. .#..# .#..# ###.# .#..# .#..# ####.',
  đ: '...#. .#### ...#. .###. #..#. #..#. .###.',
  '₫': '...#. .#### ...#. .###. #..#. #..#. .###. ..... #####',
  ỵ: '..... ..... #...# #...# .#.#. .#.#. ..#.. .#... #...#',
  '×': '..... #...# .#.#. ..#.. .#.#. #...#',
  '·': '..... ..... ..... ..#..',
  '…': '..... ..... ..... ..... ..... ..... #.#.#',
  '°': '.##.. #..#. #..#. .##..',
};

/** Every character that this file can make, given `plain`, which has the rows of the ASCII ones. */
export function accentedLetters(plain: ReadonlyMap<string, string[]>): Map<string, string[]> {
  const letters = new Map<string, string[]>();
  for (const [character, picture] of Object.entries(WHOLE)) {
    letters.set(character, stamp(plain.get(' ') as string[], picture, HEADROOM + 1));
  }
  for (const [first, last] of [
    [0xc0, 0x1b0],
    [0x1ea0, 0x1ef9],
  ]) {
    for (let code = first; code <= last; code++) {
      const character = String.fromCharCode(code);
      const [base, ...marks] = character.normalize('NFD');
      const known = marks.length > 0 && marks.every((mark) => mark === HORN || mark in ABOVE || mark in BELOW);
      if (known && !letters.has(character)) letters.set(character, compose(base, plain.get(base) as string[], marks));
    }
  }
  return letters;
}

function compose(base: string, letter: string[], marks: string[]): string[] {
  const upper = marks.filter((mark) => mark in ABOVE);
  const above = ABOVE[upper.join('')] ?? upper.reduce((below, mark) => `${ABOVE[mark]} ${below}`, '').trim();
  const height = above ? above.split(' ').length : 0;
  let rows = letter;
  // A mark takes the place of the dot.
  if (height > 0 && (base === 'i' || base === 'j')) rows = rows.with(HEADROOM + 1, '');
  // A capital gives up one row to a tall mark, which then keeps clear of the line above.
  if (height > 2 && base < 'a') rows = ['', ...rows.toSpliced(HEADROOM + (base === 'Y' ? 6 : 2 + +(base === 'A')), 1)];
  const top = rows.findIndex((row) => row.includes('#'));
  if (marks.includes(HORN)) rows = stamp(rows, '.....# .....# ....#.', top - 2);
  for (const mark of marks) if (mark in BELOW) rows = stamp(rows, BELOW[mark], HEADROOM + 8);
  return height > 0 ? stamp(rows, above, top - 1 - height) : rows;
}

/** `rows` with the ink of `picture` added, from the row `top` down. */
function stamp(rows: string[], picture: string, top: number): string[] {
  const ink = picture.split(' ');
  return rows.map((row, y) =>
    Array.from('......', (_, x) => (ink[y - top]?.[x] === '#' ? '#' : (row[x] ?? '.'))).join(''),
  );
}
