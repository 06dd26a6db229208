#include "front/shelf.h"

#include "base/memory.h"
#include "front/embedded.h"
#include "front/files.h"
#include "tutor/proof.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

enum { FILES_MAX = 400 };

void shelf_open(Shelf *shelf)
{
    *shelf = (Shelf){.languages = languages_start()};
    for (const Source *file = embedded_files; file->name; file++)
        if (ends_with(file->name, ".words"))
            languages_add(&shelf->languages, file, &(Error){0});
}

/* In any letter case, and also with the ".txt" that Notepad adds. */
static bool has_suffix(const char *name, const char *suffix)
{
    const char *found = strcasestr(name, suffix);
    while (found && found[strlen(suffix)] && strcasecmp(found + strlen(suffix), ".txt") != 0)
        found = strcasestr(found + 1, suffix);
    return found;
}

static bool read_file(Shelf *shelf, const char *path, bool words, Error *error)
{
    if (shelf->owned_count == FILES_MAX)
        return fail(error, "%s: a course has at most %d files", path, FILES_MAX);
    Source *source = APPEND(shelf->owned, shelf->owned_count);
    return source_read(source, path, LESSON_FILE_MAX, error) &&
           (words ? languages_add(&shelf->languages, source, error)
                  : course_read(&shelf->course, source, error));
}

/* Lessons and terms lie in the folder, and translations one level down. Numbers in names sort as
   numbers, so 10 comes after 9. */
static bool read_folder(Shelf *shelf, const char *folder, bool top, Error *error)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, versionsort);
    if (count < 0)
        return !top || fail(error, "%s: %s", folder, strerror(errno));
    bool ok = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char *path = path_join(folder, name);
        bool wanted = top ? has_suffix(name, ".lesson") || has_suffix(name, ".terms")
                          : has_suffix(name, ".words");
        if (ok && *name != '.')
            ok = wanted ? read_file(shelf, path, !top, error)
                        : !top || read_folder(shelf, path, false, error);
        free(path);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

static bool stock_from_folder(Shelf *shelf, const char *folder, Error *error)
{
    for (int i = 0; i < shelf->languages.count; i++)
        shelf->built_in_files[i] = shelf->languages.items[i].source_count;
    if (!read_folder(shelf, folder, true, error))
        return false;
    if (!shelf->course.lesson_count)
        return fail(error, "%s: no lessons here; their names end in .lesson", folder);
    for (int i = 0; i < shelf->languages.count; i++)
        if (!language_load(&shelf->languages.items[i], error))
            return false;
    for (const Screen *screen = next_screen(&shelf->course, NULL); screen && !shelf->proven;
         screen = next_screen(&shelf->course, screen))
        if (!screen_proof(&shelf->course, screen, error))
            return false;
    return true;
}

bool shelf_stock(Shelf *shelf, const char *folder, Error *error)
{
    for (const Source *file = embedded_files; file->name; file++) {
        if (ends_with(file->name, ".terms") && !course_read(&shelf->course, file, error))
            return false;
        if (ends_with(file->name, ".lesson") && !folder)
            course_defer(&shelf->course, file);
    }
    return !folder || stock_from_folder(shelf, folder, error);
}

void shelf_close(Shelf *shelf)
{
    course_free(&shelf->course);
    languages_free(&shelf->languages);
    for (int i = 0; i < shelf->owned_count; i++)
        source_free(&shelf->owned[i]);
    free(shelf->owned);
}
