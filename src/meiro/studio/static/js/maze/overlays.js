// What is drawn over the cells, whatever their size; and the mazes that were read from images, which keep their look.

const LEAST_MARK = 5; // CSS pixels

export function markRadius({ maze }, camera) {
  const corridor = maze.unit === "cells" ? 1 - maze.look.wall : 1;
  return Math.max(corridor * (maze.look.outlined ? 0.5 : 0.34) * camera.scale, LEAST_MARK * camera.density);
}

export function paintMarks(pen, board, camera, inks) {
  const { grid, maze } = board;
  const radius = markRadius(board, camera);
  const marks = [...maze.goals.map((goal) => [goal, inks.goal]), ...(maze.start ? [[maze.start, inks.start]] : [])];
  for (const [cell, color] of marks) {
    const [x, y] = camera.pixelAt(grid.x(cell), grid.y(cell));
    pen.fillStyle = color;
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, maze.look.outlined ? 0 : radius);
    pen.fill();
  }
}

export function paintHint(pen, { grid, hint }, camera, inks) {
  const radius = Math.max(0.13 * camera.scale, 1.5 * camera.density);
  pen.fillStyle = inks.walker;
  const dot = (point, size) => {
    pen.beginPath();
    pen.arc(...camera.pixelAt(...point), size, 0, 2 * Math.PI);
    pen.fill();
  };
  for (const [index, cell] of hint.entries()) {
    dot([grid.x(cell), grid.y(cell)], radius);
    if (index) dot(grid.gate(cell, grid.wayTo(cell, hint[index - 1])), 0.6 * radius);
  }
}

export function paintImage(pen, board, camera, inks, bitmap) {
  const { grid } = board;
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.save();
  pen.setTransform(camera.scale, 0, 0, camera.scale, camera.left, camera.top);
  Object.assign(pen, { imageSmoothingEnabled: camera.scale < 3, imageSmoothingQuality: "high", fillStyle: "white" });
  pen.fillRect(0, 0, grid.width, grid.height);
  pen.drawImage(bitmap, 0, 0);
  const lineWidth = Math.max(0.5, (3 * camera.density) / camera.scale);
  Object.assign(pen, { strokeStyle: inks.route, lineWidth, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  for (const cell of board.path) pen.lineTo(grid.x(cell), grid.y(cell));
  pen.stroke();
  pen.restore();
}
