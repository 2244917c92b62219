// The package as its users get it: packed, and installed in an empty project.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { EASY, KILLER, MISTAKE_PICTURE, SMALL, SOLUTION, withWords } from "./puzzles.js";

const project = mkdtempSync(join(tmpdir(), "ninefold-"));
after(() => rmSync(project, { recursive: true }));

const npm = (...args) => execFileSync("npm", args, { cwd: project, encoding: "utf8" });
writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
writeFileSync(join(project, "index.js"), 'export * from "ninefold"; export { readPicture } from "ninefold/picture";');
const [{ filename }] = JSON.parse(npm("pack", "--json", fileURLToPath(new URL("../package", import.meta.url))));
npm("install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
const ninefold = await import(pathToFileURL(join(project, "index.js")));

const EMPTY = ".".repeat(81);
const MISTYPED = `1${EASY.slice(1)}`;

test("it carries a README, its licences and the credits for its weights", () => {
  const texts = { "README.md": /import /, "LICENSE-MIT": /MIT/, "LICENSE-APACHE": /Apache/, "CREDITS.md": /CC BY 4\.0/ };
  for (const [name, words] of Object.entries(texts)) {
    assert.match(readFileSync(join(project, "node_modules/ninefold", name), "utf8"), words);
  }
});

test("solve", () => {
  assert.equal(ninefold.solve(EASY), SOLUTION);
  assert.match(ninefold.solve(EMPTY, { any: true }), /^\d{81}$/);
});

test("a bare line gives the same as with options, also after the memory grows", () => {
  const outcome = (...args) => {
    try {
      return ninefold.solve(...args);
    } catch ({ verdict, message }) {
      return { verdict, message };
    }
  };
  const lettered = EASY.replace(/[1-9]/g, (digit) => " ABCDEFGHI"[digit]);
  const odd = [..."0_/:·"].map((blank) => EASY.replaceAll(".", blank));
  for (const text of [EASY, EMPTY, MISTYPED, lettered, `${EASY.slice(0, 80)}·`, `${EASY}1`, ...odd]) {
    assert.deepEqual(outcome(text), outcome(text, { rules: [] }));
  }
  ninefold.read(`${EASY}\n`.repeat(20_000));
  assert.equal(ninefold.solve(EASY), SOLUTION);
});

test("links are written and read, and no connection is opened", () => {
  const [entry] = ninefold.read(ninefold.toSudokupad(KILLER, { title: "Mine" }));
  assert.deepEqual([entry.puzzle, entry.extra.title], [ninefold.grid(KILLER).line, "Mine"]);
  assert.match(ninefold.read("{ce:[[,,,],[,,,],[,,,],[,,,]],ca:[{ce:[[0,0]],v:1}]}")[0].inferred[0], /^Cage/);
  assert.throws(() => ninefold.solve("https://sudokupad.app/abc123"), /open https:\/\/sudokupad.app\/api\/puzzle\/abc123/);
});

test("a variant keeps its rules", () => {
  const forms = [KILLER, ninefold.toFpuzzles(KILLER), ninefold.minimize(KILLER), ninefold.read(KILLER)[0].puzzle];
  for (const form of forms) assert.equal(ninefold.solve(form), "1234341221434321");
  assert.equal(ninefold.candidates(KILLER).join(""), "1234341221434321");
  assert.equal(ninefold.grid(KILLER).rules.length, 2);
  const { answerCorrect, violations } = ninefold.check(KILLER, { answer: "1243341221344321" });
  assert.deepEqual([answerCorrect, violations.map(({ rule }) => rule)], [false, ["thermometer"]]);
  assert.deepEqual(ninefold.check(".Cage~18~R1C1~R1C2").suspectRules, ["cage of 18: r1c1, r1c2"]);
  assert.ok(ninefold.explain(KILLER).complete && ninefold.rate(KILLER).rating > 0);
  assert.equal(ninefold.hint("1243............", { original: KILLER }).mistakes[0].text, "The 4 in r1c3 is wrong.");
  assert.ok(ninefold.check(".Shape~5x5.NoBoxes", { answer: "1234523451345124512351234" }).answerCorrect);
});

test("a position or a solution has its puzzle's shape", () => {
  const jigsaw = ".Shape~5x5.NoBoxes.Jigsaw~0011101122033220344233444.~R2C1_2~R3C2_4~R3C5_5~R5C3_3";
  const made = [{ box: [3, 2] }, { box: [2, 4], variant: "jigsaw" }].map((options) => ninefold.generate({ seed: 1, ...options }));
  for (const original of [jigsaw, ...made]) {
    const [start, solved] = [original, ninefold.solve(original)].map(ninefold.grid);
    assert.deepEqual(solved.box, start.box);
    assert.deepEqual(ninefold.hint(start.digits, { original }), ninefold.hint(original));
    assert.deepEqual(ninefold.hint(solved.line, { original }), { mistakes: [], steps: [] });
  }
  assert.throws(() => ninefold.hint(SMALL, { original: EASY }), { verdict: "invalid", message: /differ in size/ });
});

test("rules are added", () => {
  const blank = ".".repeat(16);
  assert.equal(ninefold.count(blank, { rules: ["diagonal", "Thermo~R1C1~R1C2"] }), 24);
  assert.deepEqual(ninefold.estimate(blank, { rules: "diagonal" }), { count: 48, margin: 0, exact: 48 });
  assert.throws(() => ninefold.count(blank, { rules: "frobnicate" }), { verdict: "invalid" });
  const tall = `3x2:${".".repeat(36)}`;
  assert.throws(() => ninefold.count(tall, { rules: ["anti-king", "disjoint"] }), { message: /usual boxes/ });
});

test("rules in words give a warning, unless the solution is unique", () => {
  const warnings = [];
  const options = { onWarning: (warning) => warnings.push(warning) };
  const open = withWords("1".padEnd(16, "."));
  ninefold.solve(withWords("1.....3..4.....2"), options);
  ninefold.rate(withWords("1.....3..4.....2"), options);
  assert.deepEqual(warnings, []);
  assert.throws(() => ninefold.solve(open, options), { verdict: "multiple" });
  assert.deepEqual(warnings, [ninefold.read(open)[0].warning]);
});

test("a failure has a verdict", () => {
  assert.throws(() => ninefold.solve(EMPTY), { name: "NinefoldError", verdict: "multiple" });
  assert.throws(() => ninefold.solve(MISTYPED), { verdict: "none" });
  assert.throws(() => ninefold.solve("hello"), { verdict: "invalid" });
  assert.throws(() => ninefold.count(EMPTY, { limit: 1e15, timeout: 0.05 }), { verdict: "timeout" });
});

test("an argument of the wrong type is refused", () => {
  assert.throws(() => ninefold.solve(7), TypeError);
  assert.throws(() => ninefold.read(7), TypeError);
  assert.throws(() => ninefold.count(EASY, { limit: null }), TypeError);
  assert.throws(() => ninefold.generate("hard"), TypeError);
  assert.throws(() => ninefold.generate({ difficulty: 4.2 }), TypeError);
});

test("an option that is no number leaves the module working", () => {
  for (let call = 0; call < 2000; call++) {
    assert.throws(() => ninefold.solve(EASY, { timeout: Symbol() }), TypeError);
  }
  for (const timeout of [5, 5n, "5", null, NaN]) assert.equal(ninefold.solve(EASY, { timeout }), SOLUTION);
  assert.throws(() => ninefold.count(EMPTY, { timeout: -1 }), { verdict: "timeout" });
});

test("read", () => {
  const text = `${EASY} first\n`;
  assert.deepEqual(ninefold.read(text), [{ line: 1, puzzle: EASY, extra: { label: "first" } }]);
  assert.deepEqual(ninefold.read(Buffer.from(text)), ninefold.read(text));
  assert.deepEqual(ninefold.read(new TextEncoder().encode(text).buffer), ninefold.read(text));
});

test("grid", () => {
  const digits = [1, 0, 0, 0, 0, 0, 3, 0, 0, 4, 0, 0, 0, 0, 0, 2];
  const { regions, ...rest } = ninefold.grid(SMALL);
  const shape = { size: 4, rows: 4, columns: 4, lowest: 1, grids: [], box: [2, 2] };
  assert.deepEqual(rest, { line: SMALL, ...shape, digits, marks: null, items: [] });
  assert.deepEqual(regions[1][0], { row: 0, column: 2 });
});

test("a grid with a zero, and a cell outside it", () => {
  const puzzle = ".Shape~1x2~0-2.Var~A~~1.~R1C2_0";
  const rules = ninefold.rule.pairs(["VA", "R1C1"], (a, b) => a === 0 && b === 2, { size: 3, lowest: 0 });
  assert.deepEqual(ninefold.solve(puzzle, { rules, variables: true }), { solution: "20", variables: { VA: [0] } });
  assert.ok(ninefold.score(puzzle, [2, 0], { rules }).answerCorrect);
  assert.equal(ninefold.grid(puzzle, { rules }).items[1].cells[0].variable, "VA");
  assert.throws(() => ninefold.hint(puzzle), { verdict: "invalid", message: /outside the grid/ });
});

test("count", () => {
  assert.equal(ninefold.count(".".repeat(16)), 288);
  assert.equal(ninefold.count(EMPTY, { limit: 10 }), 10);
});

test("check", () => {
  assert.equal(ninefold.check(EASY).solution, SOLUTION);
  const { verdict, suspects, unfinished } = ninefold.check(MISTYPED);
  assert.deepEqual(unfinished, []);
  assert.equal(verdict, "none");
  assert.ok(suspects.some(({ row, column, digit }) => row === 0 && column === 0 && digit === 5));
});

test("hint", () => {
  assert.equal(ninefold.hint(EASY).steps.at(-1).placements.length, 1);
  assert.equal(ninefold.hint(`531${EASY.slice(3)}`, { original: EASY }).mistakes[0].text, "The 1 in r1c3 is wrong.");
  const lettered = EASY.replace(/\d/g, (digit) => " ABCDEFGHI"[digit]);
  assert.match(ninefold.hint(lettered).steps[0].text, /^r1c6 is H:/);
});

test("styles, and all hints", () => {
  const techniques = ninefold.hint(EASY, { style: "player", all: true }).steps.map(({ technique }) => technique);
  assert.ok(techniques.includes("Hidden Single") && techniques.includes("Naked Single"));
  assert.throws(() => ninefold.explain(EASY, { style: "wizard" }), { verdict: "invalid" });
});

test("a step has the shape that every language gives", () => {
  const { position, steps } = JSON.parse(readFileSync(new URL("../../crates/ninefold-cli/tests/steps.json", import.meta.url)));
  assert.deepEqual(ninefold.hint(position, { style: "explainer" }).steps, steps);
});

test("explain", () => {
  const { steps, complete } = ninefold.explain(EASY);
  const cells = [...EASY];
  for (const { row, column, digit } of steps.flatMap((step) => step.placements)) cells[9 * row + column] = digit;
  assert.ok(complete);
  assert.equal(cells.join(""), SOLUTION);
});

test("rate", () => {
  assert.equal(ninefold.rate(EASY).difficulty, "easy");
});

test("generate", () => {
  assert.equal(
    ninefold.generate({ seed: 2026, symmetry: "rotate180" }),
    "3....6..8.2..31..6...5...7...4...931.........932...5...7...3...8..24..1.4..7....3",
  );
  assert.equal(ninefold.rate(ninefold.generate({ seed: 1, difficulty: "hard" })).difficulty, "hard");
});

test("generate to order", () => {
  const clues = (puzzle) => puzzle.replaceAll(".", "").length;
  assert.equal(clues(ninefold.generate({ clues: 38, difficulty: "easy" })), 38);
  assert.ok(clues(ninefold.generate({ clues: [8, 10], box: [2, 2] })) >= 8);
  assert.equal(
    ninefold.generate({ seed: 2026, technique: "skyscraper" }),
    ".......4....741...1...8...9..5.6.........2.98789.....1..8...47..4......6...69....",
  );
  const position = ninefold.generate({ seed: 1, technique: "x-wing", position: true });
  assert.equal(ninefold.hint(position, { style: "player" }).steps[0].technique, "X-Wing");
  const killer = ninefold.generate({ seed: 1, variant: "killer", rules: "diagonal", box: [2, 3] });
  assert.ok(killer.includes("Cage") && killer.includes("Diagonal") && ninefold.count(killer) === 1);
  assert.throws(() => ninefold.generate({ clues: 16 }), /fewer than 17/);
  assert.throws(() => ninefold.generate({ clues: 15, box: [2, 2], difficulty: [1.2, 1.2] }), /no such puzzle/);
  assert.throws(() => ninefold.generate({ clues: "36-40" }), TypeError);
});

test("a bad seed is refused", () => {
  for (const seed of [1.5, NaN, Infinity, "lucky", {}]) {
    assert.throws(() => ninefold.generate({ seed }), { name: "NinefoldError", verdict: "invalid" });
    assert.throws(() => ninefold.shuffle(EASY, { seed }), { name: "NinefoldError", message: /seed/ });
  }
});

test("a seed wraps at 64 bits", () => {
  const puzzles = [-1, 2n ** 64n - 1n, 2n ** 65n - 1n, "18446744073709551615"].map((seed) => ninefold.generate({ seed }));
  assert.equal(new Set(puzzles).size, 1);
});

const cellsOf = (line) => ninefold.grid(line).digits;
const rowsOf = (line) => line.match(/.{9}/g).map((row) => [...row].map((cell) => Number(cell) || 0));

test("an array is a puzzle", () => {
  const forms = [
    cellsOf,
    rowsOf,
    (line) => [...line].map(Number),
    (line) => Buffer.from(cellsOf(line)),
    (line) => BigInt64Array.from(cellsOf(line), BigInt),
    (line) => rowsOf(line).map((row) => Float32Array.from(row)),
    (line) => rowsOf(line).map((row) => row.map((digit) => digit || null)),
    (line) => line.match(/.{9}/g).map((row) => [...row]),
  ];
  for (const form of forms) {
    assert.equal(ninefold.solve(form(EASY)), SOLUTION);
    assert.ok(ninefold.check(form(EASY), { answer: form(SOLUTION) }).answerCorrect);
    assert.ok(ninefold.score(form(EASY), form(SOLUTION)).answerCorrect);
    assert.equal(ninefold.hint(form(`531${EASY.slice(3)}`), { original: form(EASY) }).mistakes.length, 1);
  }
  for (const cells of [[], cellsOf(EASY).slice(1), ...[Infinity, 4.5, 10, -1, true, {}].map((junk) => cellsOf(EASY).with(2, junk))]) {
    assert.throws(() => ninefold.solve(cells), { verdict: "invalid" });
  }
});

test("a shuffle keeps the canonical form and the answer", () => {
  const shuffled = [0, 1, 2, 3].map((seed) => ninefold.shuffle(EASY, { seed }));
  assert.equal(new Set([EASY, ...shuffled]).size, 5);
  for (const [seed, puzzle] of shuffled.entries()) {
    assert.equal(ninefold.canonical(puzzle), ninefold.canonical(EASY));
    assert.equal(ninefold.solve(puzzle), ninefold.shuffle(SOLUTION, { seed }));
  }
  assert.throws(() => ninefold.shuffle(KILLER), { verdict: "invalid", message: /thermometer/ });
  assert.throws(() => ninefold.canonical(SMALL), { verdict: "invalid" });
});

test("junk is a wrong answer", () => {
  const wrong = (blanksCorrect) => ({ answerCorrect: false, blanks: 51, blanksCorrect });
  assert.deepEqual(ninefold.score(EASY, `It is ${SOLUTION}.`), { answerCorrect: true, blanks: 51, blanksCorrect: 51 });
  for (const junk of [-100, 260, 4.5, NaN, null]) {
    assert.deepEqual(ninefold.score(EASY, cellsOf(SOLUTION).with(2, junk)), wrong(50));
  }
  const [first, second, ...rest] = rowsOf(SOLUTION);
  const ragged = [[...first, second[0]], second.slice(1), ...rest];
  for (const junk of [undefined, null, 7, {}, [], "no idea", "\ud83d", ragged]) assert.deepEqual(ninefold.score(EASY, junk), wrong(0));
});

test("an answer may mix its cells' types, or be nested", () => {
  for (const answer of [[...SOLUTION].with(80, 9), [cellsOf(SOLUTION)], [rowsOf(SOLUTION)], [[SOLUTION]]]) {
    assert.ok(ninefold.score(EASY, answer).answerCorrect);
  }
  assert.equal(ninefold.score(EASY, [...SOLUTION].with(2, null)).blanksCorrect, 50);
  assert.equal(ninefold.score(EASY, rowsOf(SOLUTION).slice(0, 8)).blanksCorrect, 45);
});

test("an answer may be in its puzzle's symbols or in numbers", () => {
  const spell = (line) => line.replace(/\d/g, (digit) => " ABCDEFGHI"[digit]);
  for (const answer of [SOLUTION, spell(SOLUTION)]) {
    assert.ok(ninefold.score(spell(EASY), answer).answerCorrect);
    assert.ok(ninefold.check(spell(EASY), { answer }).answerCorrect);
    assert.equal(ninefold.score(spell(EASY), answer.slice(0, 72)).blanksCorrect, 45);
  }
});

test("a quick rating is a number", () => {
  const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  assert.ok(ninefold.rate(EASY, { quick: true }) < ninefold.rate(hard, { quick: true }));
  assert.throws(() => ninefold.rate(EMPTY, { quick: true }), { verdict: "multiple" });
  assert.throws(() => ninefold.rate(SMALL, { quick: true }), { verdict: "invalid" });
});

test("a picture is read, with its doubts and corners", () => {
  const { puzzle, doubts, corners } = ninefold.readPicture(PNG.sync.read(readFileSync(MISTAKE_PICTURE)));
  assert.deepEqual([puzzle, doubts], [`531${EASY.slice(3)}`, [{ row: 0, column: 2, digit: 1 }]]);
  assert.ok(Math.hypot(corners[1].x - 296, corners[1].y - 8) < 3);
  const blank = { width: 200, height: 200, data: new Uint8Array(4 * 200 ** 2) };
  assert.throws(() => ninefold.readPicture(blank), { verdict: "invalid", message: /no 9x9 grid/ });
  assert.throws(() => ninefold.readPicture({ ...blank, width: 7 }), { verdict: "invalid", message: /bytes/ });
});

test("the picture reader is under 600 KB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(join(project, "node_modules/ninefold/dist/wasm/picture_bg.wasm")));
  t.diagnostic(`${length} bytes`);
  assert.ok(length < 600_000);
});

