// Checks that every relative link in the project's Markdown leads somewhere, and the manual's index lists every page.
#include "base/file.h"
#include "base/names.h"
#include "base/text.h"
#include "support/testing.h"

#include <ctype.h>
#include <string.h>

// Holds the anchors and the links of a Markdown page.
typedef struct {
    Names anchors;
    Names links; // as they are written, such as "../saves.md#slots"
} Page;

// Makes a heading's anchor as GitHub does: lower case, hyphens for spaces, no punctuation, and a number for a repeat.
static void add_anchor(Page *page, const char *heading)
{
    char *anchor = formatted("%s", heading);
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)heading; *at; at++) {
        if (isalnum(*at) || !isascii(*at) || strchr(" -_", *at)) {
            anchor[length++] = (char)(*at == ' ' ? '-' : tolower(*at));
        }
    }
    anchor[length] = '\0';
    const char *unique = anchor;
    for (int32_t repeat = 1; names_find(&page->anchors, unique) != NONE; repeat++) {
        unique = formatted("%s-%d", anchor, repeat);
    }
    names_add(&page->anchors, testing_arena(), unique);
}

// Adds the links and images of one line, except those in `code` and those to other sites.
static void add_links(Page *page, const char *line)
{
    static const char *const openings[] = {"](", "src=\"", "href=\""};
    for (const char *at = line; *at; at++) {
        if (*at == '`' && strchr(at + 1, '`')) {
            at = strchr(at + 1, '`');
        }
        for (int32_t i = 0; i < COUNT_OF(openings); i++) {
            const char *start = text_after_folded(at, openings[i]);
            const char *link = start ? formatted("%.*s", (int)strcspn(start, ")\" "), start) : NULL;
            if (link && !strchr(link, ':')) {
                names_add(&page->links, testing_arena(), link);
            }
        }
    }
}

static Page read_page(const char *path)
{
    Page page = {.anchors.exact = true, .links.exact = true};
    bool is_in_code_block = false;
    for (const char *rest = read_text(path); *rest; rest += strspn(rest, "\r\n")) {
        const char *line = arena_text(testing_arena(), rest, strcspn(rest, "\r\n"));
        rest += strlen(line);
        if (text_after_folded(line + strspn(line, " "), "```")) {
            is_in_code_block = !is_in_code_block;
        } else if (!is_in_code_block) {
            size_t level = strspn(line, "#");
            if (level > 0 && line[level] == ' ') {
                add_anchor(&page, line + level + 1);
            }
            add_links(&page, line);
        }
    }
    return page;
}

// Returns the real path of the file or folder that a link leads to, or NULL if there is none.
static const char *link_target(const char *page_path, const char *link)
{
    int folder_length = (int)(file_base_name(page_path) - page_path);
    int file_length = (int)strcspn(link, "#");
    const char *path = file_length ? formatted("%.*s%.*s", folder_length, page_path, file_length, link) : page_path;
    return file_real_path(testing_arena(), path);
}

static bool is_link_sound(const char *page_path, const char *link)
{
    const char *target = link_target(page_path, link);
    const char *anchor = strchr(link, '#');
    if (!target || !anchor || !text_ends_with_folded(target, ".md")) {
        return target != NULL;
    }
    Page page = read_page(target);
    return names_find(&page.anchors, anchor + 1) != NONE;
}

// Adds the real paths of the Markdown files under a folder. Hidden folders and the output of builds are left out.
static void find_pages(Names *pages, const char *folder)
{
    FileList list = {0};
    assert_true(file_list(testing_arena(), folder, &list));
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        const char *path = file_join(testing_arena(), folder, name);
        if (file_kind(path, NULL) != FILE_FOLDER) {
            if (text_ends_with_folded(name, ".md")) {
                names_add(pages, testing_arena(), file_real_path(testing_arena(), path));
            }
        } else if (name[0] != '.' && !text_after_folded(name, "build") && strcmp(name, "dist") != 0) {
            find_pages(pages, path);
        }
    }
}

// Lists the broken links under a folder, one on each line.
static const char *broken_links(const char *folder)
{
    Names pages = {.exact = true};
    find_pages(&pages, folder);
    assert_true(pages.count > 0);
    const char *broken = "";
    for (int32_t p = 0; p < pages.count; p++) {
        Names links = read_page(pages.items[p]).links;
        for (int32_t i = 0; i < links.count; i++) {
            if (!is_link_sound(pages.items[p], links.items[i])) {
                broken = formatted("%s%s: %s\n", broken, file_base_name(pages.items[p]), links.items[i]);
            }
        }
    }
    return broken;
}

// Lists the pages under a folder that its README.md does not link to, one on each line.
static const char *pages_missing_from_index(const char *folder)
{
    const char *index = formatted("%s/README.md", folder);
    Names links = read_page(index).links;
    Names pages = {.exact = true};
    names_add(&pages, testing_arena(), file_real_path(testing_arena(), index));
    for (int32_t i = 0; i < links.count; i++) {
        const char *target = link_target(index, links.items[i]);
        if (target) {
            names_add(&pages, testing_arena(), target);
        }
    }
    int32_t listed_count = pages.count;
    find_pages(&pages, folder);
    const char *missing = "";
    for (int32_t i = listed_count; i < pages.count; i++) {
        missing = formatted("%s%s\n", missing, file_base_name(pages.items[i]));
    }
    return missing;
}

// Prints the list itself, because cmocka would cut a long one short.
static void assert_none(const char *list)
{
    fputs(list, stderr);
    assert_int_equal(strlen(list), 0);
}

TEST(every_link_leads_to_a_file_and_a_heading)
{
    assert_none(broken_links(TEST_HOME));
}

TEST(every_page_of_the_manual_is_in_the_index)
{
    assert_none(pages_missing_from_index(TEST_HOME "/docs"));
}

TEST(a_missing_file_heading_or_image_is_noticed)
{
    const char *folder = scratch_folder();
    write_text(folder, "more/b.md", "# What `--play` does\n## Keys\n## Keys\n```sh\n# comment\n```\n[up](../a.md)\n");
    write_text(folder, "a.md",
               "# Top\n[good](#top) [good](more) [good](more/b.md#what---play-does) [good](more/b.md#keys-1)\n"
               "[other site](https://example.com/x) `[code](x.md)`\n```\n[code](y.md)\n```\n"
               "[bad](c.md) [bad](#Top) [`bad`](more/b.md#comment) <img src=\"d.png\">\n");
    assert_string_equal(broken_links(folder), "a.md: c.md\na.md: #Top\na.md: more/b.md#comment\na.md: d.png\n");
}

TEST(a_page_that_the_index_lacks_is_noticed)
{
    const char *folder = scratch_folder();
    write_text(folder, "README.md", "[Listed](more/listed.md#top)\n");
    write_text(folder, "more/listed.md", "# Top\n");
    write_text(folder, "more/forgotten.md", "# Top\n");
    assert_string_equal(pages_missing_from_index(folder), "forgotten.md\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_leads_to_a_file_and_a_heading),
        cmocka_unit_test(every_page_of_the_manual_is_in_the_index),
        cmocka_unit_test(a_missing_file_heading_or_image_is_noticed),
        cmocka_unit_test(a_page_that_the_index_lacks_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
