// Implements starcrypt-mod: its options and commands.
#include "modding/modding.h"

#include "cli/launch.h"
#include "content/load.h"
#include "modding/bundle.h"
#include "modding/catalog.h"
#include "modding/conversion.h"
#include "modding/editor_schema.h"
#include "modding/file_check.h"
#include "modding/lookup.h"
#include "modding/reference.h"
#include "modding/show.h"
#include "modding/starter.h"
#include "modding/zipping.h"

#include <stdlib.h>
#include <string.h>

#define REFERENCE_PAGES "tables, components, actions, conditions or pattern-actions"

static const Program program = {
    .name = "starcrypt-mod",
    .operands = 2,
    .usage = "COMMAND [options]",
    .summary = "Helps to make mods and packs. The commands are:\n\n"
               "  new DIR                 write a small, commented mod or game to start from\n"
               "  show PATH               print an entry as the game gets it, with the file and line of each field\n"
               "  zip DIR                 check a mod or pack, and write the zip in which to share it\n"
               "  bundle DIR              gather the pack and mods into the files of a game that can be shipped\n"
               "  convert FILE.xml        print a BulletML file as the JSON of a pattern\n"
               "  schema                  print the JSON Schema of a content file, for an editor\n"
               "  reference [PAGE]        print the reference, or one page of it:  " REFERENCE_PAGES,
    .examples = "  starcrypt-mod new my-mod\n"
                "  starcrypt-mod new my-game --example platformer\n"
                "  starcrypt-mod show enemies\n"
                "  starcrypt-mod show hero --mod my-mod --defaults\n"
                "  starcrypt-mod show 'waves.2.enemies[0]'\n"
                "  starcrypt-mod zip my-mod\n"
                "  starcrypt-mod bundle shipped --pack my-game\n"
                "  starcrypt-mod convert spiral.xml > my-mod/content/spiral.json\n"
                "  starcrypt-mod schema > content.schema.json\n"
                "  starcrypt-mod reference actions\n",
};

typedef struct {
    ContentOptions content;
    const char *called; // the program's path as it was typed
    const char *command, *operand;
    const char *example, *output;
    bool defaults, manifest;
} ModOptions;

static const char *read_output(void *member, const char *value)
{
    *(const char **)member = value;
    return text_ends_with_folded(value, ".zip") ? NULL : "a name that ends in .zip";
}

#define SETS(member) .offset = offsetof(ModOptions, member)

static const OptionDef table[] = {
    {"--example", "NAME", "for new: " STARTER_MOD " (the default), " STARTER_PACKS, SETS(example)},
    {"--defaults", NULL, "for show: add the fields that nothing sets", SETS(defaults)},
    {"--output", "FILE.zip", "for zip: the file to write; by default NAME.zip", SETS(output), read_output},
    {"--manifest", NULL, "for schema: describe a mod.json instead", SETS(manifest)},
    {0},
};

typedef struct {
    const char *name;
    const char *operand; // how to give the operand that it needs, or NULL if it needs none
    int (*run)(Arena *arena, const ModOptions *options, const Schema *schema);
    bool has_optional_operand;
} Command;

static int fail(Arena *arena, const char *problem)
{
    fprintf(stderr, "%s: %s\n", program.name, text_printable(arena, problem));
    return EXIT_BAD_INPUT;
}

static int run_new(Arena *arena, const ModOptions *options, const Schema *schema)
{
    StarterRequest request = {.schema = schema,
                              .home = options->content.home,
                              .example = options->example ? options->example : STARTER_MOD,
                              .folder = options->operand};
    if (!starter_exists(request.example)) {
        return options_misuse(&program, "--example must be " STARTER_MOD ", " STARTER_PACKS ", not \"%s\"",
                              request.example);
    }
    const char *problem = starter_create(arena, &request);
    if (problem) {
        return fail(arena, problem);
    }
    starter_print_next_steps(arena, &request, options->called, stdout);
    return EXIT_SUCCESS;
}

static int run_show(Arena *arena, const ModOptions *options, const Schema *schema)
{
    Diagnostics diagnostics = {0};
    ContentRequest request = launch_request(&options->content, schema, SEVERITY_WARNING);
    Content *content = content_load_anyway(&request, &diagnostics);
    diagnostics_print(&diagnostics, stderr);

    Loader loader = loader_begin(arena, content, &diagnostics);
    // Loading stops before it declares any entry if a pack or a required mod is missing.
    bool has_tables = content_count(content, &game_table) > 0;
    const char *problem = "nothing can be shown until that is mended";
    const Setting *setting = has_tables ? lookup_path(&loader, options->operand, &problem) : NULL;
    if (setting) {
        show_print(&loader, setting, options->defaults, stdout);
    }
    loader_end(&loader);
    diagnostics_free(&diagnostics);
    content_free(content);
    return setting ? EXIT_SUCCESS : fail(arena, problem);
}

