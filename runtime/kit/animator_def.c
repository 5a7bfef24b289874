// Reads an animator's clips, from its list and from its sheet.
#include "kit/animator_def.h"

#include "content/assets/atlas.h"
#include "content/loader.h"
#include "kit/state_machine.h"

enum { MOST_CLIPS = 256, MOST_SHEET_CLIPS = 512 };

static const char *list_animations(Loader *loader, const SpriteDef *sheet)
{
    return atlas_list_animations(&loader->scratch, sheet->facts.animations.items, sheet->facts.animations.count);
}

// A listed clip with no sprite is usually meant to add to one of the sheet's animations. If it does not, and nothing
// plays it, then its name is mistyped or the tag has been renamed.
static void warn_if_stranded(Loader *loader, const AnimatorDef *def, const ClipDef *clip)
{
    bool is_played = clip->state != NONE || clip->name == def->fallback ||
                     content_table(loader->content, &clip_table)->entries[clip->name].used;
    const Node *node = node_get(node_get(def->node, "clips"), clip->id);
    if (node && !is_played) {
        loader_report(loader, (Problem){SEVERITY_WARNING, "unused", node->origin, AT_KEY, NULL},
                      "the clip \"%s\" has no sprite and is never played; the sheet \"%s\" has only %s", clip->id,
                      def->source->id, list_animations(loader, def->source));
    }
}

// Links each clip to the state with its name. This runs late, when the loader has read every state.
static void match_states(Loader *loader)
{
    for (int32_t i = 0; i < content_count(loader->content, &animator_table); i++) {
        AnimatorDef *def = (AnimatorDef *)content_entry(loader->content, &animator_table, i);
        for (int32_t c = 0; c < def->clips.count; c++) {
            ClipDef *clip = (ClipDef *)&def->clips.items[c];
            clip->state = content_find(loader->content, &state_table, clip->id);
            def->has_state_clips |= clip->state != NONE;
            if (def->source && clip->sprite == NONE && !loader->skipped) {
                warn_if_stranded(loader, def, clip);
            }
        }
    }
}

const TableType clip_table = {
    .name = "clips", .noun = "clip", .derived = true, .is_late = true, .open = true, .promised = true};
const TableType animator_table = {
    .name = "animators", .noun = "entry", .derived = true, .is_late = true, .exact = true, .finish = match_states};

static const Field event_fields[] = {
    FIELD_INT(FrameEvent, frame, "frame", .max = MOST_FRAMES,
              .help = "The frame of the clip on which the actions run, counted from 0."),
    FIELD_ACTIONS(FrameEvent, actions, "do", .required = true, .help = "The actions that run when the frame begins."),
};

static const Shape event_shape = {SHAPE(FrameEvent, event_fields)};

