// Writes the report's frame, style and diagnostics, and lets each mode fill in its sections.
#include "validator/report_page.h"

#include "base/file.h"
#include "validator/html.h"

#include <string.h>

// More warnings of one code than this are folded away.
enum { MOST_UNFOLDED = 3 };

static const char style[] =
    ":root{color-scheme:dark;--dim:#93a7c4;--line:#263552;--good:#5fdcff;--warn:#ffc15e;--bad:#ff7a68}"
    "body{margin:0 auto;max-width:1360px;padding:28px 20px;background:#0a0f1c;color:#e6f1ff;"
    "font:15px/1.45 system-ui,sans-serif}"
    "h1,h3,p,th,.problem{overflow-wrap:anywhere}h1{margin:0;font-size:30px}h2{margin:34px 0 6px;font-size:20px}"
    "h3{margin:26px 0 8px;font-size:17px}"
    "p{margin:0 0 12px;color:var(--dim)}small{display:block;color:var(--dim);font-weight:400}"
    ".tile,.chart,.problem{background:#111a2e;border:1px solid var(--line);border-radius:8px}"
    ".tiles{display:flex;flex-wrap:wrap;gap:12px;margin-top:18px}"
    ".tile{flex:1 1 130px;padding:12px 16px}.tile b{font-size:26px;white-space:nowrap}.tile small{font-size:15px}"
    ".chart{display:block;width:100%;box-sizing:border-box}.chart text{fill:var(--dim);font-size:11px}"
    "rect.good,rect.warn,rect.bad{fill:currentColor;opacity:.75}.boss{fill:#fff}"
    ".column{fill:transparent}a:hover .column{fill:var(--line)}"
    ".problem{margin:8px 0;padding:9px 14px;border-left:4px solid var(--warn)}"
    ".problem.error{border-left-color:var(--bad)}summary{cursor:pointer}"
    "pre{margin:6px 0 0;color:var(--dim);font-size:13px;overflow-x:auto}"
    "table{width:100%;min-width:900px;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}"
    "th,td{padding:6px 8px;text-align:right}td{white-space:nowrap}"
    "thead{position:sticky;top:0;z-index:1;background:#111a2e;color:var(--dim);font-size:12px}"
    "thead th{padding:3px 8px;font-weight:400;overflow-wrap:normal}thead [colspan]{text-align:center;color:#e6f1ff}"
    "tbody tr{border-top:1px solid var(--line);scroll-margin-top:70px}tr:target{background:#1a2745}"
    "tbody tr:nth-child(even):not(:target){background:#0d1424}summary small{margin-left:16px}"
    "th[scope=row]{width:110px;min-width:110px}th[scope=row],.left{text-align:left}.set{border-left:1px solid "
    "var(--line)}"
    ".layouts{display:flex;flex-wrap:wrap;gap:4px}figure{position:relative;margin:0}"
    "figure svg{display:block;width:146px;max-height:200px;background:#16213a;border-radius:4px}"
    "figure:only-of-type svg{width:200px}.roster{align-self:center;margin-left:10px;text-align:left;white-space:normal}"
    "figcaption{position:absolute;left:5px;bottom:1px;color:var(--dim);font-size:11px}"
    "a{color:inherit}.brief{width:auto;min-width:0;margin-bottom:14px}.brief "
    "th[scope=row]{width:auto;min-width:80px}.scroll "
    ".chart{min-width:720px}"
    "@media(max-width:940px){.scroll{overflow-x:auto}thead{position:static}}"
    ".map{overflow-x:auto;margin-bottom:10px}.map svg{display:block;background:#16213a;border-radius:6px}"
    ".key{display:inline-block;margin-right:14px;white-space:nowrap}.key svg{vertical-align:middle;margin-right:5px}"
    ".cards{display:flex;flex-wrap:wrap;gap:10px;margin-bottom:10px;align-items:flex-start}"
    ".card{max-width:100%;font-size:13px;overflow-wrap:anywhere}.card:target{outline:2px solid var(--good)}"
    ".card svg{display:block;max-width:100%;height:auto;background:#111a2e;border-radius:6px}"
    ".good{color:var(--good)}.warn{color:var(--warn)}.bad{color:var(--bad)}.dim{color:var(--dim)}";

