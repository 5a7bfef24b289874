// Writes the waves' sections of the HTML report: the totals, the chart, and a table for each level.
#include "validator/shooter/report_waves.h"

#include "validator/html.h"
#include "validator/shooter/report_layouts.h"

#define CHART_WIDTH 1100.0
#define CHART_HEIGHT 300.0

// The bars' part of the chart.
static const struct {
    double left, top, right, bottom;
} plot = {46, 40, CHART_WIDTH - 14, CHART_HEIGHT - 30};

// Returns the level's title or else its id, escaped for HTML. It is empty in a pack that has no levels.
static const char *level_name(Arena *arena, const LevelDef *level)
{
    return html_text(arena,
                     level->title[0] || !level->id[0] ? level->title : arena_format(arena, "Level %s", level->id));
}

// Returns the CSS class that colours a trial's outcome.
static const char *outcome_class(const WaveTrial *trial)
{
    if (trial->obstacle.cause) {
        return "bad";
    }
    return trial->shown.cleared ? "good" : "warn";
}

// Returns the first trial after `first` whose wave is in another level, or else the count of trials.
static int32_t level_end(const Trials *trials, int32_t first)
{
    int32_t end = first + 1;
    while (end < trials->count && !wave_get(trials->content, wave_trial_at(trials, end)->wave)->opens_level) {
        end++;
    }
    return end;
}

// Returns the least of 1, 2, 5, 10, 20 and so on that is at least `value`.
static double round_up_nicely(double value)
{
    double power = pow(10, floor(log10(value)));
    static const double factors[] = {1, 2, 5};
    for (int32_t i = 0; i < COUNT_OF(factors); i++) {
        if (value <= factors[i] * power) {
            return factors[i] * power;
        }
    }
    return 10 * power;
}

typedef struct {
    double pitch; // from one bar to the next
    double most;  // the difficulty at the top
} Scale;

static double height_of(Scale scale, double difficulty)
{
    return plot.bottom - (plot.bottom - plot.top) * difficulty / scale.most;
}

static void write_bar(FILE *page, const Trials *trials, int32_t index, Scale scale, Arena *arena)
{
    const WaveTrial *trial = wave_trial_at(trials, index);
    const WaveDef *wave = wave_get(trials->content, trial->wave);
    double left = plot.left + scale.pitch * index;
    double width = fmin(scale.pitch * 0.72, 60);
    double top = trial->obstacle.cause ? plot.top : fmin(height_of(scale, trial->difficulty), plot.bottom - 2);
    double middle = left + scale.pitch / 2;
    // The whole column is the link, as an easy wave's bar is too low to point at.
    fprintf(page,
            "<a href='#wave%d'><title>%s %s: %s, difficulty %.1f</title>"
            "<rect class=column x='%.1f' y='%.0f' width='%.2f' height='%.0f'/>"
            "<rect class=%s x='%.1f' y='%.1f' width='%.2f' height='%.1f' rx='1.5'/></a>\n",
            wave->rank, html_text(arena, wave->id), html_text(arena, wave->title), wave_trial_outcome(trial),
            (double)trial->difficulty, left, plot.top, scale.pitch, plot.bottom - plot.top, outcome_class(trial),
            middle - width / 2, top, width, plot.bottom - top);
    if (wave->has_boss) {
        fprintf(page, "<path class=boss d='M%.1f %.1fl4 -4l-4 -4l-4 4z'/>\n", middle, top - 3);
    }

    int32_t every = (int32_t)round_up_nicely(fmax(trials->count / 28.0, 1));
    if ((index + 1) % every == 0 || (index == 0 && every > 2)) {
        fprintf(page, "<text x='%.1f' y='%.0f' text-anchor='middle'>%s</text>\n", middle, plot.bottom + 18,
                html_text(arena, arena_format(arena, "%.12s", wave->id)));
    }
}