static int64_t greatest_common_divisor(int64_t a, int64_t b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

// A sprite whose frames last as long as a clip's limit, or longer, gives the clip one step a frame. Replays rely on it.
static void time_clip(ClipDef *clip, const SpriteDef *sprite)
{
    if (clip->steps_per_frame > 0 || !sprite || sprite->frames.count == 0 || sprite->steps_per_frame >= LONGEST_FRAME) {
        clip->timing = (Timing){.steps_per_frame = clip->steps_per_frame > 0 ? clip->steps_per_frame : 1};
    } else {
        clip->timing = sprite->timing;
    }
    clip->start = timing_start_of(&clip->timing, clip->first);
    clip->ticks = timing_start_of(&clip->timing, (int64_t)clip->first + clip->frames) - clip->start;
    clip->steps = (int32_t)((clip->ticks + TICKS_IN_A_STEP - 1) / TICKS_IN_A_STEP);
    int64_t cycle = clip->ticks / greatest_common_divisor(clip->ticks, TICKS_IN_A_STEP);
    clip->cycle = cycle < LATEST_TIME ? (int32_t)cycle : clip->steps;
}

// Fills in what a clip takes from its sprite. `node` is NULL for a clip that the content does not list.
static void complete_clip(Loader *loader, const Node *node, ClipDef *clip)
{
    const SpriteDef *sprite = clip->sprite == NONE ? NULL : sprite_get(loader->content, clip->sprite);
    int32_t rest = sprite && sprite->frames.count > clip->first ? sprite->frames.count - clip->first : 1;
    clip->name = loader_define(loader, &clip_table, clip->id, clip);
    if (clip->frames == 0) {
        clip->frames = rest < MOST_FRAMES ? rest : MOST_FRAMES;
    }
    if (sprite && !node_get(node, "loop")) {
        clip->loops = sprite->facts.loops;
    }
    time_clip(clip, sprite);
    for (int32_t i = 0; i < clip->events.count; i++) {
        if (clip->events.items[i].frame >= clip->frames) {
            loader_error(loader, node_at(node, "events"), "out-of-range",
                         "an event is on frame %d, but this clip's last is %d", clip->events.items[i].frame,
                         clip->frames - 1);
        }
    }
    if (clip->root_motion.count > clip->frames) {
        loader_error(loader, node_at(node, "rootMotion"), "out-of-range",
                     "\"rootMotion\" has %d items, but this clip has %d frames", clip->root_motion.count, clip->frames);
    }
}

static const Field clip_fields[] = {
    FIELD_NAME(ClipDef, sprite, "sprite", .table = &sprite_table,
               .help = "The sprite that has the clip's frames. By default the sheet's animation with the clip's name. "
                       "Without either, the clip does not change the object's picture."),
    FIELD_INT(ClipDef, first, "first", .max = MOST_FRAMES,
              .help = "The frame of the sprite at which the clip starts, counted from 0."),
    FIELD_INT(ClipDef, frames, "frames", .max = MOST_FRAMES,
              .help = "The number of frames in the clip. By default all the sprite's frames from `first` on."),
    FIELD_INT(ClipDef, steps_per_frame, "stepsPerFrame", .max = LONGEST_FRAME,
              .help = "How long each frame lasts, in steps. By default as long as in the sprite."),
    FIELD_FLAG(ClipDef, loops, "loop", .initial = true,
               .help = "Whether the clip repeats. If it does not, it stays on its last frame. By default it repeats, "
                       "unless its sprite plays once."),
    FIELD_LIST(ClipDef, events, "events", .shape = &event_shape, .lone = true,
               .help = "The actions that run on particular frames of the clip."),
    FIELD_LIST(ClipDef, root_motion, "rootMotion", .shape = &point_shape,
               .help = "How far each frame moves the object, or its nearest parent with `motion`, in pixels. x points "
                       "the way that the object faces."),
    FIELD_ID(ClipDef, id),
    FIELD_DERIVED(ClipDef, name),
    FIELD_DERIVED(ClipDef, state),
    FIELD_DERIVED(ClipDef, timing),
    FIELD_DERIVED(ClipDef, start),
    FIELD_DERIVED(ClipDef, ticks),
    FIELD_DERIVED(ClipDef, steps),
    FIELD_DERIVED(ClipDef, cycle),
};

static const Shape clip_shape = {SHAPE(ClipDef, clip_fields), .shorthand = 1};

static const Field choice_fields[] = {
    FIELD_CLIP(ClipChoice, clip, "clip", .required = true, .help = "The clip that plays if the conditions are true."),
    FIELD_CONDITIONS(ClipChoice, conditions, "if",
                     .help = "The conditions that must all be true for the clip to play."),
};

static const Shape choice_shape = {SHAPE(ClipChoice, choice_fields)};

// A sheet that is missing has been reported, and must not stop the game. The clips that the animator itself names then
// show nothing.
static void add_stand_in_clips(Loader *loader, AnimatorDef *def)
{
    ClipDef *clips = ARENA_NEW(loader->arena, ClipDef, def->clips.count + def->choices.count + 1);
    int32_t count = 0;
    Names known = {0};
    for (; count < def->clips.count; count++) {
        clips[count] = def->clips.items[count];
        names_add(&known, &loader->scratch, clips[count].id);
    }
    for (int32_t i = 0; i <= def->choices.count; i++) {
        int32_t name = i < def->choices.count ? def->choices.items[i].clip : def->fallback;
        const char *id = content_id(loader->content, &clip_table, name);
        if (name != NONE && count < MOST_CLIPS && names_add(&known, &loader->scratch, id) == count) {
            shape_defaults(&clip_shape, &clips[count]);
            clips[count++].id = id;
        }
    }
    def->clips.items = clips;
    def->clips.count = count;
}

// `sprite` is the one that should have given the animator its clips, or NULL.
static void do_without_sheet(Loader *loader, const Node *node, AnimatorDef *def, const SpriteDef *sprite)
{
    if (!sprite) {
        loader_error(loader, node, "missing-key",
                     "this animator has no clips; list the \"clips\", or name a sheet with animations as its \"sheet\" "
                     "or as its object's \"sprite\"");
    } else if (sprite->frames.count == 0 || sprite->frames.items->image == NONE) {
        add_stand_in_clips(loader, def);
    } else {
        loader_error(loader, node_at(node, "sheet"), "missing-key",
                     "\"%s\" has no animations to be this animator's clips; export it with its tags, give its \"grid\" "
                     "some \"animations\", name its atlas as the animator's \"sheet\", or list the \"clips\"",
                     sprite->id);
    }
}

// Returns the sheet whose animations are an animator's clips, or NULL. A still picture, such as one frame of a sheet,
// adds no clips to those that are listed.
static const SpriteDef *find_sheet(Loader *loader, const Node *node, AnimatorDef *def, int32_t own_sprite)
{
    int32_t index = def->sheet != NONE ? def->sheet : own_sprite;
    const SpriteDef *sprite = index == NONE ? NULL : sprite_get(loader->content, index);
    bool is_from_sheet = sprite && sprite->facts.frames > 0 && sprite->facts.sheet[0];
    bool is_wanted = def->sheet != NONE || def->clips.count == 0;
    const SpriteDef *sheet = is_from_sheet || (sprite && is_wanted) ? sprite_find_sheet(loader, node, sprite) : NULL;
    if (!sheet && is_wanted) {
        do_without_sheet(loader, node, def, sprite);
    } else if (sheet && sheet->facts.animations.count > MOST_SHEET_CLIPS) {
        loader_error(loader, node, "limit", "the sheet \"%s\" has %d animations; the limit for an animator is %d",
                     sheet->id, sheet->facts.animations.count, MOST_SHEET_CLIPS);
        return NULL;
    }
    return sheet;
}

// Makes a clip of each of the sheet's animations. A listed clip with the name of one changes it.
static void add_sheet_clips(Loader *loader, const Node *node, AnimatorDef *def, const SpriteDef *sheet)
{
    ClipDef *clips = ARENA_NEW(loader->arena, ClipDef, def->clips.count + sheet->facts.animations.count);
    int32_t count = def->clips.count;
    Arena arena = {0};
    Names listed = {0};
    for (int32_t i = 0; i < def->clips.count; i++) {
        clips[i] = def->clips.items[i];
        names_add(&listed, &arena, clips[i].id);
    }
    for (int32_t i = 0; i < sheet->facts.animations.count && loader_spend(loader, node, 1); i++) {
        const char *name = sheet->facts.animations.items[i];
        int32_t index = names_add(&listed, &arena, name);
        if (index == count) {
            shape_defaults(&clip_shape, &clips[count]);
            clips[count++].id = name;
        }
        if (clips[index].sprite == NONE) {
            clips[index].sprite = sprite_find_animation(loader, node, sheet, name);
        }
    }
    arena_free(&arena);
    def->clips.items = clips;
    def->clips.count = count;
}

// Returns the clip that shows the object's own sprite, or else the one named "idle", or else the sheet's first.
static int32_t usual_clip(const Content *content, const AnimatorDef *def, const SpriteDef *sheet, int32_t own_sprite)
{
    int32_t usual = content_find(content, &clip_table, sheet->facts.animations.items[0]);
    for (int32_t i = 0; i < def->clips.count; i++) {
        const ClipDef *clip = &def->clips.items[i];
        if (clip->sprite == own_sprite && own_sprite != NONE) {
            return clip->name;
        }
        usual = text_compare_folded(clip->id, "idle") == 0 ? clip->name : usual;
    }
    return usual;
}

static const Node *make_clip_keys(Arena *arena, const AnimatorDef *def)
{
    Node keys = {.kind = NODE_OBJECT, .children = ARENA_NEW(arena, Node, def->clips.count), .count = def->clips.count};
    for (int32_t i = 0; i < keys.count; i++) {
        keys.children[i] = (Node){.kind = NODE_OBJECT, .key = def->clips.items[i].id};
    }
    node_sort(&keys);
    return arena_copy(arena, &keys, sizeof keys);
}

void animator_check_clip(Loader *loader, const void *settings, const Node *name)
{
    const AnimatorDef *def = settings;
    if (!def || !def->keys || !name) {
        return;
    }
    const SpriteDef *sheet = def->source;
    if (!sheet || !name->text || node_get(def->keys, name->text)) {
        loader_check_member(loader, name, def->keys, "clip");
        return;
    }
    Suggestion suggestion = {.word = name->text};
    for (int32_t i = 0; i < def->clips.count && diagnostics_has_room(loader->diagnostics, SEVERITY_ERROR); i++) {
        suggestion_offer(&suggestion, def->clips.items[i].id);
    }
    loader_error(loader, name, "unknown-name",
                 "this object has no clip named \"%s\", and its sheet \"%s\" has only %s%s", name->text, sheet->id,
                 list_animations(loader, sheet), suggestion_phrase(&suggestion, &loader->scratch));
}

void animator_def_complete(Loader *loader, const Node *node, const Traits *traits, void *settings)
{
    AnimatorDef *def = settings;
    def->clips.items = def->listed.items;
    def->clips.count = def->listed.count;
    const SpriteDef *sheet = find_sheet(loader, node, def, traits->render.sprite);
    if (sheet) {
        add_sheet_clips(loader, node, def, sheet);
    }
    def->listed.items = def->clips.items; // the completed copies
    def->source = sheet;
    def->node = arena_copy(loader->arena, node, sizeof *node);
    for (int32_t i = 0; i < def->clips.count; i++) {
        ClipDef *clip = (ClipDef *)&def->clips.items[i];
        complete_clip(loader, node_get(node_get(node, "clips"), clip->id), clip);
    }
    if (def->clips.count == 0) {
        return;
    }
    if (sheet && !node_get(node, "default")) {
        def->fallback = usual_clip(loader->content, def, sheet, traits->render.sprite);
    }
    def->keys = make_clip_keys(loader->arena, def);
    animator_check_clip(loader, def, node_get(node, "default"));
    for (int32_t i = 0; i < def->choices.count; i++) {
        animator_check_clip(loader, def, node_get(&node_get(node, "choose")->children[i], "clip"));
    }
}

static void finish_animator(Loader *loader, const Node *node, void *value)
{
    AnimatorDef *def = value;
    def->index = loader_add_here(loader, &animator_table, node, def);
}

static const Field def_fields[] = {
    FIELD_MAP(AnimatorDef, listed, "clips", .shape = &clip_shape, .most = MOST_CLIPS,
              .help = "The animator's clips, by name, in addition to the animations of its sheet. A clip that has the "
                      "name of a state plays while the object is in "
                      "that state."),
    FIELD_NAME(AnimatorDef, sheet, "sheet", .table = &sprite_table,
               .help = "The sheet whose tags or animations are clips too. By default the sheet that the object's "
                       "sprite comes from."),
    FIELD_LIST(AnimatorDef, choices, "choose", .shape = &choice_shape,
               .help = "A list of clips with conditions. The first clip whose conditions are true plays, whatever the "
                       "object's state is."),
    FIELD_CLIP(
        AnimatorDef, fallback, "default",
        .help =
            "The clip that plays when no state or condition chooses another. By default a sheet's animation that is "
            "the object's sprite, or is named `idle`, or comes first; without a sheet, the previous clip continues."),
    FIELD_DERIVED(AnimatorDef, clips),
    FIELD_DERIVED(AnimatorDef, has_state_clips),
    FIELD_DERIVED(AnimatorDef, index),
    FIELD_DERIVED(AnimatorDef, source),
    FIELD_DERIVED(AnimatorDef, node),
    FIELD_DERIVED(AnimatorDef, keys),
};

const Shape animator_def_shape = {SHAPE(AnimatorDef, def_fields), .finish = finish_animator};
