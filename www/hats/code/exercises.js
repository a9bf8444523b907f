import { exercise } from "../../code/exercise.js";

const COUNT_BLUES = `
const blues = (hats) =>
	hats.filter((hat) => hat == "blue").length;`;

/** The first of each task's is its usual one. Those that do sums with colours have another text for `named`. */
export const EXERCISES = {
  pairs: {
    task: "plan",
    numbered: exercise({
      python: `
def plan(heard, seen):
	is_leader = len(heard) % 2 == 0
	if is_leader and seen:
		return «0|seen[0]»
	if heard:
		return «0|heard[-1]»
	return 0`,
      javascript: `
function plan(heard, seen) {
	const isLeader = heard.length % 2 == 0;
	if (isLeader && seen.length > 0)
		return «0|seen[0]»;
	if (heard.length > 0)
		return «0|heard.at(-1)»;
	return 0;
}`,
    }),
    named: undefined,
  },
  parity: {
    task: "plan",
    numbered: exercise({
      python: `
def plan(heard, seen):
	return sum(«seen|heard + seen») % 2`,
      javascript: `
const sum = (hats) =>
	hats.reduce((a, b) => a + b, 0);

function plan(heard, seen) {
	return sum(«seen|heard.concat(seen)») % 2;
}`,
    }),
    named: exercise({
      python: `
def plan(heard, seen):
	blues = «seen|(heard + seen)».count("blue")
	return "blue" if blues % 2 else "red"`,
      javascript: `${COUNT_BLUES}

function plan(heard, seen) {
	const count = blues(«seen|heard.concat(seen)»);
	return count % 2 ? "blue" : "red";
}`,
    }),
  },
  table: {
    task: "table",
    numbered: exercise({
      python: `
def table(n):
	if n == 1:
		return [[0]]
	rows = []
	for signal, *hats in table(n - 1):
		rows += [[signal, *hats, 0]]
		rows += [[«signal|1 - signal», *hats, 1]]
	return rows`,
      javascript: `
function table(n) {
	if (n == 1) return [[0]];
	return table(n - 1).flatMap(
		([signal, ...hats]) => [
			[signal, ...hats, 0],
			[«signal|1 - signal», ...hats, 1],
		]);
}`,
    }),
    named: undefined,
  },
  summary: {
    task: "summary",
    numbered: exercise({
      python: `
def summary(hats):
	return «hats[0]|sum(hats) % 2»`,
      javascript: `
const sum = (hats) =>
	hats.reduce((a, b) => a + b, 0);

function summary(hats) {
	return «hats[0]|sum(hats) % 2»;
}`,
    }),
    named: exercise({
      python: `
def summary(hats):
	return «hats[0]|hats.count("blue") % 2»`,
      javascript: `${COUNT_BLUES}

function summary(hats) {
	return «hats[0]|blues(hats) % 2»;
}`,
    }),
  },
};
