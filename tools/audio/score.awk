# Compiles a .score file to a Csound score for band.orc. Times are in
# sixteenth notes. A word starting with # begins a comment.
#
#   tempo BPM
#   meter BEATS              quarter notes to a bar; 4 unless set before the first line
#   swing SHARE              the first sixteenth's share of an eighth; 0.5 unless set
#   echo SIXTEENTHS          time between echoes; 3 unless set
#   hall FEEDBACK            length of the reverb, 0..1
#   mix INSTRUMENT DB ...    level of each instrument
#   chord NAME BASS NOTE...  a bass note and a voicing
#   line NAME TOKEN...       notes; repeat the statement to continue the line
#   beat NAME DRUM GRID      X loud, x normal, o soft, . silent
#   section NAME CHORD...    one chord a bar, or two as G,A
#   play INSTRUMENT LINE [db N] [octave N] [bars FIRST-LAST]
#   drums BEAT [db N] [bars FIRST-LAST]
#
# Lines and beats repeat to fill their bars. A token is WHAT or WHAT:LENGTH,
# and a length holds until the next one. WHAT is a note (f#4, bb3), R or F (the
# chord's bass note, the fifth above it), 1..9 (a note of the voicing), * (the
# whole voicing), - (a rest) or ~ (a tie). Each ' raises it an octave. | checks
# that a bar ends here.
#
# With -v solo=INSTRUMENT only that instrument sounds. The last line of the
# output gives the loop's length in samples.

BEGIN {
    BAR = 16
    RATE = 44100
    TAIL_SECONDS = 10
    swing = 0.5
    echo = 3
    split("c . d . e f . g . a . b", letters, " ")
    for (i in letters) semitone[letters[i]] = i - 1
    stroke["X"] = 1; stroke["x"] = 0.7; stroke["o"] = 0.4
}

function fail(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message > "/dev/stderr"
    failed = 1
    exit 1
}

function midi(note) {
    if (note !~ /^[a-g][#b]?[0-8]$/) fail("not a note: " note)
    return 12 * (substr(note, length(note)) + 1) + semitone[substr(note, 1, 1)] \
        + (note ~ /^.#/) - (note ~ /^.b/)
}

function swung(at) {
    return at + at % 2 * (2 * swing - 1)
}

function emit(instrument, at, steps, gain, pitch) {
    if (!(instrument in mix)) fail("no mix level for " instrument)
    gain *= 10 ^ ((mix[instrument] + option["db"]) / 20)
    if (solo != "" && solo != instrument) gain = 0
    printf "i \"%s\" %.6f %.6f %.5f %d\n", instrument, (start + swung(at)) * step, \
        (swung(at + steps) - swung(at)) * step, gain, pitch
}

# Reads the options from field `first` on, and sets `from` and `to` in steps.
function readOptions(first,    i, range) {
    option["db"] = option["octave"] = 0
    option["bars"] = "1-" bars
    for (i = first; i <= NF; i += 2) {
        if (!($i in option) || i == NF) fail("bad option: " $i)
        option[$i] = $(i + 1)
    }
    if (split(option["bars"], range, "-") == 1) range[2] = range[1]
    from = (range[1] - 1) * BAR
    to = range[2] * BAR
    if (from < 0 || from >= to || to > bars * BAR) fail("bars outside the section")
}

function sound(instrument, what, at, steps,    chord, shift, i, gain) {
    chord = harmony[int(at / (BAR / 2))]
    shift = 12 * (option["octave"] + gsub(/'/, "", what))
    gain = at % 4 == 0 || steps > 2 ? 1 : at % 2 == 0 ? 0.9 : 0.8
    if (what == "*")
        for (i = 1; i <= voices[chord]; i++) emit(instrument, at, steps, gain, voice[chord, i] + shift)
    else if (what == "R" || what == "F")
        emit(instrument, at, steps, gain, voice[chord, 0] + 7 * (what == "F") + shift)
    else if (what ~ /^[1-9]$/) {
        if (!((chord, what) in voice)) fail(chord " has no note " what)
        emit(instrument, at, steps, gain, voice[chord, what] + shift)
    } else if (what != "-")
        emit(instrument, at, steps, gain, midi(what) + shift)
}

{ sub(/(^|[ \t])#.*/, "") }
NF == 0 { next }

$1 == "tempo" { step = 15 / $2; next }
$1 == "meter" { BAR = 4 * $2; next }
$1 == "swing" { swing = $2; next }
$1 == "echo" { echo = $2; next }
$1 == "hall" { hall = $2; next }
$1 == "mix" { for (i = 2; i < NF; i += 2) mix[$i] = $(i + 1); next }

$1 == "chord" {
    voices[$2] = NF - 3
    for (i = 3; i <= NF; i++) voice[$2, i - 3] = midi($i)
    next
}

$1 == "line" {
    for (i = 3; i <= NF; i++) {
        if ($i == "|") {
            if (lineSteps[$2] % BAR) fail("bar line in mid-bar after " $(i - 1))
            continue
        }
        if (split($i, part, ":") == 2) held = part[2] + 0
        if (held <= 0) fail("no length for " $i)
        if (part[1] != "~") noteName[$2, ++notes[$2]] = part[1]
        noteSteps[$2, notes[$2]] += held
        lineSteps[$2] += held
    }
    next
}

$1 == "beat" {
    n = ++rows[$2]
    rowDrum[$2, n] = $3
    for (i = 4; i <= NF; i++) rowGrid[$2, n] = rowGrid[$2, n] $i
    if (rowGrid[$2, n] !~ /^[Xxo.]+$/ || length(rowGrid[$2, n]) % BAR) fail("a grid is whole bars of X x o .")
    next
}

$1 == "section" {
    start += bars * BAR
    bars = NF - 2
    for (i = 0; i < bars; i++) {
        n = split($(i + 3), part, ",")
        if (!(part[1] in voices) || !(part[n] in voices)) fail("unknown chord: " $(i + 3))
        harmony[2 * i] = part[1]
        harmony[2 * i + 1] = part[n]
    }
    next
}

$1 == "play" {
    if (!($3 in notes)) fail("unknown line: " $3)
    readOptions(4)
    n = 0
    for (at = from; at < to; at += steps) {
        n = n % notes[$3] + 1
        steps = noteSteps[$3, n]
        sound($2, noteName[$3, n], at, at + steps > to ? to - at : steps)
    }
    next
}

$1 == "drums" {
    if (!($2 in rows)) fail("unknown beat: " $2)
    readOptions(3)
    for (n = 1; n <= rows[$2]; n++)
        for (at = from; at < to; at++) {
            mark = substr(rowGrid[$2, n], (at - from) % length(rowGrid[$2, n]) + 1, 1)
            if (mark != ".") emit(rowDrum[$2, n], at, 1, stroke[mark], 0)
        }
    next
}

{ fail("unknown statement: " $1) }

END {
    if (failed) exit 1
    seconds = (start + bars * BAR) * step
    printf "i 900 0 %.6f %.6f %s\n", seconds + TAIL_SECONDS, echo * step, hall
    printf "; samples %d\n", seconds * RATE + 0.5
}
