// Reads the names and values of loop tags, and checks them against the sound's length.
#include "audio/loop_tags.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

#define SPACES " \t\r\n"
#define WHOLE_FILE "; until then, the whole file repeats"

static bool is_named(const char *name, const char *word)
{
    const char *rest = text_after_folded(name, "loop");
    return rest && text_compare_folded(rest + (strspn(rest, "_- ") > 0), word) == 0;
}

static void copy_trimmed(char *to, size_t capacity, const char *text)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1])) {
        length--;
    }
    snprintf(to, capacity, "%.*s", (int)length, text);
}

void loop_tags_add(LoopTags *tags, const char *name, const char *value)
{
    static const char *const words[] = {[LOOP_START] = "start", [LOOP_LENGTH] = "length", [LOOP_END] = "end"};
    LoopTag tag;
    copy_trimmed(tag.name, sizeof tag.name, name);
    copy_trimmed(tag.value, sizeof tag.value, value);
    for (int32_t kind = 0; kind < LOOP_TAG_COUNT; kind++) {
        if (is_named(tag.name, words[kind])) {
            tags->items[kind] = tag;
        }
    }
}

void loop_tags_add_comment(LoopTags *tags, ByteSpan comment)
{
    char text[128] = {0};
    for (size_t i = 0; i < sizeof text - 1; i++) {
        text[i] = (char)span_byte(comment, i);
    }
    // An editor with no way to add a tag leaves only its field for comments, which gives "COMMENT=LOOPSTART=44100".
    size_t skipped = text_after_folded(text, "comment=") ? strlen("comment=") : 0;
    char *equals = strchr(text + skipped, '=');
    if (equals) {
        *equals = '\0';
        loop_tags_add(tags, text + skipped, equals + 1);
    }
}

// Reads digits and moves past them. If `scale` is given, it receives ten to the power of their number.
static bool read_digits(const char **text, double *number, double *scale)
{
    size_t count = strspn(*text, "0123456789");
    *number = 0;
    for (size_t i = 0; i < count; i++) {
        *number = *number * 10 + (*(*text)++ - '0');
    }
    if (scale) {
        *scale = pow(10, (double)count);
    }
    return count > 0;
}

// A whole number counts frames. With a colon or a point it is a time: [[hours:]minutes:]seconds[.fraction]. Returns NAN
// for any other text.
static double read_position(const char *text, int32_t rate)
{
    double value = 0;
    bool is_valid = read_digits(&text, &value, NULL);
    bool is_time = *text != '\0';
    for (int32_t colons = 0; *text == ':' && colons < 2; colons++) {
        double part = 0;
        text++;
        is_valid &= read_digits(&text, &part, NULL);
        value = value * 60 + part;
    }
    if (*text == '.') {
        double fraction = 0;
        double scale = 1;
        text++;
        is_valid |= read_digits(&text, &fraction, &scale);
        value += fraction / scale;
    }
    return !is_valid || *text ? NAN : round(is_time ? value * rate : value);
}

// Where the file says that its loop lies. An `end` of 0 stands for the end of the sound.
typedef struct {
    double start, end;
    const char *source; // the tags in words
    const char *problem;
} Claim;

static Claim claim_of_tags(Arena *arena, const LoopTags *tags, int32_t rate)
{
    Claim claim = {0};
    double values[LOOP_TAG_COUNT] = {0};
    for (int32_t kind = 0; kind < LOOP_TAG_COUNT; kind++) {
        const LoopTag *tag = &tags->items[kind];
        if (!tag->name[0]) {
            continue;
        }
        claim.source = arena_format(arena, "%s%s%s=%s", claim.source ? claim.source : "", claim.source ? ", " : "",
                                    tag->name, tag->value);
        values[kind] = read_position(tag->value, rate);
        if (isnan(values[kind])) {
            claim.problem = arena_format(
                arena, "cannot be read; write %s as a number of samples such as 88200, or a time such as 0:02.5",
                tag->name);
        }
    }
    claim.start = values[LOOP_START];
    claim.end = values[LOOP_LENGTH] > 0 ? claim.start + values[LOOP_LENGTH] : values[LOOP_END];
    // Some programs give the last frame of the loop as its end, and times are rounded.
    if (!claim.problem && values[LOOP_END] > 0 && fabs(claim.end - values[LOOP_END]) > 1 + rate / 1000.0) {
        claim.problem = "has a length and an end that disagree; remove one of them";
    }
    return claim;
}

// Only the chunk's first loop is used. Its end is the last frame that is played.
static Claim claim_of_sampler(Arena *arena, ByteSpan sampler)
{
    enum { LOOP_COUNT = 28, DIRECTION = 40, FIRST = 44, LAST = 48, FORWARD = 0 };
    uint32_t first = span_little(sampler, FIRST, 4);
    uint32_t last = span_little(sampler, LAST, 4);
    if (span_little(sampler, LOOP_COUNT, 4) == 0) {
        return (Claim){0};
    }
    Claim claim = {first, last > 0 ? last + 1.0 : 0,
                   arena_format(arena, "from %.0f to %.0f in the smpl chunk", (double)first, (double)last), NULL};
    if (span_little(sampler, DIRECTION, 4) != FORWARD) {
        claim.problem = "plays backward or back and forth, which the game cannot do; make it a forward loop";
    }
    return claim;
}

Loop loop_tags_resolve(Arena *arena, const LoopTags *tags, int64_t frames, int32_t rate)
{
    Claim claim = claim_of_tags(arena, tags, rate);
    claim = claim.source ? claim : claim_of_sampler(arena, tags->sampler);
    double length = (double)frames;
    const char *extent =
        arena_format(arena, "the sound, which has %.0f samples at %d Hz (%.3f seconds)", length, rate, length / rate);
    if (claim.source && !claim.problem && claim.start >= length) {
        claim.problem = arena_format(arena, "starts past the end of %s; correct its start", extent);
    } else if (!claim.problem && claim.end > 0 && claim.end <= claim.start) {
        claim.problem = "does not end after its start; correct its end, which counts from the start of the file";
    }
    if (claim.problem) {
        return (Loop){0, frames, arena_format(arena, "the loop (%s) %s" WHOLE_FILE, claim.source, claim.problem)};
    }
    Loop loop = {(int64_t)claim.start, claim.end > 0 ? (int64_t)fmin(claim.end, length) : frames, NULL};
    if (claim.end > length + 1 + rate / 1000.0) {
        loop.problem = arena_format(
            arena, "the loop (%s) goes past the end of %s; correct its end; until then, it ends with the sound",
            claim.source, extent);
    }
    return loop;
}
