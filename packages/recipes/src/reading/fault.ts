/** Why a reading is turned down. `step` counts from 0; sentences and lines from 1, as the model was shown them. */
export type Fault =
  | { why: "misshapen"; path: string; problem: string }
  | { why: "noSuchSentence" | "overused" | "followsLater" | "heatDropped"; step: number; sentence: number }
  | { why: "notOneParagraph"; step: number }
  | { why: "noSuchLine"; step: number; line: number }
  | { why: "lineDropped" | "leftRaw"; line: number }
  | { why: "tooShort" | "tooLong"; step: number; sentence: number; minutes: number }
  | { why: "otherTemperature"; step: number; celsius: number }
  | { why: "timeDropped"; sentence: number }
  | { why: "correctionLost"; text: string };
