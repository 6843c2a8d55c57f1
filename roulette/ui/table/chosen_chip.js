// The chosen amount outlives a refresh of its tab. `game` names where it was chosen, and no other game gets it.
const ITEM = "roulette-chip";

export function keepChip(game, amount) {
  try {
    sessionStorage.setItem(ITEM, JSON.stringify({ game, amount }));
  } catch {
    // A browser may be set to store nothing.
  }
}

export function keptChip(game) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(ITEM));
    return kept?.game === game ? kept.amount : null;
  } catch {
    return null;
  }
}
