// A card table to click on, for all three games. It knows no rule and no transport.
//
//   const board = createBoard(element, {onAction(action, step) {}, onSeen(step) {}, onAgain() {}});
//   board.show(frame);       // each step in order, as frames.py makes it; an earlier step starts afresh
//   board.reset(logLines);   // forget the game, and start from this log; the next frame may be any step
//   board.say("...");        // a passing notice, such as a refusal
//   board.hold("...");       // a lasting line about a move that waits, until it is given null
//   board.setClock(30);      // the viewer's own clock, which counts down until it is given null
//   board.setReady(true);    // the viewer has asked for another game, and the button now takes that back
//   board.showHint({step, index, text});  // mark one of that step's legal_actions, and say why
//
// onAction gets one of view.legal_actions, and the step at which the player began the move.
// onSeen gets the last step of which nothing is left to show.
// If onAgain is given, the end offers another game, or the next of a match.
// If onHint is given, a button asks it for a hint, with the step that is shown.
//
// The element has data-step, and data-settling while some target takes no click because it has
// just moved, changed its meaning or been clicked. Such a target is also aria-disabled.

import { instructions } from "./board-instructions.js";
import { isPlace, isVerb, lines, make, parseSvg, setText } from "./board-dom.js";
import { layOut, statusIn } from "./board-layout.js";
import { createClickGuard } from "./board-click-guard.js";
import { arrows, slide } from "./board-arrows.js";
import { CANCEL, MODES, PICK, STICK, awaitsGift, endsRace, meanings } from "./board-moves.js";
import { movesAfter, verbsOf, withClick } from "./board-moves.js";
import { createPanel } from "./board-panel.js";
import { createPeeks } from "./board-peeks.js";

const [AGAIN, HIDE, HINT] = ["again", "hide", "hint"];
const TOO_LATE = "Too late: play has moved on, so your move was cancelled at no cost.";
const CHANGED = "The table changed just as you clicked, so nothing was played.";
const NO_PICK_LEFT = "You can pick no more: the next card that you click is the last.";
const NEXT_CLICK_IGNORED =
  "That move came too late, so your next click on a card plays nothing. Cancel (Esc) goes back.";
// So much of the table can be out of sight with nothing on it.
const RIM_PX = 6;
const TYPED_IN = "textarea, [contenteditable], input:not([type=checkbox], [type=radio])";

