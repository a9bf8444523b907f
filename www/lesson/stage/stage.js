// index.html: puts on the step that the address names.

import { setUpCertificate } from "./certificate.js";
import { joinUp } from "./figure.js";
import { followLanguage } from "./language.js";
import { setUpMap } from "./map.js";
import { stepRecord } from "./progress.js";
import { achievements, answersAndBets, fillCard, isDone, reply } from "./replies.js";
import { find, say, steps, stepsOn } from "./script.js";
import { course, Store } from "./store.js";

/** @typedef {import("./script.js").Step} Step */

const [store, main, siteName] = [new Store(), find("main"), document.title];

const showCertificate = setUpCertificate(store);

/** @param {string | undefined} name of a step or a chapter */
const stepCalled = (name) => steps.find(({ id, chapter }) => id === name || chapter === name);
const present = () => /** @type {Step} */ (stepCalled(location.hash.slice(1)) ?? steps[0]);

/**
 * Shows as much as the reader has earned. Opening a step counts as asking for those before it.
 * @param {Step} step
 */
function draw(step) {
  const { progress } = store;
  const [place, done] = [steps.indexOf(step), isDone(progress, step)];
  const beats = [...main.querySelectorAll(".beats > *")];
  const earned = step.goals.findLastIndex((goal) => progress.steps[step.id]?.goals.includes(goal)) + 1;
  for (const [index, beat] of beats.entries()) beat.classList.toggle("offstage", index !== earned);

  const score = steps.slice(0, place + Number(done)).findLast(({ score }) => score)?.score ?? 0;
  main.querySelector(".score b")?.replaceChildren(`${score}`);
  for (const button of main.querySelectorAll(".bet button")) {
    button.setAttribute("aria-pressed", `${button.textContent === `${progress.bets[step.bet ?? ""]}`}`);
  }

  const path = stepsOn(step.path);
  const number = path.filter((other) => steps.indexOf(other) <= place).length;
  // A chapter behind a door leads back to the ending.
  const next = path[number] ?? (step.path === "main" ? undefined : stepsOn("main").at(-1));
  const textContent = say(!next ? "again" : done ? "next" : "skip");
  Object.assign(find("#next"), { href: `#${(next ?? steps[0])?.id}`, textContent, className: done ? "ready" : "" });
  find("#open-map small").textContent = say("place", { number, count: path.length });
}

/**
 * @param {Step} step
 * @param {string} goal
 */
function reach(step, goal) {
  store.update(({ steps }) => {
    const record = steps[step.id] ?? stepRecord({});
    steps[step.id] = { ...record, goals: [...new Set([...record.goals, goal])] };
  });
  draw(step);
}

/**
 * @param {Step} step
 * @param {ParentNode} content
 */
function setUpButtons(step, content) {
  for (const button of content.querySelectorAll(".bet button")) {
    button.addEventListener("click", () => {
      store.update(({ bets }) => Object.assign(bets, { [step.bet ?? ""]: Number(button.textContent) }));
      reach(step, "bet");
    });
  }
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
  joinUp(find(".play > *", content), step, store, { reached: (goal) => reach(step, goal), restart: putOn });
  setUpButtons(step, content);
  for (const slot of content.querySelectorAll("[data-reply]"))
    slot.append(reply(store.progress, slot.getAttribute("data-reply") ?? ""));
  const { best, unaided } = achievements(store.progress);
  for (const card of content.querySelectorAll(".card"))
    fillCard(card, [...answersAndBets(store.progress), best, unaided]);
  main.replaceChildren(content);
  main.dataset.step = step.id;
  document.title = `${find("h1").textContent} · ${siteName}`;
  draw(step);
}

function arrive() {
  store.update((progress) => Object.assign(progress, { step: present().id }));
  putOn();
}

if (!followLanguage(store)) {
  const first = stepCalled(location.hash.slice(1)) ?? stepCalled(store.progress.step) ?? present();
  history.replaceState(null, "", `#${first.id}`);
  setUpMap(store, putOn);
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
