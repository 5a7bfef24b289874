// Writes a game's summary as JSON, and reads it back.
#include "storage/summary.h"

#include "content/manifest.h"
#include "storage/mode_storage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_MODS_NAMED = 256 };

// Returns the list of mods in use, or NULL if there are none.
static json_t *write_mods(const Content *content)
{
    json_t *mods = content->mod_count > 0 ? json_array() : NULL;
    for (int32_t i = 0; i < content->mod_count; i++) {
        json_array_append_new(mods,
                              json_pack("{ss ss}", "name", content->mods[i].name, "version", content->mods[i].version));
    }
    return mods;
}

json_t *summary_write(const World *world)
{
    char date[32];
    struct tm now;
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &now));
    const Mode *mode = game_mode(world);
    json_t *json =
        json_pack("{ss ss* ss ss ss ss sI si sb so*}", "mode", mode->name, "course",
                  mode->starting_place ? mode->starting_place(world) : NULL, "date", date, mode->place_key,
                  content_id(world->content, mode->places, mode->place(world)), "difficulty",
                  content_id(world->content, &difficulty_table, world->state->difficulty), "status",
                  status_words[world->state->status], "score", (json_int_t)players_score(world), "step",
                  world->state->step, "practice", world->state->practice, "mods", write_mods(world->content));
    json_object_set(json, "place", json_object_get(json, mode->place_key));
    const ModeStorage *storage = mode_storage(world->content, mode);
    if (storage->write_summary) {
        storage->write_summary(world, json);
    }
    if (world_time_played(world) != world->state->step) {
        json_object_set_new(json, "time", json_integer(world_time_played(world)));
    }
    return json;
}

const char *summary_text(const json_t *json, const char *key, Arena *arena)
{
    const char *text = json_string_value(json_object_get(json, key));
    return text ? arena_text(arena, text, strlen(text)) : "";
}

static const char *read_mods(const json_t *mods, Arena *arena)
{
    const char *text = "";
    for (size_t i = 0; i < json_array_size(mods) && i < MOST_MODS_NAMED; i++) {
        const char *version = summary_text(json_array_get(mods, i), "version", arena);
        text = arena_format(arena, "%s%s%s%s%s", text, i > 0 ? ", " : "",
                            summary_text(json_array_get(mods, i), "name", arena), version[0] ? " " : "", version);
    }
    return text;
}

const char *summary_mods(const Content *content, Arena *arena)
{
    json_t *mods = write_mods(content);
    const char *text = read_mods(mods, arena);
    json_decref(mods);
    return text;
}

static uint64_t read_mod_set(const json_t *mods)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < json_array_size(mods); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(mods, i), "name"));
        sum += hash_scramble(text_hash_folded(name ? name : ""));
    }
    return sum;
}

uint64_t summary_mod_set(const Content *content)
{
    json_t *mods = write_mods(content);
    uint64_t set = read_mod_set(mods);
    json_decref(mods);
    return set;
}

static int64_t number_of(const json_t *json, const char *key, double most)
{
    return (int64_t)fmin(fmax(json_number_value(json_object_get(json, key)), 0), most);
}

static int64_t read_date(const char *text)
{
    struct tm date = {0};
    int *const parts[] = {&date.tm_year, &date.tm_mon, &date.tm_mday, &date.tm_hour, &date.tm_min, &date.tm_sec};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        char *end = NULL;
        unsigned long part = strtoul(text, &end, 10);
        if (end == text || *end != "--T::Z"[i] || part > 9999) {
            return 0;
        }
        *parts[i] = (int)part;
        text = end + 1;
    }
    date.tm_year -= 1900;
    date.tm_mon -= 1;
    return timegm(&date);
}

static GameStatus read_status(const char *word)
{
    if (strcmp(word, status_words[STATUS_WON]) == 0) {
        return STATUS_WON;
    }
    return strcmp(word, status_words[STATUS_LOST]) == 0 ? STATUS_LOST : STATUS_PLAYING;
}

Summary summary_read(const json_t *json, Arena *arena)
{
    // The first release wrote the place only under its mode's own key, which was "wave" or else the mode's name.
    const char *place = summary_text(json, "place", arena);
    place = place[0]
                ? place
                : summary_text(json, json_object_get(json, "wave") ? "wave" : summary_text(json, "mode", arena), arena);
    return (Summary){
        .game = game_key_of(summary_text(json, "mode", arena), summary_text(json, "course", arena), arena),
        .mode = summary_text(json, "mode", arena),
        .starting_place = summary_text(json, "course", arena),
        .place = place,
        .floor = (int32_t)number_of(json, "floor", FIELD_LIMIT),
        .mod_set = read_mod_set(json_object_get(json, "mods")),
        .time = (int32_t)number_of(json, json_object_get(json, "time") ? "time" : "step", WORLD_LAST_STEP),
        .difficulty = summary_text(json, "difficulty", arena),
        .mods = read_mods(json_object_get(json, "mods"), arena),
        .status = read_status(summary_text(json, "status", arena)),
        .score = number_of(json, "score", 1e15),
        .step = (int32_t)number_of(json, "step", WORLD_LAST_STEP),
        .practice = json_is_true(json_object_get(json, "practice")),
        .date = read_date(summary_text(json, "date", arena)),
    };
}