static int run_zip(Arena *arena, const ModOptions *options, const Schema *schema)
{
    Diagnostics diagnostics = {0};
    const char *problem =
        zipping_write(arena, &options->content, schema, options->operand, options->output, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    return problem ? fail(arena, problem) : EXIT_SUCCESS;
}

static int run_bundle(Arena *arena, const ModOptions *options, const Schema *schema)
{
    Diagnostics diagnostics = {0};
    ContentRequest request = launch_request(&options->content, schema, SEVERITY_ERROR);
    Content *content = launch_load(&options->content, &request, &diagnostics);
    bool is_sound = content && file_check(options->content.home, content, NULL, &diagnostics);
    const char *problem = is_sound ? bundle_write(arena, &options->content, content, options->operand, &diagnostics)
                                   : "nothing is bundled until that is mended";
    diagnostics_flush(&diagnostics, stderr);
    content_free(content);
    return problem ? fail(arena, problem) : EXIT_SUCCESS;
}

static int run_convert(Arena *arena, const ModOptions *options, const Schema *schema)
{
    (void)schema;
    Diagnostics diagnostics = {0};
    bool is_converted = conversion_print(arena, options->operand, stdout, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    return is_converted ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static int run_schema(Arena *arena, const ModOptions *options, const Schema *schema)
{
    (void)arena;
    (options->manifest ? editor_schema_print_manifest : editor_schema_print_content)(stdout, schema);
    return EXIT_SUCCESS;
}

static int run_reference(Arena *arena, const ModOptions *options, const Schema *schema)
{
    (void)arena;
    static const char *const pages[] = {CATALOG_TABLES, CATALOG_COMPONENTS, "actions", "conditions", "pattern-actions"};
    for (int32_t i = 0; i < COUNT_OF(pages) && !options->operand; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        reference_print(schema, pages[i], stdout);
    }
    if (options->operand && !reference_print(schema, options->operand, stdout)) {
        return options_misuse(&program, "the page must be " REFERENCE_PAGES ", not \"%s\"", options->operand);
    }
    return EXIT_SUCCESS;
}

static const Command commands[] = {
    {"new", "a folder: starcrypt-mod new my-mod", run_new, false},
    {"show", "a path: starcrypt-mod show hero.speed", run_show, false},
    {"zip", "a folder: starcrypt-mod zip my-mod", run_zip, false},
    {"bundle", "a folder: starcrypt-mod bundle shipped --pack my-game", run_bundle, false},
    {"convert", "a BulletML file: starcrypt-mod convert spiral.xml", run_convert, false},
    {"schema", NULL, run_schema, false},
    {"reference", NULL, run_reference, true},
};

// Returns NONE if the rest of the command line suits the command.
static int check_usage(const ModOptions *options, const Command *command)
{
    static const char loaders[] = "\"show\", \"zip\" or \"bundle\"";
    const struct {
        bool is_given;
        const char *option, *commands;
    } uses[] = {
        {options->example != NULL, "--example", "\"new\""}, {options->content.pack != NULL, "--pack", loaders},
        {options->content.mod_count > 0, "--mod", loaders}, {options->defaults, "--defaults", "\"show\""},
        {options->output != NULL, "--output", "\"zip\""},   {options->manifest, "--manifest", "\"schema\""},
    };
    for (int32_t i = 0; i < COUNT_OF(uses); i++) {
        if (uses[i].is_given && !strstr(uses[i].commands, command->name)) {
            return options_misuse(&program, "%s is for the command %s", uses[i].option, uses[i].commands);
        }
    }
    const char *operand = options->operand;
    if (command->operand && (!operand || !operand[0])) {
        return options_misuse(&program, "%s needs %s", command->name, command->operand);
    }
    bool takes_operand = command->operand || command->has_optional_operand;
    return operand && !takes_operand ? options_misuse(&program, "unexpected argument \"%s\"", operand) : NONE;
}

static int run(Arena *arena, const ModOptions *options, const Schema *schema)
{
    Suggestion suggestion = {.word = options->command};
    if (!suggestion.word) {
        return options_misuse(
            &program, "say what to do: new DIR, show PATH, zip DIR, bundle DIR, convert FILE.xml, schema or reference");
    }
    for (const Command *command = commands; command < commands + COUNT_OF(commands); command++) {
        if (strcmp(command->name, suggestion.word) == 0) {
            int status = check_usage(options, command);
            return status != NONE ? status : command->run(arena, options, schema);
        }
        suggestion_offer(&suggestion, command->name);
    }
    return options_misuse(&program, "unknown command \"%s\"%s", suggestion.word, suggestion_phrase(&suggestion, arena));
}

int modding_main(int argc, char **argv, const Schema *schema)
{
    ModOptions options = {.called = argv[0]};
    OptionParser parser = {.program = &program};
    content_options_add(&parser, &options.content);
    options_add(&parser, table, &options, NULL);
    int status = options_parse(&parser, argc, argv);
    if (status != NONE) {
        return status;
    }
    options.command = parser.operands[0];
    options.operand = parser.operands[1];
    Arena arena = {0};
    status = run(&arena, &options, schema);
    arena_free(&arena);
    return options_finish(&program, status);
}
