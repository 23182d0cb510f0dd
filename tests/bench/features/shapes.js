// Shapes that move. PixiJS and Phaser keep an object for each, which they cut into triangles once.

import { makeScene } from '../sprites/scene.js';
import { batching, drawing, keeping } from './motion.js';

/** The same upside down, so it serves whichever way y points. */
const STAR = Array.from({ length: 12 }, (_, i) => {
  const reach = i % 2 ? 6 : 14;
  return { x: reach * Math.cos((i * Math.PI) / 6), y: reach * Math.sin((i * Math.PI) / 6) };
});
const moved = STAR.map((point) => ({ ...point }));

function starAt(x, y) {
  for (let i = 0; i < STAR.length; i++) {
    moved[i].x = x + STAR[i].x;
    moved[i].y = y + STAR[i].y;
  }
  return moved;
}

/** A feature, from how each engine draws one shape. */
function shape({ glgame, pixi, phaser, little }) {
  return {
    counts: [200, 2000],
    tolerance: 4,
    scene: (count) => makeScene({ count }),
    glgame(stage, scene) {
      const shapes = new stage.Shapes(stage.graphics, stage.batcher);
      const { tint } = scene;
      return batching(stage, scene, (x, y, i) => glgame(shapes, x, y, tint[i]));
    },
    pixi: ({ Graphics, root }, scene) => keeping(scene, (i) => root.addChild(pixi(new Graphics(), scene.tint[i]))),
    phaser: ({ add }, scene) => keeping(scene, (i) => phaser(add, scene.tint[i])),
    ...(little && {
      little(stage, scene) {
        const [draw, colors, { place }] = [little(stage), Array.from(scene.tint, stage.colorOf), stage];
        return drawing(scene, (x, y, i) => draw(place.set(x, y), colors[i]));
      },
    }),
  };
}

export default {
  lines: shape({
    glgame: (shapes, x, y, color) => shapes.drawLine(x, y, x + 20, y + 10, 2, color),
    pixi: (pen, color) => pen.moveTo(0, 0).lineTo(20, -10).stroke({ width: 2, color }),
    phaser: (add, color) => add.line(0, 0, 0, 0, 20, -10, color).setOrigin(0).setLineWidth(2),
    little({ drawLine, vec2 }) {
      const end = vec2();
      return (place, color) => drawLine(place, end.set(place.x + 20, place.y + 10), 2, color);
    },
  }),
  'filled circles': shape({
    glgame: (shapes, x, y, color) => shapes.fillCircle(x, y, 10, color),
    pixi: (pen, color) => pen.circle(0, 0, 10).fill(color),
    phaser: (add, color) => add.circle(0, 0, 10, color),
    little:
      ({ drawCircle }) =>
      (place, color) =>
        drawCircle(place, 20, color),
  }),
  'outlined circles': shape({
    glgame: (shapes, x, y, color) => shapes.drawCircle(x, y, 10, 2, color),
    pixi: (pen, color) => pen.circle(0, 0, 10).stroke({ width: 2, color }),
    phaser: (add, color) => add.circle(0, 0, 10).setStrokeStyle(2, color),
    little:
      ({ drawCircle, CLEAR_BLACK }) =>
      (place, color) =>
        drawCircle(place, 20, CLEAR_BLACK, 2, color),
  }),
  'rounded boxes': shape({
    glgame: (shapes, x, y, color) => shapes.fillRoundedRectangle(x - 15, y - 10, 30, 20, 5, color),
    pixi: (pen, color) => pen.roundRect(-15, -10, 30, 20, 5).fill(color),
    phaser: (add, color) => add.rectangle(0, 0, 30, 20, color).setRounded(5),
  }),
  'filled stars': shape({
    glgame: (shapes, x, y, color) => shapes.fillPolygon(starAt(x, y), color),
    pixi: (pen, color) => pen.poly(STAR).fill(color),
    phaser: (add, color) => add.polygon(0, 0, STAR, color).setOrigin(0),
  }),
  'outlined stars': shape({
    glgame: (shapes, x, y, color) => shapes.drawPolygon(starAt(x, y), 2, color),
    pixi: (pen, color) => pen.poly(STAR).stroke({ width: 2, color }),
    little({ drawLineList, vec2 }) {
      const points = STAR.map(({ x, y }) => vec2(x, y));
      return (place, color) => drawLineList(points, 2, color, true, place);
    },
    phaser: (add, color) => add.polygon(0, 0, STAR).setOrigin(0).setStrokeStyle(2, color),
  }),
};
