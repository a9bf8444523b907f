import { exercise } from "../../code/program.js";

/** The first of each task's is its usual one. */
export const EXERCISES = {
  pairs: {
    task: "plan",
    ...exercise({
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
  },
  parity: {
    task: "plan",
    ...exercise({
      python: `
def plan(heard, seen):
	return sum(«seen|heard + seen») % 2`,
      javascript: `
const sum = (hats) =>
	hats.reduce((a, b) => a + b, 0);

function plan(heard, seen) {
	return «sum(seen)|(sum(heard) + sum(seen))» % 2;
}`,
    }),
  },
  table: {
    task: "table",
    ...exercise({
      python: `
def table(n):
	if n == 1:
		return [[0]]
	rows = []
	for signal, *hats in table(n - 1):
		rows += [[signal] + hats + [0]]
		rows += [[«signal|1 - signal»] + hats + [1]]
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
  },
  summary: {
    task: "summary",
    ...exercise({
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
  },
};
