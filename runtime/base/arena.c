// Allocates an arena's memory from a chain of blocks.
#include "base/arena.h"

#include "base/fatal.h"

#include <assert.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

enum { BLOCK_SIZE = 64 * 1024, FIRST_CAPACITY = 4 };

typedef struct Cleanup {
    void (*release)(void *context);
    void *context;
    struct Cleanup *next;
} Cleanup;

struct ArenaBlock {
    ArenaBlock *next;
    Cleanup *cleanups;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
};

static ArenaBlock *add_block(Arena *arena, size_t least, bool zeroed)
{
    size_t size = least > BLOCK_SIZE ? least : BLOCK_SIZE;
    ArenaBlock *block = zeroed ? calloc(1, sizeof(ArenaBlock) + size) : malloc(sizeof(ArenaBlock) + size);
    if (!block) {
        fatal("out of memory");
    }
    block->cleanups = NULL;
    block->used = 0;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);

    // A block made for one large array goes behind the current one, which may still have room.
    ArenaBlock **link = arena->blocks && least > BLOCK_SIZE ? &arena->blocks->next : &arena->blocks;
    block->next = *link;
    *link = block;
    return block;
}

static void *allocate(Arena *arena, size_t size, bool zeroed)
{
    // At least one spare byte follows each allocation, so that the address sanitizer sees an overrun.
    size_t padded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);
    ArenaBlock *block = arena->blocks;
    if (!block || block->size - block->used < padded) {
        block = add_block(arena, padded, zeroed || padded <= BLOCK_SIZE); // a small block serves later calls too
    }
    void *memory = block->bytes + block->used;
    block->used += padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_array(Arena *arena, int32_t count, size_t size)
{
    assert(count >= 0);
    return allocate(arena, (size_t)count * size, true);
}

void *arena_reserve(Arena *arena, int32_t count, size_t size)
{
    assert(count >= 0);
    return allocate(arena, (size_t)count * size, false);
}

void *arena_grow(Arena *arena, void *items, int32_t count, size_t size)
{
    if (count == 0) {
        return arena_array(arena, FIRST_CAPACITY, size);
    }
    bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    return full ? memcpy(arena_array(arena, count * 2, size), items, (size_t)count * size) : items;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    return memcpy(allocate(arena, size, true), data, size);
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(allocate(arena, length + 1, true), text, length);
}

char *arena_format_list(Arena *arena, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, again) + 1;
    va_end(again);
    char *text = allocate(arena, size, true);
    vsnprintf(text, size, pattern, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = arena_format_list(arena, pattern, arguments);
    va_end(arguments);
    return text;
}

void arena_on_free(Arena *arena, void (*release)(void *context), void *context)
{
    Cleanup *cleanup = ARENA_NEW(arena, Cleanup, 1);
    *cleanup = (Cleanup){release, context, arena->blocks->cleanups};
    arena->blocks->cleanups = cleanup;
}

void arena_free(Arena *arena)
{
    for (const ArenaBlock *block = arena->blocks; block; block = block->next) {
        for (const Cleanup *cleanup = block->cleanups; cleanup; cleanup = cleanup->next) {
            cleanup->release(cleanup->context);
        }
    }
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}
