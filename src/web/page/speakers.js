// The game's sound, through Web Audio. A browser allows none before the first touch or key.

import { download } from "./downloads.js";
import { files } from "./release.js";

/** @typedef {{name: string, gain: number, seconds: number}} Track */
/** @typedef {{volume: GainNode, gain: number, source?: AudioBufferSourceNode}} Playing */

/** Far enough in to be past the silence that any MP3 decoder may put first. */
const loopStart = 0.5;
const fadeInSeconds = 0.5;
const smoothingSeconds = 0.03;

export class Speakers {
    /** @type {AudioContext | undefined} */
    #context;
    #isWanted = false;
    #isAllowed = false;
    /** @type {Map<string, Playing>} */
    #music = new Map();
    /** @type {{name: string, buffer: Promise<AudioBuffer>} | undefined} Decoded, it takes 30 MB. */
    #lastPiece;

    constructor() {
        const unlock = () => {
            this.#isAllowed = true;
            this.#runIfWanted();
        };
        for (const gesture of ["pointerup", "touchend", "keydown", "click"])
            addEventListener(gesture, unlock, true);
        document.addEventListener("visibilitychange", () => this.#runIfWanted());
    }

    /**
     * @param {boolean} isWanted
     * @returns {boolean} Whether there is anything to play on.
     */
    follow(isWanted) {
        if (isWanted !== this.#isWanted) {
            this.#isWanted = isWanted;
            if (!isWanted) this.playMusic([]);
            this.#runIfWanted();
        }
        return isWanted && this.#context !== undefined && !document.hidden;
    }

    /**
     * @param {Int16Array} samples
     * @param {number} sampleRate
     */
    bufferOf(samples, sampleRate) {
        const buffer = new AudioBuffer({ length: samples.length, sampleRate });
        const channel = buffer.getChannelData(0);
        for (let at = 0; at < samples.length; ++at) channel[at] = samples[at] / 32768;
        return buffer;
    }

    /**
     * @param {AudioBuffer} buffer
     * @param {number} playbackRate
     * @param {number} gain
     */
    play(buffer, playbackRate, gain) {
        const context = this.#context;
        if (!context) return;
        const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
        source.connect(new GainNode(context, { gain })).connect(context.destination);
        source.start();
    }

    /**
     * These and no others.
     * @param {Track[]} tracks
     */
    playMusic(tracks) {
        const context = this.#context;
        if (!context) return;
        for (const [name, playing] of this.#music) {
            if (tracks.some((track) => track.name === name)) continue;
            playing.source?.stop();
            playing.volume.disconnect();
            this.#music.delete(name);
        }
        for (const track of tracks) {
            const playing = this.#music.get(track.name) ?? this.#addTrack(context, track);
            if (playing.gain === track.gain) continue;
            playing.gain = track.gain;
            playing.volume.gain.setTargetAtTime(track.gain, context.currentTime, smoothingSeconds);
        }
    }

    /** Even silence costs power to mix. */
    #runIfWanted() {
        const shouldRun = this.#isWanted && !document.hidden;
        if (shouldRun && this.#isAllowed && "AudioContext" in window)
            this.#context ??= new AudioContext();
        // It fails without a sound device, and the game is then silent.
        this.#context?.[shouldRun ? "resume" : "suspend"]().catch(() => {});
    }

    /**
     * @param {AudioContext} context
     * @param {Track} track
     */
    #addTrack(context, track) {
        /** @type {Playing} */
        const playing = { volume: new GainNode(context, { gain: 0 }), gain: 0 };
        playing.volume.connect(context.destination);
        this.#music.set(track.name, playing);
        this.#decode(context, track.name).then((buffer) => {
            if (this.#music.get(track.name) === playing)
                playing.source = startLoop(buffer, track, playing.volume);
        }, console.warn);
        return playing;
    }

    /**
     * @param {AudioContext} context
     * @param {string} name
     */
    #decode(context, name) {
        if (this.#lastPiece?.name !== name) {
            const bytes = download(name).then((file) => file.arrayBuffer());
            this.#lastPiece = { name, buffer: bytes.then((all) => context.decodeAudioData(all)) };
        }
        return this.#lastPiece.buffer;
    }
}

/**
 * It may come long after the game's own fade, so it has one of its own.
 * @param {AudioBuffer} buffer
 * @param {Track} track
 * @param {AudioNode} output
 */
function startLoop(buffer, track, output) {
    const { context } = output;
    const length = files[track.name].loopSeconds ?? buffer.duration;
    const loopEnd = loopStart + length;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(0, context.currentTime);
    fade.gain.linearRampToValueAtTime(1, context.currentTime + fadeInSeconds);
    source.connect(fade).connect(output);
    source.start(0, track.seconds % length);
    return source;
}