// Each level is named in a viewport of its own, which cuts off a name that is wider than its waves.
static void write_levels(FILE *page, const Trials *trials, Scale scale, Arena *arena)
{
    for (int32_t first = 0, end = 0; first < trials->count; first = end) {
        const WaveDef *wave = wave_get(trials->content, wave_trial_at(trials, first)->wave);
        double left = plot.left + scale.pitch * first;
        end = level_end(trials, first);
        fprintf(page,
                "<path d='M%.1f 8V%.0f' stroke='var(--line)'/>"
                "<svg x='%.1f' width='%.1f' height='30'><text x='6' y='20'>%s</text></svg>\n",
                left, plot.bottom, left, scale.pitch * (end - first),
                level_name(arena, wave_level(trials->content, wave)));
    }
}

// Writes a bar for each wave, under the curve of their running average.
static void write_chart(FILE *page, const Trials *trials, Arena *arena)
{
    enum { AVERAGE_REACH = 2 };
    assert(trials->count > 0);
    double hardest = 1;
    for (int32_t i = 0; i < trials->count; i++) {
        // With fmax here, gcc 12 for aarch64 crashes.
        hardest = wave_trial_at(trials, i)->difficulty > hardest ? wave_trial_at(trials, i)->difficulty : hardest;
    }
    double spacing = round_up_nicely(hardest / 5);
    int32_t lines = (int32_t)ceil(hardest / spacing);
    Scale scale = {(plot.right - plot.left) / trials->count, spacing * lines};
    fprintf(page, "<svg class=chart viewBox='0 0 %.0f %.0f' role=img aria-label='Difficulty by wave'>\n", CHART_WIDTH,
            CHART_HEIGHT);
    for (int32_t i = 0; i <= lines; i++) {
        double y = height_of(scale, spacing * i);
        fprintf(page,
                "<path d='M%.0f %.1fH%.0f' stroke='var(--line)'/><text x='%.0f' y='%.1f' text-anchor='end'>%g</text>\n",
                plot.left, y, plot.right, plot.left - 8, y + 4, spacing * i);
    }
    write_levels(page, trials, scale, arena);
    for (int32_t i = 0; i < trials->count; i++) {
        write_bar(page, trials, i, scale, arena);
    }
    fputs("<polyline fill='none' stroke='#fff' stroke-width='2' stroke-linejoin='round' pointer-events='none' points='",
          page);
    for (int32_t i = 0; i < trials->count; i++) {
        double sum = 0;
        int32_t count = 0;
        for (int32_t near = i - AVERAGE_REACH; near <= i + AVERAGE_REACH; near++) {
            bool counts = near >= 0 && near < trials->count && !wave_trial_at(trials, near)->obstacle.cause;
            sum += counts ? wave_trial_at(trials, near)->difficulty : 0;
            count += counts;
        }
        fprintf(page, "%.1f,%.1f ", plot.left + scale.pitch * (i + 0.5), height_of(scale, count > 0 ? sum / count : 0));
    }
    fputs("'/></svg>\n", page);
}

static void write_wave(FILE *page, const Content *content, const WaveTrial *trial, bool shows_fair, Arena *arena)
{
    const WaveDef *wave = wave_get(content, trial->wave);
    fprintf(page, "<tr id=wave%d><th scope=row>%s%s<small>%s</small><td><div class=layouts>", wave->rank,
            html_text(arena, wave->id), wave->has_boss ? " &#9670;" : "", html_text(arena, wave->title));
    layouts_write(page, content, wave, arena);
    fprintf(page, "</div><td>%g<td class='set %s'>%s", (double)trial->life, outcome_class(trial),
            wave_trial_outcome(trial));
    if (trial->obstacle.cause) {
        fprintf(page, "<td colspan=%d>\n", shows_fair ? 10 : 7);
        return;
    }
    fprintf(page, "<td>%.0f s<td>%d<td>%d<td class=set>%d of %d<td>%.0f s<td>%.1f<td><b>%.1f</b>",
            (double)trial->shown.steps / STEPS_PER_SECOND, trial->shown.hits_taken, trial->shown.peak_bullets,
            trial->human_clears, TRIAL_HUMAN_ATTEMPTS, (double)trial->human_seconds, (double)trial->human_hits,
            (double)trial->difficulty);
    if (trial->fair_life > 0) {
        fprintf(page, "<td class=set>%g<td%s>%d of %d<td>%.0f s", (double)trial->fair_life,
                wave_trial_is_unfair(trial) ? " class=warn" : "", trial->fair_clears, TRIAL_FAIR_ATTEMPTS,
                (double)trial->fair_seconds);
    } else if (shows_fair) {
        fputs("<td class=set colspan=3>", page);
    }
    fputc('\n', page);
}

