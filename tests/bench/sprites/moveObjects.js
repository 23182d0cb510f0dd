/** Moves a retained engine's objects, which have `x`, `y` and `rotation`, to a frame of the scene. */
export function moveObjects(objects, scene, frame) {
  const { x, y, speedX, speedY, angle, styled } = scene;
  const time = scene.time(frame);
  for (let i = 0; i < objects.length; i++) {
    const object = objects[i];
    object.x = x[i] + speedX[i] * time;
    object.y = y[i] + speedY[i] * time;
    if (styled) object.rotation = angle[i] + speedX[i] * time;
  }
}
