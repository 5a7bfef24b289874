// Shows the options, in three pages. A screen's topic is its page.
#include "app/screen.h"
#include "app/settings.h"
#include "look/string_table.h"

typedef enum { PAGE_MAIN, PAGE_CONTROLS, PAGE_COMFORT } Page;
typedef enum {
    OPTION_SWITCH,
    OPTION_SLIDER,
    OPTION_PERCENT,
    OPTION_LANGUAGE,
    OPTION_QUALITY,
    OPTION_PAGE,
    OPTION_BINDINGS
} OptionKind;

typedef struct {
    Page page;
    OptionKind kind;
    const char *name; // its words are the strings "option.NAME" and "option.NAME.hint"
    size_t offset;    // in Settings
    float step;
    int32_t topic; // of the screen that it opens
} Option;

#define SETS(member) .offset = offsetof(Settings, member)

// An item's id is its place here. A number's name is also its field's, which gives its range.
static const Option options[] = {
    {PAGE_MAIN, OPTION_SLIDER, "music", SETS(music), .step = 0.1F},
    {PAGE_MAIN, OPTION_SLIDER, "sounds", SETS(sounds), .step = 0.1F},
    {PAGE_MAIN, OPTION_SWITCH, "fullscreen", SETS(fullscreen)},
    {PAGE_MAIN, OPTION_QUALITY, "quality", SETS(quality)},
    {PAGE_MAIN, OPTION_LANGUAGE, "language", SETS(comfort.language)},
    {PAGE_MAIN, OPTION_PAGE, "controls", .topic = PAGE_CONTROLS},
    {PAGE_MAIN, OPTION_PAGE, "comfort", .topic = PAGE_COMFORT},
    {PAGE_CONTROLS, OPTION_SWITCH, "autofire", SETS(autofire)},
    {PAGE_CONTROLS, OPTION_PERCENT, "deadZone", SETS(dead_zone), .step = 0.05F},
    {PAGE_CONTROLS, OPTION_BINDINGS, "keyboard", .topic = DEVICE_KEYS},
    {PAGE_CONTROLS, OPTION_BINDINGS, "gamepad", .topic = DEVICE_PAD},
    {PAGE_COMFORT, OPTION_PERCENT, "speed", SETS(speed), .step = 0.25F},
    {PAGE_COMFORT, OPTION_SLIDER, "shake", SETS(comfort.shake), .step = 0.25F},
    {PAGE_COMFORT, OPTION_SWITCH, "flashes", SETS(comfort.flashes)},
    {PAGE_COMFORT, OPTION_SWITCH, "highContrast", SETS(comfort.high_contrast)},
};

static void *value_of(App *app, const Option *option)
{
    return (char *)&app->settings + option->offset;
}

// Untranslated text is English.
static int32_t shown_language(const App *app)
{
    int32_t language = app->settings.comfort.language;
    return language != NONE ? language : SDL_max(content_find(app->content, &language_table, "en"), 0);
}

static void add_option(App *app, Menu *menu, const Option *option)
{
    const Ui *ui = &app->ui;
    MenuItem *item = menu_add(menu, ui_named(ui, "option", option->name), (int32_t)(option - options));
    item->hint = ui_hint(ui, "option", option->name);
    item->kind = option->kind < OPTION_PAGE ? ITEM_KIND_CYCLE : ITEM_KIND_BUTTON;
    if (option->kind == OPTION_SWITCH) {
        item->value = ui_string(ui, *(Flag *)value_of(app, option) ? "option.on" : "option.off");
    } else if (option->kind == OPTION_LANGUAGE) {
        item->value = ((const LanguageDef *)content_entry(app->content, &language_table, shown_language(app)))->title;
    } else if (option->kind == OPTION_QUALITY) {
        item->value = ui_named(ui, "option.quality", quality_words[app->settings.quality]);
    } else if (option->kind == OPTION_PERCENT) {
        item->value = arena_format(ui->frame, "%.0f%%", (double)*(float *)value_of(app, option) * 100);
    } else if (option->kind == OPTION_SLIDER) {
        item->kind = ITEM_KIND_SLIDER;
        item->share = *(float *)value_of(app, option);
    }
}

static void describe(App *app, const Screen *screen, Menu *menu)
{
    static const char *const titles[] = {"title.options", "option.controls", "option.comfort"};
    menu->title = ui_string(&app->ui, titles[screen->topic]);
    menu->width = 390;
    for (const Option *option = options; option < options + COUNT_OF(options); option++) {
        bool has_choice = option->kind != OPTION_LANGUAGE || content_count(app->content, &language_table) > 1;
        has_choice &= value_of(app, option) != &app->settings.fullscreen || !app->page || app->page->set_fullscreen;
        if (option->page == (Page)screen->topic && has_choice) {
            add_option(app, menu, option);
        }
    }
    screens_add_back(app, menu);
}

// A slider stops at its ends. A percentage goes round, so that tapping it reaches every value.
static void change_number(App *app, const Option *option, MenuChoice choice)
{
    const Field *field = shape_find(&settings_shape, option->name);
    float *value = value_of(app, option);
    float before = *value;
    float low = (float)field_least(field);
    float high = (float)field_most(field);
    float wanted = choice.step == 0 ? choice.share : before + (float)choice.step * option->step;
    wanted = roundf(roundf(wanted / option->step) * option->step * 100) / 100;
    bool goes_round = option->kind == OPTION_PERCENT && (wanted < low || wanted > high);
    if (goes_round) {
        wanted = wanted < low ? high : low;
    }
    *value = float_clamp(wanted, low, high);
    if (*value != before) {
        settings_changed(app);
        audio_play(app->audio, choice.step == 0 ? game_def(app->content)->menu_sounds.move : NONE);
    }
}

static void choose(App *app, Screen *screen, MenuChoice choice)
{
    (void)screen;
    const Option *option = &options[choice.id];
    int32_t *value = value_of(app, option);
    if (option->kind == OPTION_PAGE || option->kind == OPTION_BINDINGS) {
        screens_push(app, option->kind == OPTION_PAGE ? &options_screen : &bindings_screen, option->topic);
    } else if (value == &app->settings.fullscreen) {
        settings_toggle_fullscreen(app);
    } else if (option->kind == OPTION_SWITCH) {
        *value = !*value;
        settings_changed(app);
    } else if (option->kind == OPTION_LANGUAGE) {
        int32_t count = content_count(app->content, &language_table);
        *value = (shown_language(app) + choice.step + count) % count;
        settings_changed(app);
    } else if (option->kind == OPTION_QUALITY) {
        *value = (*value + choice.step + QUALITY_COUNT) % QUALITY_COUNT;
        app->governor = (Governor){0};
        settings_changed(app);
    } else {
        change_number(app, option, choice);
    }
}

const ScreenType options_screen = {.name = "options", .describe = describe, .choose = choose, .can_go_back = true};
