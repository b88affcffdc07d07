// Synthesises every sound from oscillators and noise. Times are in seconds, pitches in hertz.
import { range } from "./range";

/** The destination, start time and transposition of one sound. */
interface Playback {
  audio: BaseAudioContext;
  destination: AudioNode;
  start: number;
  pitchRatio: number;
}

type Voice = (playback: Playback) => void;

const ATTACK_SECONDS = 0.005;

function createEnvelope(
  { audio, destination }: Playback,
  startTime: number,
  duration: number,
  peak: number,
  attack = ATTACK_SECONDS,
) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, startTime);
  volume.gain.linearRampToValueAtTime(peak, startTime + attack);
  volume.gain.exponentialRampToValueAtTime(0.001, startTime + duration);
  volume.connect(destination);
  return volume;
}

/** A note that slides from `pitch` to `end`. */
const tone =
  (
    type: OscillatorType,
    offset: number,
    duration: number,
    peak: number,
    pitch: number,
    endPitch = pitch,
  ): Voice =>
  (playback) => {
    const startTime = playback.start + offset;
    const note = new OscillatorNode(playback.audio, { type });
    note.frequency.setValueAtTime(pitch * playback.pitchRatio, startTime);
    note.frequency.exponentialRampToValueAtTime(
      endPitch * playback.pitchRatio,
      startTime + duration,
    );
    note.connect(createEnvelope(playback, startTime, duration, peak));
    note.start(startTime);
    note.stop(startTime + duration);
  };

/** Band-pass noise centred on `pitch`, which reaches `peak` after `attack` seconds. */
const noise =
  (offset: number, duration: number, peak: number, pitch: number, attack?: number): Voice =>
  (playback) => {
    const { audio } = playback;
    const buffer = audio.createBuffer(1, Math.ceil(duration * audio.sampleRate), audio.sampleRate);
    const samples = buffer.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
    const source = new AudioBufferSourceNode(audio, { buffer });
    source
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch }))
      .connect(createEnvelope(playback, playback.start + offset, duration, peak, attack));
    source.start(playback.start + offset);
  };

// Metal has inharmonic overtones; a wooden bar has one two octaves above the fundamental.
const metal = (offset: number, pitch: number, duration = 0.3) => [
  tone("sine", offset, duration, 0.13, pitch),
  tone("sine", offset, duration / 2, 0.06, pitch * 2.76),
  noise(offset, 0.02, 0.1, 7000),
];
const marimba = (offset: number, pitch: number, duration = 0.35) => [
  tone("sine", offset, duration, 0.25, pitch),
  tone("sine", offset, duration / 5, 0.08, pitch * 4),
];
const horn = (offset: number, pitch: number, duration = 0.2) => [
  tone("triangle", offset, duration, 0.2, pitch),
  tone("sawtooth", offset, duration, 0.05, pitch * 1.004),
];
const knock = (offset: number) => [
  tone("sine", offset, 0.12, 0.45, 330, 120),
  noise(offset, 0.05, 0.5, 1100),
];
const getOffsets = (count: number, interval: number) =>
  range(count).map((index) => index * interval);

const [G4, C5, E5, G5, C6, E6] = [392, 523, 659, 784, 1047, 1319] as const;

const SOUNDS = {
  card: [noise(0, 0.09, 0.45, 2600, 0.02), tone("sine", 0.03, 0.06, 0.15, 220, 140)],
  coin: [...metal(0, 1976, 0.15), ...metal(0.07, 2637)],
  clink: metal(0, 1568),
  till: [noise(0, 0.08, 0.4, 1500), ...metal(0.08, 2093, 0.3), ...metal(0.17, 2637, 0.9)],
  huff: [tone("triangle", 0, 0.18, 0.14, 260, 190)],
  turn: [...marimba(0, C5), ...marimba(0.11, G5)],
  good: [C5, E5, G5].flatMap((pitch, index) => marimba(index * 0.08, pitch)),
  nope: [...marimba(0, 294, 0.2), ...marimba(0.12, 220)],
  oops: [G4, 370, 349].flatMap((pitch, index) => horn(index * 0.2, pitch, index < 2 ? 0.25 : 0.7)),
  bid: marimba(0, C5),
  outbid: [tone("triangle", 0, 0.3, 0.22, G5, G4)],
  gavel: [...knock(0), ...knock(0.16)],
  drumroll: getOffsets(20, 0.045).map((offset) => noise(offset, 0.07, 0.15 + offset / 2, 1400)),
  whistle: [0, 0.2].flatMap((offset) =>
    [2350, 2390].map((pitch) => tone("sine", offset, offset ? 0.7 : 0.17, 0.1, pitch)),
  ),
  birds: [0, 0.12, 0.24, 0.55, 0.66].map((offset) =>
    tone("sine", offset, 0.1, 0.09, 2400, 3600 - 900 * offset),
  ),
  wind: [noise(0, 1.8, 0.35, 450, 0.6)],
  rain: [noise(0, 2.5, 0.12, 4500, 0.4), noise(0.1, 1.6, 0.9, 110, 0.15)],
  win: [
    ...[G4, C5, E5, G5].flatMap((pitch, index) => horn(index * 0.12, pitch)),
    ...horn(0.62, E5),
    ...[C5, G5, C6].flatMap((pitch) => horn(0.76, pitch, 1.1)),
    ...metal(0.76, 2 * E6, 1),
    noise(0.76, 1.2, 0.12, 6000),
  ],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

/** The scale's semitone offsets. Its notes are consonant in any order. */
const PENTATONIC = [0, 2, 4, 7, 9, 12];

export function synthesiseSound(audio: BaseAudioContext, name: SoundName, step = 0): void {
  const pitchRatio = 2 ** ((PENTATONIC[step % PENTATONIC.length] ?? 0) / 12);
  const playback: Playback = {
    audio,
    destination: audio.destination,
    start: audio.currentTime,
    pitchRatio,
  };
  for (const voice of SOUNDS[name]) voice(playback);
}
