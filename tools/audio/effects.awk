# Splits effects.txt into a Csound score for each effect, written to the
# directory given as -v dir=..., and prints each one's path, seconds and squeeze.

{ sub(/(^|[ \t])#.*/, "") }
NF == 0 { next }

$1 == "effect" {
    if (score != "") close(score)
    depth = split($2, parts, "/")
    sub(/\.[a-z]+$/, "", parts[depth])
    score = dir "/" parts[depth] ".sco"
    print "i 900 0", $3 + 0.01, 0.15, 0.72 > score
    print "i \"room\" 0 0", $4 > score
    print $2, $3, $5
    next
}

{
    $1 = "i \"" $1 "\""
    print > score
}
