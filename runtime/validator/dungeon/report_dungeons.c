// Writes the dungeons' sections of the HTML report: the results by preset and seed, the floors, and the layouts.
#include "validator/dungeon/report_dungeons.h"

#include "validator/dungeon/report_rooms.h"
#include "validator/html.h"

void report_dungeons_introduction(FILE *page, const Trials *trials, Arena *arena)
{
    (void)trials, (void)arena;
    fprintf(
        page,
        "<p>The autopilot played up to %d floors of each dungeon preset. It made one run at its best skill with ample "
        "life, to show that the floors can be finished, and further runs at its human skill with the preset's own "
        "life. Both skills aim far better than people do.</p>\n",
        TRIAL_MOST_FLOORS);
}

void report_dungeons_tiles(FILE *page, const Trials *trials, Arena *arena)
{
    int32_t cleared = 0;
    for (int32_t i = 0; i < trials->count; i++) {
        cleared += dungeon_trial_at(trials, i)->runs[0].outcome == RUN_CLEARED;
    }
    html_write_tile(page, arena_format(arena, "%d of %d", cleared, trials->count),
                    cleared < trials->count ? "warn" : "", "<a href='#dungeons'>dungeons</a> cleared");
}

static const char *outcome_class(const DungeonRun *run)
{
    return run->outcome == RUN_CLEARED ? "good" : "warn";
}

// Returns the outcome with the floor on which a run failed.
static const char *outcome_text(const DungeonRun *run, Arena *arena)
{
    return run->outcome == RUN_CLEARED
               ? dungeon_run_outcome(run)
               : arena_format(arena, "%s on floor %d", dungeon_run_outcome(run), run->floor_count);
}

static void write_table(FILE *page, const Trials *trials, Arena *arena)
{
    fputs("<div class=scroll><table class=brief><thead><tr><th class=left>Preset<th class=left>Skill<th>Seed<th "
          "class=set>Result"
          "<th>Time<th>Rooms<th>Hits<th>Bullets<tbody>\n",
          page);
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = dungeon_trial_at(trials, i);
        const DungeonDef *def = dungeon_get(trials->content, trial->dungeon);
        for (const DungeonRun *run = trial->runs; run < trial->runs + trial->run_count; run++) {
            fputs("<tr>", page);
            if (run == trial->runs) {
                fprintf(page, "<th scope=row rowspan=%d><a href='#dungeon%d'>%s</a><small>%s</small>", trial->run_count,
                        trial->dungeon, html_text(arena, def->id), html_text(arena, def->title));
            }
            fprintf(page, "<td class=left>%s<td>%llu<td class='set %s'>%s<td>%s<td>%d<td>%d<td>%d\n",
                    skill_words[run->skill], (unsigned long long)run->seed, outcome_class(run),
                    outcome_text(run, arena), trial_time(arena, run->steps), run->rooms, run->hits_taken,
                    run->peak_bullets);
        }
    }
    fputs("</table></div>\n", page);
}

// The first run's floors are always in view, and so are those of a run that failed.
static void write_run(FILE *page, const Content *content, const DungeonRun *run, Arena *arena)
{
    fprintf(page, "<details%s><summary>Seed %llu at %s skill: <span class=%s>%s</span>",
            run->skill == SKILL_BEST || run->outcome != RUN_CLEARED ? " open" : "", (unsigned long long)run->seed,
            skill_words[run->skill], outcome_class(run), outcome_text(run, arena));
    if (run->outcome != RUN_CLEARED) {
        fprintf(page, ", in the room &ldquo;%s&rdquo;", html_text(arena, dungeon_run_last_layout(run, content)->id));
    }
    fputs("</summary><div class=cards>\n", page);
    for (int32_t i = 0; i < run->floor_count; i++) {
        bool is_end = i == run->floor_count - 1 && run->outcome != RUN_CLEARED;
        rooms_write_floor(page, content, &run->floors[i], i + 1, is_end ? run->last_room : NONE, arena);
    }
    fputs("</div></details>\n", page);
}

static void count_floor(const FloorRecord *floor, LayoutUse *uses)
{
    for (const RoomRecord *room = floor->rooms; room < floor->rooms + floor->room_count; room++) {
        LayoutUse *use = &uses[room->room.layout];
        use->visits += room->steps > 0;
        use->steps += room->steps;
        use->hits += room->hits;
    }
}

static void write_layouts(FILE *page, const Trials *trials, Arena *arena)
{
    const Content *content = trials->content;
    LayoutUse *uses = ARENA_NEW(arena, LayoutUse, content_count(content, &layout_table));
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = dungeon_trial_at(trials, i);
        for (const DungeonRun *run = trial->runs; run < trial->runs + trial->run_count; run++) {
            for (int32_t floor = 0; floor < run->floor_count; floor++) {
                count_floor(&run->floors[floor], uses);
            }
        }
    }
    fputs("<h3>Layouts<small>Under each is how many of the rooms that the autopilot entered had it, and the average "
          "time and "
          "hits in such a room.</small></h3>\n<div class=cards>\n",
          page);
    for (RoomKind kind = 0; kind < ROOM_KIND_COUNT; kind++) {
        for (int32_t layout = 0; layout < content_count(content, &layout_table); layout++) {
            if (layout_get(content, layout)->kind == (int32_t)kind) {
                rooms_write_layout(page, content, layout, uses[layout], arena);
            }
        }
    }
    fputs("</div>\n", page);
}

void report_dungeons_details(FILE *page, const Trials *trials, Arena *arena)
{
    fputs("<h2 id=dungeons>Dungeons</h2><p>Times are minutes and seconds of play. Bullets is the most in flight at "
          "once. On a "
          "floor's map, a number counts the hits taken in a room, and a faint room was never entered. Choose a room to "
          "see "
          "its layout.</p>\n",
          page);
    write_table(page, trials, arena);
    rooms_write_legend(page, arena);
    rooms_define_layouts(page, trials->content);
    for (int32_t i = 0; i < trials->count; i++) {
        const DungeonTrial *trial = dungeon_trial_at(trials, i);
        const DungeonDef *def = dungeon_get(trials->content, trial->dungeon);
        fprintf(page, "<h3 id=dungeon%d>%s<small>%s</small></h3>\n", trial->dungeon, html_text(arena, def->id),
                html_text(arena, def->title));
        for (int32_t run = 0; run < trial->run_count; run++) {
            write_run(page, trials->content, &trial->runs[run], arena);
        }
    }
    write_layouts(page, trials, arena);
}