export function createBoard(root, { onAction, onSeen = () => {}, onAgain, onHint, glimpseSeconds = 15 }) {
  const picture = make("div", "picture");
  const panel = createPanel();
  const guard = createClickGuard(updateControls);
  const peeks = createPeeks(panel.peeks, {
    seconds: glimpseSeconds,
    isBeingRead: () => !document.hidden && !waitingFrames,
    onDismissed: () => (draw(), reportSeen()),
  });
  panel.again.dataset.target = AGAIN;
  panel.hide.dataset.target = HIDE;
  panel.hint.dataset.target = HINT;
  root.replaceChildren(picture, panel.element);
  root.classList.add("cardrules-board");
  root.tabIndex = -1;

  let frame = null;
  let status = "";
  let race = 0;
  let recentPaths = [];
  let hint = null;
  // The move in the making, and the step at which it began.
  let [clicks, begunAt] = [[], 0];
  // The first click of a move that play overtook. Its next click is on the way, however slowly.
  let lateFirstClick = null;
  // Redrawing under a pressed finger would lose its click, so frames wait for the release.
  let waitingFrames = null;

  function show(next) {
    if (waitingFrames) return void waitingFrames.push(next);
    const { view, paths = [] } = next;
    const follows = view.game === frame?.view.game && view.step && view.step >= frame.view.step;
    if (frame && !follows) reset();
    if (!frame) {
      panel.buttons.replaceChildren();
      verbsOf(view).forEach(panel.addButton);
    }
    if (view.step !== hint?.step) hint = null;
    frame = next;
    peeks.follow(next);
    panel.addToLog(lines(next.log));
    if (paths.length && view.step) recentPaths = [...recentPaths.slice(-1), paths];
    if (endsRace(view)) race++;
    const isStick = clicks[0] === STICK;
    const goesOn = movesAfter(view, clicks).length || (isStick && awaitsGift(view));
    if (clicks.length && (!goesOn || (isStick && endsRace(view)))) cancelLateMove(clicks[0]);
    if (!view.step || view.score) lateFirstClick = null;
    guard.noteMeanings(meanings(view, race), {
      isOwnMove: view.events[0]?.player === view.player && (next.source ?? "person") === "person",
      replacedCards: paths.filter(([from, to]) => from !== to).flat().filter(isPlace),
    });
    panel.setSheet(next.sheet, Boolean(view.score));
    draw(paths);
    reportSeen();
  }

  function reset(logLines = []) {
    lateFirstClick = clicks[0] ?? lateFirstClick;
    [frame, hint, clicks, recentPaths] = [null, null, [], []];
    waitingFrames &&= [];
    peeks.clear();
    picture.scrollTop = 0;
    panel.hold(null);
    panel.log.replaceChildren();
    panel.addToLog(logLines);
  }

  function reportSeen() {
    const step = (peeks.firstStep() ?? frame.view.step + 1) - 1;
    if (step >= 0) onSeen(step);
  }

  // Hints

  const mayHint = () => frame.view.legal_actions.length > 0;

  // A move in the making is dropped, since its instructions would stand in the hint's place.
  function toggleHint() {
    if (!mayHint()) return;
    const isRead = hint && !clicks.length;
    [hint, clicks, lateFirstClick] = [null, [], null];
    guard.noteClick(HINT);
    if (!isRead) onHint(frame.view.step);
  }

  function showHint(given) {
    if (given.step !== frame?.view.step) return;
    hint = given;
    updateControls();
  }

  // Only the next click is marked, since a later one would by itself be another move.
  function hintedTarget() {
    const action = hint && frame.view.legal_actions[hint.index];
    const ways = movesAfter(frame.view, clicks);
    return ways.find((move) => move.action === action)?.clicks[clicks.length];
  }

  // Moves

  function cancelLateMove(firstClick) {
    [clicks, lateFirstClick] = [[], firstClick];
    panel.say(TOO_LATE);
  }

  function wouldEndLateMove(target) {
    if (!lateFirstClick) return false;
    return isPlace(target) || (lateFirstClick.startsWith("card:") && target === "pile:discards");
  }

  const isLegal = (type) => frame.view.legal_actions.some((action) => action.type === type);

  function blockReason(target, byPointer) {
    return guard.blockReason(target, { beginsMove: !clicks.length || isVerb(target), byPointer });
  }

  function click(target, byPointer) {
    if (!frame) return;
    const why = blockReason(target, byPointer);
    const isMode = MODES.includes(target);
    if (target === CANCEL) {
      [clicks, lateFirstClick] = [[], null];
      guard.noteClick(null);
    } else if (isMode && clicks[0] === target) {
      return;
    } else if (target === STICK && awaitsGift(frame.view)) {
      [clicks, lateFirstClick, begunAt] = [[STICK], null, frame.view.step];
    } else if (target === PICK && isLegal("swap") && !isLegal("pick")) {
      panel.say(NO_PICK_LEFT);
    } else if (isMode && (why || !movesAfter(frame.view, [target]).length)) {
      // To ignore the button would leave the click on a card that follows it to mean a swap.
      cancelLateMove(target);
    } else if (wouldEndLateMove(target)) {
      lateFirstClick = null;
      guard.noteClick(target);
      panel.say(TOO_LATE);
    } else if (why) {
      if (why !== "repeated") panel.say(why === "late" ? TOO_LATE : CHANGED);
    } else if (target === HIDE) {
      peeks.dismiss();
    } else if (target === HINT) {
      toggleHint();
    } else if (target === AGAIN) {
      guard.noteClick(target);
      onAgain();
    } else {
      choose(target);
    }
    updateControls();
  }

  function choose(target) {
    const chosen = withClick(frame.view, clicks, target);
    if (chosen === clicks) return;
    if (chosen.length === 1 && chosen[0] === target) begunAt = frame.view.step;
    [clicks, lateFirstClick] = [chosen, null];
    const move = movesAfter(frame.view, clicks).find((it) => it.clicks.length === clicks.length);
    // A flip is no choice, so one too many costs nothing. Nor does a second press of Stick.
    guard.noteClick(move?.action.type === "flip" || MODES.includes(target) ? null : target);
    if (!move) return;
    clicks = [];
    panel.say("");
    peeks.dismiss((glimpse) => glimpse.step === 0);
    onAction(move.action, begunAt);
  }

  // Drawing

  function draw(newPaths = []) {
    if (!frame) return;
    const { view, drawn } = frame;
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    for (const [first] of movesAfter(view, []).map((move) => move.clicks)) {
      if (isVerb(first) && !find(first)) panel.addButton(first.slice("verb:".length));
    }
    root.dataset.step = view.step;
    root.classList.toggle("over", Boolean(view.score));
    panel.again.hidden = !(onAgain && view.score);
    panel.hint.hidden = !onHint || view.game === "camicia" || Boolean(view.score);
    panel.hide.hidden = peeks.firstStep() === null;
    fitToScreen();

    const source = parseSvg(frame.svg);
    status = statusIn(source);
    peeks.turnUp(source);
    const { svg, centres } = layOut(source, view, picture.getBoundingClientRect());
    if (drawn) svg.querySelector('[data-pile="drawn"] > .caption').textContent = drawn.points;
    // A place that is tagged as peeked at needs no eye as well.
    const isUntagged = ([from, to]) => from !== to || !view.peeked?.some((place) => to === `place:${place}`);
    svg.append(arrows(view.score ? [] : recentPaths.map((paths) => paths.filter(isUntagged)), centres));
    picture.replaceChildren(svg);
    slide(svg, newPaths, centres);
    showWhatScrolls();
    drawnFor = placement();
    guard.notePositions(targets());
    updateControls();
    if (focused && (!focused.isConnected || !focused.checkVisibility())) {
      const same = find(focused.dataset.target);
      (same?.checkVisibility() ? same : root).focus({ preventScroll: true });
    }
  }

  // It changes no element's place, so it is safe under a pressed finger.
  function updateControls() {
    if (!frame) return;
    const moves = movesAfter(frame.view, clicks);
    const nextOf = (some) => new Set(some.map((move) => move.clicks[clicks.length]));
    const [next, switching] = [moves, moves.filter(({ action }) => action.type === "switch")].map(nextOf);
    const ignoresNextClick = [...next].some(wouldEndLateMove);
    if (clicks.length || ignoresNextClick) next.add(CANCEL);
    const hinted = hintedTarget();
    for (const node of targets()) {
      const { target } = node.dataset;
      const isChosen = clicks.includes(target);
      const isOffered = target === AGAIN || target === HIDE || (target === HINT && mayHint());
      const isLive = isOffered || withClick(frame.view, clicks, target) !== clicks;
      const takesClick = (isLive || isChosen || next.has(target)) && !blockReason(target);
      node.classList.toggle("open", next.has(target) && !wouldEndLateMove(target));
      node.classList.toggle("to-switch", switching.has(target));
      node.classList.toggle("chosen", isChosen);
      node.classList.toggle("hinted", target === hinted);
      node.setAttribute("aria-disabled", !takesClick);
      if (isChosen) node.setAttribute("aria-pressed", true);
      else node.removeAttribute("aria-pressed");
    }
    root.toggleAttribute("data-settling", guard.isSettling());
    const advice = hint && !clicks.length && !ignoresNextClick ? hint.text : null;
    panel.hint.setAttribute("aria-pressed", Boolean(advice));
    panel.hint.classList.toggle("idle", !mayHint());
    setText(panel.prompt, frame.result ?? advice ?? (ignoresNextClick ? NEXT_CLICK_IGNORED : instructions(frame, clicks, status)));
  }

  // The board reaches to the foot of the screen, unless it begins too far down the page for that.
  function fitToScreen() {
    const top = root.getBoundingClientRect().top + scrollY;
    root.style.setProperty("--above", `${top < innerHeight / 3 ? Math.round(top) : 0}px`);
  }

  // The table scrolls up from its foot, so its scrollTop is never above 0.
  function showWhatScrolls() {
    const { scrollTop, scrollHeight, clientHeight } = picture;
    picture.classList.toggle("more-above", scrollHeight - clientHeight + scrollTop > RIM_PX);
    picture.classList.toggle("more-below", -scrollTop > RIM_PX);
  }
  picture.addEventListener("scroll", showWhatScrolls);

  let drawnFor = "";
  function placement() {
    const { x, y, width, height } = picture.getBoundingClientRect();
    return [x + scrollX, y + scrollY, width, height].map(Math.round).join();
  }

  const redrawIfShifted = () => requestAnimationFrame(() => placement() === drawnFor || draw());
  const resizes = new ResizeObserver(redrawIfShifted);
  for (const node of [picture, document.body, ...document.body.children]) resizes.observe(node);

  const targets = () => [...root.querySelectorAll("[data-target]")];
  const find = (target) => targets().find((node) => node.dataset.target === target);

  // Input

  function release() {
    setTimeout(() => {
      const frames = waitingFrames ?? [];
      waitingFrames = null;
      frames.forEach(show);
    });
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button || !event.target.closest("[data-target]")) return;
    waitingFrames ??= [];
    const pressed = new AbortController();
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, () => (pressed.abort(), release()), { signal: pressed.signal });
    }
  });
  root.addEventListener("click", (event) => {
    const target = event.target.closest("[data-target]")?.dataset.target;
    if (target) click(target, event.detail > 0);
    else if (guard.isLateAt(event.pageX, event.pageY)) panel.say(TOO_LATE);
  });
  // The keys work wherever the focus is, since a click on the blank page takes it from the board.
  document.addEventListener("keydown", (event) => {
    const isForAnother = (event.target.closest(".cardrules-board") ?? root) !== root;
    if (isForAnother || event.target.closest(TYPED_IN) || !root.checkVisibility()) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const part = root.contains(event.target) ? event.target.dataset.target : undefined;
    const keys = { s: find(STICK) && STICK, escape: CANCEL, enter: part, " ": part };
    const target = keys[event.key.toLowerCase()];
    if (!target || (frame?.view.score && target !== AGAIN)) return;
    event.preventDefault();
    if (!event.repeat) click(target, false);
  });

  return { show, reset, showHint, say: panel.say, hold: panel.hold, setClock: panel.setClock, setReady: panel.setReady };
}
