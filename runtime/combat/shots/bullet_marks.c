// Sets and finds marks without a branch for each bullet.
#include "combat/shots/bullet_marks.h"

#include <string.h>

const PoolType mark_pool = {.name = "marks", .scratch_size = sizeof(BulletMark), .per_bullet = 1};

int32_t bullet_marks_next(const BulletMark *marks, int32_t index, int32_t count)
{
    const BulletMark *found = index < count ? memchr(marks + index, true, (size_t)(count - index)) : NULL;
    return found ? (int32_t)(found - marks) : NONE;
}

// Packs eight marks into eight bits. The first mark is the lowest bit, because every platform is little-endian.
static uint32_t marks_as_bits(uint64_t marks)
{
    return (uint32_t)(marks * 0x0102040810204080U >> 56);
}

// It lists the groups that have any marks first, so that no branch depends on one mark.
void bullet_marks_list(const BulletMark *marks, int32_t first, MarkedBullets *marked)
{
    enum { GROUP = 16 };
    uint64_t words[2];
    int32_t groups[MARK_BLOCK / GROUP + 1];
    int32_t count = 0;
    for (int32_t i = 0; i < MARK_BLOCK; i += GROUP) {
        memcpy(words, marks + i, sizeof words);
        groups[count] = i;
        count += (words[0] | words[1]) != 0;
    }
    int32_t *next = marked->indices;
    for (const int32_t *group = groups; group < groups + count; group++) {
        memcpy(words, marks + *group, sizeof words);
        for (uint32_t bits = marks_as_bits(words[0]) | marks_as_bits(words[1]) << 8; bits != 0; bits &= bits - 1) {
            *next++ = first + *group + __builtin_ctz(bits);
        }
    }
    marked->count = (int32_t)(next - marked->indices);
}

typedef struct {
    const int32_t *steps;
    int32_t count;
    int32_t latest;
    BulletMark *marks;
    int32_t *marked;
} Deadline;

LANES_INLINE void mark_up_to(const Deadline *deadline)
{
    const Deadline job = *deadline;
    int32_t marked = 0;
    for (int32_t i = 0; i < job.count; i++) {
        job.marks[i] = job.steps[i] <= job.latest;
        marked += job.steps[i] <= job.latest;
    }
    *job.marked = marked;
}

LANES_TABLE_512(markers, mark_up_to, Deadline);

// NOLINTNEXTLINE(readability-non-const-parameter): the loop writes the marks
int32_t bullet_marks_up_to(Lanes lanes, const int32_t *steps, int32_t count, int32_t latest, BulletMark *marks)
{
    int32_t marked = 0;
    markers[lanes](&(Deadline){steps, count, latest, marks, &marked});
    return marked;
}
