// One small font, written in each of BMFont's four forms.

export const chars = [
  { id: 32, x: 0, y: 0, width: 0, height: 0, xoffset: 0, yoffset: 0, xadvance: 2, page: 0, chnl: 15 },
  { id: 65, x: 0, y: 0, width: 2, height: 2, xoffset: 0, yoffset: 1, xadvance: 3, page: 0, chnl: 15 },
  { id: 86, x: 2, y: 0, width: 1, height: 2, xoffset: 1, yoffset: 0, xadvance: 3, page: 0, chnl: 15 },
  { id: 0x1f600, x: 0, y: 0, width: 2, height: 1, xoffset: -1, yoffset: 3, xadvance: 4, page: 1, chnl: 15 },
];
export const sample = {
  info: { face: 'Two Words', size: -4, smooth: 1, aa: 1 },
  common: { lineHeight: 4, base: 3, scaleW: 4, scaleH: 2, pages: 2, packed: 0 },
  pages: ['a 0.png', 'a 1.png'],
  chars,
  kernings: [{ first: 65, second: 86, amount: -1 }],
};

const pairs = (record, quoteAll) =>
  Object.entries(record)
    .map(([name, value]) => (quoteAll || typeof value === 'string' ? `${name}="${value}"` : `${name}=${value}`))
    .join(' ');

export const asJson = (font) => JSON.stringify(font, null, 1);

export const asText = (font) =>
  [
    `info ${pairs(font.info)}`,
    `common ${pairs(font.common)}`,
    ...font.pages.map((file, id) => `page ${pairs({ id, file })}`),
    `chars count=${font.chars.length}`,
    ...font.chars.map((char) => `char ${pairs(char)}`),
    `kernings count=${font.kernings.length}`,
    ...font.kernings.map((pair) => `kerning ${pairs(pair)}`),
  ].join('\n');

export function asXml(font) {
  const tag = (name, record) => `<${name} ${pairs(record, true)}/>\n`;
  return `<?xml version="1.0"?>\n<font>\n${tag('info', font.info)}${tag('common', font.common)}
    <pages>${font.pages.map((file, id) => tag('page', { id, file })).join('')}</pages>
    <chars>${font.chars.map((char) => tag('char', char)).join('')}</chars>
    <kernings>${font.kernings.map((pair) => tag('kerning', pair)).join('')}</kernings></font>`;
}

export function asBinary({ info, common, pages, chars, kernings }) {
  const pack = (sizes, values) =>
    values.flatMap((value, i) => Array.from({ length: sizes[i] }, (_, byte) => (value >> (8 * byte)) & 255));
  const text = (name) => [...Buffer.from(name), 0];
  const block = (type, bytes) => [type, ...pack([4], [bytes.length]), ...bytes];
  return Uint8Array.from([
    ...Buffer.from('BMF\x03'),
    ...block(1, [
      ...pack([2, 1, 1, 2, 1, 4, 3], [info.size, info.smooth << 7, 0, 100, info.aa, 0, 0]),
      ...text(info.face),
    ]),
    ...block(2, pack([2, 2, 2, 2, 2, 1, 4], [...Object.values(common), 0])),
    ...block(3, pages.flatMap(text)),
    ...block(
      4,
      chars.flatMap((char) => pack([4, 2, 2, 2, 2, 2, 2, 2, 1, 1], Object.values(char))),
    ),
    ...block(
      5,
      kernings.flatMap((pair) => pack([4, 4, 2], Object.values(pair))),
    ),
  ]);
}
