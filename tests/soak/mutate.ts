// Damages a file at random, in the ways that are most likely to get past a parser's first checks.

const NUMBERS = [
  '0',
  '-1',
  '1',
  '2',
  '0.5',
  '255',
  '65536',
  '99999',
  '2147483648',
  '4294967295',
  '1e300',
  '-1e9',
  'NaN',
  '',
];
const VALUES = [null, true, '', 'x', '__proto__', 0, -1, 1.5, 2 ** 32, [], [[]], [null], {}, [{}]];

/** `bytes` with one to three changes, chosen by the engine Random `random`. */
export function mutate(bytes, random) {
  const below = (count) => Math.floor(random.next() * count);
  const pick = (list) => list[below(list.length)];
  /** Replaces one match of `pattern` with what `change` makes of it, and of some other match. */
  const atOne = (pattern, change) => (text) => {
    const matches = [...text.matchAll(pattern)];
    const match = pick(matches);
    if (!match) return text;
    return text.slice(0, match.index) + change(match[0], pick(matches)[0]) + text.slice(match.index + match[0].length);
  };
  const retype = (text) => {
    const places = [];
    let root = null;
    try {
      root = JSON.parse(text, function (key, value) {
        places.push([this, key]);
        return value;
      });
    } catch {
      return changes[0](text);
    }
    const [holder, key] = pick(places);
    holder[key] = below(4) ? pick(VALUES) : undefined;
    return JSON.stringify(root);
  };
  const changes = [
    atOne(/-?\d+(\.\d+)?/g, () => pick(NUMBERS)),
    atOne(/"[^"\n]*"/g, (_, other) => other),
    atOne(/ \w+="[^"]*"/g, () => ''),
    atOne(/<(\w+)[^>]*(\/>|>[^<]*<\/\1>)|^.*\n/gm, (piece, other) => pick(['', piece + piece, other])),
    atOne(/.{1,4}/gs, (piece) => pick(['', '\xff'.repeat(piece.length), '\0'.repeat(piece.length)])),
    atOne(/./gs, () => String.fromCharCode(below(256))),
    (text) => (below(3) ? retype(text) : text.slice(0, below(text.length))),
    retype,
  ];
  let text = Buffer.from(bytes).toString('latin1');
  for (let left = 1 + below(3); left > 0; left--) text = pick(changes)(text);
  return new Uint8Array(Buffer.from(text, 'latin1'));
}
