// Answers requests with files.

import { readFile, stat } from 'node:fs/promises';
import { extname, join, resolve, sep } from 'node:path';
import { byteRange } from './ship/page/byteRange.js';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.mp3': 'audio/mpeg',
  '.m4a': 'audio/mp4',
  '.ogg': 'audio/ogg',
  '.wav': 'audio/wav',
};

/** The media type of a file, by its name. @param {string} path */
export function typeOf(path) {
  return TYPES[extname(path).toLowerCase()] ?? 'application/octet-stream';
}

/**
 * Sends `body`, or the range of it that was asked for, as the file `path`.
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 * @param {Uint8Array} body
 */
export function send(request, response, path, body) {
  const { status, headers, start, end } = byteRange(request.headers.range, body.length);
  response.writeHead(status, { ...headers, 'content-type': typeOf(path), 'cache-control': 'no-store' });
  response.end(body.subarray(start, end));
}

/**
 * Sends a file from `folder` as a plain static host would, and nothing from outside it.
 * @param {string} folder
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 */
export async function sendFile(folder, request, response) {
  try {
    const { pathname, search } = new URL(`http://localhost${request.url}`);
    const path = join(resolve(folder), decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '');
    if (!path.startsWith(resolve(folder) + sep)) throw new Error('outside the folder');
    if (!(await stat(path)).isDirectory()) return send(request, response, path, await readFile(path));
    // Without the slash, the page's relative paths would start one folder too high.
    response.writeHead(302, { location: `./${pathname.split('/').pop()}/${search}` }).end();
  } catch {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  }
}
