#include "check/report_page.h"

#include "check/html.h"
#include "check/report_pictures.h"

static const char style[] =
    ":root{color-scheme:dark;--dim:#93a7c4;--line:#263552;--good:#5fdcff;--warn:#ffc15e;--bad:#ff7a68}"
    "body{margin:0 auto;max-width:1180px;padding:28px 20px;background:#0a0f1c;color:#e6f1ff;"
    "font:15px/1.45 system-ui,sans-serif}"
    "h1{margin:0;font-size:30px;overflow-wrap:anywhere}h2{margin:34px 0 6px;font-size:20px}p{margin:0 0 "
    "12px;color:var(--dim)}"
    "a{color:inherit}.tiles{display:flex;flex-wrap:wrap;gap:12px;margin-top:18px}"
    ".tile,.chart,.problem,.wave{background:#111a2e;border:1px solid var(--line);border-radius:8px}"
    ".tile{flex:1;min-width:130px;padding:12px 16px;color:var(--dim)}.tile "
    "b{display:block;font-size:26px;color:#e6f1ff}"
    ".chart{display:block;width:100%;box-sizing:border-box}.chart text{fill:var(--dim);font-size:12px}"
    ".problem{margin:8px 0;padding:9px 14px;border-left:4px solid var(--warn);overflow-wrap:anywhere}"
    ".problem.error{border-left-color:var(--bad)}.problem small{display:block;color:var(--dim)}"
    "pre{margin:6px 0 0;color:var(--dim);font-size:13px;overflow-x:auto}"
    ".waves{display:grid;grid-template-columns:repeat(auto-fill,minmax(176px,1fr));gap:12px}"
    ".wave{overflow:hidden}.wave:target{outline:2px solid var(--good)}.wave "
    "svg{display:block;width:100%;background:#070b16}"
    ".wave h3{margin:8px 10px 2px;font-size:15px;overflow-wrap:anywhere}.wave h3 span{font-weight:400;color:var(--dim)}"
    "dl{display:grid;grid-template-columns:auto auto;margin:0 10px 10px;font-size:13px}dt{color:var(--dim)}"
    "dd{margin:0;text-align:right}.good{color:var(--good)}.warn{color:var(--warn)}.bad{color:var(--bad)}";

static void write_tiles(FILE *page, const Played *played, const Diagnostics *diagnostics)
{
    int32_t cleared = 0;
    double seconds = 0;
    for (int32_t i = 0; i < played->count; i++) {
        cleared += played->trials[i].shown.cleared;
        seconds += played->trials[i].human_seconds;
    }
    fprintf(page,
            "<div class=tiles><div class=tile><b>%d of %d</b>waves cleared</div>"
            "<div class=tile><b>%.0f min</b>of play at human skill</div>"
            "<div class=tile><b%s>%d</b>error%s</div><div class=tile><b%s>%d</b>warning%s</div></div>\n",
            cleared, played->count, ceil(seconds / 60), diagnostics->errors ? " style='color:var(--bad)'" : "",
            diagnostics->errors, diagnostics->errors == 1 ? "" : "s",
            diagnostics->warnings ? " style='color:var(--warn)'" : "", diagnostics->warnings,
            diagnostics->warnings == 1 ? "" : "s");
}

static void write_problems(FILE *page, const Diagnostics *diagnostics, Severity severity, Arena *arena)
{
    for (const Diagnostic *item = diagnostics->items; item < diagnostics->items + diagnostics->count; item++) {
        if (item->severity != severity) {
            continue;
        }
        const char *name = severity == SEVERITY_ERROR ? "error" : "warning";
        fprintf(page, "<div class='problem %s'><b class=%s>%s</b> %s<small>%s [%s]</small>", name,
                severity == SEVERITY_ERROR ? "bad" : "warn", name, html_text(arena, diagnostic_message(item, arena)),
                html_text(arena, diagnostic_place(item, arena)), html_text(arena, item->code));
        if (item->excerpt[0] && severity == SEVERITY_ERROR) {
            fprintf(page, "<pre>%s</pre>", html_text(arena, item->excerpt));
        }
        fputs("</div>\n", page);
    }
}

static void write_wave(FILE *page, const Content *content, const Trial *trial, Arena *arena)
{
    const WaveDef *wave = wave_get(content, trial->wave);
    fprintf(page, "<div class=wave id=wave%d>", wave->place);
    pictures_write_layout(page, content, wave, arena);
    fprintf(page, "<h3>%s <span>%s</span></h3><dl><dt>Result<dd class=%s>%s<dt>Starting life<dd>%g",
            html_text(arena, wave->id), html_text(arena, wave->title),
            trial->obstacle.cause  ? "bad"
            : trial->shown.cleared ? "good"
                                   : "warn",
            trial_outcome(trial), (double)trial->life);
    if (!trial->obstacle.cause) {
        fprintf(page,
                "<dt>Time<dd>%.0f s / %.0f s<dt>Hits taken<dd>%d / %.1f<dt>Peak bullets<dd>%d<dt>Difficulty<dd>%.1f",
                (double)trial->shown.steps / STEPS_PER_SECOND, (double)trial->human_seconds, trial->shown.hits_taken,
                (double)trial->human_hits, trial->shown.peak_bullets, (double)trial->difficulty);
    }
    fputs("</dl></div>\n", page);
}

static void write_page(FILE *page, const Content *content, const Played *played, const Diagnostics *diagnostics,
                       Arena *arena)
{
    bool has_game = content_count(content, &game_table) > 0 && game_def(content)->title[0];
    const char *title = html_text(arena, has_game ? game_def(content)->title : "Content");
    fprintf(page,
            "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\n"
            "<title>%s: validator's report</title><style>%s</style>\n<h1>%s</h1><p>%s</p>\n",
            title, style, title,
            played->count > 0
                ? "Each wave was played by the autopilot, starting with the life that the bonus ships before it allow."
                : "No wave was played.");
    write_tiles(page, played, diagnostics);
    if (played->count > 0) {
        fputs("<h2>Difficulty</h2><p>Hits taken at human skill, plus one for every ten seconds spent dodging. "
              "<span class=good>Cleared</span>, <span class=warn>not cleared by the autopilot</span>, "
              "<span class=bad>cannot end</span>. Choose a bar to see its wave.</p>\n",
              page);
        pictures_write_curve(page, content, played, arena);
    }
    fprintf(page, "<h2>Diagnostics</h2>%s\n", diagnostics->count == 0 ? "<p>None.</p>" : "");
    write_problems(page, diagnostics, SEVERITY_ERROR, arena);
    write_problems(page, diagnostics, SEVERITY_WARNING, arena);
    if (played->count > 0) {
        fputs(
            "<h2>Waves</h2><p>Where each ship starts. Where there are two figures, the first is at the best skill and "
            "the second is the average at human skill.</p>\n",
            page);
        pictures_write_ships(page, content, played);
        fputs("<div class=waves>\n", page);
        for (int32_t i = 0; i < played->count; i++) {
            write_wave(page, content, &played->trials[i], arena);
        }
        fputs("</div>\n", page);
    }
    fputs("</html>\n", page);
}

bool report_page_write(const char *path, const Content *content, const Played *played, const Diagnostics *diagnostics)
{
    FILE *page = fopen(path, "wb");
    if (!page) {
        return false;
    }
    Arena arena = {0};
    write_page(page, content, played, diagnostics, &arena);
    arena_free(&arena);
    bool written = !ferror(page);
    return fclose(page) == 0 && written;
}
