// Says where each script waits, what it waits for and which values it holds. It never changes a thread.
#include "ui/tools/script_rows.h"

#include "combat/patterns/emitters.h"
#include "combat/patterns/scripted_bullets.h"
#include "content/json/locator.h"
#include "kit/rules/variables.h"
#include "kit/scripts/rule_scripts.h"
#include "ui/tools/object_rows.h"

#include <string.h>

enum { MOST_SCRIPTS = 100, MOST_CALLERS = 8, MOST_BULLETS = 20 };

// A bullet can be clicked this many pixels beyond what it hits.
#define BULLET_SLACK 4.0F

// Holds what is needed while one heading's scripts are listed.
typedef struct {
    Panel *panel;
    const World *world;
    Locator *locator;
    const char *heading; // until it has been added
    int32_t count;       // of the scripts under the heading, with those that there is no room for
} Listing;

static Listing begin_listing(Panel *panel, const World *world, const char *heading)
{
    return (Listing){panel, world, locator_create(panel->ui->frame), heading, 0};
}

// Returns whether there is room for one more script. The first one adds the heading.
static bool admit(Listing *listing)
{
    if (listing->heading) {
        panel_add(listing->panel, ROW_HEADING, listing->heading);
        listing->heading = NULL;
    }
    return listing->count++ < MOST_SCRIPTS;
}

static void add_remainder(Panel *panel, int32_t count)
{
    if (count > 0) {
        panel_add(panel, ROW_NOTE, arena_format(panel->ui->frame, "and %d more", count));
    }
}

// The label has only the file's name, and the hint its whole path.
static void add_place(const Listing *listing, const ScriptPoint *point, const char *doing)
{
    Arena *arena = listing->panel->ui->frame;
    const Origin *origin = point->node ? point->node->origin : NULL;
    if (!origin) {
        panel_add_value(listing->panel, "built in", "%s", doing);
        return;
    }
    const Source *source = origin->source;
    Diagnostic place = {.line = source->places ? source->places[origin->index].line : 0};
    if (source->plain) {
        locator_describe(listing->locator, source, locator_find(listing->locator, origin).value, &place);
    }
    const char *slash = strrchr(source->name, '/');
    const char *label = arena_format(arena, "%s:%d", slash ? slash + 1 : source->name, place.line);
    Row *row = panel_add_value(listing->panel, label, "%s", doing);
    row->color = PANEL_ACCENT;
    row->hint = arena_format(arena, "%s:%d", source->name, place.line);
}

static const char *describe_wait(const Listing *listing, const Thread *thread, const ScriptPoint *point)
{
    Arena *arena = listing->panel->ui->frame;
    int32_t left = thread->wake - listing->world->state->step;
    if (!point->word) {
        return "about to begin";
    }
    if (thread->wake == THREAD_JOINING) {
        return arena_format(arena, "%s, %d running", point->word, thread->children);
    }
    // The words that look again in each step do not know when they will end.
    bool knows_end = left > 0 && (point->longest_wait > 1 || strcmp(point->word, "wait") == 0);
    return knows_end ? arena_format(arena, "%s, %d left", point->word, left) : point->word;
}

// Adds the named values of a frame. Returns the frame of its caller, or NULL.
static const ScriptFrame *add_locals(Panel *panel, ThreadPools pools, const ScriptFrame *frame,
                                     const ScriptPoint *point)
{
    for (int32_t first = 0; frame && (first == 0 || frame->is_overflow); first += FRAME_SLOTS) {
        for (int32_t i = 0; point && i < FRAME_SLOTS && first + i < point->slot_count; i++) {
            if (point->slot_names[first + i]) {
                panel_add_value(panel, point->slot_names[first + i], "%.9g", frame->values[i] + 0.0);
            }
        }
        frame = frame->below != 0 ? pool_at(pools.frames, frame->below) : NULL;
    }
    return frame;
}

