// A small game that leans on everything a replay must keep: the mouse seen through a moving camera, keys, the
// surface's size, pauses, saves, random numbers, and a screen that loads. It runs in a page and in Node.

export function defineRange({ Camera2D, GLGame, loadTexture, Screen, SpriteBatcher, sin, TextureRegion, Vector2 }) {
  class RangeScreen extends Screen {
    camera = new Camera2D(this.game.getGraphics(), 16, 9, { scaling: 'expand' });
    batcher = new SpriteBatcher(this.game.getGraphics());
    aim = new Vector2();

    constructor(game, texture) {
      super(game);
      this.region = new TextureRegion(texture);
      game.mix(game.getGraphics().width);
    }

    update(deltaTime) {
      const { game, camera, aim } = this;
      const input = game.getInput();
      camera.position.x += deltaTime * (input.isKeyPressed('KeyD') ? 5 : 1);
      camera.rotation = sin(game.stepCount / 50) / 4;
      camera.touchToWorld(input.getTouch(), aim);
      game.mix(aim.x * aim.y);
      if (input.isJustPressed('KeyL')) game.setScreen(game.loadScreen());
      if (!input.isJustPressed('Touch')) return;
      game.shots.push([aim.x + game.getRandom().next(), aim.y]);
      const files = game.getFileIO();
      game.mix(+files.writeSave('shots', `${Number(files.readSave('shots')) + 1}`) + Number(files.readSave('shots')));
    }

    pause() {
      this.game.pauses++;
    }

    present(_deltaTime, alpha) {
      this.game.getGraphics().clear(0x203040);
      this.camera.setViewportAndMatrices(alpha);
      this.batcher.beginBatch();
      for (const [x, y] of this.game.shots) this.batcher.drawSprite(x, y, 1, 1, this.region);
      this.batcher.endBatch();
    }
  }

  return class Range extends GLGame {
    sum = 0;
    pauses = 0;
    shots = [];

    constructor(view, options) {
      super(view, { id: 'range', version: '1', ...options });
    }

    mix(value) {
      this.sum = (this.sum * 1.01 + value) % 1000;
    }

    async loadScreen() {
      return new RangeScreen(this, await loadTexture(this, 'hero.png'));
    }

    getStartScreen() {
      return this.loadScreen();
    }

    getStateHash() {
      return this.sum;
    }

    summary() {
      return { steps: this.stepCount, sum: this.sum, pauses: this.pauses, shots: this.shots };
    }
  };
}
