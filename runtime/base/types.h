// Declares the types for members of a struct that a field table describes.
//
// Each type is a multiple of four bytes and is aligned to four, so such a struct has no padding on any platform. A test
// can therefore prove that a table lists every member, and state can be copied and compared as bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define ALIGNED_TO_4 __attribute__((aligned(4)))
// MinGW has a printf of its own that follows the standard, but its gcc takes "printf" to mean Windows's.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(pattern, arguments) __attribute__((format(gnu_printf, pattern, arguments)))
#else
#define PRINTF_LIKE(pattern, arguments) __attribute__((format(printf, pattern, arguments)))
#endif

// The index that refers to nothing.
enum { NONE = -1 };

typedef int32_t Flag;
typedef int64_t Int64 ALIGNED_TO_4;
typedef uint64_t Bits64 ALIGNED_TO_4;
typedef double Double ALIGNED_TO_4;    // its field is a FIELD_BITS, so that a save keeps it exactly
typedef const char *Text ALIGNED_TO_4; // UTF-8, owned by the content
typedef uint32_t Color;                // 0xRRGGBBAA

#define COLOR_WHITE 0xffffffffU
#define COLOR_BLACK 0x000000ffU

// A list whose items the content owns.
#define LIST(Type) \
    struct __attribute__((packed, aligned(4))) { \
        const Type *items; \
        int32_t count; \
    }
