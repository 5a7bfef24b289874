// Walks the decoded rules of a scene's objects, and of the objects that those rules create.
#include "autopilot/scene/goals.h"

#include "combat/enemy_controller.h"
#include "game/game.h"
#include "kit/rules/variables.h"
#include "kit/scripts/routine.h"
#include "kit/solids.h"
#include "kit/zones.h"
#include "world/prefabs.h"

#include <string.h>

// The survey does not follow a longer chain of calls.
enum { DEEPEST_CALL = 64 };

typedef struct {
    const Content *content;
    Arena *arena;
    int32_t scene;

    // The survey finds these.
    int32_t *surveyed_for; // for each blueprint: one more than the last scene that was found to have it
    int32_t *blueprints;   // of the scene, each after the one that creates it
    int32_t blueprint_count;
    int32_t *exits; // the other scenes that rules lead to, perhaps more than once
    int32_t exit_count;
    bool can_win, asks_about_game;
    bool *is_variable_tested, *is_name_tested;
    NameSet counted_tags;
    int32_t walk, *walked_in; // counts the lists of actions; for each routine, the last list that was found to call it

    // These are set once the survey is complete. The walk then finds the role of one blueprint.
    const SceneGoals *goals;
    bool is_solid;
    Role role;
} Survey;

// Says where in an object's rules a field lies.
typedef struct {
    const char *word; // the innermost action or condition, or NULL
    bool is_condition;
    bool is_heros, follows_defeat; // the rule is a hero's own, and it is one that runs when that hero dies
    bool answers_hero;             // the rule runs when the object is touched or killed
} RulePlace;

static void raise_role(Survey *survey, Role role)
{
    survey->role = role > survey->role ? role : survey->role;
}

static void meet_blueprint(Survey *survey, const Blueprint *blueprint)
{
    if (survey->goals) {
        raise_role(survey, survey->goals->roles[blueprint->index]);
    } else if (survey->surveyed_for[blueprint->index] != survey->scene + 1) {
        survey->surveyed_for[blueprint->index] = survey->scene + 1;
        ARENA_PUSH(survey->arena, survey->blueprints, survey->blueprint_count, blueprint->index);
    }
}

static void meet_exit(Survey *survey, int32_t scene)
{
    if (survey->goals) {
        raise_role(survey, survey->goals->is_earlier[scene] ? ROLE_NONE : ROLE_GOAL);
    } else {
        ARENA_PUSH(survey->arena, survey->exits, survey->exit_count, scene);
    }
}

static void meet_name_in_condition(Survey *survey, RulePlace place, const TableType *table, int32_t entry)
{
    if (table == &variable_table) {
        survey->is_variable_tested[entry] = true;
        raise_role(survey, place.answers_hero ? ROLE_KEY : ROLE_NONE); // a lock
        survey->asks_about_game |= variable_def(survey->content, entry)->scope == SCOPE_GAME;
    } else if (table == &who_table) {
        survey->is_name_tested[entry] = true;
    } else if (table == &tag_table && strcmp(place.word, "count") == 0) {
        name_set_put(&survey->counted_tags, entry, true);
    }
}

static void meet_name_in_action(Survey *survey, RulePlace place, const TableType *table, int32_t entry)
{
    if (table == &prefab_table) {
        meet_blueprint(survey, prefab_get(survey->content, entry));
    } else if (table == &enemy_table) {
        meet_blueprint(survey, &enemy_get(survey->content, entry)->hostile.ship.blueprint);
    } else if (table == &scene_table && entry != survey->scene && !place.follows_defeat) {
        meet_exit(survey, entry);
    } else if ((table == &variable_table && survey->is_variable_tested[entry]) ||
               (table == &who_table && place.answers_hero && (entry == WHO_PARENT || entry >= WHO_FIRST_NAME))) {
        raise_role(survey, ROLE_KEY);
    }
}

static void walk_struct(Survey *survey, RulePlace place, const Shape *shape, const void *value);

static void walk_choice(Survey *survey, RulePlace place, const ChoiceFamily *family, Choice choice)
{
    if (family == &action_family || family == &condition_family) {
        place.word = choice.shape->fields->name;
        place.is_condition = family == &condition_family;
        survey->asks_about_game |= place.is_condition && strcmp(place.word, "score") == 0;
        if (strcmp(place.word, "win") == 0) {
            survey->can_win = true;
            raise_role(survey, ROLE_GOAL);
        } else if (place.answers_hero &&
                   (strcmp(place.word, "teleport") == 0 || (survey->is_solid && strcmp(place.word, "destroy") == 0))) {
            raise_role(survey, ROLE_KEY);
        }
    }
    walk_struct(survey, place, choice.shape, choice.value);
}

