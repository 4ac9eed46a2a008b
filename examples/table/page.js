// Joins the board to the server, and shows who is at the table.

import { createBoard } from "./board.js";
import { openConnection } from "./line.js";

const NOT_SENT = "Not connected, so that was not sent.";
const IN_DOUBT = "The connection broke, and your last move may not have reached the table.";
const MOST_NAMES = 4;

const element = (id) => document.getElementById(id);
let gameId = null;
let seen = -1;
let isLive = false;
let isMoveInDoubt = false;
let seating = { seats: [], you: null, expected: [], next_game: null, at: 0 };

const board = createBoard(element("board"), {
  onAction: (action, step) => request({ type: "act", step, action }),
  onSeen: (step) => connection.send({ type: "seen", game_id: gameId, step: (seen = step) }),
  onAgain: () => request({ type: "again", ready: !isReady() }),
});
const connection = openConnection(`${location.origin.replace("http", "ws")}/socket`, {
  // A peek that was hidden during a break must not come back.
  hello: () => ({ type: "hello", token: location.hash.slice(1), game_id: gameId, step: seen }),
  onMessage: receive,
  onDisconnect: showDisconnected,
});

const isReady = () => Boolean(seating.next_game?.ready.includes(seating.you));

function request(message) {
  if (!(isLive && connection.sendMove({ ...message, game_id: gameId }))) board.say(NOT_SENT);
}

function receive(message) {
  if (message.type === "frame") showFrame(message);
  else if (message.type === "seats") receiveSeats(message);
  // The seats message says what is held, for as long as it is.
  else if (message.type !== "held") board.say(message.message);
}

function showFrame(frame) {
  // Each connection and each game begins afresh: the server is right, even if it has gone back.
  if (frame.game_id) {
    if (frame.game_id !== gameId) seen = -1;
    [gameId, isLive] = [frame.game_id, true];
    board.reset(frame.earlier_log);
    element("connection").textContent = "";
    document.querySelector("h1").textContent = frame.view.game;
  }
  board.show(frame);
  if (isMoveInDoubt) board.say(IN_DOUBT);
  isMoveInDoubt = false;
}

function showDisconnected(refusal, hasUnansweredMove) {
  isLive = false;
  isMoveInDoubt ||= hasUnansweredMove;
  if (hasUnansweredMove) board.say(IN_DOUBT);
  element("connection").textContent = refusal ?? "Reconnecting…";
  showSeats();
}

function receiveSeats(latest) {
  const awaited = ({ seats, next_game }) => next_game?.awaited[0] ?? seats.findIndex(({ seconds }) => seconds !== null);
  const hasMovedOn = awaited(latest) !== awaited(seating);
  seating = { ...latest, at: performance.now() };
  const { held, you, next_game } = seating;
  document.body.classList.toggle("watching", you === null);
  board.hold(next_game ? waitForNextGame() : held && `Your ${held.type} is held until the sabotage is over.`);
  board.setReady(isReady());
  showSeats();
  const [list, item] = [element("seats"), element("seats").children[awaited(seating)]];
  if (hasMovedOn && item) list.scrollLeft = item.offsetLeft - (list.clientWidth - item.clientWidth) / 2;
}

function waitForNextGame() {
  const { seats, you, next_game } = seating;
  const { awaited } = next_game;
  const others = awaited.filter((seat) => seat !== you).map((seat) => seats[seat].name);
  const names = awaited.includes(you) ? ["you", ...others] : others;
  if (names.length > MOST_NAMES) names.splice(MOST_NAMES - 1, Infinity, `${names.length - MOST_NAMES + 1} more`);
  return `Waiting for ${new Intl.ListFormat("en-GB").format(names)} to be ready.`;
}

function secondsLeft({ holder, seconds }) {
  if (!isLive || seconds === null || holder === "bot") return null;
  return Math.max(0, seconds - (performance.now() - seating.at) / 1000);
}

function showSeats() {
  const { seats, you, expected, next_game } = seating;
  const items = seats.map((player, seat) => {
    const left = secondsLeft(player);
    const notes = [
      seat === you && "you",
      player.holder !== "here" && player.holder,
      next_game?.ready.includes(seat) && "ready",
      left !== null && `${Math.ceil(left)} s`,
    ];
    const item = element("seats").children[seat] ?? document.createElement("li");
    item.textContent = [player.name, ...notes.filter(Boolean)].join(" · ");
    item.classList.toggle("awaited", next_game?.awaited.includes(seat) ?? player.seconds !== null);
    return item;
  });
  element("seats").append(...items.filter((item) => !item.isConnected));
  const clock = next_game ?? seats[you];
  board.setClock(clock ? secondsLeft(clock) : null);

  const names = expected.map((seat) => seats[seat].name).join(", ");
  const waiting = isLive && names ? `Waiting for ${names}` : "";
  if (element("waiting").textContent !== waiting) element("waiting").textContent = waiting;
  element("start").hidden = !waiting || you === null;
  element("back").hidden = !isLive || seats[you]?.holder !== "bot";
}

element("start").onclick = () => request({ type: "start" });
element("back").onclick = () => request({ type: "back" });
addEventListener("hashchange", () => location.reload());
setInterval(showSeats, 500);
element("board").focus();
