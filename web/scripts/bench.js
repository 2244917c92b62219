// The benchmark's contender under Node: solves a file of one-line puzzles, one at a time.

import { readFileSync } from "node:fs";
import { solve } from "../package/dist/node.js";

function answer(puzzle) {
  try {
    return solve(puzzle);
  } catch (error) {
    return error.verdict;
  }
}

const puzzles = readFileSync(process.argv[2], "utf8").trim().split("\n");
let answers = [];
let best = Infinity;
// The first pass runs partly on the baseline compiler's code.
for (let pass = 0; pass < 3; pass++) {
  const start = performance.now();
  answers = puzzles.map(answer);
  best = Math.min(best, performance.now() - start);
}
console.log(answers.join("\n"));
console.error(`seconds: ${(best / 1000).toFixed(9)}`);