test("TypeScript compiles a caller to CommonJS", () => {
  const source = `import { type GenerateOptions, grid, rate, read, solve } from "ninefold";
    const order: GenerateOptions = { rules: ["diagonal"], clues: [30, 40] } as const;
    const grade: ReturnType<typeof rate> = rate("${EASY}");
    const sizes: number[] = [grade.rating, ["${EASY}"].map(grid)[0].size, ["${EASY}"].map(read).length];
    const effort: number = rate("${EASY}", { quick: true });
    console.log(solve(new Uint8Array([${cellsOf(SMALL)}])), typeof effort);`;
  writeFileSync(join(project, "caller.cts"), source);
  const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  node(fileURLToPath(import.meta.resolve("typescript/bin/tsc")), "--module", "commonjs", "--strict", "--skipDefaultLibCheck", "caller.cts");
  assert.equal(node("--no-warnings", "caller.cjs"), "1324423124133142 number\n");
});

test("a setter's own rules are items like any other", () => {
  const { count, rule } = ninefold;
  const [cells, empty] = [["R1C1", "R1C2", "R1C3"], ".".repeat(16)];
  const prime = rule.pairs(cells, (a, b) => [2, 3, 5, 7].includes(a + b), { size: 4 });
  const evenSum = rule.automaton(cells, { start: 0, step: (sum, digit) => sum + digit, accept: (sum) => sum % 2 === 0, size: 4 });
  assert.equal(count(empty, { rules: [prime, rule.anyOf(evenSum, "Cage~4~R1C1")] }), 72);
  const endless = { start: "", step: (seen, digit) => seen + digit, accept: Boolean };
  assert.throws(() => rule.automaton([...cells, ...cells, ...cells], endless), /limit of 65536 states/);
});

