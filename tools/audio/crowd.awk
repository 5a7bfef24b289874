# Mixes eight different effects over the music many times and reports the peaks.
# Each input file is one sound, a 16-bit sample a line, already at its volume;
# the last is the music. The eight start within 50 ms of each other.

BEGIN { TRIALS = 1000; VOICES = 8; SPREAD = 2205; WINDOW = 11025; state = 1 }

# Park and Miller's generator, since rand() differs from one awk to another.
function pick(count) {
    state = state * 16807 % 2147483647
    return state % count
}

FNR == 1 { first[sounds++] = NR }
{ sample[NR] = $1 + 0 }

END {
    first[sounds] = NR + 1
    music = sounds - 1
    for (trial = 0; trial < TRIALS; trial++) {
        at = first[music] + pick(NR - first[music] - WINDOW)
        for (i = 0; i < WINDOW; i++) mix[i] = sample[at + i]
        split("", taken)
        for (voice = 0; voice < VOICES; voice++) {
            do sound = pick(music); while (sound in taken)
            taken[sound] = 1
            at = first[sound]
            for (i = pick(SPREAD); i < WINDOW && at < first[sound + 1]; i++) mix[i] += sample[at++]
        }
        peak = 0
        for (i = 0; i < WINDOW; i++) if (mix[i] ^ 2 > peak) peak = mix[i] ^ 2
        peak = 10 * log(peak / 32768 ^ 2) / log(10)
        if (trial == 0 || peak > worst) worst = peak
        total += peak
        clipped += (peak >= 0)
    }
    printf "%d mixes of eight effects over the music: mean peak %.1f dBFS, highest %.1f dBFS, %d clipped\n", \
        TRIALS, total / TRIALS, worst, clipped
}
