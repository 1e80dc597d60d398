// A Snake bot. It heads for the food and looks just one move ahead. Make it smarter!
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
let width, height, wrap, walls, turn, you, blocked, food;

// Turns "2 3 4 3 5" (a count, then x y pairs) into [[3, 4], [3, 5]].
function cells(words) {
  return Array.from({ length: Number(words[0]) }, (_, i) => [Number(words[2 * i + 1]), Number(words[2 * i + 2])]);
}

function step([x, y], move) {
  const [dx, dy] = STEPS[move];
  return wrap ? [(x + dx + width) % width, (y + dy + height) % height] : [x + dx, y + dy];
}

function isFree([x, y]) {
  return x >= 0 && x < width && y >= 0 && y < height && !blocked.has(`${x},${y}`);
}

function distance([x, y]) {
  return Math.min(width + height, ...food.map(([foodX, foodY]) => Math.abs(x - foodX) + Math.abs(y - foodY)));
}

function choose() {
  const safe = Object.keys(STEPS).filter((move) => isFree(step(you[0], move)));
  // Standard error is your log. The game shows its last lines.
  console.error(`turn ${turn} safe: ${safe.join(" ")}`);
  safe.sort((one, other) => distance(step(you[0], one)) - distance(step(you[0], other)));
  return safe[0] ?? "up";
}

// Each line starts with a keyword. Skip those that you do not know.
function hear(line) {
  const [keyword, ...words] = line.split(" ");
  // "board" starts a new game. With --keep-bots one follows another, so forget the last one here.
  if (keyword === "board") [width, height] = words.map(Number);
  if (keyword === "rules") wrap = words.includes("wrap");
  if (keyword === "walls") walls = cells(words);
  if (keyword === "turn") turn = Number(words[0]);
  if (keyword === "you") {
    you = cells(words); // head first
    blocked = new Set([...walls, ...you].map(String));
  }
  if (keyword === "rival") cells(words).forEach((cell) => blocked.add(String(cell)));
  if (keyword === "food") food = cells(words);
  if (keyword === "go") console.log(choose());
}

import("node:readline").then(({ createInterface }) => createInterface({ input: process.stdin }).on("line", hear));
