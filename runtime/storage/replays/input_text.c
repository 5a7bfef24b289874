// Writes and parses the text of a segment's inputs, with one letter for each member of InputState.
#include "storage/replays/input_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char letter;
    size_t offset;
    int64_t min, max;
    char delta_letter; // an optional letter for the change in value, which compresses far better than the value
} Channel;

enum { POINTER_LIMIT = 1000000 * INPUT_POINTER_GRID };

static const Channel channels[] = {
    {'x', offsetof(InputState, move_x), -INPUT_AXIS_FULL, INPUT_AXIS_FULL, 0},
    {'y', offsetof(InputState, move_y), -INPUT_AXIS_FULL, INPUT_AXIS_FULL, 0},
    {'a', offsetof(InputState, aim_x), -INPUT_AXIS_FULL, INPUT_AXIS_FULL, 0},
    {'b', offsetof(InputState, aim_y), -INPUT_AXIS_FULL, INPUT_AXIS_FULL, 0},
    {'m', offsetof(InputState, pointing), 0, 1, 0},
    {'X', offsetof(InputState, pointer_x), -POINTER_LIMIT, POINTER_LIMIT, 'U'},
    {'Y', offsetof(InputState, pointer_y), -POINTER_LIMIT, POINTER_LIMIT, 'V'},
    {'f', offsetof(InputState, held), 0, UINT32_MAX, 0},
    {'p', offsetof(InputState, pressed), 0, UINT32_MAX, 0},
    {'r', offsetof(InputState, answer), INPUT_ANSWER_SKIP, INPUT_LAST_ANSWER, 0},
};

_Static_assert(sizeof channels / sizeof channels[0] * 4 == sizeof(InputState),
               "every member of InputState is recorded");

static int64_t channel_value(const Channel *channel, const InputState *input)
{
    const void *at = (const char *)input + channel->offset;
    return channel->min < 0 ? (int64_t) * (const int32_t *)at : (int64_t) * (const uint32_t *)at;
}

const char *input_text_write(const Segment *segment, Arena *arena)
{
    const size_t longest_number = strlen(" -4294967295");
    size_t longest_word = longest_number * (COUNT_OF(channels) + 1);
    char *text = arena_array(arena, segment->input_count + 1, longest_word);
    char *end = text;
    ReplayInput before = {0};
    for (int32_t i = 0; i < segment->input_count; before = segment->inputs[i++]) {
        const ReplayInput *now = &segment->inputs[i];
        end += snprintf(end, longest_word, "%s%d", i > 0 ? " " : "", now->from - before.from);
        for (const Channel *channel = channels; channel < channels + COUNT_OF(channels); channel++) {
            int64_t value = channel_value(channel, &now->input);
            int64_t change = value - channel_value(channel, &before.input);
            if (change != 0) {
                end += snprintf(end, longest_word, "%c%" PRId64,
                                channel->delta_letter ? channel->delta_letter : channel->letter,
                                channel->delta_letter ? change : value);
            }
        }
    }
    return text;
}

static bool read_number(const char **cursor, int64_t min, int64_t max, int64_t *number)
{
    const char *digits = *cursor + (**cursor == '-');
    char *end = NULL;
    *number = strtoll(*cursor, &end, 10);
    if (*digits < '0' || *digits > '9' || *number < min || *number > max) {
        return false;
    }
    *cursor = end;
    return true;
}

static bool read_change(const char **cursor, InputState *input)
{
    for (const Channel *channel = channels; channel < channels + COUNT_OF(channels); channel++) {
        const char *after = *cursor + 1;
        int64_t value = 0;
        bool is_change = **cursor == channel->delta_letter;
        int64_t from = is_change ? channel_value(channel, input) : 0;
        if ((is_change || **cursor == channel->letter) &&
            read_number(&after, channel->min - from, channel->max - from, &value)) {
            *(uint32_t *)((char *)input + channel->offset) = (uint32_t)(from + value);
            *cursor = after;
            return true;
        }
    }
    return false;
}

const char *input_text_read(Segment *segment, Arena *arena, const char *text)
{
    InputState input = {0};
    int64_t from = 0;
    for (const char *cursor = text; *cursor; cursor += *cursor == ' ') {
        int64_t wait = 0;
        if (!read_number(&cursor, cursor == text ? 0 : 1, segment->steps - 1 - from, &wait)) {
            return cursor;
        }
        from += wait;
        while (*cursor && *cursor != ' ') {
            if (!read_change(&cursor, &input)) {
                return cursor;
            }
        }
        segment_add_input(segment, arena, (int32_t)from, input);
    }
    return NULL;
}