static void write_problem(FILE *page, const Diagnostic *item, Arena *arena)
{
    bool is_error = item->severity == SEVERITY_ERROR;
    const char *name = is_error ? "error" : "warning";
    fprintf(page, "<div class='problem %s'><b class=%s>%s</b> %s<small>%s [%s]</small>", name,
            is_error ? "bad" : "warn", name, html_text(arena, diagnostic_message(item, arena)),
            html_text(arena, diagnostic_place(item, arena)), html_text(arena, item->code));
    if (is_error && item->excerpt[0]) {
        fprintf(page, "<pre>%s</pre>", html_text(arena, item->excerpt));
    }
    fputs("</div>\n", page);
}

static bool is_warning_of(const Diagnostic *item, const char *code)
{
    return item->severity == SEVERITY_WARNING && strcmp(item->code, code) == 0;
}

static int32_t count_warnings(const Diagnostic *items, int32_t count, const char *code)
{
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        found += is_warning_of(&items[i], code);
    }
    return found;
}

// Writes all the warnings that have the same code as `first`.
static void write_warnings(FILE *page, const Diagnostics *diagnostics, const Diagnostic *first, Arena *arena)
{
    const char *code = first->code;
    int32_t count = count_warnings(diagnostics->items, diagnostics->count, code);
    if (count > MOST_UNFOLDED) {
        fprintf(page,
                "<details class=problem><summary><b class=warn>%d warnings</b> [%s]<small>The first: "
                "%s</small></summary>\n",
                count, html_text(arena, code), html_text(arena, diagnostic_message(first, arena)));
    }
    for (int32_t i = 0; i < diagnostics->count; i++) {
        if (is_warning_of(&diagnostics->items[i], code)) {
            write_problem(page, &diagnostics->items[i], arena);
        }
    }
    fputs(count > MOST_UNFOLDED ? "</details>\n" : "", page);
}

// Writes the errors, and then the warnings of each code.
static void write_problems(FILE *page, const Diagnostics *diagnostics, Arena *arena)
{
    const Diagnostic *items = diagnostics->items;
    fprintf(page, "<h2>Diagnostics</h2>%s\n", diagnostics->count == 0 ? "<p>None.</p>" : "");
    for (int32_t i = 0; i < diagnostics->count; i++) {
        if (items[i].severity == SEVERITY_ERROR) {
            write_problem(page, &items[i], arena);
        }
    }
    for (int32_t i = 0; i < diagnostics->count; i++) {
        if (items[i].severity == SEVERITY_WARNING && count_warnings(items, i, items[i].code) == 0) {
            write_warnings(page, diagnostics, &items[i], arena);
        }
    }
}

static void write_section(FILE *page, const Played *played, ReportSection section, Arena *arena)
{
    for (const Trials *mode = played->modes; mode < played->modes + played->mode_count; mode++) {
        if (mode->count > 0 && mode->type->write_report[section]) {
            mode->type->write_report[section](page, mode, arena);
        }
    }
}

typedef struct {
    Played *played;
    const Diagnostics *diagnostics;
} Findings;

static void write_page(FILE *page, const void *findings)
{
    Played *played = ((const Findings *)findings)->played;
    const Diagnostics *diagnostics = ((const Findings *)findings)->diagnostics;
    const Content *content = played->content;
    Arena *arena = &played->arena;
    bool has_game = content_count(content, &game_table) > 0 && game_def(content)->title[0];
    const char *title = html_text(arena, has_game ? game_def(content)->title : "Content");
    fprintf(page,
            "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\n"
            "<title>%s: validator's report</title><style>%s</style>\n<h1>%s</h1>",
            title, style, title);
    fputs(played->trial_count == 0 ? "<p>Nothing was played.</p>\n" : "", page);
    write_section(page, played, REPORT_INTRODUCTION, arena);
    fputs("<div class=tiles>", page);
    write_section(page, played, REPORT_TILES, arena);
    html_write_tile(page, arena_format(arena, "%d", diagnostics->errors), diagnostics->errors ? "bad" : "",
                    diagnostics->errors == 1 ? "error" : "errors");
    html_write_tile(page, arena_format(arena, "%d", diagnostics->warnings), diagnostics->warnings ? "warn" : "",
                    diagnostics->warnings == 1 ? "warning" : "warnings");
    fputs("</div>\n", page);
    write_section(page, played, REPORT_CHARTS, arena);
    write_problems(page, diagnostics, arena);
    write_section(page, played, REPORT_DETAILS, arena);
    fputs("</html>\n", page);
}

bool report_page_write(const char *path, Played *played, const Diagnostics *diagnostics)
{
    return file_print(path, write_page, &(Findings){played, diagnostics});
}
