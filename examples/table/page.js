// Joins the board to the server, and shows who is at the table.

import { createBoard } from "./board.js";

const WRONG_TOKEN = 1008;
const RETRY_MS = 1000;

const element = (id) => document.getElementById(id);
const board = createBoard(element("board"), {
  onAction: (action, step) => send({ type: "act", step, action }) || board.say("Not connected."),
  onSeen: (step) => send({ type: "seen", step: (seen = step) }),
});
let socket;
let [shown, seen] = [-1, -1];
let roll = { seats: [], you: null, at: 0 };

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
  socket.onopen = () => send({ type: "hello", token: location.hash.slice(1) });
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code, reason }) => {
    element("connection").textContent = code === WRONG_TOKEN ? reason : "Reconnecting…";
    if (code !== WRONG_TOKEN) setTimeout(connect, RETRY_MS);
  };
}

function send(message) {
  const isOpen = socket.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify(message));
  return isOpen;
}

function receive(message) {
  element("connection").textContent = "";
  if (message.type === "frame") showFrame(message);
  else if (message.type === "seats") showSeats({ ...message, at: Date.now() });
  else board.say(message.message);
}

function showFrame(frame) {
  const { game, step } = frame.view;
  // After a break, the server repeats the steps that it has not heard were seen.
  if (step <= shown) return step === seen && send({ type: "seen", step });
  shown = step;
  document.querySelector("h1").textContent = game;
  board.show(frame);
}

function showSeats(latest = roll) {
  roll = latest;
  const elapsed = (Date.now() - roll.at) / 1000;
  const items = roll.seats.map(({ name, holder, seconds }, seat) => {
    const isTimed = seconds !== null && holder !== "bot";
    const notes = [
      seat === roll.you && "you",
      holder !== "here" && holder,
      isTimed && `${Math.max(0, Math.ceil(seconds - elapsed))} s`,
    ];
    const item = element("seats").children[seat] ?? document.createElement("li");
    item.textContent = [name, ...notes.filter(Boolean)].join(" · ");
    item.classList.toggle("awaited", seconds !== null);
    return item;
  });
  element("seats").append(...items.filter((item) => !item.isConnected));
  element("back").hidden = roll.seats[roll.you]?.holder !== "bot";
}

element("back").onclick = () => send({ type: "back" });
addEventListener("hashchange", () => location.reload());
setInterval(showSeats, 500);
element("board").focus();
connect();
