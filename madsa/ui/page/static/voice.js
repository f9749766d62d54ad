// Speaking in place of typing. The words go into the box, to be read before they are sent.

import { $, settings } from "./dom.js";
import { post, Refusal } from "./server.js";
import { held } from "./store.js";
import { addToDraft, changes } from "./turns.js";

let recorder = null;
let recordings = 0; // Clearing moves this on, so that an earlier recording is dropped.
const tell = (words) => ($("#listening").textContent = words);

async function transcribe(sound) {
  const decoded = await new OfflineAudioContext(1, 1, settings.voice.rate).decodeAudioData(await sound.arrayBuffer());
  const samples = decoded.getChannelData(0).subarray(0, settings.voice.seconds * settings.voice.rate);
  const whole = Int16Array.from(samples, (sample) => 0x7fff * Math.max(-1, Math.min(1, sample)));
  return (await post("api/transcribe", whole.buffer)).text;
}

async function record(box) {
  const own = ++recordings;
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const sound = await new Promise((recorded) => {
    recorder = new MediaRecorder(microphone);
    const limit = setTimeout(() => recorder.stop(), own === recordings ? 1000 * settings.voice.seconds : 0);
    recorder.ondataavailable = ({ data }) => (clearTimeout(limit), recorded(data));
    recorder.start();
    $("#speak").ariaPressed = true;
    tell("Listening. Tap the microphone again to have it written down. The sound is not kept.");
  });
  for (const track of microphone.getTracks()) track.stop();
  $("#speak").ariaPressed = false;
  if (own !== recordings) return tell("");
  tell("Writing down what you said…");
  const words = await transcribe(sound);
  if (own !== recordings) return;
  tell(words ? "Check that this is what you said, then send it." : "I didn't hear any words.");
  addToDraft(words);
  box.focus();
}

export const isRecording = () => recorder?.state === "recording";

export function stopVoice() {
  recordings++;
  if (isRecording()) recorder.stop();
  tell("");
}

export function connectVoice(box) {
  let busy = false;
  changes.addEventListener("change", () => held.pending && !busy && tell(""));
  $("#speak")?.addEventListener("click", async () => {
    if (busy) return isRecording() && recorder.stop();
    busy = true;
    await record(box).catch((error) => {
      const cause = error instanceof Refusal ? error.message : "I couldn't use the microphone.";
      tell(`${cause} You can type instead. If you might not be safe, choose Get help now.`);
    });
    busy = false;
  });
}
