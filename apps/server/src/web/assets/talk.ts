import { startTalking } from "../voice/browser/talk.ts";

startTalking();
