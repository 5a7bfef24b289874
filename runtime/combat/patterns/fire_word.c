// Compiles and runs a pattern's `fire`, which makes bullets, beams or unseen helpers, and gives each its script.
#include "combat/patterns/bullet_properties.h"
#include "combat/patterns/emitters.h"
#include "combat/patterns/pattern_words.h"
#include "combat/patterns/scripted_bullets.h"
#include "kit/expressions/formulas.h"
#include "kit/expressions/parser.h"
#include "kit/rules/targets.h"
#include "look/sprites.h"
#include "world/work.h"

#include <string.h>

enum { MOST_IN_A_VOLLEY = 100000 };

// What a direction or a speed is measured from.
typedef enum { FROM_ZERO, FROM_OWN, FROM_LAST, FROM_AIM, BASE_COUNT } Base;

static const char *const direction_keys[] = {"degrees", "relativeDegrees", "sequenceDegrees", "aimDegrees", NULL};
static const char *const speed_keys[] = {"speed", "relativeSpeed", "sequenceSpeed", NULL};

// The compiler reads the numbers from the JSON, because each may be an expression.
typedef struct {
    int32_t who;
    LookSettings look;
    float directions[BASE_COUNT], speeds[FROM_AIM];
    int32_t toward;
    int32_t count;
    float spread_degrees, radius;
    Vec2 offset;
    Flag is_hidden;
    ChoiceList actions;
} FireSettings;

typedef struct {
    Base base;
    const Expression *value; // NULL if no key gives one
} Measure;

// An expression is NULL if its key is not given.
typedef struct {
    const FireSettings *settings;
    const PatternDef *pattern;
    double zero;
    LookChange look;
    Measure direction, speed;
    const Expression *count, *spread, *radius, *offset[2];
    int32_t start;                      // the point at which each bullet's script starts, or NONE
    int32_t captured[SCOPE_MOST_SLOTS]; // the slots whose values that script gets
    int32_t captured_count;
} Fire;

static double value_or(Runner *runner, const Expression *expression, double usual)
{
    return expression ? expression_value(expression, &runner->context) : usual;
}

static double aim_of(Runner *runner, const Fire *fire)
{
    int32_t toward = fire->settings->toward;
    return actor_aim(actor_of(&runner->context), toward == NONE ? NO_OBJECT : who_find(&runner->context, toward));
}

// BulletML aims a bullet that is given no direction, and leaves that direction between -180 and 180 degrees. The range
// decides which way round the bullet later turns.
static bool is_aimed_as_bulletml(const Fire *fire)
{
    return !fire->direction.value && fire->pattern->angles == ANGLES_BULLETML;
}

// The first bullet of a sequence is aimed.
static double direction_of(Runner *runner, const Fire *fire, bool is_aimed)
{
    const PatternThread *thread = (const PatternThread *)runner->thread;
    double own = actor_of(&runner->context)->first->values[CHANNEL_DIRECTION];
    if (!fire->direction.value) {
        return is_aimed || is_aimed_as_bulletml(fire) ? aim_of(runner, fire) : own;
    }
    double degrees = expression_value(fire->direction.value, &runner->context);
    switch (fire->direction.base) {
    case FROM_ZERO:
        return degrees + fire->zero;
    case FROM_OWN:
        return degrees + own;
    case FROM_LAST:
        return thread->has_last_direction ? degrees + thread->last_direction : aim_of(runner, fire);
    default:
        return degrees + aim_of(runner, fire);
    }
}

// The first bullet of a sequence has the usual speed. A beam's start stays where it is.
static double speed_of(Runner *runner, const Fire *fire, const WeaponDef *weapon)
{
    const PatternThread *thread = (const PatternThread *)runner->thread;
    double speed = value_or(runner, fire->speed.value, 0);
    if (!fire->speed.value || (fire->speed.base == FROM_LAST && !thread->has_last_speed)) {
        if (weapon->type == WEAPON_LASER && !fire->settings->is_hidden) {
            return 0;
        }
        return fire->pattern->has_speed
                   ? fire->pattern->speed
                   : random_float(&runner->context.world->state->combat, weapon->speed.min, weapon->speed.max);
    }
    double own = actor_of(&runner->context)->first->values[CHANNEL_SPEED];
    const double bases[] = {[FROM_ZERO] = 0, [FROM_OWN] = own, [FROM_LAST] = thread->last_speed};
    return channel_clamp(CHANNEL_SPEED, speed + bases[fire->speed.base]);
}

// What the bullets of one `fire` have in common.
typedef struct {
    const Fire *fire;
    Launch launch;
    int32_t barrage;
    double speed;
} Salvo;

