// Paths, bodies, rays and searches over levels with walls at random.

import Flatbush from 'flatbush';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import pathfinding from 'pathfinding';
import * as glgame from '../../../dist/index.js';

const { Body, PathFinder, Random, Ray, Rectangle, SpatialHashGrid, TileHit, castRayAtTiles } = glgame;
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

/** A walled square with a `share` of its cells filled. `walls[row][column]` is 1 or 0, and `open()` picks a free cell. */
function makeLevel(side, share) {
  const random = new Random(side);
  const isEdge = (i) => i === 0 || i === side - 1;
  const walls = many(side, (y) => many(side, (x) => +(isEdge(x) || isEdge(y) || random.next() < share)));
  const graphics = new glgame.GLGraphics(null);
  const legend = { '#': new glgame.TextureRegion(new glgame.Texture(graphics, { width: 1, height: 1 })) };
  const lines = walls.map((row) => row.map((wall) => ' #'[wall]).join('')).reverse();
  const [tiles] = glgame.createTileMap(graphics, lines, { legend }).tileLayers;
  const open = () => {
    const [x, y] = [random.int(0, side), random.int(0, side)];
    return walls[y][x] ? open() : { x: x + 0.5, y: y + 0.5 };
  };
  return { walls, tiles, open, random };
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (path) => path.reduce((sum, point, i) => sum + (i && apart(point, path[i - 1])), 0);

/** ngraph searches a graph that is built beforehand, and so would not notice a wall that changed. */
function graphFinder(walls, diagonals, guess) {
  const graph = createGraph();
  const id = (x, y) => Math.floor(y) * walls.length + Math.floor(x);
  for (const [y, row] of walls.entries()) {
    for (const x of row.keys()) {
      if (row[x]) continue;
      graph.addNode(id(x, y), { x, y });
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
        ...(diagonals
          ? [
              [1, 1],
              [-1, 1],
            ]
          : []),
      ]) {
        if (!walls[y + dy][x + dx] && !walls[y][x + dx] && !walls[y + dy][x])
          graph.addLink(id(x, y), id(x + dx, y + dy));
      }
    }
  }
  const gap = ({ data: a }, { data: b }) => guess(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const finder = ngraph.nba(graph, { distance: gap, heuristic: gap });
  return (from, to) => finder.find(id(from.x, from.y), id(to.x, to.y)).map(({ data }) => data);
}

const paths = (diagonals) => ({
  counts: [64 ** 2, 200 ** 2],
  contenders(cells, page) {
    const { walls, tiles, open } = makeLevel(Math.sqrt(cells), 0.25);
    const trips = many(20, () => [open(), open()]);
    const all = (find) => () => trips.reduce((sum, [from, to]) => sum + lengthOf(find(from, to)), 0);
    const [finder, path] = [new PathFinder(tiles, { diagonals }), []];
    const { AStarFinder, DiagonalMovement, Grid, Heuristic } = pathfinding;
    const grid = new Grid(walls);
    const star = new AStarFinder({ diagonalMovement: DiagonalMovement[diagonals ? 'OnlyWhenNoObstacles' : 'Never'] });
    const contenders = {
      glgame: all((from, to) => (finder.findPath(from, to, path) ? path : [])),
      'ngraph.path': all(graphFinder(walls, diagonals, diagonals ? Heuristic.octile : Heuristic.manhattan)),
      'PathFinding.js': all((from, to) =>
        star.findPath(from.x | 0, from.y | 0, to.x | 0, to.y | 0, grid.clone()).map(([x, y]) => ({ x, y })),
      ),
    };
    if (page && diagonals) {
      const { PathFinder, vec2 } = page.little;
      const little = new PathFinder(vec2(walls.length));
      Object.assign(little, { smoothPath: false, isWalkable: (x, y) => !walls[y][x] });
      contenders.LittleJS = all((from, to) => little.findPath(vec2(from.x, from.y), vec2(to.x, to.y), false));
    }
    return contenders;
  },
});

/** Phaser's Arcade physics works in pixels. */
const TILE = 16;

