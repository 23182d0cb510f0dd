// An atlas unpacked onto shelves: its animations playing, then each region upright, then the pages that they came from.

import { Animation, type Atlas, Rectangle, TextureRegion } from 'glgame';
import { BACKDROP, count, type Easel, type Exhibit, type Layer } from './Exhibit.js';

/** One picture on a shelf. A still one is an animation of one frame. */
interface Card {
  readonly name: string;
  readonly layer: Layer;
  readonly animation: Animation<TextureRegion>;
  readonly box: Rectangle;
}

/** An atlas on show. */
export class AtlasExhibit implements Exhibit {
  readonly summary: string;
  readonly bounds: Rectangle;
  readonly layers = ['Animations', 'Regions', 'Pages', 'Names', 'Pivots'].map((name) => ({
    name,
    visible: name !== 'Pivots',
  }));
  readonly #atlas: Atlas;
  readonly #cards: Card[] = [];
  /** The height of a name, which also sets the gaps. */
  readonly #unit: number;

  constructor(atlas: Atlas) {
    const { regions, animations, pages } = atlas;
    this.summary = `Atlas: ${count(regions.size, 'region')}, ${count(animations.size, 'animation')}, ${count(pages.length, 'page')}`;
    this.#atlas = atlas;
    const add = (layer: Layer, name: string, animation: Animation<TextureRegion>): void => {
      const box = new Rectangle(0, 0, 0, 0);
      for (const { width, height } of animation.frames) {
        box.width = Math.max(box.width, width);
        box.height = Math.max(box.height, height);
      }
      this.#cards.push({ name, layer, animation, box });
    };
    const still = (region: TextureRegion): Animation<TextureRegion> => new Animation(1, [region]);
    for (const [name, animation] of animations) add(this.layers[0], `▶ ${name}`, animation);
    for (const [name, region] of regions) add(this.layers[1], name, still(region));
    for (const [i, page] of pages.entries()) add(this.layers[2], `Page ${i + 1}`, still(new TextureRegion(page)));

    const sizes = [...regions.values()].map(({ width, height }) => width + height).sort((a, b) => a - b);
    this.#unit = Math.max(sizes[sizes.length >> 1] / 11, 1);
    this.bounds = this.#shelve();
  }

  draw(easel: Easel, time: number): void {
    const { batcher, shapes, pixel } = easel;
    const unit = this.#unit;
    easel.clear(BACKDROP);
    batcher.beginBatch();
    for (const { name, layer, animation, box } of this.#cards) {
      const { x, y, width, height } = box;
      if (!layer.visible || !easel.sees(x - 20 * unit, y - 2 * unit, width + 40 * unit, height + 2 * unit)) continue;
      // One that plays once starts again after a rest.
      const region = animation.getKeyFrame(animation.mode === 'once' ? time % (animation.duration + 0.5) : time);
      const pivotX = x + (width - region.width) / 2 + region.pivotX * region.width;
      const pivotY = y + (1 - region.pivotY) * region.height;
      shapes.fillRectangle(x, y, width, height, 0x000000, 0.15);
      batcher.drawSprite(pivotX, pivotY, region.width, region.height, region);
      if (this.layers[3].visible) easel.label(name, x + width / 2, y - 0.7 * unit, unit);
      if (this.layers[4].visible) shapes.fillCircle(pivotX, pivotY, 3 * pixel, 0xff5c8a);
    }
    batcher.endBatch();
  }

  dispose(): void {
    this.#atlas.dispose();
  }

  /** Places the cards in rows downward from the origin, with a new row for each kind. Returns the box round them. */
  #shelve(): Rectangle {
    const unit = this.#unit;
    const room = ({ name, box }: Card): number => Math.max(box.width, name.length * unit * 0.45) + unit;
    const area = this.#cards.reduce((sum, card) => sum + room(card) * (card.box.height + 2 * unit), 0);
    const limit = this.#cards.reduce((widest, card) => Math.max(widest, room(card)), Math.sqrt(area * 1.8));
    const rows: Card[][] = [];
    let x = 0;
    let width = 0;
    for (const [i, card] of this.#cards.entries()) {
      if (card.layer !== this.#cards[i - 1]?.layer || x + room(card) > limit) {
        rows.push([]);
        x = 0;
      }
      rows[rows.length - 1].push(card);
      card.box.x = x + (room(card) - card.box.width) / 2;
      x += room(card);
      width = Math.max(width, x);
    }
    let y = 0;
    for (const row of rows) {
      y -= row.reduce((tallest, { box }) => Math.max(tallest, box.height), 0);
      for (const { box } of row) box.y = y;
      y -= 2 * unit;
    }
    return new Rectangle(0, y, width, -y);
  }
}
