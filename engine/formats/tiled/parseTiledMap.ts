// From a Tiled map's file, TMX or JSON, to plain data. The two formats use nearly the same names, so one reader serves
// both, and tells them apart only where they differ.

import type { Read } from '../references.js';
import { LayerReader, readSize } from './LayerReader.js';
import { readObjects } from './objects.js';
import { listOf, readColor, readLabel } from './properties.js';
import { TiledFiles } from './TiledFiles.js';
import type { TiledMap } from './TiledMap.js';
import { readTilesetUses } from './tilesets.js';

/** Reads the map at `path`, with the tilesets and templates that it names. Images are only listed. */
export function parseTiledMap(path: string, read: Read): Promise<TiledMap> {
  const files = new TiledFiles(read);
  return files.open(path, 'map', async (map) => {
    const orientation = map.oneOf('orientation', ['orthogonal', 'isometric', 'staggered', 'hexagonal']);
    const [width, height] = readSize(map);
    const least = orientation === 'staggered' || orientation === 'hexagonal' ? 2 : 1;
    const header = {
      ...readLabel(map),
      name: path,
      orientation,
      width,
      height,
      tileWidth: map.integer('tilewidth', least, 65536),
      tileHeight: map.integer('tileheight', least, 65536),
      staggerAxis: map.oneOf('staggeraxis', ['x', 'y'], 'y'),
      staggerIndex: map.oneOf('staggerindex', ['odd', 'even'], 'odd'),
      hexSideLength: map.integer('hexsidelength', 0, 65536, 0),
      renderOrder: map.oneOf('renderorder', ['right-down', 'right-up', 'left-down', 'left-up'], 'right-down'),
      parallaxOriginX: map.number('parallaxoriginx', 0),
      parallaxOriginY: map.number('parallaxoriginy', 0),
      infinite: map.boolean('infinite', false),
      background: readColor(map, 'backgroundcolor'),
    };
    const tilesets = await readTilesetUses(files, listOf(map, 'tileset'), readObjects);
    const layers = await new LayerReader(files, tilesets, header.infinite).read(map);
    return { ...header, tilesets, layers, images: files.images };
  });
}
