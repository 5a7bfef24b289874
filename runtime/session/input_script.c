// Plays an --input file, which is a list of changes to the input. Each change holds until it is changed again.
#include "session/input_source.h"

#include "content/decode.h"
#include "content/json/parse.h"
#include "content/spelling.h"

#include <stdlib.h>

static const char *const axis_keys[] = {"moveX", "moveY", "aimX", "aimY"};

typedef struct {
    int32_t step, order;
    bool sets_axis[COUNT_OF(axis_keys)], sets_pointer;
    float axes[COUNT_OF(axis_keys)];
    InputState to;    // the pointer, the answer, and in `held` the actions that the change turns on
    uint32_t release; // the actions that it turns off
} InputChange;

typedef struct {
    Arena arena;
    InputChange *changes;
    int32_t count, next;
    int32_t steps_played; // when the script was last asked
    InputState input;
} InputScript;

static const Field step_field = {.kind = FIELD_KIND_INT, .max = FIELD_LIMIT};
static const Field axis_field = {.kind = FIELD_KIND_FLOAT, .min = -1, .max = 1};
static const Field flag_field = {.kind = FIELD_KIND_FLAG};

static const Field pointer_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .required = true, .help = "To the right."),
    FIELD_FLOAT(Vec2, y, "y", .required = true, .help = "Down."),
};

static const Shape pointer_shape = {SHAPE(Vec2, pointer_fields)};

static void warn_unknown(Loader *loader, const Node *member)
{
    static const char *const keys[] = {"step", "moveX", "moveY", "aimX", "aimY", "pointer", "answer"};
    Suggestion suggestion = {.word = member->key};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        suggestion_offer(&suggestion, keys[i]);
    }
    actions_suggest(game_def(loader->content), &suggestion);
    loader_report(loader, (Problem){SEVERITY_WARNING, "unknown-key", member->origin, AT_KEY, NULL},
                  "unknown key \"%s\" is ignored%s", member->key, suggestion_phrase(&suggestion, &loader->scratch));
}

static bool is_key(Loader *loader, const Node *member, const char *key)
{
    if (text_compare_folded(member->key, key) != 0) {
        return false;
    }
    loader_check_case(loader, member->origin, AT_KEY, member->key, key);
    return true;
}

static void read_answer(Loader *loader, Node *member, InputChange *change)
{
    static const Field number_field = {.kind = FIELD_KIND_INT, .min = 1, .max = INPUT_LAST_ANSWER};
    if (member->kind != NODE_TEXT) {
        decode_field(loader, member, &number_field, &change->to.answer);
    } else if (text_compare_folded(member->text, "skip") == 0) {
        change->to.answer = INPUT_ANSWER_SKIP;
    } else {
        loader_error(loader, member, "wrong-type", "an answer is the number of a choice from 1 to %d, or \"skip\"",
                     INPUT_LAST_ANSWER);
    }
}

static void read_member(Loader *loader, Node *member, InputChange *change)
{
    const GameDef *game = game_def(loader->content);
    for (int32_t i = 0; i < COUNT_OF(axis_keys); i++) {
        if (is_key(loader, member, axis_keys[i])) {
            change->sets_axis[i] = true;
            decode_field(loader, member, &axis_field, &change->axes[i]);
            return;
        }
    }
    int32_t action = action_find(game, member->key);
    Vec2 point;
    Flag down = false;
    if (is_key(loader, member, "step")) {
        decode_field(loader, member, &step_field, &change->step);
    } else if (is_key(loader, member, "pointer")) {
        change->sets_pointer = true;
        spell_struct(loader, member, &pointer_shape);
        if (member->kind != NODE_NULL && decode_struct(loader, member, &pointer_shape, &point)) {
            input_point_at(&change->to, point);
        }
    } else if (action != NONE &&
               (is_key(loader, member, action_name(game, action)) || is_key(loader, member, ACTION_FIRE_ALIAS))) {
        decode_field(loader, member, &flag_field, &down);
        *(down ? &change->to.held : &change->release) |= action_bit(action);
    } else if (is_key(loader, member, "answer")) {
        read_answer(loader, member, change);
    } else if (!key_is_ignored(member->key)) {
        warn_unknown(loader, member);
    }
}

static int compare_changes(const void *left, const void *right)
{
    const InputChange *a = left;
    const InputChange *b = right;
    return a->step != b->step ? a->step - b->step : a->order - b->order;
}

static void read_changes(Loader *loader, const Node *list, InputScript *script)
{
    script->count = list->count;
    script->changes = ARENA_NEW(&script->arena, InputChange, list->count);
    for (int32_t i = 0; i < list->count; i++) {
        Node *node = &list->children[i];
        script->changes[i].order = i;
        if (!decode_expect(loader, node, NODE_OBJECT)) {
            continue;
        }
        spell_settle(loader, node);
        if (!node_find(node, "step")) {
            loader_error(loader, node, "missing-key", "\"step\" is missing here");
        }
        for (int32_t m = 0; m < node->count; m++) {
            read_member(loader, &node->children[m], &script->changes[i]);
        }
    }
    qsort(script->changes, (size_t)script->count, sizeof(InputChange), compare_changes);
}

// Returns the input for the step that follows `steps_played`.
static InputState input_at(InputScript *script, int32_t steps_played)
{
    // Nobody holds a practice control, so each `true` is a new press without a `false` between.
    const uint32_t once_only = action_bit(ACTION_EXTRA_LIFE + 1) - action_bit(ACTION_NEXT_WAVE);
    InputState *input = &script->input;
    int32_t *axes[] = {&input->move_x, &input->move_y, &input->aim_x, &input->aim_y};
    if (steps_played <= script->steps_played) {
        script->next = 0;
        *input = (InputState){0};
    }
    script->steps_played = steps_played;
    input->pressed = 0;
    input->answer = 0;
    for (; script->next < script->count && script->changes[script->next].step <= steps_played; script->next++) {
        const InputChange *change = &script->changes[script->next];
        for (int32_t i = 0; i < COUNT_OF(axes); i++) {
            *axes[i] = change->sets_axis[i] ? input_axis(change->axes[i]) : *axes[i];
        }
        if (change->sets_pointer) {
            input->pointing = change->to.pointing;
            input->pointer_x = change->to.pointer_x;
            input->pointer_y = change->to.pointer_y;
        }
        input->answer = change->step == steps_played && change->to.answer != 0 ? change->to.answer : input->answer;
        input->pressed |= change->step == steps_played ? change->to.held & ~input->held : 0;
        input->held = (input->held | change->to.held) & ~change->release & ~once_only;
    }
    return *input;
}

static bool read_script(void *script, const Game *game, int32_t seat, InputState *input)
{
    if (seat == 0) {
        *input = input_at(script, game->world->state->step);
    }
    return true;
}

static void close_script(void *script)
{
    Arena arena = ((InputScript *)script)->arena;
    arena_free(&arena);
}

bool input_script_open(InputSource *source, const char *path, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    InputScript *script = ARENA_NEW(&arena, InputScript, 1);
    script->arena = arena;
    *source = (InputSource){read_script, close_script, .context = script};
    Loader loader = loader_begin(&script->arena, content, diagnostics);
    const Node *list = parse_file(&loader, (Source){.name = path}, path);
    if (list && list->kind != NODE_NULL && decode_expect(&loader, list, NODE_LIST)) {
        read_changes(&loader, list, script);
    }
    loader_end(&loader);
    return loader.failures == 0;
}
