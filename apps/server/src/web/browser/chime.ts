const NOTES_HERTZ = [880, 1109, 1319, 1109, 1319];
const NOTE_SECONDS = 0.16;
const REPEAT_MS = 4000;
const MOST_REPEATS = 15;

let audio: AudioContext | undefined;
let repeating: number | undefined;

function play(): void {
  if (!audio) return;
  navigator.vibrate?.([300, 120, 300]);
  for (const [index, hertz] of NOTES_HERTZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency: hertz, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** Rings for a minute, or until the page is touched, or until `stillDue` says that someone has seen to it. */
export function ring(stillDue: () => boolean): void {
  let repeats = 0;
  clearInterval(repeating);
  play();
  repeating = window.setInterval(() => (++repeats < MOST_REPEATS && stillDue() ? play() : hush()), REPEAT_MS);
}

const hush = (): void => clearInterval(repeating);

/** Browsers let a page make a sound only once it has been touched. */
function wake(): void {
  hush();
  audio ??= new AudioContext();
  void audio.resume();
  document.documentElement.classList.add("audible");
}

export function prepareChime(): void {
  document.addEventListener("click", wake);
  document.addEventListener("keyup", wake);
  // The tap that led to this page may count.
  if (navigator.userActivation?.hasBeenActive) wake();
}
