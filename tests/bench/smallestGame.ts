import { Camera2D, GLGame, GLSurfaceView, loadTexture, Screen, SpriteBatcher, TextureRegion } from 'glgame';

class PlayScreen extends Screen {
  camera = new Camera2D(this.game.getGraphics(), 16, 9);
  batcher = new SpriteBatcher(this.game.getGraphics());
  hero: TextureRegion;
  x = 1;
  previousX = 1;
  constructor(game: GLGame, hero: TextureRegion) {
    super(game);
    this.hero = hero;
  }
  update(deltaTime: number) {
    this.previousX = this.x;
    if (this.game.getInput().isKeyPressed('ArrowRight')) this.x += 4 * deltaTime;
  }
  present(_deltaTime: number, alpha: number) {
    this.game.getGraphics().clear(0x101820);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
    this.batcher.drawSprite(this.previousX + (this.x - this.previousX) * alpha, 4.5, 1, 1, this.hero);
    this.batcher.endBatch();
  }
}
export class MyGame extends GLGame {
  async getStartScreen() {
    return new PlayScreen(this, new TextureRegion(await loadTexture(this, 'hero.png')));
  }
}
await new MyGame(new GLSurfaceView(document.querySelector('canvas') as HTMLCanvasElement)).start();
