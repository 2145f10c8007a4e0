// The app's own names for what the engine gives. The data that comes from Rust is in ../types.

/** The app always names the rules. */
type SettledHandout = Handout & { rules: RulesName };
