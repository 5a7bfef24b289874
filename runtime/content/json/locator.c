// Builds an outline of each file's values and lines, as far as they are asked for, and makes the excerpts that
// diagnostics show.
#include "content/json/locator.h"

#include "base/names.h"
#include "base/text.h"

#include <string.h>

// An excerpt shows at most this many characters on either side of the problem's start.
enum { EXCERPT_REACH = 70 };

enum { BYTES_BETWEEN_MARKS = 256 };

typedef struct Outline Outline;

typedef struct {
    size_t previous_end; // where the member before this one ends, or 0 for the first
    Outline *outline;    // NULL until this member is asked for
} Slot;

// A value, with the places of its members once one of them has been asked for.
struct Outline {
    Member member;
    bool is_scanned;
    Slot *slots; // one for each item of a list, or for each of `keys`
    int32_t count;
    Names keys;
};

typedef struct {
    int32_t line, column;
} Position;

typedef struct {
    Outline *top;
    Position *marks; // the position of every BYTES_BETWEEN_MARKS-th byte, as far as they have been needed
    int32_t mark_count;
} Document;

struct Locator {
    Arena *arena;
    Names addresses; // of the sources
    Document *documents;
};

Locator *locator_create(Arena *arena)
{
    return arena_copy(arena, &(Locator){.arena = arena, .addresses = {.exact = true}}, sizeof(Locator));
}

static Document *document_of(Locator *locator, const Source *source)
{
    int32_t count = locator->addresses.count;
    int32_t index =
        names_add(&locator->addresses, locator->arena, arena_format(locator->arena, "%p", (const void *)source));
    if (index == count) {
        ARENA_PUSH(locator->arena, locator->documents, count, (Document){0});
    }
    return &locator->documents[index];
}

static const char *read_key(Arena *arena, const Source *source, Span span)
{
    const char *written = source->plain + span.start + 1;
    size_t length = span.end - span.start - 2;
    if (!memchr(written, '\\', length)) {
        return arena_text(arena, written, length);
    }
    json_t *unescaped = source_key(source, span);
    const char *key = arena_format(arena, "%s", json_is_string(unescaped) ? json_string_value(unescaped) : "");
    json_decref(unescaped);
    return key;
}

static void scan_members(Arena *arena, const Source *source, Outline *outline)
{
    bool is_object = source->plain[outline->member.value.start] == '{';
    outline->is_scanned = true;
    outline->keys.exact = true;
    Slot slot = {0};
    for (Member member = {0}; source_next_member(source, outline->member.value, &member);
         slot.previous_end = member.value.end) {
        int32_t index =
            is_object ? names_add(&outline->keys, arena, read_key(arena, source, member.key)) : outline->count;
        if (index == outline->count) {
            ARENA_PUSH(arena, outline->slots, outline->count, slot);
        }
        outline->slots[index] = slot; // Of two members with one key, the parser keeps the last.
    }
}

static Outline *outline_of(Locator *locator, const Origin *origin)
{
    Arena *arena = locator->arena;
    const Source *source = origin->source;
    if (!origin->parent) {
        Document *document = document_of(locator, source);
        if (!document->top) {
            Span top = source_value_at(source, 0);
            document->top = arena_copy(arena, &(Outline){.member = {top, top}}, sizeof(Outline));
        }
        return document->top;
    }
    Outline *container = outline_of(locator, origin->parent);
    if (!container->is_scanned) {
        scan_members(arena, source, container);
    }
    int32_t index = origin->key ? names_find(&container->keys, origin->key) : origin->index;
    if (index < 0 || index >= container->count) {
        return container;
    }
    Slot *slot = &container->slots[index];
    if (!slot->outline) {
        slot->outline = ARENA_NEW(arena, Outline, 1);
        slot->outline->member.value.end = slot->previous_end;
        source_next_member(source, container->member.value, &slot->outline->member);
    }
    return slot->outline;
}

Member locator_find(Locator *locator, const Origin *origin)
{
    return outline_of(locator, origin)->member;
}

Member origin_find(const Origin *origin)
{
    Arena arena = {0};
    Member member = locator_find(locator_create(&arena), origin);
    arena_free(&arena);
    return member;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

// Returns the position `count` bytes after `bytes`, which is at `position`.
static Position position_after(Position position, const char *bytes, size_t count)
{
    for (const char *at = bytes; at < bytes + count; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            position = (Position){position.line + 1, 1};
        } else {
            position.column += *at != '\r' && !continues_character(*at);
        }
    }
    return position;
}

static Position position_of(Locator *locator, const Source *source, size_t offset)
{
    Document *document = document_of(locator, source);
    size_t wanted = offset / BYTES_BETWEEN_MARKS;
    if (!document->marks) {
        ARENA_PUSH(locator->arena, document->marks, document->mark_count, ((Position){1, 1}));
    }
    for (size_t last = (size_t)document->mark_count - 1; last < wanted; last++) {
        Position mark =
            position_after(document->marks[last], source->text + last * BYTES_BETWEEN_MARKS, BYTES_BETWEEN_MARKS);
        ARENA_PUSH(locator->arena, document->marks, document->mark_count, mark);
    }
    return position_after(document->marks[wanted], source->text + wanted * BYTES_BETWEEN_MARKS,
                          offset % BYTES_BETWEEN_MARKS);
}

// Moves over at most `most` characters and `bytes` bytes, and stops at the end of the line. Returns how many characters
// it passed.
static int32_t advance(const char **cursor, size_t bytes, int32_t most)
{
    const char *start = *cursor;
    int32_t count = 0;
    while (count < most && (size_t)(*cursor - start) < bytes && !strchr("\r\n", **cursor)) {
        text_next(cursor);
        count++;
    }
    return count;
}

void locator_describe(Locator *locator, const Source *source, Span span, Diagnostic *diagnostic)
{
    Position position = position_of(locator, source, span.start);
    diagnostic->file = source->name;
    diagnostic->line = position.line;
    diagnostic->column = position.column;
    diagnostic->mark_start = position.column - 1 < EXCERPT_REACH ? position.column - 1 : EXCERPT_REACH;

    const char *cursor = source->text + span.start;
    cursor -= span.start > 0 && cursor[-1] == '\r' && cursor[0] == '\n'; // The pair is one end of a line.
    const char *first = cursor;
    for (int32_t count = 0; count < diagnostic->mark_start; count += !continues_character(*first)) {
        first--;
    }
    diagnostic->mark_length = advance(&cursor, span.end - span.start, EXCERPT_REACH);
    advance(&cursor, SIZE_MAX, EXCERPT_REACH - diagnostic->mark_length);
    diagnostic->excerpt = arena_text(locator->arena, first, (size_t)(cursor - first));
}