// A number that an expression reads counts as tested.
static void walk_routine(Survey *survey, RulePlace place, const Routine *routine, int32_t depth)
{
    for (int32_t i = 0; i < routine->mention_count; i++) {
        const Mention *mention = &routine->mentions[i];
        void (*meet)(Survey *, RulePlace, const TableType *, int32_t) =
            mention->is_changed ? meet_name_in_action : meet_name_in_condition;
        place.word = mention->name;
        if (mention->property && mention->property->table && mention->property->index != NONE) {
            meet(survey, place, mention->property->table, mention->property->index);
        }
        if (mention->who > WHO_SELF) {
            meet(survey, place, &who_table, mention->who);
        }
        survey->asks_about_game |= strcmp(mention->name, "score") == 0;
    }
    for (int32_t i = 0; i < routine->callee_count && depth < DEEPEST_CALL; i++) {
        const Routine *called = routine->callees[i].routine;
        if (survey->walked_in[called->index] != survey->walk) {
            survey->walked_in[called->index] = survey->walk;
            for (int32_t word = 0; word < called->words.count; word++) {
                walk_choice(survey, place, called->family, called->words.items[word]);
            }
            walk_routine(survey, place, called, depth + 1);
        }
    }
}

static void walk_list(Survey *survey, RulePlace place, const Field *field, const void *at)
{
    static const char *const signals[] = {"collected", "entered", "died"};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        place.answers_hero |= strcmp(field->name, signals[i]) == 0;
    }
    place.follows_defeat |= place.is_heros && strcmp(field->name, "died") == 0;
    LIST(unsigned char) list;
    memcpy(&list, at, sizeof list);
    for (int32_t i = 0; i < list.count; i++) {
        if (field->family) {
            walk_choice(survey, place, field->family, ((const Choice *)list.items)[i]);
        } else if (field->shape) {
            walk_struct(survey, place, field->shape, list.items + (size_t)i * field->shape->size);
        }
    }
    if (list.count > 0 && field->family && field->family->finish_list == routine_declare && !field->is_block) {
        survey->walk++;
        walk_routine(survey, place, ((const ActionList *)at)->routine, 0);
    }
}

static void walk_struct(Survey *survey, RulePlace place, const Shape *shape, const void *value)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const void *at = (const unsigned char *)value + field->offset;
        if (field->kind == FIELD_KIND_LIST || field->kind == FIELD_KIND_MAP) {
            walk_list(survey, place, field, at);
        } else if (field->kind == FIELD_KIND_STRUCT || field->kind == FIELD_KIND_EMBED) {
            walk_struct(survey, place, field->shape, at);
        } else if (field->kind == FIELD_KIND_NAME && place.word && *(const int32_t *)at != NONE) {
            (place.is_condition ? meet_name_in_condition : meet_name_in_action)(survey, place, field->table,
                                                                                *(const int32_t *)at);
        }
    }
}

static void walk_components(Survey *survey, const Blueprint *blueprint)
{
    int32_t hero_tag = content_find(survey->content, &tag_table, "hero");
    RulePlace place = {.is_heros = hero_tag != NONE && name_set_has(&blueprint->traits.tags, hero_tag)};
    for (int32_t i = 0; i < blueprint->components.count; i++) {
        Part part = blueprint->components.items[i];
        if (part.settings && part.type->settings) {
            walk_struct(survey, place, part.type->settings, part.settings);
        }
    }
}

static void survey_scene(Survey *survey, int32_t index)
{
    const SceneDef *scene = scene_get(survey->content, index);
    survey->scene = index;
    survey->blueprint_count = survey->exit_count = 0;
    for (int32_t i = 0; i < scene->objects.count; i++) {
        meet_blueprint(survey, &scene->objects.items[i]);
    }
    for (int32_t i = 0; i < scene->terrain.maps.count; i++) {
        const TileMap *map = &scene->terrain.maps.items[i];
        for (int32_t cell = 0; cell < map->columns * map->rows.count; cell++) {
            const TileDef *tile = tile_at(map, cell % map->columns, cell / map->columns);
            if (tile && tile->has_object) {
                meet_blueprint(survey, &tile->object);
            }
        }
    }
    for (int32_t next = 0; next < survey->blueprint_count; next++) {
        const Blueprint *blueprint = blueprint_get(survey->content, survey->blueprints[next]);
        walk_components(survey, blueprint);
        for (int32_t i = 0; i < blueprint->children.count; i++) {
            meet_blueprint(survey, &blueprint->children.items[i]);
        }
    }
}

