// index.html: puts on the step that the address names.

import { countDoubleTapsOnce } from "../../figure/taps.js";
import { setUpCertificate } from "./certificate.js";
import { joinUp } from "./figure.js";
import { followLanguage } from "./language.js";
import { setUpMap } from "./map.js";
import { stepRecord } from "./progress.js";
import { achievements, answersAndBets, fillCard, isDone, isSettled, reply } from "./replies.js";
import { find, say, steps, stepsOn } from "./script.js";
import { course, Store } from "./store.js";

/** @typedef {import("./script.js").Step} Step */

const [store, main, siteName] = [new Store(), find("main"), document.title];

const showCertificate = setUpCertificate(store);

/** @param {string | undefined} name of a step or a chapter */
const stepCalled = (name) => steps.find(({ id, chapter }) => id === name || chapter === name);
const present = () => /** @type {Step} */ (stepCalled(location.hash.slice(1)) ?? steps[0]);

/** The goals that the figure on stage is at. @type {string[]} */
let goalsNow = [];
let isFigureCurrent = () => true;

/**
 * Where "Next" leads. A chapter behind a door leads back to wherever the reader is on the main path.
 * @param {Step} step
 */
function stepAfter(step) {
  const later = stepsOn(step.path).find((other) => steps.indexOf(other) > steps.indexOf(step));
  if (later || step.path === "main") return later;
  return stepsOn("main").find((other) => !isDone(store.progress, other));
}

/** @param {Step} step */
function drawStory(step) {
  const hasBet = step.bet !== undefined && step.bet in store.progress.bets;
  const earned = step.goals.findLastIndex((goal) => goalsNow.includes(goal) || hasBet) + 1;
  const recall = find(".recall");
  if (earned === 0) recall.ariaPressed = "false";
  recall.classList.toggle("offstage", earned === 0);
  const shown = recall.ariaPressed === "true" ? 0 : earned;
  for (const [index, beat] of [...find(".beats").children].entries())
    beat.classList.toggle("offstage", index !== shown);
}

/** @param {string} bet */
const isBetClosed = (bet) => bet in store.progress.bets && isSettled(store.progress, bet);

/** Everything around the figure, from the progress and the figure's goals. */
function draw() {
  const [step, { progress }] = [stepCalled(main.dataset.step) ?? present(), store];
  drawStory(step);
  const scores = steps.map((other) => (isDone(progress, other) && other.score) || 0);
  main.querySelector(".score b")?.replaceChildren(`${Math.max(...scores)}`);
  for (const button of main.querySelectorAll(".bet button")) {
    button.ariaPressed = `${button.textContent === `${progress.bets[step.bet ?? ""]}`}`;
    button.ariaDisabled = `${isBetClosed(step.bet ?? "")}`;
  }
  for (const slot of main.querySelectorAll("[data-reply]")) {
    const text = reply(progress, slot.getAttribute("data-reply") ?? "");
    if (slot.textContent !== text) slot.textContent = text;
  }
  const { best, unaided } = achievements(progress);
  for (const card of main.querySelectorAll(".card")) fillCard(card, [...answersAndBets(progress), best, unaided]);

  const [path, next, done] = [stepsOn(step.path), stepAfter(step), isDone(progress, step)];
  const number = path.filter((other) => steps.indexOf(other) <= steps.indexOf(step)).length;
  const textContent = say(!next ? "again" : done ? "next" : "skip");
  Object.assign(find("#next"), { href: `#${(next ?? steps[0])?.id}`, textContent, className: done ? "ready" : "" });
  find("#open-map small").textContent = say("place", { number, count: path.length });
  find("#unsaved").hidden = !store.isUnsaved;
}

/**
 * @param {Step} step
 * @param {number} amount
 */
function placeBet({ id, bet = "", goals }, amount) {
  if (isBetClosed(bet)) return;
  store.update((progress) => {
    progress.bets[bet] = amount;
    progress.steps[id] = stepRecord({ goals });
  });
  draw();
}

/**
 * @param {Step} step
 * @param {ParentNode} content
 */
function setUpButtons(step, content) {
  for (const button of content.querySelectorAll(".bet button"))
    button.addEventListener("click", () => placeBet(step, Number(button.textContent)));
  const recall = find(".recall", content);
  recall.addEventListener("click", () => {
    recall.ariaPressed = `${recall.ariaPressed !== "true"}`;
    draw();
  });
  content.querySelector(".keep")?.addEventListener("click", showCertificate);
  const copy = content.querySelector(".copy");
  // A friend could not open a course's own address.
  if (course) copy?.remove();
  copy?.addEventListener("click", async () => {
    const address = location.href.replace(/[?#].*/, "");
    const copying = async () => navigator.clipboard.writeText(address);
    copy.textContent = await copying().then(
      () => say("copied"),
      () => address,
    );
  });
}

function putOn() {
  const step = present();
  const content = /** @type {DocumentFragment} */ (
    /** @type {HTMLTemplateElement} */ (find(`#step-${step.id}`)).content.cloneNode(true)
  );
  const show = (/** @type {import("../../figure/types.js").Standing} */ { goals, isBusy }) => {
    goalsNow = isBusy ? [...new Set([...goalsNow, ...goals])] : goals;
    draw();
  };
  goalsNow = [];
  isFigureCurrent = joinUp(find(".play > *", content), step, store, { show, restart: putOn });
  setUpButtons(step, content);
  main.replaceChildren(content);
  main.dataset.step = step.id;
  document.title = `${find("h1").textContent} · ${siteName}`;
  draw();
}

function arrive() {
  store.update((progress) => Object.assign(progress, { step: present().id }));
  putOn();
}

if (!followLanguage(store)) {
  const first = stepCalled(location.hash.slice(1)) ?? stepCalled(store.progress.step) ?? present();
  history.replaceState(null, "", `#${first.id}`);
  setUpMap(store);
  countDoubleTapsOnce(document);
  store.addEventListener("change", () => (isFigureCurrent() ? draw() : putOn()));
  const project = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  Object.assign(find("#project"), { hidden: !document.fullscreenEnabled, onclick: project });
  arrive();
  addEventListener("hashchange", () => {
    arrive();
    scrollTo(0, 0);
    find("h1").focus();
  });
}
