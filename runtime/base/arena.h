// An arena hands out memory that is freed all at once. A zeroed Arena is empty and ready to use.
//
// No function here returns NULL: if memory runs out, the program ends.
#pragma once

#include "base/types.h"

#include <stdarg.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
} Arena;

// Returns zeroed memory for `count` items of `size` bytes.
void *arena_array(Arena *arena, int32_t count, size_t size) __attribute__((returns_nonnull));

// Returns memory that is not zeroed. Use this for a large array that is seldom full, so that its unused pages are never
// touched.
void *arena_reserve(Arena *arena, int32_t count, size_t size) __attribute__((returns_nonnull));

// Returns an array with the `count` items of `items` and room for one more. Only this function may have allocated
// `items`.
void *arena_grow(Arena *arena, void *items, int32_t count, size_t size) __attribute__((returns_nonnull));

// Returns a copy of `size` bytes.
void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));

// Returns a copy of `length` bytes, followed by a zero.
char *arena_text(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));

// These return a text that is formatted as by printf and vprintf.
char *arena_format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3) __attribute__((returns_nonnull));
char *arena_format_list(Arena *arena, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);

// Has `release` called with `context` when the arena is freed, while all of the arena's memory is still there.
void arena_on_free(Arena *arena, void (*release)(void *context), void *context);

// Frees everything that the arena has handed out. The arena can then be used again.
void arena_free(Arena *arena);

// Returns a zeroed array of a type.
#define ARENA_NEW(arena, Type, count) ((Type *)arena_array(arena, count, sizeof(Type)))

// Appends a value to an array that grows, increases `count`, and returns the value's index.
#define ARENA_PUSH(arena, items, count, value) \
    ((items) = (__typeof__(items))arena_grow(arena, items, count, sizeof(__typeof__(*(items)))), \
     (items)[count] = (value), (count)++)