static void write_level(FILE *page, const Content *content, const WaveTrial *trials, int32_t count, Arena *arena)
{
    bool shows_fair = false;
    double seconds = 0;
    for (int32_t i = 0; i < count; i++) {
        shows_fair |= trials[i].fair_life > 0;
        seconds += trials[i].human_seconds;
    }
    const char *name = level_name(arena, wave_level(content, wave_get(content, trials->wave)));
    if (name[0]) {
        fprintf(page, "<h3>%s<small>%d wave%s, %.0f min at human skill</small></h3>\n", name, count,
                count == 1 ? "" : "s", ceil(seconds / 60));
    }
    fprintf(page,
            "<div class=scroll><table><thead><tr><th colspan=3><th class=set colspan=4>Best skill<th class=set "
            "colspan=4>Human skill%s"
            "<tr><th class=left>Wave<th class=left style='width:100%%'>Ships<th>Life<th "
            "class=set>Result<th>Time<th>Hits<th>Bullets"
            "<th class=set>Cleared<th>Time<th>Hits<th>Difficulty%s<tbody>\n",
            shows_fair ? "<th class=set colspan=3>Retry at fair life" : "",
            shows_fair ? "<th class=set>Life<th>Cleared<th>Time" : "");
    for (int32_t i = 0; i < count; i++) {
        write_wave(page, content, &trials[i], shows_fair, arena);
    }
    fputs("</table></div>\n", page);
}

void report_waves_introduction(FILE *page, const Trials *trials, Arena *arena)
{
    (void)trials, (void)arena;
    fputs("<p>The autopilot played each wave, starting with the life that the bonus ships before it allow. Its best "
          "skill shows that a wave can be cleared. Its human skill reacts late and misjudges bullets, to measure how "
          "hard that is.</p>\n",
          page);
}

void report_waves_tiles(FILE *page, const Trials *trials, Arena *arena)
{
    int32_t cleared = 0;
    double seconds = 0;
    for (int32_t i = 0; i < trials->count; i++) {
        cleared += wave_trial_at(trials, i)->shown.cleared;
        seconds += wave_trial_at(trials, i)->human_seconds;
    }
    html_write_tile(page, arena_format(arena, "%d of %d", cleared, trials->count), "",
                    "<a href='#waves'>waves</a> cleared");
    html_write_tile(page, arena_format(arena, "%.0f min", ceil(seconds / 60)), "", "of waves at human skill");
}

void report_waves_curve(FILE *page, const Trials *trials, Arena *arena)
{
    fputs("<h2>Difficulty of the waves</h2><p>Hits taken at human skill, plus one for every ten seconds spent dodging. "
          "<span class=good>Cleared</span>, <span class=warn>not cleared by the autopilot</span>, "
          "<span class=bad>cannot end</span>; &#9670; is a boss, and the line is the average of five waves. "
          "Choose a bar to see its wave.</p>\n<div class=scroll>",
          page);
    write_chart(page, trials, arena);
    fputs("</div>\n", page);
}

void report_waves_tables(FILE *page, const Trials *trials, Arena *arena)
{
    fputs("<h2 id=waves>Waves</h2><p>The pictures show where the first ships stand, then each group of reinforcements "
          "and "
          "when it is due. Bullets is the most in flight at once. Figures at human skill are averages.</p>\n",
          page);
    layouts_define_ships(page, trials, arena);
    for (int32_t first = 0, end = 0; first < trials->count; first = end) {
        end = level_end(trials, first);
        write_level(page, trials->content, wave_trial_at(trials, first), end - first, arena);
    }
}
