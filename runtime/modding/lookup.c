// Matches a path one step at a time, and suggests a spelling where a step fails.
#include "modding/lookup.h"

#include <string.h>

enum { MOST_LISTED = 40 };

static const char separators[] = ".[";

// Returns what follows `key` in `path`, if the path starts with that key as a whole step.
static const char *after_key(const char *path, const char *key)
{
    const char *rest = key ? text_after_folded(path, key) : NULL;
    return rest && strchr(separators, *rest) ? rest : NULL;
}

// An entry or item has its container's field, whose alias is not its own.
static const char *alias_of(const Setting *setting)
{
    return setting->key == setting->field.name ? setting->field.alias : NULL;
}

// The longest key wins, so that "title.play" is not taken for a field of "title".
static Setting *find_member(SettingList members, const char **path)
{
    Setting *found = NULL;
    const char *furthest = *path;
    for (Setting *member = members.items; member && member < members.items + members.count; member++) {
        const char *rest = after_key(*path, member->key);
        rest = rest ? rest : after_key(*path, alias_of(member));
        if (rest && rest > furthest) {
            found = member;
            furthest = rest;
        }
    }
    *path = furthest;
    return found;
}

// A mistyped id may have dots in it, so each dot is tried as its end.
static Suggestion nearest_member(Arena *arena, SettingList members, const char *path)
{
    Suggestion best = {0};
    for (size_t end = strcspn(path, separators);; end += 1 + strcspn(path + end + 1, separators)) {
        Suggestion suggestion = {.word = arena_text(arena, path, end)};
        for (int32_t i = 0; i < members.count; i++) {
            suggestion_offer(&suggestion, members.items[i].key);
        }
        if (!best.word || (suggestion.best && (!best.best || suggestion.distance <= best.distance))) {
            best = suggestion;
        }
        if (path[end] != '.') {
            return best;
        }
    }
}

static const char *list_keys(Arena *arena, SettingList members)
{
    const char *keys = members.items[0].key;
    for (int32_t i = 1; i < members.count && i < MOST_LISTED; i++) {
        keys = arena_format(arena, "%s, %s", keys, members.items[i].key);
    }
    return members.count > MOST_LISTED ? arena_format(arena, "%s and %d more", keys, members.count - MOST_LISTED)
                                       : keys;
}

static const char *no_member(Arena *arena, const Setting *within, SettingList members, const char *path)
{
    const char *place = setting_path(arena, within);
    if (members.count > 0 && !members.items[0].key) {
        return arena_format(arena, "%s is a list; name an item by its number, as in %s[0]", place, place);
    }
    Suggestion suggestion = nearest_member(arena, members, path);
    const char *advice = suggestion.best || members.count == 0
                             ? suggestion_phrase(&suggestion, arena)
                             : arena_format(arena, "; there are %s", list_keys(arena, members));
    if (within->table || !within->parent) {
        const char *noun = within->table ? within->table->type->noun : "table";
        return arena_format(arena, "no %s is named \"%s\"%s", noun, suggestion.word, advice);
    }
    return arena_format(arena, "%s has no field \"%s\"%s", place, suggestion.word, advice);
}

// Reads "[2]", or "2" as a whole step. Returns what follows, or NULL if there is neither.
static const char *read_index(Arena *arena, const char *path, int32_t *index)
{
    bool has_brackets = path[0] == '[';
    const char *digits = path + has_brackets;
    size_t length = strcspn(digits, has_brackets ? "]" : separators);
    bool is_closed = !has_brackets || digits[length] == ']';
    return is_closed && text_to_number(arena_text(arena, digits, length), index) ? digits + length + has_brackets
                                                                                 : NULL;
}

static Setting *step(Loader *loader, const Setting *within, const char **path, const char **problem)
{
    Arena *arena = loader->arena;
    SettingList members = setting_members(loader, within);
    Setting *found = find_member(members, path);
    if (found) {
        return found;
    }
    int32_t index = 0;
    const char *rest = read_index(arena, *path, &index);
    SettingList items = setting_items(loader, within);
    if (rest && index < items.count) {
        *path = rest;
        return &items.items[index];
    }
    const char *place = setting_path(arena, within);
    if (rest && items.count > 0) {
        *problem = arena_format(arena, "%s has no item %d; its last is [%d]", place, index, items.count - 1);
    } else if (rest && within->field.kind == FIELD_KIND_LIST) {
        *problem = arena_format(arena, "%s has no items", place);
    } else if (**path == '[' && items.count == 0 && within->parent) {
        *problem = arena_format(arena, "%s is not a list", place);
    } else {
        *problem = no_member(arena, within, members, *path);
    }
    return NULL;
}

const Setting *lookup_path(Loader *loader, const char *path, const char **problem)
{
    Setting *setting = ARENA_NEW(loader->arena, Setting, 1);
    do {
        setting = step(loader, setting, &path, problem);
        if (!setting) {
            return NULL;
        }
        // An entry that no file declares exists only in a table whose entries may also be files.
        const Table *table = setting->parent->table;
        if (table && !setting->node && !table->type->resolve) {
            *problem = arena_format(loader->arena, "%s cannot be shown until its \"extends\" is mended",
                                    setting_path(loader->arena, setting));
            return NULL;
        }
        setting_take_prefab(loader, setting);
        path += *path == '.';
    } while (*path);
    return setting;
}
