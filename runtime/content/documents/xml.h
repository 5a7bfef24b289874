// Reads an XML file into a tree of elements that remember their places. No address in the file is ever opened.
#pragma once

#include "content/loader.h"

typedef struct XmlElement {
    const char *name;          // without a namespace's prefix
    Node attributes;           // an object of texts; its origin is the element's
    const char *text;          // all the text that lies directly within the element
    const Origin *text_origin; // where the first character of that text is that is not a space, or NULL
    struct XmlElement *children;
    int32_t count;
} XmlElement;

// Says what kind of file is expected.
typedef struct {
    const char *root;  // the name of the outermost element
    Severity severity; // of a file that is not XML
    // Whether the file may declare an encoding that expat does not know, such as Shift_JIS. Its bytes are then read as
    // Latin-1, which suits a format whose other letters are only in comments and labels.
    bool takes_any_encoding;
} XmlFormat;

typedef enum { XML_READ, XML_BROKEN, XML_OF_OTHER_KIND } XmlResult;

// Parses `size` bytes at `label.text`, which must last as long as the loader's arena. A broken file is reported, and a
// file of another kind is not.
XmlResult xml_parse(Loader *loader, Source label, size_t size, XmlFormat format, XmlElement *root);
