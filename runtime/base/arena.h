// Memory that is freed all at once. A zeroed Arena is empty and ready. Running out of memory ends the program.
#pragma once

#include "base/types.h"

#include <stdarg.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
} Arena;

// Zeroed room for `count` items.
void *arena_array(Arena *arena, int32_t count, size_t size) __attribute__((returns_nonnull));

// The same, but not zeroed. For a large array that is seldom filled, so that its unused pages are never touched.
void *arena_reserve(Arena *arena, int32_t count, size_t size) __attribute__((returns_nonnull));

// Makes room for one more item after the `count` in `items`, an array that only this function has grown.
void *arena_grow(Arena *arena, void *items, int32_t count, size_t size) __attribute__((returns_nonnull));

void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));

// Copies `length` bytes and ends them with a zero.
char *arena_text(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));

char *arena_format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3) __attribute__((returns_nonnull));
char *arena_format_list(Arena *arena, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);

void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_array(arena, count, sizeof(Type)))

// Appends a value to a growing array.
#define ARENA_PUSH(arena, items, count, value) \
    ((items) = arena_grow(arena, items, count, sizeof(__typeof__(*(items)))), (items)[count] = (value), (count)++)
