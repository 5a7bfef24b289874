// Declares the keys of mod.json, and says how two mods relate.
#include "content/manifest.h"

#include "base/text.h"

static const Field requirement_fields[] = {
    FIELD_TEXT(Requirement, name, "name", .required = true, .help = "The name of the other mod, or of its folder."),
    FIELD_TEXT(Requirement, version, "version", .help = "The oldest version of the other mod that works."),
};
static const Shape requirement_shape = {SHAPE(Requirement, requirement_fields), .shorthand = 1};

static const Field manifest_fields[] = {
    FIELD_TEXT(Manifest, name, "name",
               .help = "The name that players and other mods use. By default the name of the mod's folder."),
    FIELD_TEXT(Manifest, version, "version",
               .help = "The mod's version: numbers with dots between them, in quotes, such as \"1.2\"."),
    FIELD_TEXT(Manifest, description, "description", .help = "One line about the mod, which the Mods menu shows."),
    FIELD_TEXT(Manifest, game_id, "gameId",
               .help = "The id that saves are kept under if the mod is packaged as a game. By default its name."),
    FIELD_LIST(Manifest, requirements, "requires", .shape = &requirement_shape, .lone = true, .most = 256,
               .help = "The mods that must be loaded before this one."),
    FIELD_DERIVED(Manifest, folder),
    FIELD_DERIVED(Manifest, folder_name),
    FIELD_DERIVED(Manifest, node),
};
const Shape manifest_shape = {SHAPE(Manifest, manifest_fields)};

bool manifest_is_named(const Manifest *mod, const char *name)
{
    return text_compare_folded(mod->name, name) == 0 || text_compare_folded(mod->folder_name, name) == 0;
}

bool manifest_requires(const Manifest *mod, const Manifest *other)
{
    bool is_required = false;
    for (int32_t i = 0; i < mod->requirements.count; i++) {
        is_required |= manifest_is_named(other, mod->requirements.items[i].name);
    }
    return is_required;
}

bool manifests_clash(const Manifest *under, const Manifest *over)
{
    return under && over && under != over && !manifest_requires(over, under);
}
