// Decodes, composes and cleans the names in a zip.
#include "content/archive/archive_names.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FIRST_HIGH = 128, FIRST_GREEK = 0x370 };

// The upper halves of the code pages 437 (United States), 850 (Western Europe) and 866 (Cyrillic).
static const char *const code_pages[] = {
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ",
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
    "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ",
    "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■ ",
};

typedef struct {
    uint32_t codes[256];
} CodePage;

static CodePage make_page(const char *upper_half)
{
    CodePage page;
    for (int32_t byte = 0; byte < COUNT_OF(page.codes); byte++) {
        page.codes[byte] = byte < FIRST_HIGH ? (uint32_t)byte : text_next(&upper_half);
    }
    return page;
}

static bool is_utf8(const char *text)
{
    uint32_t code = 0;
    do {
        code = text_next(&text);
    } while (code != 0 && code != TEXT_INVALID);
    return code == 0;
}

static bool is_letter(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL;
}

// Each letter counts for a page. Two neighbours count against it if they are of different alphabets, or are both Latin
// letters with accents.
static int64_t score_name(const CodePage *page, const char *name)
{
    int64_t score = 0;
    uint32_t last = 0;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        uint32_t code = page->codes[*at];
        if (is_letter(code)) {
            uint32_t lower = code < last ? code : last;
            uint32_t higher = code < last ? last : code;
            bool is_odd = is_letter(last) && lower < FIRST_GREEK && (higher >= FIRST_GREEK || lower >= FIRST_HIGH);
            score += is_odd ? 1 : 3;
        }
        last = code;
    }
    return score;
}

static const char *decode(Arena *arena, const CodePage *page, const char *name)
{
    utf8proc_uint8_t *text = arena_array(arena, 3, strlen(name) + 1);
    utf8proc_uint8_t *end = text;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        end += utf8proc_encode_char((utf8proc_int32_t)page->codes[*at], end);
    }
    return (const char *)text;
}

void archive_names_decode(Arena *arena, const char **names, int32_t count)
{
    CodePage best = {0};
    int64_t best_score = -1;
    for (int32_t p = 0; p < COUNT_OF(code_pages); p++) {
        CodePage page = make_page(code_pages[p]);
        int64_t score = 0;
        for (int32_t i = 0; i < count; i++) {
            score += is_utf8(names[i]) ? 0 : score_name(&page, names[i]);
        }
        if (score > best_score) {
            best = page;
            best_score = score;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        names[i] = is_utf8(names[i]) ? names[i] : decode(arena, &best, names[i]);
    }
}

const char *archive_names_clean(Arena *arena, const char *name)
{
    bool is_absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    char *composed = is_absolute ? NULL : (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
    if (!composed) {
        return NULL;
    }
    char *clean = arena_array(arena, 1, strlen(composed) + 1);
    char *end = clean;
    bool leaves = false;
    for (const char *step = composed; *step;) {
        size_t length = strcspn(step, "/\\");
        bool has_slash = step[length] != '\0';
        leaves |= length == 2 && step[0] == '.' && step[1] == '.';
        if (length > 1 || (length == 1 && step[0] != '.')) {
            memcpy(end, step, length);
            end[length] = has_slash ? '/' : '\0';
            end += length + 1;
        }
        step += length + has_slash;
    }
    free(composed);
    return leaves ? NULL : clean;
}

// Returns where a number such as " (1)" or "(1)" starts at the end of a name, or NULL.
static char *find_copy_number(char *name)
{
    char *open = strrchr(name, '(');
    size_t digits = open ? strspn(open + 1, "0123456789") : 0;
    if (digits == 0 || digits > 3 || strcmp(open + 1 + digits, ")") != 0) { // four digits are a year
        return NULL;
    }
    open -= open > name && open[-1] == ' ';
    return open > name ? open : NULL;
}

const char *archive_names_folder(Arena *arena, const char *path)
{
    char *name = arena_format(arena, "%s", file_base_name(path));
    for (char *end = strrchr(name, '.'); end && end > name; end = find_copy_number(name)) {
        *end = '\0';
    }
    return name;
}
