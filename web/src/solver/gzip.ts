// Fetched with the first gzipped file. The browser's own gunzip stops at a file's first member, and the program
// writes several.

export { Inflate } from "pako";
