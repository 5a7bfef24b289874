# Expands one art source into plain SVG for one frame; docs/runtime/art.md lists the shorthand.
# Variables: frame (counted from 0), shared (the directory that <include> reads).

function attribute(tag, name, fallback) {
    if (!match(tag, " " name "=\"[^\"]*\""))
        return fallback
    return substr(tag, RSTART + length(name) + 3, RLENGTH - length(name) - 4)
}

# Park-Miller, because rand() differs from one awk to the next.
function random() {
    seed = (seed * 16807) % 2147483647
    return seed / 2147483647
}

function choose_frame(line,    head, tail, count, choices) {
    while (match(line, /[{][{][^}]*[}][}]/)) {
        head = substr(line, 1, RSTART - 1)
        tail = substr(line, RSTART + RLENGTH)
        count = split(substr(line, RSTART + 2, RLENGTH - 4), choices, "|")
        line = head choices[frame % count + 1] tail
    }
    return line
}

function include(tag,    path, line, status) {
    path = shared "/" attribute(tag, "href")
    while ((status = (getline line < path)) > 0)
        expand(line)
    if (status < 0) {
        print FILENAME ": cannot read " path > "/dev/stderr"
        exit 1
    }
    close(path)
}

function scatter(tag,    href, count, box, size, spin, i, x, y, scale, angle) {
    href = attribute(tag, "href")
    count = attribute(tag, "count") + 0
    spin = attribute(tag, "spin", 0)
    split(attribute(tag, "box"), box, " ")
    split(attribute(tag, "size"), size, " ")
    seed = attribute(tag, "seed") * 7919
    random()
    for (i = 0; i < count; i++) {
        x = box[1] + random() * box[3]
        y = box[2] + random() * box[4]
        scale = size[1] + random() ^ 3 * (size[2] - size[1])
        angle = random() * spin
        printf "<use href=\"%s\" transform=\"translate(%.2f %.2f) rotate(%d) scale(%.3f)\"/>\n",
            href, x, y, angle, scale
    }
}

function open_group(copies) {
    group[++depth] = "copy" (++groups)
    turns[depth] = copies
    printf "<g id=\"%s\">", group[depth]
}

function close_group(mirrored,    i) {
    printf "</g>"
    if (mirrored)
        printf "<use href=\"#%s\" transform=\"scale(-1 1)\"/>", group[depth]
    for (i = 1; i < turns[depth]; i++)
        printf "<use href=\"#%s\" transform=\"rotate(%g)\"/>", group[depth], 360 * i / turns[depth]
    depth--
}

function expand(line,    tag) {
    line = choose_frame(line)
    while (match(line, /<\/?(mirror|radial|scatter|include)( [^>]*)?>/)) {
        printf "%s", substr(line, 1, RSTART - 1)
        tag = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        if (tag ~ /^<include/)
            include(tag)
        else if (tag ~ /^<scatter/)
            scatter(tag)
        else if (tag ~ /^<\//)
            close_group(tag == "</mirror>")
        else
            open_group(attribute(tag, "count", 1) + 0)
    }
    print line
}

{ expand($0) }
