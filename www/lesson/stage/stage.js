// index.html: puts on the step that the address names.

import { countDoubleTapsOnce } from "../../figure/taps.js";
import { fillCard } from "./card.js";
import { setUpCertificate } from "./certificate.js";
import { joinUp } from "./figure.js";
import { followLanguage } from "./language.js";
import { setUpMap } from "./map.js";
import { stepRecord } from "./progress.js";
import { isDone, isRuledOut, isSettled, reply } from "./replies.js";
import { around, DOORS, stepCalled, TITLE } from "./route.js";
import { find, say, steps, stepsOn } from "./script.js";
import { course, Store } from "./store.js";

/** @typedef {import("./script.js").Step} Step */

const [store, main, siteName] = [new Store(), find("main"), document.title];

const showCertificate = setUpCertificate(store);

const present = () => stepCalled(location.hash.slice(1)) ?? TITLE;

/** The goals that the figure on stage is at. @type {string[]} */
let goalsNow = [];
let isFigureCurrent = () => true;

/** @param {Step} step */
function drawStory(step) {
  const isPastBet = step.bet !== undefined && (step.bet in store.progress.bets || isSettled(store.progress, step.bet));
  const earned = step.goals.findLastIndex((goal) => goalsNow.includes(goal) || (goal === "bet" && isPastBet)) + 1;
  const recall = find(".recall");
  if (earned === 0) recall.ariaPressed = "false";
  recall.classList.toggle("offstage", earned === 0);
  const shown = recall.ariaPressed === "true" ? 0 : earned;
  for (const [index, beat] of [...find(".beats").children].entries())
    beat.classList.toggle("offstage", index !== shown);
  // Where more follows a bet, its buttons and the figure's take turns.
  if (step.bet && step.goals.length > 1) {
    find(".play > *").toggleAttribute("picture", shown === 0);
    find(".bet").hidden = shown > 0;
  }
}

/** @type {(bet: string, amount: number) => boolean} */
const isBetClosed = (bet, amount) => isSettled(store.progress, bet) || isRuledOut(store.progress, bet, amount);

/** Everything around the figure, from the progress and the figure's goals. */
function draw() {
  const [step, { progress }] = [stepCalled(main.dataset.step) ?? present(), store];
  drawStory(step);
  const scores = steps.map((other) => (isDone(progress, other) && other.score) || 0);
  main.querySelector(".score b")?.replaceChildren(`${Math.max(...scores)}`);
  for (const button of main.querySelectorAll(".bet button")) {
    button.ariaPressed = `${button.textContent === `${progress.bets[step.bet ?? ""]}`}`;
    button.ariaDisabled = `${isBetClosed(step.bet ?? "", Number(button.textContent))}`;
  }
  for (const slot of main.querySelectorAll("[data-reply]")) {
    const text = reply(progress, slot.getAttribute("data-reply") ?? "", step);
    if (slot.textContent !== text) slot.textContent = text;
  }
  for (const card of main.querySelectorAll(".card")) fillCard(card, progress);
  drawWaysOn(step);
  const notice = store.isUnsaved ? "unsaved" : (course?.notice ?? (course && step.hasProgram && "course.programs"));
  Object.assign(find("#notice"), { hidden: !notice, textContent: notice ? say(notice) : "" });
}

/** @param {Step} step */
function drawWaysOn(step) {
  const { progress } = store;
  const [path, { back, next }] = [stepsOn(step.path), around(step, progress)];
  const isReady = step.goals.length === 0 || isDone(progress, step);
  const textContent = say(step === path.at(-1) && step.path === "main" ? "more" : isReady ? "next" : "skip");
  Object.assign(find("#next"), {
    href: `#${next.id}`,
    textContent,
    className: isReady ? "ready" : "",
    hidden: step === TITLE,
  });
  Object.assign(find("#back"), { href: `#${back?.id}`, hidden: !back });
  const number = path.filter((other) => steps.indexOf(other) <= steps.indexOf((step === DOORS && back) || step)).length;
  find("#open-map small").textContent = say("place", { number, count: path.length });
  const left = step === DOORS ? next : stepCalled(progress.step);
  for (const link of main.querySelectorAll(".carry-on"))
    Object.assign(link, {
      hidden: !left || left === TITLE,
      href: `#${left?.id}`,
      textContent: say("carry-on", { step: left?.title ?? "" }),
    });
}

/**
 * @param {Step} step
 * @param {number} amount
 */
function placeBet({ id, bet = "" }, amount) {
  if (isBetClosed(bet, amount)) return;
  store.update((progress) => {
    progress.bets[bet] = amount;
    const record = progress.steps[id] ?? stepRecord({});
    progress.steps[id] = { ...record, goals: [...new Set([...record.goals, "bet"])] };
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
  // They have the answers, and are not in the package.
  if (course) content.querySelector(".pages")?.remove();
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
  const figure = find(".play > *", content);
  isFigureCurrent = figure.localName.includes("-") ? joinUp(figure, step, store, { show, restart: putOn }) : () => true;
  setUpButtons(step, content);
  main.replaceChildren(content);
  main.dataset.step = step.id;
  document.title = step === TITLE ? siteName : `${step.title} · ${siteName}`;
  draw();
}

function arrive() {
  // The title offers to carry on from wherever the reader was before it.
  if (present() !== TITLE) store.update((progress) => Object.assign(progress, { step: present().id }));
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