// Returns the new actor's script, or 0 if it needs none or there is no room.
static int32_t start_script(Runner *runner, const Salvo *salvo, double direction)
{
    const Fire *fire = salvo->fire;
    World *world = runner->context.world;
    int32_t script =
        fire->start == NONE ? 0 : actor_create(world, runner->pools, salvo->barrage, direction, salvo->speed);
    if (script == 0) {
        return 0;
    }
    double values[SCOPE_MOST_SLOTS];
    for (int32_t i = 0; i < fire->captured_count; i++) {
        values[i] = runner->slots[fire->captured[i]];
    }
    PatternThread *thread = (PatternThread *)thread_at(runner->pools, script);
    thread->target = actor_of(&runner->context)->first->target;
    thread->thread.wake = world->state->step + 1;
    if (!thread_store(world, runner->pools, &thread->thread, fire->start, values, fire->captured_count)) {
        actor_free(world, script);
        return 0;
    }
    return script;
}

// A beam from an emitter that moves with a ship does so too.
static void fire_beam(Runner *runner, const Salvo *salvo, double direction)
{
    const Actor *actor = actor_of(&runner->context);
    Anchor anchor = {.offset = salvo->launch.muzzle};
    if (actor->anchor) {
        anchor = *actor->anchor;
        anchor.offset =
            vec_add(anchor.offset, vec_subtract(salvo->launch.muzzle, anchor_position(actor->world, &anchor)));
    }
    Beam *beam = beams_spawn(actor->world, &salvo->launch, anchor, bearing_direction(direction));
    if (beam) {
        beam->script = start_script(runner, salvo, direction);
    }
}

// Returns false if there is no room for any more.
static bool fire_one(Runner *runner, const Salvo *salvo, double direction)
{
    World *world = runner->context.world;
    const Launch *launch = &salvo->launch;
    if (salvo->fire->settings->is_hidden) {
        int32_t script = start_script(runner, salvo, direction);
        if (script != 0) {
            emitters_add_helper(world, launch->muzzle, script, launch->attacker);
        }
        return script != 0;
    }
    if (launch->weapon->type == WEAPON_LASER) {
        fire_beam(runner, salvo, direction);
        return true;
    }
    if (!scripted_bullets_have_room(world, launch)) {
        return false;
    }
    int32_t script = start_script(runner, salvo, direction);
    if (script == 0 && salvo->fire->start != NONE) {
        return false;
    }
    scripted_bullets_spawn(world, launch, direction,
                           (float)salvo->speed * barrage_at(world, salvo->barrage)->speed_times, script);
    shots_announce(world, launch, 1);
    return true;
}

static void fire_salvo(Runner *runner, Salvo *salvo, double middle, int32_t count, float spread_degrees)
{
    const Fire *fire = salvo->fire;
    Actor *actor = actor_of(&runner->context);
    Vec2 centre = actor->position;
    centre.x += (float)value_or(runner, fire->offset[0], 0);
    centre.y += (float)value_or(runner, fire->offset[1], 0);
    float radius = (float)value_or(runner, fire->radius, 0);
    // A ship's weapon, or one that the word names, plays its sound and its effect once in a step.
    salvo->launch.is_first = !actor->has_fired && (actor->shot == NONE || fire->look.weapon);
    actor->has_fired |= salvo->launch.is_first && !fire->settings->is_hidden;
    for (int32_t i = 0; i < count && work_may_go_on(actor->world); i++) {
        double direction = bearing_normalise(middle + fan_degrees(count, spread_degrees, i));
        direction -= direction > 180 && is_aimed_as_bulletml(fire) ? 360 : 0;
        salvo->launch.muzzle =
            transform_clamp(radius == 0 ? centre : vec_add(centre, vec_scale(bearing_direction(direction), radius)));
        world_add_work(actor->world, COST_OF_HIT);
        if (!fire_one(runner, salvo, direction)) {
            return;
        }
        salvo->launch.is_first = false;
    }
}

