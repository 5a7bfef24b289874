// Joins a game's name and its unique ending, and takes them apart.
#include "modding/game_id.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { ENDING_DIGITS = 12 };

const char *game_id_create(Arena *arena, const char *folder)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    uint64_t moment = hash_chain((uint64_t)now.tv_sec, (uint64_t)now.tv_usec);
    uint64_t hash = hash_chain(hash_chain(moment, (uint64_t)getpid()), hash_text(folder));
    return arena_format(arena, "%s.%0*" PRIx64, text_printable(arena, file_base_name(folder)), ENDING_DIGITS,
                        hash >> (64 - 4 * ENDING_DIGITS));
}

const char *game_id_name(Arena *arena, const char *id)
{
    const char *dot = strrchr(id, '.');
    bool has_ending =
        dot && dot > id && strlen(dot + 1) == ENDING_DIGITS && strspn(dot + 1, "0123456789abcdef") == ENDING_DIGITS;
    return has_ending ? arena_text(arena, id, (size_t)(dot - id)) : id;
}