static Survey open_survey(const Content *content, Arena *scratch)
{
    return (Survey){content,
                    scratch,
                    .surveyed_for = ARENA_NEW(scratch, int32_t, content_count(content, &blueprint_table)),
                    .is_variable_tested = ARENA_NEW(scratch, bool, content_count(content, &variable_table)),
                    .is_name_tested = ARENA_NEW(scratch, bool, content_count(content, &who_table)),
                    .walked_in = ARENA_NEW(scratch, int32_t, content_count(content, &routine_table))};
}

// Marks the scenes that take fewer changes of scene to reach from the menu than `scene` does.
static void find_earlier_scenes(const Content *content, int32_t scene, bool *is_earlier, Arena *scratch)
{
    Survey survey = open_survey(content, scratch);
    int32_t *depths = ARENA_NEW(scratch, int32_t, content_count(content, &scene_table)); // 0 until a scene is reached
    int32_t *queue = ARENA_NEW(scratch, int32_t, content_count(content, &scene_table));
    int32_t count = content_count(content, &offered_scene_table);
    for (int32_t i = 0; i < count; i++) {
        queue[i] = content_find(content, &scene_table, content_id(content, &offered_scene_table, i));
        depths[queue[i]] = 1;
    }
    for (int32_t next = 0; next < count && depths[scene] == 0; next++) {
        survey_scene(&survey, queue[next]);
        for (const int32_t *exit = survey.exits; exit < survey.exits + survey.exit_count; exit++) {
            if (depths[*exit] == 0) {
                depths[*exit] = depths[queue[next]] + 1;
                queue[count++] = *exit;
            }
        }
    }
    for (int32_t i = 0; i < count; i++) {
        is_earlier[queue[i]] = depths[queue[i]] < depths[scene];
    }
}

// The way back counts as the goal of a scene that has no other, such as a side room.
static void mark_earlier_scenes(const Survey *survey, bool *is_earlier)
{
    bool has_choice = false;
    for (int32_t i = 0; i < survey->exit_count; i++) {
        has_choice |= survey->can_win || survey->exits[i] != survey->exits[0];
    }
    if (has_choice) {
        find_earlier_scenes(survey->content, survey->scene, is_earlier, survey->arena);
    }
    bool leads_on = survey->can_win;
    for (int32_t i = 0; i < survey->exit_count; i++) {
        leads_on |= !is_earlier[survey->exits[i]];
    }
    for (int32_t i = 0; i < survey->exit_count && !leads_on; i++) {
        is_earlier[survey->exits[i]] = false;
    }
}

// Returns whether a rule may be waiting for an object of this blueprint to be collected or killed.
static bool is_asked_about(const Survey *survey, const Blueprint *blueprint)
{
    const Content *content = survey->content;
    int32_t name = blueprint->traits.name;
    int32_t who = name == NONE ? NONE : content_find(content, &who_table, content_id(content, &name_table, name));
    return (blueprint_settings(blueprint, &health_component) || blueprint_settings(blueprint, &pickup_component)) &&
           (name_set_meets(&blueprint->traits.tags, &survey->counted_tags) ||
            (who != NONE && survey->is_name_tested[who]));
}

static bool has_foreign_code(const Schema *schema)
{
    Schema built_in = game_schema();
    return schema->part_count > built_in.part_count || schema->choice_count > built_in.choice_count;
}

SceneGoals goals_of(const Content *content, int32_t scene, Arena *arena)
{
    Arena scratch = {0};
    Survey survey = open_survey(content, &scratch);
    survey_scene(&survey, scene);
    SceneGoals goals = {.roles = ARENA_NEW(arena, uint8_t, content_count(content, &blueprint_table)),
                        .is_earlier = ARENA_NEW(arena, bool, content_count(content, &scene_table)),
                        .has_goal = survey.can_win || survey.exit_count > 0,
                        .asks_about_game = survey.asks_about_game,
                        .has_foreign_code = has_foreign_code(&content->schema)};
    mark_earlier_scenes(&survey, goals.is_earlier);

    // An object takes the role of what it spawns, so the spawned ones come first.
    survey.goals = &goals;
    for (int32_t i = survey.blueprint_count - 1; i >= 0; i--) {
        const Blueprint *blueprint = blueprint_get(content, survey.blueprints[i]);
        survey.role = is_asked_about(&survey, blueprint) ? ROLE_KEY : ROLE_NONE;
        survey.is_solid = blueprint_settings(blueprint, &solid_component);
        walk_components(&survey, blueprint);
        goals.roles[blueprint->index] = (uint8_t)survey.role;
    }
    arena_free(&scratch);
    return goals;
}

SceneExits goals_list_exits(const Content *content, int32_t scene, Arena *arena)
{
    Survey survey = open_survey(content, arena);
    survey_scene(&survey, scene);
    return (SceneExits){survey.exits, survey.exit_count};
}
