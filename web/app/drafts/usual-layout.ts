// The layout that a new list gets. It stands alone, so that a worker can have it without the engine for games.

export const USUAL_LAYOUT = { seed: 1, size: null, pieces: false, keep: [], level: null, copies: 1 };
