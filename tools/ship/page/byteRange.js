// Media elements ask for a file in byte ranges, and Safari plays nothing from a source that ignores them.
// The dev server and the service worker both answer by this rule.

/**
 * How to answer a request for a file of `size` bytes: the status, the headers, and the bytes from `start` up to `end`.
 * @param {string | null | undefined} header the request's Range
 * @param {number} size
 */
export function byteRange(header, size) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  /** @type {Record<string, string>} */
  const headers = { 'accept-ranges': 'bytes', 'content-length': `${size}` };
  // A range that is backwards, or is of a kind that no media element asks for, may be ignored.
  if (!(from || to) || (from && to && +from > +to)) return { status: 200, headers, start: 0, end: size };
  // "-5" is the last five bytes.
  const start = from ? Math.min(+from, size) : Math.max(size - +to, 0);
  const end = from && to ? Math.min(+to + 1, size) : size;
  headers['content-length'] = `${end - start}`;
  headers['content-range'] = `bytes ${start < end ? `${start}-${end - 1}` : '*'}/${size}`;
  return { status: start < end ? 206 : 416, headers, start, end };
}
