import { fileURLToPath } from "node:url";

/** It shows `EASY`. */
export const PHOTO = fileURLToPath(new URL("../../docs/photo.jpg", import.meta.url));
/** It shows `EASY` with a 1 in r1c3, where a 4 belongs. */
export const MISTAKE_PICTURE = fileURLToPath(
  new URL("../../crates/ninefold-cli/tests/program/mistake.png", import.meta.url),
);

export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Needs chains. */
export const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** Some of its steps have proofs to follow. */
export const CHAINS = "6...5..8..892......3...1...........71..576.382..4.....3.....49...71..........8.5.";
/** Its next step is a skyscraper. */
export const SKYSCRAPER = "16.5...4353.6.4..128413769539276541861894..57745..19.695647.1.2873219564421.56..9";
export const SMALL = "1.....3..4.....2";
export const SMALL_SOLUTION = "1324423124133142";
export const KILLER = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R1C3~R1C4.~R1C1_1~R2C1_3~R3C1_2~R3C3_4~R4C4_1";
export const KILLER_SOLUTION = "1234341221434321";

/** An f-puzzles file with a rule that it states only in words. */
export function withWords(line) {
  const cell = (symbol) => (symbol === "." ? {} : { value: Number(symbol), given: true });
  const grid = line.match(/.{4}/g).map((row) => [...row].map(cell));
  return JSON.stringify({ size: 4, ruleset: "Digits on the moon are odd.", grid });
}

export const SAMURAI = [
  ".Grids~R1C1~R1C13~R7C7~R13C1~R13C13.~R1C5_8~R1C15_3~R1C16_6~R1C19_2~R1C20_4~R2C2_9~R2C5_1~R2C8_7~R2C14_1~R2C17_8",
  "~R2C21_5~R3C2_5~R3C3_3~R3C4_9~R3C16_3~R3C20_7~R4C5_6~R4C9_1~R4C13_7~R4C17_9~R4C20_6~R5C3_2~R5C5_5~R5C19_5~R5C21_",
  "4~R6C2_4~R6C3_7~R6C6_9~R6C9_3~R6C13_6~R6C15_8~R6C16_4~R6C19_7~R7C3_8~R7C5_4~R7C6_2~R7C11_9~R7C20_9~R8C1_7~R8C4_1",
  "~R8C9_6~R8C13_1~R8C15_4~R8C19_6~R9C2_3~R9C8_1~R9C11_8~R9C16_2~R9C19_4~R10C8_3~R10C10_7~R10C15_5~R11C7_5~R12C9_8~",
  "R12C12_2~R12C14_9~R12C15_6~R13C2_4~R13C8_9~R13C9_5~R13C10_3~R13C17_9~R14C3_8~R14C10_2~R14C16_2~R14C19_3~R15C3_5~",
  "R15C4_2~R15C5_1~R15C18_7~R15C19_1~R16C1_3~R16C14_7~R16C17_5~R16C18_4~R16C21_6~R17C4_3~R17C8_8~R17C18_9~R17C20_1~",
  "R17C21_4~R18C2_6~R18C3_1~R18C4_4~R18C8_3~R18C9_9~R18C13_4~R18C14_8~R18C17_2~R19C2_7~R19C7_6~R19C15_2~R20C5_4~R20",
  "C8_2~R20C9_8~R20C18_6~R20C20_4~R20C21_2~R21C4_5~R21C5_8~R21C6_6~R21C7_9~R21C13_1~R21C19_7",
].join("");
export const KROPKI = ".Shape~4x4.WhiteDot~R1C1~R1C2.BlackDot~R2C2~R2C1.Whisper~2~R4C1~R4C2.Renban~R3C3~R3C4";

/** `KILLER` as SudokuPad would have it: drawings, and words that give them their meaning. */
export function sudokupad(details) {
  const clues = { 0: 1, 4: 3, 8: 2, 10: 4, 15: 1 };
  const cells = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => ({ value: clues[4 * row + column] })));
  const box = (top, left) => [0, 1, 2, 3].map((at) => [top + (at >> 1), left + (at & 1)]);
  return JSON.stringify({
    cells,
    regions: [box(0, 0), box(0, 2), box(2, 0), box(2, 2)],
    cages: [{ cells: [[0, 0], [0, 1]], value: 3 }],
    lines: [{ wayPoints: [[0.5, 2.5], [0.5, 3.5]], color: "#CFCFCF", thickness: 21 }],
    underlays: [{ center: [0.5, 2.5], width: 0.85, height: 0.85, rounded: true, backgroundColor: "#CFCFCF" }],
    metadata: details,
  });
}
