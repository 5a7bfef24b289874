// Writes the scenes' sections of the HTML report: the totals, a table, and a map of each scene.
#include "validator/scene/report_scenes.h"

#include "modes/scene/scene.h"
#include "validator/html.h"
#include "validator/scene/report_map.h"

static const char *outcome_class(const SceneTrial *trial)
{
    if (trial->outcome == SEARCH_NO_GOAL) {
        return "dim";
    }
    return trial->outcome == SEARCH_FOUND ? "good" : "warn";
}

void report_scenes_introduction(FILE *page, const Trials *trials, Arena *arena)
{
    (void)trials, (void)arena;
    fputs("<p>The autopilot searched each scene for a way to win or to go on. A way that it finds shows that the scene "
          "can "
          "be cleared, but not that it is fair. A search that gives up has not shown that a scene is impossible.</p>\n",
          page);
}

void report_scenes_tiles(FILE *page, const Trials *trials, Arena *arena)
{
    SceneTotals totals = scene_trials_total(trials);
    if (totals.with_goal > 0) {
        html_write_tile(page, arena_format(arena, "%d of %d", totals.cleared, totals.with_goal),
                        totals.cleared < totals.with_goal ? "warn" : "", "<a href='#scenes'>scenes</a> cleared");
    } else {
        html_write_tile(page, arena_format(arena, "%d", trials->count), "",
                        "<a href='#scenes'>scenes</a> without a goal");
    }
}

static void write_table(FILE *page, const Trials *trials, Arena *arena)
{
    fputs("<div class=scroll><table class=brief><thead><tr><th><th class=set colspan=4>The way<th class=set "
          "colspan=3>The search"
          "<tr><th class=left>Scene<th class=set>Result<th>Time<th>Hits<th>Bullets"
          "<th class=set>Progress<th>Play tried<th>Deaths<tbody>\n",
          page);
    for (int32_t i = 0; i < trials->count; i++) {
        const SceneTrial *trial = scene_trial_at(trials, i);
        const SceneDef *scene = scene_get(trials->content, trial->scene);
        const char *share = arena_format(arena, "%.0f%%", floor(100 * (double)trial->progress.share));
        fprintf(page,
                "<tr><th scope=row><a href='#scene%d'>%s</a><small>%s</small><td class='set %s'>%s<td>%s<td>%d<td>%d"
                "<td class=set>%s<td>%s<td>%d\n",
                trial->scene, html_text(arena, scene->id), html_text(arena, scene->title), outcome_class(trial),
                scene_trial_outcome(trial), trial_time(arena, trial->steps), trial->hits_taken, trial->peak_bullets,
                trial->outcome == SEARCH_NO_GOAL ? "" : share, trial_time(arena, trial->progress.steps),
                trial->death_count);
    }
    fputs("</table></div>\n", page);
}

void report_scenes_details(FILE *page, const Trials *trials, Arena *arena)
{
    fputs("<h2 id=scenes>Scenes</h2><p>Each scene was played alone, from its own start. Times are those of "
          "play, in minutes and seconds. The search tries many inputs, and the hero dies in some of those tries. The "
          "way is made of the tries that "
          "worked, so the hero never dies on it. Progress is a guess at how much of the way the search found.</p>\n",
          page);
    write_table(page, trials, arena);
    map_write_legend(page);
    map_define_objects(page, trials, arena);
    for (int32_t i = 0; i < trials->count; i++) {
        const SceneTrial *trial = scene_trial_at(trials, i);
        const SceneDef *scene = scene_get(trials->content, trial->scene);
        fprintf(page, "<h3 id=scene%d>%s<small>%s</small></h3><p><b class=%s>%s</b>: %s%s%s.</p>\n", trial->scene,
                html_text(arena, scene->id), html_text(arena, scene->title), outcome_class(trial),
                scene_trial_outcome(trial), html_text(arena, scene_trial_account(trial, trials->content, arena)),
                trial->outcome == SEARCH_FOUND ? " in " : "",
                trial->outcome == SEARCH_FOUND ? trial_time(arena, trial->steps) : "");
        map_write(page, trial, trials->content, arena);
    }
}