const bodies = {
  counts: [100, 1000],
  contenders(count, page) {
    const { walls, tiles, open, random } = makeLevel(64, 0.15);
    const starts = many(count, () => ({ ...open(), pace: random.range(2, 6) }));
    const ours = starts.map(({ x, y }) => new Body({ tiles }, x, y, 0.6, 0.9));
    for (const body of ours) body.acceleration.y = -30;
    const isInside = (x, y) => +(x > 0 && x < 64 && y > 0 && y < 64);
    // Each runs, turns at walls, and jumps now and then.
    const contenders = {
      glgame: () =>
        ours.reduce((inside, body, i) => {
          if (body.onLeftWall || body.onRightWall || !body.velocity.x)
            body.velocity.x = body.onRightWall ? -starts[i].pace : starts[i].pace;
          if (body.onFloor && i % 2) body.velocity.y = 10;
          body.beginStep();
          body.update(1 / 60);
          return inside + isInside(body.position.x, body.position.y);
        }, 0),
    };
    if (!page) return contenders;
    const { Phaser, scene } = page;
    const map = scene.make.tilemap({ data: walls.toReversed(), tileWidth: TILE, tileHeight: TILE });
    const layer = map.createLayer(0, map.addTilesetImage('__DEFAULT')).setCollision(1);
    const world = new Phaser.Physics.Arcade.World(scene, { gravity: { y: 30 * TILE } });
    const zones = starts.map(({ x, y }) => scene.add.zone(x * TILE, (64 - y) * TILE, 0.6 * TILE, 0.9 * TILE));
    world.enable(zones);
    world.addCollider(zones, layer);
    contenders['Phaser Arcade'] = () => {
      world.update(0, 1000 / 60 + 1e-6);
      world.postUpdate();
      return zones.reduce((inside, { body, x, y }, i) => {
        const { left, right, down } = body.blocked;
        if (left || right || !body.velocity.x) body.velocity.x = (right ? -TILE : TILE) * starts[i].pace;
        if (down && i % 2) body.velocity.y = -10 * TILE;
        return inside + isInside(x / TILE, y / TILE);
      }, 0);
    };
    return contenders;
  },
};

const rays = {
  counts: [500, 5000],
  contenders(count, page) {
    const { walls, tiles, open, random } = makeLevel(64, 0.05);
    const all = many(count, open).map(({ x, y }) => new Ray(x, y, random.range(-20, 20), random.range(-20, 20)));
    const hit = new TileHit();
    const contenders = { glgame: () => all.reduce((hits, ray) => hits + castRayAtTiles(ray, tiles, hit), 0) };
    if (!page) return contenders;
    const { TileCollisionLayer, engineObjectsDestroy, tileCollisionRaycast, vec2 } = page.little;
    engineObjectsDestroy();
    const layer = new TileCollisionLayer(vec2(), vec2(64));
    walls.map((row, y) => row.map((wall, x) => layer.setCollisionData(vec2(x, y), wall)));
    const lines = all.map(({ origin: { x, y }, motion }) => [vec2(x, y), vec2(x + motion.x, y + motion.y)]);
    const normal = vec2();
    contenders.LittleJS = () =>
      lines.reduce((hits, line) => hits + !!tileCollisionRaycast(line[0], line[1], undefined, normal), 0);
    return contenders;
  },
};

const searches = {
  counts: [1000, 10_000],
  contenders(count) {
    const random = new Random(1);
    const place = () => random.range(0, 4 * Math.sqrt(count));
    const boxes = many(count, () => new Rectangle(place(), place(), random.range(0.5, 2), random.range(0.5, 2)));
    const areas = many(1000, () => new Rectangle(place(), place(), random.range(1, 12), random.range(1, 12)));
    const [grid, tree] = [new SpatialHashGrid(4), new Flatbush(count)];
    for (const box of boxes) {
      grid.insert(box, box);
      tree.add(box.x, box.y, box.x + box.width, box.y + box.height);
    }
    tree.finish();
    let found = 0;
    const note = () => found++;
    return {
      glgame() {
        found = 0;
        for (const area of areas) grid.query(area, note);
        return found;
      },
      flatbush: () =>
        areas.reduce((sum, { x, y, width, height }) => sum + tree.search(x, y, x + width, y + height).length, 0),
    };
  },
};

export default {
  'cells, 20 paths without diagonals': paths(false),
  'cells, 20 paths with diagonals': paths(true),
  'bodies among tiles, a step': bodies,
  'rays at tiles': rays,
  'boxes, 1,000 searches of an area': searches,
};