test("a setter is told what to add, and what can go", () => {
  assert.deepEqual(ninefold.suggest(".Shape~2x2", { add: "inequality" })[0], { count: 1, item: "GreaterThan~R1C1~R1C2" });
  assert.throws(() => ninefold.suggest(".Shape~2x2", { limit: 1 }), { verdict: "multiple" });
  const draft = ".Shape~2x2.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2";
  assert.deepEqual(ninefold.check(draft).spareRules, ["cage of 3: r1c1, r1c2"]);
  assert.equal(ninefold.check(ninefold.minimize(draft, { dropRules: true })).minimal, true);
});

test("a game gets a drawing, a solution, and hints from its candidates", () => {
  const { candidates, generate, hint, solve, svg } = ninefold;
  for (const order of [{}, { box: [3, 2] }, { variant: "killer", difficulty: "easy" }]) {
    const { puzzle, solution } = generate({ ...order, seed: 1, solution: true });
    assert.deepEqual([puzzle, solution], [generate({ ...order, seed: 1 }), solve(puzzle)]);
    assert.notDeepEqual(hint(candidates(puzzle, { plain: true }), { original: puzzle }).steps, []);
  }
  assert.notDeepEqual(hint(candidates(EASY, { plain: true })).steps, []);
  assert.match(svg(".Whisper~5~R1C1~R1C2", { size: 300 }), /^<svg [^>]*width="300"[^]*#67e067/);
  assert.doesNotMatch(svg(".Whisper~5~R1C1~R1C2", { grey: true }), /#67e067/);
  assert.equal(Array.from(svg(EASY, { answers: true }).matchAll(/>(\d)</g), (match) => match[1]).join(""), SOLUTION);
  assert.throws(() => svg(EASY, { size: "wide" }), { verdict: "invalid" });
});