static const Instruction *run_fire(Runner *runner, const Instruction *instruction)
{
    const Fire *fire = instruction->detail;
    World *world = runner->context.world;
    PatternThread *thread = (PatternThread *)runner->thread;
    int32_t barrage = look_apply(runner, &fire->look);
    if (barrage == NONE) {
        return instruction->next;
    }
    // The `count`, the spread and the aim of the weapon that started the pattern have gone to its emitters.
    const WeaponDef *weapon = weapon_get(world->content, barrage_at(world, barrage)->weapon);
    const WeaponDef *named = fire->look.weapon && weapon->pattern == NONE ? weapon : NULL;
    double direction =
        bearing_normalise(direction_of(runner, fire, fire->settings->toward != NONE || (named && named->aimed)));
    double speed = speed_of(runner, fire, weapon);
    int32_t count = expression_to_whole(value_or(runner, fire->count, named ? named->count : 1), 0, MOST_IN_A_VOLLEY);
    double spread = value_or(runner, fire->spread, named && named->count > 1 ? named->spread_degrees : 360);
    if (count > 0 || fire->direction.value) {
        thread->last_direction = direction;
        thread->has_last_direction = true;
    }
    if (count > 0 || fire->speed.value) {
        thread->last_speed = (float)speed;
        thread->has_last_speed = true;
    }
    Salvo salvo = {
        fire, {runner->context.self, weapon, .attacker = actor_of(&runner->context)->attacker}, barrage, speed};
    if (count > 0 &&
        (fire->settings->is_hidden || (salvo.launch.shot = barrage_shot(world, barrage_at(world, barrage))) != NONE)) {
        fire_salvo(runner, &salvo, direction, count, (float)fmin(fmax(spread, -360), 360));
    }
    return instruction->next;
}

static const Expression *compile_if_given(Compiler *compiler, const Choice *word, const char *key)
{
    const Node *node = node_get(word->node, key);
    return node ? expression_compile(&compiler->scope, node) : NULL;
}

static Measure compile_measure(Compiler *compiler, const Choice *word, const char *const *keys)
{
    Measure measure = {0};
    for (Base base = 0; keys[base]; base++) {
        const Expression *value = compile_if_given(compiler, word, keys[base]);
        if (value && measure.value) {
            loader_error(compiler->scope.loader, node_at(word->node, keys[base]), "ambiguous",
                         "this has both \"%s\" and \"%s\"; keep one of them", keys[measure.base], keys[base]);
        }
        measure = value ? (Measure){base, value} : measure;
    }
    return measure;
}

// Returns whether a text within a value may use a name.
static bool may_use(const Node *node, const char *name)
{
    bool found = node->kind == NODE_TEXT && expression_may_use(node->text, name);
    for (int32_t i = 0; i < node->count && !found; i++) {
        found = may_use(&node->children[i], name);
    }
    return found;
}

// A bullet's script gets a copy of only those values that it may use, so that it stays small.
static void compile_script(Compiler *compiler, const Choice *word, Fire *fire)
{
    Scope *scope = &compiler->scope;
    const char *outer[SCOPE_MOST_SLOTS];
    const int32_t outer_count = scope->slot_count;
    memcpy((void *)outer, (const void *)scope->locals, sizeof outer);
    const char *path = compiler->path;
    scope->slot_count = 0;
    for (int32_t slot = 0; slot < outer_count; slot++) {
        if (outer[slot] && may_use(node_get(word->node, "then"), outer[slot])) {
            fire->captured[fire->captured_count++] = slot;
            compiler_slot(compiler, word, outer[slot]);
        }
    }
    compiler_note_names(compiler, 0);
    compiler_thread(compiler, "then", fire->settings->actions, &fire->start);
    compiler->path = path;
    scope->slot_count = outer_count;
    memcpy((void *)scope->locals, (const void *)outer, sizeof outer);
}

static void warn_of_idle_keys(Loader *loader, const Choice *word, const Fire *fire)
{
    const Node *hidden = node_get(word->node, "hidden");
    const Node *spread = node_get(word->node, "spreadDegrees");
    const Node *toward = node_get(word->node, "toward");
    if (fire->settings->is_hidden && fire->start == NONE) {
        loader_warn(loader, hidden, "no-effect",
                    "\"hidden\" cannot work here: a helper without a \"then\" does nothing");
    }
    if (spread && !fire->count && !fire->look.weapon) {
        loader_warn(loader, spread, "no-effect",
                    "\"spreadDegrees\" cannot work here: a single shot makes no fan; add \"count\"");
    }
    if (toward && fire->direction.value && fire->direction.base < FROM_LAST) {
        loader_warn(loader, toward, "no-effect",
                    "\"toward\" cannot work here: \"%s\" does not aim; write \"aimDegrees\"",
                    direction_keys[fire->direction.base]);
    }
}

