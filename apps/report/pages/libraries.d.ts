// The page loads these two before its own scripts.
declare const Plot: typeof import("@observablehq/plot");
declare const d3: typeof import("d3");
