import { startGame } from '../startGame.js';
import { scenePainter } from './glgame.js';

export default (work) => startGame((screen) => scenePainter(screen.game.getGraphics(), work));
