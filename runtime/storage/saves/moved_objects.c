// Looks up the id that an object has today, if it has moved since a save was written.
#include "storage/saves/moved_objects.h"

#include "base/text.h"

const char *moved_objects_rename(const MovedObjects *moved, const char *id, Arena *arena)
{
    for (int32_t i = 0; i < moved->move_count; i++) {
        const char *rest = text_after_folded(id, moved->moves[i].from);
        // After "coin@80,380", a dot and a digit would be the fraction of another object's position.
        if (rest && (!rest[0] || (rest[0] == '.' && (rest[1] < '0' || rest[1] > '9')))) {
            return arena_format(arena, "%s%s", moved->moves[i].to, rest);
        }
    }
    return id;
}
