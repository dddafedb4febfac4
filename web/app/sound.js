// Plays the program's samples, in short pieces that are queued a little ahead.

import { mix, sampleRate } from "./walris.js";

const PIECE_FRAMES = 1024;
const TOP_UP_EVERY_MS = 15;
/** How many seconds are queued. A long frame stops the topping up, so after each gap there are more. */
const LEAD = { least: 0.07, most: 0.35, afterGap: 1.5, decay: 0.9998 };

/** A browser lets a page make sound only once it has been pressed. */
export function startSoundOnFirstInput() {
  /** @type {AudioContext | undefined} */
  let context;
  const wake = () => {
    context ??= open();
    void context.resume();
  };
  // These stay, because a phone stops the sound for a call, and only another press restarts it.
  for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"]) {
    window.addEventListener(type, wake);
  }
  document.addEventListener("visibilitychange", () => {
    void (document.hidden ? context?.suspend() : context?.resume());
  });
}

function open() {
  // At the program's own rate the pieces join with no click. The browser converts the whole.
  const context = new AudioContext({ sampleRate: sampleRate() });
  let queuedUntil = 0;
  let lead = LEAD.least;
  setInterval(() => {
    if (context.state !== "running") {
      return;
    }
    const hadGap = queuedUntil < context.currentTime;
    lead = hadGap ? Math.min(lead * LEAD.afterGap, LEAD.most) : Math.max(lead * LEAD.decay, LEAD.least);
    if (hadGap) {
      queuedUntil = Math.ceil((context.currentTime + LEAD.least / 2) * context.sampleRate) / context.sampleRate;
    }
    while (queuedUntil < context.currentTime + lead) {
      const source = new AudioBufferSourceNode(context, { buffer: nextPiece(context) });
      source.connect(context.destination);
      source.start(queuedUntil);
      queuedUntil += PIECE_FRAMES / context.sampleRate;
    }
  }, TOP_UP_EVERY_MS);
  return context;
}

/** @param {AudioContext} context */
function nextPiece(context) {
  const samples = mix(PIECE_FRAMES);
  const piece = context.createBuffer(2, PIECE_FRAMES, context.sampleRate);
  for (const channel of [0, 1]) {
    const data = piece.getChannelData(channel);
    for (let frame = 0; frame < PIECE_FRAMES; frame += 1) {
      data[frame] = samples[2 * frame + channel];
    }
  }
  return piece;
}
