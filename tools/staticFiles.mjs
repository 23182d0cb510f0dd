// Answers a request with a file from one folder, and with nothing outside it.

import { readFile, stat } from 'node:fs/promises';
import { extname, join, resolve, sep } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.wav': 'audio/wav',
};

/**
 * @param {string} folder
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @param {string} [pageSuffix] markup to add to every HTML page
 */
export async function sendFile(folder, request, response, pageSuffix = '') {
  let body;
  let path;
  try {
    const { pathname, search } = new URL(`http://localhost${request.url}`);
    path = join(resolve(folder), decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '');
    if (!path.startsWith(resolve(folder) + sep)) throw new Error('outside the folder');
    if ((await stat(path)).isDirectory()) {
      // Without the slash, the page's relative paths would start one folder too high.
      response.writeHead(302, { location: `./${pathname.split('/').pop()}/${search}` }).end();
      return;
    }
    body = await readFile(path);
  } catch {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    return;
  }
  const extension = extname(path).toLowerCase();
  if (extension === '.html') body = Buffer.concat([body, Buffer.from(pageSuffix)]);
  response.setHeader('content-type', TYPES[extension] ?? 'application/octet-stream');
  response.setHeader('cache-control', 'no-store');
  response.setHeader('accept-ranges', 'bytes');

  // Media elements ask for byte ranges, and Safari plays nothing from a server that ignores them.
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '');
  const first = Number(range?.[1]);
  const last = Math.min(range?.[2] ? Number(range[2]) : Infinity, body.length - 1);
  if (first <= last) {
    response.statusCode = 206;
    response.setHeader('content-range', `bytes ${first}-${last}/${body.length}`);
    body = body.subarray(first, last + 1);
  }
  response.end(body);
}
