// Nearly all of a large COLLADA file is a few long lists of numbers. Decoding them as text, and having the XML parser
// check each character, would take longer than reading the numbers does. So they are lifted out first:
//
//     <p>0 0 1 0 2 0 …</p>     →     <p>@3</p>     and lists[3] is the bytes, still where they were in the file

import { decodeText } from '../../webGlobals.js';

const [LF, AMPERSAND, OPEN, CLOSE] = [10, 38, 60, 62];
/** In bytes. A shorter list is not worth the trouble. */
const LONG = 256;

/** The file's text without its long lists, and those lists, each with the < that ends it. Lines keep their numbers. */
export function liftLongLists(bytes: Uint8Array): { text: string; lists: Uint8Array[] } {
  const lists: Uint8Array[] = [];
  let text = '';
  let done = 0;
  for (let tag = bytes.indexOf(OPEN), end = 0; tag >= 0; tag = end) {
    end = bytes.indexOf(OPEN, tag + 1);
    if (end - tag < LONG) continue;
    const start = tag + bytes.subarray(tag, end).indexOf(CLOSE) + 1;
    const name = /^<(float_array|p|vcount|v)[\s>]/.exec(decodeText(bytes.subarray(tag, start)))?.[1];
    const list = bytes.subarray(start, end + 1);
    // A comment or an entity among the numbers is the XML parser's business.
    if (!name || decodeText(bytes.subarray(end, end + name.length + 2)) !== `</${name}` || list.includes(AMPERSAND))
      continue;
    let lines = 0;
    for (let at = list.indexOf(LF); at >= 0; at = list.indexOf(LF, at + 1)) lines++;
    text += `${decodeText(bytes.subarray(done, start))}@${lists.push(list) - 1}${'\n'.repeat(lines)}`;
    done = end;
  }
  return { text: text + decodeText(bytes.subarray(done)), lists };
}