static const ScriptPoint *point_of(const World *world, const ScriptFrame *frame)
{
    return frame->point == NONE ? NULL : point_get(world->content, frame->point);
}

// Adds what a word is about: the conditions of a `waitUntil`, the text of a `say`, or what a `tween` changes. A
// condition that is not an expression shows only its keys.
static void add_subject(Panel *panel, const Node *node)
{
    if (node && node->kind == NODE_TEXT) {
        panel_add(panel, ROW_NOTE, node->text);
    } else if (node && node->kind == NODE_OBJECT) {
        const char *text = "";
        for (const Node *member = node->children; member < node->children + node->count; member++) {
            text = arena_format(panel->ui->frame, "%s%s%s%s%s", text, text[0] ? ", " : "", member->key,
                                member->kind == NODE_TEXT ? ": " : "", member->kind == NODE_TEXT ? member->text : "");
        }
        panel_add(panel, ROW_NOTE, text);
    }
    for (int32_t i = 0; node && node->kind == NODE_LIST && i < node->count; i++) {
        add_subject(panel, &node->children[i]);
    }
}

// Adds the place at which a thread waits, and then each `call` that has led there.
static void add_thread(const Listing *listing, ThreadPools pools, const Thread *thread)
{
    Panel *panel = listing->panel;
    const ScriptFrame *frame = &thread->frame;
    panel->indent++;
    for (int32_t depth = 0; frame && depth <= MOST_CALLERS; depth++) {
        const ScriptPoint *point = point_of(listing->world, frame);
        if (point) {
            add_place(listing, point, depth == 0 ? describe_wait(listing, thread, point) : "called from here");
        }
        panel->indent++;
        if (depth == 0 && point && point->word && point->node && point->node->kind == NODE_OBJECT &&
            point->longest_wait == 1) {
            add_subject(panel, node_get(point->node, point->word));
        }
        frame = add_locals(panel, pools, frame, point);
        panel->indent--;
    }
    if (frame) {
        panel_add(panel, ROW_NOTE, "and further callers");
    }
    panel->indent--;
}

// Adds the row that names a script and its owner. `select` is 0 if a click does nothing.
static void add_title(const Listing *listing, const Thread *thread, const char *owner, int32_t select, int32_t argument)
{
    const ScriptPoint *point = point_of(listing->world, &thread->frame);
    const char *id = point ? point->routine->id : "";
    const char *within = strstr(id, ".components."); // what comes before it only repeats the owner
    Row *row = panel_add_value(listing->panel, owner, "%s", within ? within + strlen(".components.") : id);
    row->hint = id;
    row->action = select;
    row->argument = argument;
}

// With NO_OBJECT for `top`, every object is within it.
static bool is_within(const World *world, ObjectId id, ObjectId top)
{
    int32_t slot = object_exists(world, id) ? id.index : NONE;
    while (slot != NONE && slot != top.index) {
        slot = world->objects[slot].parent;
    }
    return top.generation == 0 || slot != NONE;
}

static int32_t add_rule_scripts(Panel *panel, const World *world, ObjectId top, int32_t select)
{
    Listing listing = begin_listing(panel, world, "scripts");
    ThreadPools pools = rule_scripts_pools(world);
    for (int32_t index = rule_scripts_first(world); index != 0; index = thread_at(pools, index)->next) {
        const RuleThread *script = (const RuleThread *)thread_at(pools, index);
        if (!script->thread.has_ended && is_within(world, script->self, top) && admit(&listing)) {
            bool has_owner = object_exists(world, script->self) && !script->has_stand_in;
            add_title(&listing, &script->thread, has_owner ? object_rows_name(world, script->self) : "removed object",
                      has_owner ? select : 0, script->self.index);
            add_thread(&listing, pools, &script->thread);
        }
    }
    add_remainder(panel, listing.count - MOST_SCRIPTS);
    return listing.count;
}

