// Writes the waves' sections of the HTML report: the totals, the chart, and a table for each level.
#include "validator/shooter/report_waves.h"

#include "validator/html.h"
#include "validator/shooter/report_curve.h"
#include "validator/shooter/report_layouts.h"

static void write_wave(FILE *page, const Content *content, const WaveTrial *trial, bool shows_fair, Arena *arena)
{
    const WaveDef *wave = wave_get(content, trial->wave);
    fprintf(page, "<tr id=wave%d><th scope=row>%s%s<small>%s</small><td><div class=layouts>", wave->rank,
            html_text(arena, wave->id), wave->has_boss ? " &#9670;" : "", html_text(arena, wave->title));
    layouts_write(page, content, wave, arena);
    fprintf(page, "</div><td>%g<td class='set %s'>%s", (double)trial->life, curve_outcome_class(trial),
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
    const char *name = curve_level_name(arena, wave_level(content, wave_get(content, trials->wave)));
    if (name[0]) {
        fprintf(page, "<h3>%s<small>%d wave%s, %.0f min at human skill</small></h3>\n", name, count,
                count == 1 ? "" : "s", ceil(seconds / 60));
    }
    fprintf(page,
            "<table><thead><tr><th colspan=3><th class=set colspan=4>Best skill<th class=set colspan=4>Human skill%s"
            "<tr><th class=left>Wave<th class=left style='width:100%%'>Ships<th>Life<th "
            "class=set>Result<th>Time<th>Hits<th>Bullets"
            "<th class=set>Cleared<th>Time<th>Hits<th>Difficulty%s<tbody>\n",
            shows_fair ? "<th class=set colspan=3>Retry at fair life" : "",
            shows_fair ? "<th class=set>Life<th>Cleared<th>Time" : "");
    for (int32_t i = 0; i < count; i++) {
        write_wave(page, content, &trials[i], shows_fair, arena);
    }
    fputs("</table>\n", page);
}

void report_waves_introduction(FILE *page, const Trials *trials, Arena *arena)
{
    (void)arena;
    fprintf(page, "<p>%s</p>\n",
            trials->count > 0 ? "The autopilot played each wave, starting with the life that the bonus ships before it "
                                "allow. Its best skill shows that a wave can be cleared. Its human skill reacts late "
                                "and misjudges bullets, to measure how hard that is."
                              : "No wave was played.");
}

void report_waves_tiles(FILE *page, const Trials *trials, Arena *arena)
{
    int32_t cleared = 0;
    double seconds = 0;
    for (int32_t i = 0; i < trials->count; i++) {
        cleared += wave_trial_at(trials, i)->shown.cleared;
        seconds += wave_trial_at(trials, i)->human_seconds;
    }
    html_write_tile(page, arena_format(arena, "%d of %d", cleared, trials->count), "", "waves cleared");
    html_write_tile(page, arena_format(arena, "%.0f min", ceil(seconds / 60)), "", "of play at human skill");
}

void report_waves_curve(FILE *page, const Trials *trials, Arena *arena)
{
    if (trials->count > 0) {
        fputs("<h2>Difficulty</h2><p>Hits taken at human skill, plus one for every ten seconds spent dodging. "
              "<span class=good>Cleared</span>, <span class=warn>not cleared by the autopilot</span>, "
              "<span class=bad>cannot end</span>; &#9670; is a boss, and the line is the average of five waves. "
              "Choose a bar to see its wave.</p>\n",
              page);
        curve_write(page, trials, arena);
    }
}

void report_waves_tables(FILE *page, const Trials *trials, Arena *arena)
{
    if (trials->count > 0) {
        fputs("<h2>Waves</h2><p>The pictures show where the first ships stand, then each group of reinforcements and "
              "when it is due. Bullets is the most in flight at once. Figures at human skill are averages.</p>\n",
              page);
        layouts_define_ships(page, trials);
    }
    for (int32_t first = 0, end = 0; first < trials->count; first = end) {
        end = wave_trials_level_end(trials, first);
        write_level(page, trials->content, wave_trial_at(trials, first), end - first, arena);
    }
}
