import { exercise } from "../../code/exercise.js";

/**
 * A search with a limit, which passes on `rest` of it.
 * @param {string} rest
 */
const limited = (rest) => ({
  python: `
def search(monster, limit):
	if dead(monster): return []
	if limit == 0: return None
	for move, after in swings(monster):
		rest = search(after, ${rest})
		if rest is not None:
			return [move] + rest`,
  javascript: `
function search(foe, limit) {
	if (dead(foe)) return [];
	if (limit == 0) return null;
	for (const [move, after] of swings(foe)) {
		const rest = search(after, ${rest});
		if (rest) return [move, ...rest];
	}
}`,
});

export const EXERCISES = {
  runaway: exercise({
    python: `
def slay(monster):
	if dead(monster):
		return []
	for move, after in swings(monster):
		rest = «None|slay(after)»
		if rest is not None:
			return [move] + rest`,
    javascript: `
function slay(foe) {
	if (dead(foe)) return [];
	for (const [move, after] of swings(foe)) {
		const rest = «null|slay(after)»;
		if (rest) return [move, ...rest];
	}
}`,
  }),
  limit: exercise({
    python: `${limited("«0|limit - 1»").python}

def slay(monster):
	return search(monster, 16)`,
    javascript: `${limited("«0|limit - 1»").javascript}

function slay(foe) {
	return search(foe, 16);
}`,
  }),
  deepening: exercise({
    python: `
def slay(monster):
	for limit in «[16]|range(1, 17)»:
		moves = search(monster, limit)
		if moves is not None: return moves${limited("limit - 1").python}`,
    javascript: `
function slay(foe) {
	for (let n = «16|1»; n <= 16; n++) {
		const moves = search(foe, n);
		if (moves) return moves;
	}
}${limited("limit - 1").javascript}`,
  }),
  breadth: exercise({
    python: `
def slay(start):
	queue, seen = [(start, [])], {start}
	for monster, moves in queue:
		for move, after in swings(monster):
			path = moves + [move]
			if dead(after): return path
			if after not in seen:«|
				seen.add(after)»
				queue.append((after, path))`,
    javascript: `
function slay(start) {
	const queue = [[start, []]];
	const seen = new Set([start]);
	for (const [foe, moves] of queue)
		for (const [move, after]
				of swings(foe)) {
			const path = [...moves, move];
			if (dead(after)) return path;
			if (seen.has(after)) continue;«|
			seen.add(after);»
			queue.push([after, path]);
		}
}`,
  }),
};
