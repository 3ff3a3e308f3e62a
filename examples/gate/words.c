#include "words.h"

#include <string.h>

enum { MOST_WORDS = 512, SLOTS = 1024 };

struct word {
  const char *start;
  size_t length;
};

/* Its length is 0 at the end of the text. */
static struct word next_word(const char **text) {
  while (**text == ' ')
    ++*text;
  const char *start = *text;
  while (**text && **text != ' ')
    ++*text;
  return (struct word){start, (size_t)(*text - start)};
}

size_t count_words(const char *text) {
  size_t count = 0;
  while (next_word(&text).length)
    count++;
  return count;
}

/* The slot that has the word, or the free one where it belongs. */
static struct word *find_slot(struct word *slots, struct word word) {
  size_t slot = 0;
  for (size_t i = 0; i < word.length; i++)
    slot = slot * 31 + (unsigned char)word.start[i];
  for (;; slot++) {
    struct word *other = &slots[slot % SLOTS];
    if (!other->start ||
        (other->length == word.length && memcmp(other->start, word.start, word.length) == 0))
      return other;
  }
}

size_t count_distinct_words(const char *text) {
  struct word slots[SLOTS] = {0};
  size_t count = 0;
  for (struct word word; count < MOST_WORDS && (word = next_word(&text)).length;) {
    struct word *slot = find_slot(slots, word);
    count += !slot->start;
    *slot = word;
  }
  return count;
}
