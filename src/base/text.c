#include "base/text.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

static void reserve(Text *text, size_t more)
{
    if (text->length + more < text->capacity)
        return;
    text->capacity = 2 * (text->length + more) + 64;
    text->bytes = resize(text->bytes, text->capacity);
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    reserve(text, length);
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add_rune(Text *text, Rune rune)
{
    RuneBytes bytes = rune_bytes(rune);
    text_add_bytes(text, bytes.s, strlen(bytes.s));
}

void text_add_list(Text *text, const char *format, va_list arguments)
{
    const char *local = translate(text->words, format);
    if (local != format && same_conversions(format, local))
        format = local;
    for (size_t needed = 0;;) {
        reserve(text, needed);
        size_t room = text->capacity - text->length;
        va_list copy;
        va_copy(copy, arguments);
        needed = (size_t)most(0, vsnprintf(text->bytes + text->length, room, format, copy));
        va_end(copy);
        if (needed < room) {
            text->length += needed;
            return;
        }
    }
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_add_printable(Text *text, const char *string)
{
    while (*string) {
        Rune rune = rune_next(&string);
        text_add_rune(text, rune_is_printable(rune) ? rune : '?');
    }
}

void text_add_plain(Text *text, const char *string)
{
    while (*string)
        text_add_rune(text, rune_plain(rune_next(&string)));
}

void text_add_gap(Text *text)
{
    if (text->length && !ends_with(text->bytes, "。") && !ends_with(text->bytes, "："))
        text_add_bytes(text, " ", 1);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){.words = text->words};
}

char *trim(char *string)
{
    static const char space[] = " \t\r\n\f\v";
    string += strspn(string, space);
    size_t length = strlen(string);
    while (length && strchr(space, string[length - 1]))
        string[--length] = '\0';
    return string;
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string), tail = strlen(suffix);
    return length >= tail && strcmp(string + length - tail, suffix) == 0;
}
