// Writes short campaigns, runs the validator on them, and reads its JSON output.
#include "validator/campaign.h"

#include <string.h>

static const char pack[] = "{'game': {'id': 'trial', 'title': 'Trial', 'limits': {'bullets': 200, 'objects': 60}},"
                           " 'hero': {'sprite': 'hero.png', 'invulnerability': 10},"
                           " 'heroWeapons': {'pea': {'speed': 20, 'intensity': 5}},"
                           " 'ladder': {'1': {'weapons': [{'weapon': 'pea'}]}},"
                           " 'enemyWeapons': {'spit': {'aimed': true, 'speed': 6, 'intensity': {'min': 10, 'max': 30}},"
                           "                  'wall': {'speed': 40, 'intensity': 29, 'hitBox': {'width': 2000}}},"
                           " 'enemies': {'gnat': {'sprite': 'ships/raider.png'},"
                           "             'gunner': {'extends': 'gnat', 'life': 12, 'weapons': [{'weapon': 'spit'}]},"
                           "             'storm': {'extends': 'gnat', 'life': 12, 'weapons': [{'weapon': 'wall'}]}},"
                           " 'upgrades': {'core': {'life': 2, 'speed': 6}},"
                           " 'bonusShips': {'courier': {'upgradeBonus': 'core'}}}";

static const char *expand_lists(const char *json)
{
    for (const char *at = json; *at; at++) {
        int length = (int)strspn(at + 1, "abcdefghijklmnopqrstuvwxyz");
        if (*at == '[' && length > 0) {
            return formatted("%.*s[{'id': '%.*s', 'position': {'x': 320, 'y': 200}}%s", (int)(at - json), json, length,
                             at + 1, expand_lists(at + 1 + length));
        }
    }
    return json;
}

Campaign campaign_create(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *json = arena_format_list(testing_arena(), pattern, arguments);
    va_end(arguments);
    return (Campaign){packs_create(pack).folder, packs_mod(expand_lists(json))};
}

json_t *result_of(Outcome outcome)
{
    json_t *result = json_loads(outcome.out, 0, NULL);
    if (!result) {
        fail_msg("no JSON came:\n%s%s", outcome.out, outcome.err);
    }
    arena_copy(testing_arena(), &result, sizeof(json_t *)); // what the arena points to is not a leak
    return result;
}

json_t *figure(json_t *result, int32_t wave, const char *group, const char *key)
{
    json_t *entry = json_array_get(json_object_get(result, "played"), (size_t)wave);
    json_t *value = json_object_get(group ? json_object_get(entry, group) : entry, key);
    if (!value) {
        fail_msg("played[%d] has no \"%s\" in %s", wave, key, json_dumps(result, JSON_INDENT(1)));
    }
    return value;
}

static const char *text_of(json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_string(value) ? json_string_value(value) : formatted("%d", (int)json_integer_value(value));
}

const char *said(json_t *result, const char *code)
{
    const char *lines = "";
    json_t *list = json_object_get(result, "diagnostics");
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        if (strcmp(text_of(item, "code"), code) == 0) {
            lines = formatted("%s%s %s:%s:%s %s: %s\n", lines, text_of(item, "severity"), text_of(item, "file"),
                              text_of(item, "line"), text_of(item, "column"), text_of(item, "path"),
                              text_of(item, "message"));
        }
    }
    return lines;
}

int32_t occurrences(const char *text, const char *part)
{
    int32_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}
