// Scales and draws the bars, level names and average line of the difficulty chart.
#include "validator/shooter/report_curve.h"

#include "validator/html.h"

#define CHART_WIDTH 1100.0
#define CHART_HEIGHT 300.0

// The bars' part of the chart.
static const struct {
    double left, top, right, bottom;
} plot = {46, 40, CHART_WIDTH - 14, CHART_HEIGHT - 30};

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
            (double)trial->difficulty, left, plot.top, scale.pitch, plot.bottom - plot.top, curve_outcome_class(trial),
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
        end = wave_trials_level_end(trials, first);
        fprintf(page,
                "<path d='M%.1f 8V%.0f' stroke='var(--line)'/>"
                "<svg x='%.1f' width='%.1f' height='30'><text x='6' y='20'>%s</text></svg>\n",
                left, plot.bottom, left, scale.pitch * (end - first),
                curve_level_name(arena, wave_level(trials->content, wave)));
    }
}

void curve_write(FILE *page, const Trials *trials, Arena *arena)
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

const char *curve_level_name(Arena *arena, const LevelDef *level)
{
    return html_text(arena,
                     level->title[0] || !level->id[0] ? level->title : arena_format(arena, "Level %s", level->id));
}

const char *curve_outcome_class(const WaveTrial *trial)
{
    if (trial->obstacle.cause) {
        return "bad";
    }
    return trial->shown.cleared ? "good" : "warn";
}
