// The two steps of building a grid. Its cursor, and a fill that is under way or proposed, outlast a visit to any other.

import { useLayoutEffect } from "preact/hooks";
import { type GridSource } from "../../drafts/grid-format";
import { type StepName } from "../editor";
import { type StepProps } from "../step";
import { CluesStep } from "./clues-step";
import { GridStep } from "./grid-step";
import { useFilling } from "./use-filling";
import { useGrid } from "./use-grid";

export function GridSteps({ step, source, ...props }: StepProps & { step: StepName; source: GridSource }) {
  const grid = useGrid(props.editing, source);
  const filling = useFilling(props.editing, grid);
  // Whoever goes on with a full grid means the one that they have seen.
  useLayoutEffect(() => void (filling.work?.isImproving && filling.stop()), [step]);
  if (step === "Grid") return <GridStep {...props} grid={grid} filling={filling} />;
  return step === "Clues" ? <CluesStep {...props} grid={grid} /> : null;
}
