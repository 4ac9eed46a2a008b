// A card table to click on, for all three games. It knows no rule and no transport.
//
//   const board = createBoard(element, {onAction(action, step) {}, onSeen(step) {}});
//   board.show(frame);    // each step in order, as frames.py makes it; an earlier step starts afresh
//   board.say("...");     // a passing notice, such as a refusal
//
// onAction gets one of view.legal_actions, and the step at which the player began the move.
// onSeen gets the last step of which nothing is left to show.

const BUTTONS = {
  cambio: ["stick", "pass", "draw", "play", "switch", "skip", "call"],
  cambiazo: ["draw", "take", "declare", "skip"],
  camicia: ["flip"],
};
const RACE_ENDERS = ["swapped", "played", "stuck", "took"];
const LOG_LINES = 40;
const STRAY_CLICK_MS = 700;

export function createBoard(root, { onAction, onSeen = () => {}, onAgain, glimpseSeconds = 15 }) {
  const picture = make("div", "picture");
  const prompt = make("p", "prompt", { role: "status" });
  const buttons = make("div", "buttons", { role: "group", "aria-label": "Moves" });
  const notice = make("p", "notice", { role: "alert" });
  const peeks = make("div", "peeks", { "aria-live": "polite" });
  const hide = make("button", "hide", { type: "button", hidden: "" }, "Got it: hide");
  const log = make("div", "log", { role: "log", "aria-label": "What happened", tabindex: 0 });
  const side = make("div", "side");
  const [held, clock] = [make("p", "held", { role: "status" }), make("p", "clock")];
  const again = make("button", "again", { type: "button", hidden: "" }, "Another game");
  again.onclick = () => onAgain();
  side.append(buttons, prompt, again, clock, held, notice, peeks, hide, log);
  root.replaceChildren(picture, side);
  root.classList.add("cardrules-board");
  root.tabIndex = -1;

  let frame = null;
  let gesture = { clicks: [], step: 0 };
  let glimpses = [];
  let deafUntil = 0;
  let noticeTimer;
  // Redrawing under a pressed finger would lose its click, so frames wait for the release.
  let heldFrames = null;

  function show(next) {
    if (heldFrames) return void heldFrames.push(next);
    const { view } = next;
    if (!frame || view.game !== frame.view.game || view.step < frame.view.step || !view.step) {
      startAfresh(view);
    }
    frame = next;
    for (const glimpse of glimpses) glimpse.faces = glimpse.faces.filter(isUnmovedIn(view));
    if (view.score) glimpses.forEach(forget);
    else if (next.glimpse_svg) addGlimpse(next);
    for (const line of lines(next.log)) log.prepend(make("p", "", {}, line));
    while (log.children.length > LOG_LINES) log.lastChild.remove();
    if (gesture.clicks.length && isOvertaken(view)) {
      gesture.clicks = [];
      deafUntil = performance.now() + STRAY_CLICK_MS;
      say("Play has moved on, so your move was cancelled at no cost.");
    }
    draw();
    reportSeen();
  }

  function say(text) {
    notice.textContent = text;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => notice.replaceChildren(), 6000);
  }

  function startAfresh(view) {
    glimpses.forEach(forget);
    gesture.clicks = [];
    if (frame) log.replaceChildren();
    const verbs = view.player === null ? [] : BUTTONS[view.game];
    const cancel = verbs.length > 1 ? ["cancel"] : [];
    buttons.replaceChildren(...[...verbs, ...cancel].map(verbButton));
  }

  // Moves

  function openMoves() {
    const begun = ({ clicks }) => gesture.clicks.every((click, n) => clicks[n] === click);
    return moves(frame.view).filter(begun);
  }

  function isOvertaken(view) {
    const raceEnded = view.events.some((event) => RACE_ENDERS.includes(event.type));
    return !openMoves().length || (gesture.clicks[0] === "verb:stick" && raceEnded);
  }

  function click(target) {
    const { clicks } = gesture;
    const move = openMoves().find((move) => move.clicks[clicks.length] === target);
    if (!move) {
      if (target === "verb:cancel" || clicks.includes(target)) gesture.clicks = [];
      return draw();
    }
    // A click that was meant for a cancelled stick must not become a swap or a peek.
    if (!clicks.length && target.startsWith("place:") && performance.now() < deafUntil) return;
    if (!clicks.length) gesture.step = frame.view.step;
    clicks.push(target);
    if (clicks.length < move.clicks.length) return draw();
    gesture.clicks = [];
    notice.replaceChildren();
    dismiss(glimpses.filter((glimpse) => glimpse.step === 0));
    onAction(move.action, gesture.step);
  }

  // Peeked cards

  function addGlimpse({ view, svg, glimpse_svg, narration, log }) {
    const plain = parse(svg);
    const faces = [...parse(glimpse_svg).querySelectorAll("[data-place]")].filter(
      (face) => !face.isEqualNode(placeIn(plain, face.dataset.place)),
    );
    const told = lines(narration).filter((line) => !lines(log).includes(line));
    const node = make("div", "peek");
    node.append(...faces.map(miniature), make("p", "", {}, told.join(" ")));
    peeks.append(node);
    const glimpse = { step: view.step, faces, node };
    const expire = () => (document.hidden || heldFrames ? wait() : dismiss([glimpse]));
    const wait = () => (glimpse.timer = setTimeout(expire, glimpseSeconds * 1000));
    if (view.step) wait();
    else node.lastChild.append(" They go when you hide them or make a move.");
    glimpses.push(glimpse);
  }

  function forget(glimpse) {
    clearTimeout(glimpse.timer);
    glimpse.node.remove();
    glimpses = glimpses.filter((other) => other !== glimpse);
  }

  function dismiss(some) {
    some.forEach(forget);
    draw();
    if (some.length) reportSeen();
  }

  function reportSeen() {
    const step = glimpses.length ? glimpses[0].step - 1 : frame.view.step;
    if (step >= 0) onSeen(step);
  }

  // Drawing

  function draw() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const next = new Set(openMoves().map((move) => move.clicks[gesture.clicks.length]));
    if (gesture.clicks.length) next.add("verb:cancel");
    picture.replaceChildren(table());
    for (const target of next) {
      const isNewVerb = target.startsWith("verb:") && !find(target);
      if (isNewVerb) buttons.append(verbButton(target.slice("verb:".length)));
    }
    for (const node of root.querySelectorAll("[data-target]")) {
      const { target } = node.dataset;
      const isChosen = gesture.clicks.includes(target);
      node.classList.toggle("open", next.has(target));
      node.classList.toggle("chosen", isChosen);
      node.setAttribute("aria-disabled", !next.has(target) && !isChosen);
      if (isChosen) node.setAttribute("aria-pressed", true);
      else node.removeAttribute("aria-pressed");
    }
    const advice = frame.result ?? advise(frame.view, gesture.clicks, openMoves());
    if (prompt.textContent !== advice) prompt.textContent = advice;
    again.hidden = !(onAgain && frame.view.score);
    hide.hidden = !glimpses.length;
    root.dataset.step = frame.view.step;
    root.classList.toggle("over", Boolean(frame.view.score));
    if (focused && (!focused.isConnected || focused.hidden)) {
      (find(focused.dataset.target) ?? root).focus({ preventScroll: true });
    }
  }

  function table() {
    const svg = parse(frame.svg);
    svg.setAttribute("role", "group");
    svg.setAttribute("aria-label", svg.querySelector("title").textContent);
    svg.querySelector("title").remove(); // It would be a tooltip over every card.
    svg.style.minWidth = `${Math.round(svg.getAttribute("width") * 0.6)}px`;
    for (const face of glimpses.flatMap((glimpse) => glimpse.faces)) {
      placeIn(svg, face.dataset.place)?.replaceChildren(...face.cloneNode(true).childNodes);
    }
    for (const node of svg.querySelectorAll("[data-place], [data-card], [data-pile]")) {
      const [target, label] = identify(node, frame.view);
      setAll(node, { "data-target": target, "aria-label": label, role: "button", tabindex: 0 });
    }
    return svg;
  }

  function find(target) {
    return [...root.querySelectorAll("[data-target]")].find((n) => n.dataset.target === target);
  }

  // Input

  function release() {
    setTimeout(() => {
      const frames = heldFrames ?? [];
      heldFrames = null;
      frames.forEach(show);
    });
  }

  picture.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    heldFrames ??= [];
    const pressed = new AbortController();
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, () => (pressed.abort(), release()), { signal: pressed.signal });
    }
  });
  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-target]")?.dataset.target;
    if (target) click(target);
  });
  root.addEventListener("keydown", (event) => {
    if (!frame || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const card = picture.contains(event.target) ? event.target.dataset.target : undefined;
    const keys = { s: "verb:stick", escape: "verb:cancel", enter: card, " ": card };
    const target = keys[event.key.toLowerCase()];
    if (!target) return;
    event.preventDefault();
    click(target);
  });
  hide.addEventListener("click", () => dismiss(glimpses));

  function reset(logLines = []) {
    glimpses.forEach(forget);
    frame = heldFrames = null;
    log.replaceChildren(...logLines.map((line) => make("p", "", {}, line)).reverse());
  }

  let clockTimer;
  function setClock(seconds) {
    clearTimeout(clockTimer);
    clock.textContent = seconds === null ? "" : `${Math.max(0, Math.ceil(seconds))} s`;
    if (seconds > 0) clockTimer = setTimeout(setClock, 1000, seconds - 1);
  }

  return { show, say, reset, setClock, hold: (text) => (held.textContent = text ?? "") };
}

