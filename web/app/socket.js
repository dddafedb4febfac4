// The page's one WebSocket, to a relay. The program looks at it in each tick.

/** With more bytes than this unread or unsent, the other end has stopped, and the socket is closed. */
const MOST_WAITING_BYTES = 4 << 20;

/** @type {WebSocket | undefined} */
let socket;
/** @type {Uint8Array[]} */
let inbox = [];
let inboxBytes = 0;
let hasFailed = false;

/**
 * @param {string} address
 * @returns {boolean} Whether it is being opened. A hidden tab runs no ticks, and waits until it is seen.
 */
export function openSocket(address) {
  if (document.hidden) {
    return false;
  }
  closeSocket();
  try {
    socket = new WebSocket(address);
  } catch {
    hasFailed = true;
    return true;
  }
  socket.binaryType = "arraybuffer";
  socket.onclose = () => (hasFailed = true);
  socket.onmessage = (/** @type {MessageEvent<unknown>} */ { data }) => {
    if (data instanceof ArrayBuffer) {
      inbox.push(new Uint8Array(data));
      inboxBytes += data.byteLength + 1;
    }
    if (inboxBytes > MOST_WAITING_BYTES) {
      socket?.close();
    }
  };
  return true;
}

export function isSocketOpen() {
  return socket?.readyState === WebSocket.OPEN;
}

export function hasSocketFailed() {
  return hasFailed;
}

export function nextMessage() {
  const bytes = inbox.shift();
  inboxBytes -= bytes ? bytes.length + 1 : 0;
  return bytes;
}

/** @param {Uint8Array} bytes */
export function sendMessage(bytes) {
  if (socket && isSocketOpen()) {
    socket.send(bytes.slice());
    if (socket.bufferedAmount > MOST_WAITING_BYTES) {
      socket.close();
    }
  }
}

export function closeSocket() {
  if (socket) {
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }
  socket = undefined;
  inbox = [];
  inboxBytes = 0;
  hasFailed = false;
}

/** Tells the partner at once that this player is away. The program connects again when the tab is seen. */
export function dropSocket() {
  if (isSocketOpen()) {
    socket?.close();
  }
}
