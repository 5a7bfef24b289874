// Reads an --input file, and plays its changes back step by step.
#include "session/input_script.h"

#include "content/decode.h"
#include "content/json/parse.h"
#include "content/spelling.h"

#include <stdlib.h>

struct InputChange {
    int32_t step, order;
    bool sets_x, sets_y, sets_aim_x, sets_aim_y, sets_pointer;
    InputState to;    // `held` has the actions that it turns on
    uint32_t release; // and these it turns off
};

static const Field step_field = {.kind = FIELD_KIND_INT, .max = FIELD_LIMIT};
static const Field axis_field = {.kind = FIELD_KIND_FLOAT, .min = -1, .max = 1};
static const Field flag_field = {.kind = FIELD_KIND_FLAG};

static const Field pointer_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .required = true, .help = "To the right."),
    FIELD_FLOAT(Vec2, y, "y", .required = true, .help = "Down."),
};

static const Shape pointer_shape = {SHAPE(Vec2, pointer_fields)};

static int32_t read_axis(Loader *loader, const Node *node)
{
    float axis = 0;
    decode_field(loader, node, &axis_field, &axis);
    return input_axis(axis);
}

static void warn_unknown(Loader *loader, const Node *member)
{
    static const char *const keys[] = {"step", "moveX", "moveY", "aimX", "aimY", "pointer"};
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

static void read_member(Loader *loader, Node *member, InputChange *change)
{
    const GameDef *game = game_def(loader->content);
    int32_t action = action_find(game, member->key);
    Vec2 point;
    Flag down = false;
    if (is_key(loader, member, "step")) {
        decode_field(loader, member, &step_field, &change->step);
    } else if (is_key(loader, member, "moveX")) {
        change->sets_x = true;
        change->to.move_x = read_axis(loader, member);
    } else if (is_key(loader, member, "moveY")) {
        change->sets_y = true;
        change->to.move_y = read_axis(loader, member);
    } else if (is_key(loader, member, "aimX")) {
        change->sets_aim_x = true;
        change->to.aim_x = read_axis(loader, member);
    } else if (is_key(loader, member, "aimY")) {
        change->sets_aim_y = true;
        change->to.aim_y = read_axis(loader, member);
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

bool input_script_read(InputScript *script, const char *path, const Content *content, Diagnostics *diagnostics)
{
    *script = (InputScript){0};
    Loader loader = loader_begin(&script->arena, content, diagnostics);
    const Node *list = parse_file(&loader, (Source){.name = path}, path);
    if (list && list->kind != NODE_NULL && decode_expect(&loader, list, NODE_LIST)) {
        read_changes(&loader, list, script);
    }
    loader_end(&loader);
    return loader.failures == 0;
}

InputState input_script_at(InputScript *script, int32_t steps_played)
{
    // Nobody holds a practice control, so each `true` is a new press without a `false` between.
    const uint32_t once_only = action_bit(ACTION_EXTRA_LIFE + 1) - action_bit(ACTION_NEXT_WAVE);
    InputState *input = &script->input;
    if (steps_played <= script->steps_played) {
        script->next = 0;
        *input = (InputState){0};
    }
    script->steps_played = steps_played;
    input->pressed = 0;
    for (; script->next < script->count && script->changes[script->next].step <= steps_played; script->next++) {
        const InputChange *change = &script->changes[script->next];
        input->move_x = change->sets_x ? change->to.move_x : input->move_x;
        input->move_y = change->sets_y ? change->to.move_y : input->move_y;
        input->aim_x = change->sets_aim_x ? change->to.aim_x : input->aim_x;
        input->aim_y = change->sets_aim_y ? change->to.aim_y : input->aim_y;
        if (change->sets_pointer) {
            input->pointing = change->to.pointing;
            input->pointer_x = change->to.pointer_x;
            input->pointer_y = change->to.pointer_y;
        }
        input->pressed |= change->step == steps_played ? change->to.held & ~input->held : 0;
        input->held = (input->held | change->to.held) & ~change->release & ~once_only;
    }
    return *input;
}

void input_script_free(InputScript *script)
{
    arena_free(&script->arena);
}