// Every way to make each legal action, as a sequence of things to click.
function moves({ legal_actions: actions }) {
  const mayPeek = actions.some((action) => action.type === "peek");
  return actions.flatMap((action) => ways(action, mayPeek).map((clicks) => ({ action, clicks })));
}

function ways(action, mayPeek) {
  const [verb, place, card] = [`verb:${action.type}`, `place:${action.place}`, `card:${action.card}`];
  switch (action.type) {
    case "draw":
      return [[verb], ["pile:draw pile"]];
    case "take":
    case "play":
      return [[verb], ["pile:discards"]];
    case "flip":
      return [[verb], [`pile:hand ${letter(action.player)}`]];
    case "stick":
      return [[verb, place]];
    case "switch": {
      const pair = [`place:${action.own}`, `place:${action.other}`];
      const pairs = [pair, [...pair].reverse()];
      return [...pairs.map((two) => [verb, ...two]), ...(mayPeek ? [] : pairs)];
    }
    case "exchange":
      return [[card, place]];
    case "discard":
      return [[card, "pile:discards"]];
    case "arrange":
      return [action.places.map((place) => `place:${place}`)];
    default:
      return [[action.place ? place : verb]];
  }
}

// What can be done now, in words.
function advise(view, clicks, open) {
  if (view.player === null) return "You are watching.";
  const can = new Set(open.map((move) => move.action.type));
  if (!can.size) return "Wait for the others.";
  if (clicks.length) return `${adviseNextClick(view, clicks, can)} Cancel (Esc) goes back.`;
  const advice = {
    draw: "Your turn: click the draw pile.",
    take: "Or click the discards to take the top one.",
    swap: `You hold ${view.drawn}. Click one of your cards to swap it in.`,
    play: "Click the discards to play it.",
    peek: "Click a ringed card to peek at it.",
    switch: can.has("peek")
      ? "Or press Switch to trade two cards without looking."
      : "Click one of your cards and one of another player's to switch them.",
    give: `Click one of your cards to give it into ${view.gift?.to}.`,
    look: "Click a card of your row to look at it.",
    discard: `Click a card of your hand to ${can.has("exchange") ? "exchange or " : ""}discard it.`,
    declare: "Declare if your row is a group.",
    pick: "Sabotage: click the opponent's cards that you want to move.",
    arrange: `To put them back, click the picked card that goes to ${view.sabotage?.picked[0]}.`,
    flip: "Your turn: click your hand to flip a card.",
    call: "Call if you think that your total is the lowest.",
    skip: can.has("pick") || can.has("arrange") ? "Skip moves nothing." : "Or Skip.",
    stick: `To match the ${view.race?.rank}, press Stick (S) and then a card.`,
    pass: "Pass if you will not.",
  };
  const verbs = Object.keys(advice).filter((verb) => can.has(verb));
  return verbs.map((verb) => advice[verb]).join(" ");
}