static const Instruction *compile_fire(Compiler *compiler, const Choice *word, const Instruction *next)
{
    Fire *fire = ARENA_NEW(compiler->arena, Fire, 1);
    fire->settings = word->value;
    fire->pattern = pattern_being_compiled(compiler);
    fire->zero = pattern_zero(compiler);
    fire->look = look_compile(compiler, word, &fire->settings->look);
    fire->direction = compile_measure(compiler, word, direction_keys);
    fire->speed = compile_measure(compiler, word, speed_keys);
    fire->count = compile_if_given(compiler, word, "count");
    fire->spread = compile_if_given(compiler, word, "spreadDegrees");
    fire->radius = compile_if_given(compiler, word, "radius");
    compile_point(compiler, node_get(word->node, "offset"), fire->offset);
    fire->start = NONE;
    const bool fired_own = fire->pattern->fires_own;
    if (fire->settings->actions.count > 0) {
        compile_script(compiler, word, fire);
    }
    // What the bullet of a named weapon fires is like that bullet.
    PatternDef *pattern = (PatternDef *)compiler->routine->owner;
    if (pattern) {
        pattern->fires_own = fire->look.weapon ? fired_own : pattern->fires_own || !fire->settings->is_hidden;
    }
    warn_of_idle_keys(compiler->scope.loader, word, fire);
    return compiler_add(compiler, (Instruction){run_fire, next, .detail = fire});
}

#define NO_DEFAULT " By default this key is not used."
#define FIELD_DIRECTION(base, key, its_help) FIELD_FLOAT(FireSettings, directions[base], key, .help = (its_help))
#define FIELD_SPEED(base, key, its_help) FIELD_FLOAT(FireSettings, speeds[base], key, .help = (its_help))

static const ActionType fire_action = COMPILED_ACTION(
    FireSettings, compile_fire,
    FIELD_TEXT(
        FireSettings, look.weapon, "fire",
        .help = "Fires a bullet or a beam of this weapon. Without a key for the direction, it goes the way that "
                "whatever fires it faces. By default it is like the bullet that fires it, or is one of the weapon that "
                "started the pattern.",
        .example = PATTERN_EXAMPLE(
            "This pattern fires five aimed fans, each faster than the last.") "[{'repeat': 5, 'do': [{'fire': true, "
                                                                              "'aimDegrees': 0, 'count': 3, "
                                                                              "'spreadDegrees': 30, 'speed': '2 + i * "
                                                                              "0.5'}, {'wait': 6}]}]}}"),
    FIELD_DIRECTION(FROM_ZERO, "degrees", "The direction on the screen: 0 is right, and 90 is down." NO_DEFAULT),
    FIELD_DIRECTION(FROM_AIM, "aimDegrees", "The direction, clockwise from the one toward the target." NO_DEFAULT),
    FIELD_DIRECTION(FROM_OWN, "relativeDegrees",
                    "The direction, clockwise from that of the emitter or the bullet that fires." NO_DEFAULT),
    FIELD_DIRECTION(FROM_LAST, "sequenceDegrees",
                    "The direction, clockwise from the last one that this script gave to `fire` or `turnTo`. If it has "
                    "given none, the bullet is aimed." NO_DEFAULT),
    FIELD_WHO(FireSettings, toward, "toward",
              .help = "The object to aim at. By default the nearest hero, or the nearest enemy if a hero fires."),
    FIELD_SPEED(FROM_ZERO, "speed",
                "The speed, in pixels per step. By default the `speed` of the pattern, or else of the weapon."),
    FIELD_SPEED(FROM_OWN, "relativeSpeed",
                "How much faster the bullet is than whatever fires it. By default this key is not used."),
    FIELD_SPEED(FROM_LAST, "sequenceSpeed",
                "How much faster the bullet is than the last speed that this script gave to `fire` or `speedTo`. If it "
                "has given none, the bullet has the usual speed. By default this key is not used."),
    FIELD_INT(FireSettings, count, "count", .initial = 1, .max = MOST_IN_A_VOLLEY,
              .help = "The number of bullets. With 0, the word only starts a sequence. By default the `count` of a "
                      "weapon that is named, or else 1."),
    FIELD_FLOAT(FireSettings, spread_degrees, "spreadDegrees", .initial = 360, .max = 360,
                .help = "The angle between the outermost bullets. By default that of a named weapon that fires a fan, "
                        "or else 360, which makes an even ring."),
    FIELD_FLOAT(FireSettings, radius, "radius", .help = "How far along its direction each bullet starts, in pixels."),
    FIELD_POINT(FireSettings, offset, "offset",
                .help = "How far from whatever fires them the bullets start, in pixels on the screen."),
    FIELDS_OF_LOOK(FireSettings),
    FIELD_FLAG(FireSettings, is_hidden, "hidden",
               .help = "Whether this fires a helper, which cannot be seen, hurts nothing, and ends with its script."),
    FIELD_CHOICES(FireSettings, actions, "then", .family = &pattern_family, .is_block = true,
                  .help = "The script that each bullet runs from the next step on. It has its own copy of `i` and of "
                          "the other names around it."),
    FIELD_NOBODY(FireSettings));

void fire_word_declare(Schema *schema)
{
    words_declare(schema, &pattern_family, &fire_action, 1);
}
