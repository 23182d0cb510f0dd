import { startGame } from '../../startGame.js';
import { featurePainter } from './glgame.js';

export default (work) => startGame((screen) => featurePainter(screen.game.getGraphics(), work, screen));
