/** Plays Glider by the space bar for `steps` steps, aiming at the next star. `view` is a HeadlessView. */
export function fly(view, game, steps) {
  let held = false;
  for (let step = 0; step < steps; step++) {
    const { flight } = game.getCurrentScreen();
    let target = null;
    for (const { stars } of flight?.sections ?? []) {
      for (const { state, shape } of stars) {
        if (state === 'open' && shape.x > flight.bird.x && shape.x < (target?.x ?? Infinity)) target = shape;
      }
    }
    // Like a person, it changes its mind only a few times a second.
    const wanted = step % 6 ? held : target ? flight.bird.y + flight.climb * 0.2 < target.y : !held;
    if (wanted !== held) view[wanted ? 'keyDown' : 'keyUp']('Space');
    held = wanted;
    game.runSteps(1);
  }
  view.keyUp('Space');
}