function adviseNextClick(view, clicks, can) {
  const last = clicks.at(-1).split(":")[1];
  if (can.has("stick")) return `Click a card that matches the ${view.race.rank}. A miss is penalised.`;
  if (can.has("arrange")) return `Now the card that goes to ${view.sabotage.picked[clicks.length]}.`;
  if (can.has("switch")) {
    return last === "switch" ? "Click the first card." : `Click the card to switch with ${last}.`;
  }
  const exchange = can.has("exchange") ? ", or a card of your row to exchange them" : "";
  return `Click the discards to discard ${last}${exchange}.`;
}

// The name by which a part of the picture is clicked, and its label for a screen reader.
function identify(node, view) {
  const { place, card, pile } = node.dataset;
  const face = (card) => (card === "??" ? "face down" : (card ?? "empty"));
  if (card) return [`card:${card}`, `${card}, in hand`];
  if (place) {
    const seat = place.charCodeAt(0) - letter(0).charCodeAt(0);
    const yours = seat === view.player ? ", yours" : "";
    return [`place:${place}`, `${place}${yours}, ${face(view.tables[seat][place.slice(1) - 1])}`];
  }
  const caption = node.lastChild.textContent;
  if (pile === "hand") {
    const { seat } = node.closest("[data-seat]").dataset;
    return [`pile:hand ${seat}`, `${seat}'s ${caption}`];
  }
  const top = { discards: view.discards?.at(-1), pile: view.pile?.at(-1), drawn: view.drawn }[pile];
  return [`pile:${pile}`, top ? `${caption}, ${face(top)}` : caption];
}

// A peeked face stays on the table only while it is surely still the card at that place.
function isUnmovedIn({ events }) {
  const touches = (event, place) =>
    event.type === "declared" || Object.values(event).flat().includes(place);
  return (face) => !events.some((event) => touches(event, face.dataset.place));
}

function miniature(face) {
  const svg = document.createElementNS(face.namespaceURI, "svg");
  setAll(svg, { viewBox: "-5 -5 58 94", "text-anchor": "middle", "aria-hidden": true });
  svg.append(...face.cloneNode(true).childNodes);
  return svg;
}

function verbButton(verb) {
  const name = verb[0].toUpperCase() + verb.slice(1);
  return make("button", "", { type: "button", "data-target": `verb:${verb}` }, name);
}

function make(tag, className, attributes = {}, text = "") {
  const node = Object.assign(document.createElement(tag), { className, textContent: text });
  setAll(node, attributes);
  return node;
}

function setAll(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
}

const parse = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
const placeIn = (svg, place) => svg.querySelector(`[data-place="${place}"]`);
const lines = (text) => text.split("\n").filter(Boolean);
const letter = (seat) => String.fromCharCode("A".charCodeAt(0) + seat);
