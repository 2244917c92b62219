// The ways in which text and files reach the page: the text box, the clipboard, a drop and the pickers.

import { byId, isTyping, onClick } from "../dom.js";
import { notify } from "../status.js";

/** Text typed into the box is read after this pause, so that half a puzzle is not at once an error. */
const TYPING_PAUSE_MS = 400;
/** Anything shorter that is pasted into the box is a correction. */
const SHORTEST_PUZZLE = 16;

export interface Receiver {
  /** Something whole, from anywhere but the text box. */
  received(source: string | Blob): void;
  /** The text box's content, which may be empty. */
  typed(text: string): void;
  /** A whole puzzle is about to be pasted into the box. Says whether it should replace what is there. */
  replacing(): boolean;
}

function listenToTextBox(receiver: Receiver): void {
  const box = byId<HTMLTextAreaElement>("text");
  let timer: number | undefined;
  const read = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    receiver.typed(box.value);
  };
  box.addEventListener("input", (event) => {
    clearTimeout(timer);
    timer = window.setTimeout(read, TYPING_PAUSE_MS);
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") read();
  });
  box.addEventListener("blur", read);
  box.addEventListener("paste", ({ clipboardData }) => {
    const isWhole = (clipboardData?.getData("text/plain").trim().length ?? 0) >= SHORTEST_PUZZLE;
    if (isWhole && receiver.replacing()) box.select();
  });
}

function listenToPickers(receiver: Receiver): void {
  for (const [opener, id] of Object.entries({
    browse: "file",
    photo: "file",
    "open-games": "file",
    camera: "capture",
  })) {
    onClick(opener, () => byId(id).click());
  }
  for (const picker of ["file", "capture"].map(byId<HTMLInputElement>)) {
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) receiver.received(file);
      picker.value = "";
    });
  }
}

async function readClipboard(receiver: Receiver): Promise<void> {
  try {
    const [item] = await navigator.clipboard.read();
    const picture = item?.types.find((type) => type.startsWith("image/"));
    const content = (await item?.getType(picture ?? "text/plain")) ?? new Blob();
    receiver.received(picture ? content : await content.text());
  } catch {
    notify("Paste the puzzle into this box.");
    byId("text").focus();
    byId<HTMLTextAreaElement>("text").select();
  }
}

export function listenForInput(receiver: Receiver): void {
  const receive = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // Text comes first if it has several cells, since a spreadsheet also puts a picture of them on the clipboard.
    const source = file && !(text?.includes("\t") && file.type.startsWith("image/")) ? file : text;
    if (!source) return;
    event.preventDefault();
    receiver.received(source);
  };
  addEventListener("paste", (event) => {
    if (!isTyping(event) || event.clipboardData?.files.length) receive(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  for (const id of ["paste", "short-link-paste"]) onClick(id, () => void readClipboard(receiver));
  listenToTextBox(receiver);
  listenToPickers(receiver);
}
