/* A small library that counts the words of a text. */
#ifndef WORDS_H
#define WORDS_H

#include <stddef.h>

size_t count_words(const char *text);

/* Counts up to 512 different words. */
size_t count_distinct_words(const char *text);

#endif
