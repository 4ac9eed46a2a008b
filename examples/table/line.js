// A socket that connects again by itself, and notices when it is open but passes nothing.
//
// hello() gives the first message of each connection. onDisconnect(refusal, isMoveInDoubt) gets the
// server's reason if it turned the link away, and otherwise null.

const WRONG_TOKEN = 1008;
const BEAT_MS = 1000;
// Beats are counted, not seconds, so that a tab that has slept does not blame the network.
const QUIET_BEATS = 2;
const LOST_BEATS = 6;

export function openConnection(address, { hello, onMessage, onDisconnect }) {
  let socket = null;
  let silentBeats = 0;
  let maxSilentBeats = LOST_BEATS;
  // The server answers in order, so a pong vouches for all that was sent before its ping.
  let unanswered = [];
  const heartbeat = setInterval(beat, BEAT_MS);

  function connect() {
    [socket, silentBeats, unanswered] = [new WebSocket(address), 0, []];
    socket.onopen = () => send(hello());
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => disconnect(code === WRONG_TOKEN ? reason : null);
  }

  function disconnect(refusal) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    if (refusal !== null) clearInterval(heartbeat);
    onDisconnect(refusal, unanswered.includes("move"));
  }

  function beat() {
    if (!socket) return connect();
    silentBeats += 1;
    if (silentBeats >= maxSilentBeats) {
      // A network that is only slow needs longer for the next try.
      maxSilentBeats = Math.min(maxSilentBeats + LOST_BEATS, 4 * LOST_BEATS);
      disconnect(null);
    } else if (silentBeats === QUIET_BEATS) ping("beat");
  }

  function receive(message) {
    [silentBeats, maxSilentBeats] = [0, LOST_BEATS];
    if (message.type === "pong") unanswered.shift();
    else onMessage(message);
  }

  function ping(purpose) {
    if (send({ type: "ping" })) unanswered.push(purpose);
  }

  function send(message) {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  }

  function sendMove(message) {
    const isSent = send(message);
    ping("move");
    return isSent;
  }

  connect();
  return { send, sendMove };
}