// Adds the threads of an emitter, a beam or a bullet.
static void add_actor(Listing *listing, int32_t script, const char *name, int32_t select, ObjectId owner)
{
    ThreadPools pools = actor_pools(listing->world);
    for (int32_t index = script; index != 0; index = thread_at(pools, index)->next) {
        const Thread *thread = thread_at(pools, index);
        if (!thread->has_ended && thread->frame.point != NONE && admit(listing)) {
            add_title(listing, thread, name, object_exists(listing->world, owner) ? select : 0, owner.index);
            add_thread(listing, pools, thread);
        }
    }
}

static int32_t add_patterns(Panel *panel, const World *world, ObjectId top, int32_t select)
{
    Listing listing = begin_listing(panel, world, "patterns");
    const Pool *pools[] = {world_pool(world, &emitter_pool), world_pool(world, &helper_pool)};
    for (int32_t kind = 0; kind < COUNT_OF(pools); kind++) {
        for (int32_t i = 0; i < pools[kind]->count; i++) {
            const PatternEmitter *emitter = pool_at(pools[kind], i);
            ObjectId owner = emitter->anchor.owner;
            if (is_within(world, owner, top)) {
                add_actor(&listing, emitter->script,
                          object_exists(world, owner) ? object_rows_name(world, owner) : "helper", select, owner);
            }
        }
    }
    const Pool *beams = world_pool(world, &beam_pool);
    for (const Beam *beam = beams->items, *end = beam + beams->count; beam < end; beam++) {
        if (is_within(world, beam->anchor.owner, top)) {
            add_actor(&listing, beam->script, "beam", select, beam->anchor.owner);
        }
    }
    add_remainder(panel, listing.count - MOST_SCRIPTS);
    return listing.count;
}

// With NO_OBJECT, these are the variables of the game and of the place.
static void add_variables(Panel *panel, const World *world, ObjectId owner)
{
    static const char *const hints[] = {[SCOPE_PLACE] = "This variable is reset in each scene.",
                                        [SCOPE_GAME] = "This variable lasts the whole game.",
                                        [SCOPE_OBJECT] = "This object shares the value with its parents and children."};
    bool has_heading = false;
    for (int32_t i = 0; i < content_count(world->content, &variable_table); i++) {
        int32_t scope = variable_def(world->content, i)->scope;
        if ((scope == SCOPE_OBJECT) != (owner.generation != 0)) {
            continue;
        }
        if (!has_heading) {
            panel_add(panel, ROW_HEADING, "variables");
            has_heading = true;
        }
        panel_add_value(panel, content_id(world->content, &variable_table, i), "%.7g",
                        (double)variable_get(world, i, owner) + 0.0)
            ->hint = hints[scope];
    }
}

static ScriptedBullet bullet_at(const World *world, int32_t index)
{
    ScriptedBullet bullet;
    pool_read(world_pool(world, &scripted_bullet_pool), index, &bullet);
    return bullet;
}

static const int32_t *bullets_scripts(const World *world)
{
    return pool_column(world_pool(world, &scripted_bullet_pool), offsetof(ScriptedBullet, script));
}

static const Shot *shot_of(const World *world, Bullet bullet)
{
    return pool_at(world_pool(world, &shot_pool), bullet.shot);
}

static Row *add_bullet(Panel *panel, const World *world, Bullet bullet)
{
    return panel_add_value(panel, weapon_get(world->content, shot_of(world, bullet)->weapon)->id, "%.1f, %.1f",
                           (double)bullet.x, (double)bullet.y);
}

static int32_t add_bullets(Panel *panel, const World *world, int32_t select)
{
    Listing listing = begin_listing(panel, world, "bullets with a script");
    Bullets bullets = bullets_of(world, BULLETS_SCRIPTED);
    const int32_t *scripts = bullets_scripts(world);
    for (int32_t i = 0; i < bullets.count; i++) {
        if (scripts[i] != 0 && admit(&listing) && listing.count <= MOST_BULLETS) {
            Row *row = add_bullet(panel, world, bullets_get(&bullets, i));
            row->action = select;
            row->argument = i;
        }
    }
    add_remainder(panel, listing.count - MOST_BULLETS);
    return listing.count;
}

