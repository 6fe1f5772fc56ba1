const NOTES_HERTZ = [880, 1109, 1319, 1109, 1319];
const NOTE_SECONDS = 0.16;
const REPEAT_MS = 4000;
const MOST_REPEATS = 15;
const STUCK_AFTER_MS = 3000;
/** For the scripts of other bundles, which must not have an AudioContext of their own. */
const ASKED = "potwatch:ring";

const marks = (): DOMTokenList => document.documentElement.classList;

let audio: AudioContext | undefined;
let repeating: number | undefined;
/** A chime is due, and waits for the sound to come back. */
let isOwed = false;

/**
 * An iPhone's silent switch mutes all but "playback". That also stops the cook's radio and shuts the microphone, so it
 * is claimed only while ringing, and not from a page that is listening, which the switch does not mute.
 */
function setSession(type: "playback" | "auto"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = marks().contains("listening") ? "auto" : type;
}

function sound(context: AudioContext): void {
  const from = context.currentTime;
  for (const [index, hertz] of NOTES_HERTZ.entries()) {
    const start = from + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency: hertz, type: "triangle" });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
  // After a call, Safari may say "running" of a context whose time stands still.
  setTimeout(() => context === audio && context.currentTime === from && discard(), STUCK_AFTER_MS);
}

/** Pages ask for a tap whenever they are not marked as audible. */
function settle(): void {
  const isRunning = audio?.state === "running";
  marks().toggle("audible", isRunning);
  if (!audio || !isRunning || !isOwed) return;
  isOwed = false;
  sound(audio);
}

function discard(): void {
  audio?.close().catch(() => undefined);
  audio = undefined;
  settle();
}

/** Without a tap the browser may refuse, or never answer. */
function resume(): void {
  if (!audio) {
    audio = new AudioContext();
    audio.addEventListener("statechange", settle);
  }
  if (audio.state !== "running") audio.resume().catch(() => undefined);
  settle();
}

function play(): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([300, 120, 300]);
  setSession("playback");
  isOwed = true;
  resume();
}

/** Rings for a minute, or until the page is touched, or until `stillDue` says that someone has seen to it. */
export function ring(stillDue: () => boolean): void {
  let repeats = 0;
  clearInterval(repeating);
  repeating = window.setInterval(() => (++repeats < MOST_REPEATS && stillDue() ? play() : hush()), REPEAT_MS);
  play();
}

/** Once, and without ending a ring that is under way. */
export function chimeOnce(): void {
  if (repeating === undefined) ring(() => false);
}

export const askToRing = (): void => void document.dispatchEvent(new Event(ASKED));

function hush(): void {
  clearInterval(repeating);
  repeating = undefined;
  isOwed = false;
  setSession("auto");
}

/** Browsers let a page make a sound only once it has been touched. */
function wake(): void {
  hush();
  // One that a call or a lock interrupted may never resume, but one made during a tap always plays.
  if (audio?.state !== "running") discard();
  resume();
}

export function prepareChime(): void {
  // Before any other listener, so that a tap ends the old ring and not one that it begins.
  document.addEventListener("click", wake, { capture: true });
  document.addEventListener("keyup", wake, { capture: true });
  document.addEventListener("visibilitychange", () => audio && !document.hidden && resume());
  document.addEventListener(ASKED, () => ring(() => true));
  // The tap that led to this page may count.
  if (navigator.userActivation?.hasBeenActive) resume();
}
