import type { Fault } from "@potwatch/recipes";
import { shortened } from "@potwatch/words";

const figure = (minutes: number): string => `${Math.round(minutes * 10) / 10} min`;

/** A fault of a reading: what is wrong, for the cook, and what the model is to do about it. */
function wordsOf(fault: Fault): [wrong: string, mend: string] {
  const step = "step" in fault ? `Step ${fault.step + 1}` : "";
  switch (fault.why) {
    case "misshapen":
      return ["The answer is not a list of steps.", `At "${fault.path}": ${fault.problem}.`];
    case "noSuchSentence":
      return [`${step} names sentence ${fault.sentence}, which the method does not have.`, ""];
    case "notOneParagraph":
      return [
        `${step} does not keep to one paragraph.`,
        "Give it at least one sentence, and make a step for each paragraph.",
      ];
    case "overused":
      return [`Sentence ${fault.sentence} is in too many steps.`, "Use batches for what is repeated."];
    case "followsLater":
      return [`${step} follows a later step.`, `Put the step of sentence ${fault.sentence} before it.`];
    case "noSuchLine":
      return [`${step} adds an ingredient, line ${fault.line}, that the recipe does not have.`, ""];
    case "lineDropped":
      return [`Ingredient line ${fault.line} is left out.`, "Put all of it on the steps where it most likely goes in."];
    case "leftRaw":
      return [
        `The meat of ingredient line ${fault.line} is not cooked through.`,
        "Check the heat, minutes and after of its steps.",
      ];
    case "tooShort":
      return [
        `${step} is shorter than the ${figure(fault.minutes)} that the author states.`,
        `Keep to sentence ${fault.sentence}, or move it to skip if it is only a remark.`,
      ];
    case "tooLong":
      return [
        `${step} is longer than the ${figure(fault.minutes)} that the author states.`,
        `Keep to sentence ${fault.sentence}, and make a separate step of any other work.`,
      ];
    case "otherTemperature":
      return [
        `${step} has an oven temperature that the author does not state.`,
        `The recipe seems to say ${fault.celsius} °C.`,
      ];
    case "timeDropped":
      return [`Sentence ${fault.sentence} gives a time, and is in no step.`, "Make it a step, or list it in skip."];
    case "heatDropped":
      return [`${step} is off the heat, though it cooks.`, `Give sentence ${fault.sentence} its heat.`];
    case "correctionLost":
      return [`The cook's correction of “${shortened(fault.text, 120)}” would be lost.`, "Keep those words as a step."];
  }
}

export const faultForCook = (fault: Fault): string => wordsOf(fault)[0];
export const faultForModel = (fault: Fault): string => wordsOf(fault).join(" ").trim();