void script_rows_of_game(Panel *panel, const World *world, ScriptActions actions)
{
    add_variables(panel, world, NO_OBJECT);
    int32_t count = add_rule_scripts(panel, world, NO_OBJECT, actions.select_object);
    count += add_patterns(panel, world, NO_OBJECT, actions.select_object);
    count += add_bullets(panel, world, actions.select_bullet);
    if (count == 0) {
        panel_add(panel, ROW_NOTE, "No script is waiting. A list of actions shows here while it waits.");
    }
}

void script_rows_of_object(Panel *panel, const World *world, ObjectId id, ScriptActions actions)
{
    add_variables(panel, world, id);
    add_rule_scripts(panel, world, id, actions.select_object);
    add_patterns(panel, world, id, actions.select_object);
}

void script_rows_of_bullet(Panel *panel, const World *world, int32_t index)
{
    ScriptedBullet scripted = bullet_at(world, index);
    float values[CHANNEL_COUNT];
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        values[i] = scripted.values[i] - scripted.rates[i] * (float)(scripted.due - world->state->step);
    }
    panel_add(panel, ROW_HEADING, "bullet");
    add_bullet(panel, world, scripted.bullet);
    panel_add_value(panel, "age", "%d", world->state->step - scripted.bullet.born);
    panel_add_value(panel, "speed", "%.4g", (double)values[CHANNEL_SPEED] + 0.0);
    panel_add_value(panel, "direction", "%.1f°", fmod(fmod(values[CHANNEL_DIRECTION], 360) + 360, 360))->hint =
        "0 is right and 90 is down, also for a BulletML pattern.";
    panel_add_value(panel, "drift", "%.4g, %.4g", (double)values[CHANNEL_DRIFT_X] + 0.0,
                    (double)values[CHANNEL_DRIFT_Y] + 0.0);
    Listing listing = begin_listing(panel, world, "scripts");
    add_actor(&listing, scripted.script, "bullet", 0, NO_OBJECT);
    add_remainder(panel, listing.count - MOST_SCRIPTS);
    if (listing.count == 0) {
        panel_add(panel, ROW_NOTE, "Its script has ended, and a gradual change goes on.");
    }
}

BulletId script_rows_bullet_id(const World *world, int32_t index)
{
    ScriptedBullet scripted = bullet_at(world, index);
    return (BulletId){scripted.script, scripted.bullet.born};
}

int32_t script_rows_find_bullet(const World *world, BulletId id)
{
    Bullets bullets = bullets_of(world, BULLETS_SCRIPTED);
    const int32_t *scripts = bullets_scripts(world);
    for (int32_t i = 0; i < bullets.count && id.script != 0; i++) {
        if (scripts[i] == id.script && bullets.born[i] == id.born) {
            return i;
        }
    }
    return NONE;
}

Rect script_rows_bullet_bounds(const World *world, int32_t index, float between)
{
    Bullet bullet = bullet_at(world, index).bullet;
    Vec2 position = vec_add((Vec2){bullet.x, bullet.y}, vec_scale((Vec2){bullet.vx, bullet.vy}, between - 1));
    return rect_grow(rect_around(position, extent_reach(shot_of(world, bullet)->extent)), BULLET_SLACK);
}

int32_t script_rows_pick_bullet(const World *world, Vec2 point)
{
    const int32_t *scripts = bullets_scripts(world);
    int32_t best = NONE;
    float least = INFINITY;
    for (int32_t i = 0; i < world_pool(world, &scripted_bullet_pool)->count; i++) {
        Rect bounds = script_rows_bullet_bounds(world, i, 1);
        float distance = vec_length(vec_subtract(rect_centre(bounds), point));
        if (scripts[i] != 0 && rect_contains(bounds, point) && distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}
