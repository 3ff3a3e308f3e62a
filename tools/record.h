/* Reading a YAML mapping into a struct, as a table of fields describes it. */
#ifndef ICOUNT_TOOLS_RECORD_H
#define ICOUNT_TOOLS_RECORD_H

#include "tools/document.h"

#include <stddef.h>

struct field {
  const char *key; /* null ends the table, which has at most 64 fields */
  document_reader *read;
  size_t offset; /* of the member that `read` receives */
  bool is_required;
};

/* Skips unknown keys, and refuses a repeated or missing one. `what` names the record in errors. */
void read_record(struct document *document, const char *what, const struct field *fields,
                 void *record);

/* Calls `read` for each item of a list. */
void read_list(struct document *document, document_reader *read, void *context);

void read_string(struct document *document, void *string);   /* const char * */
void read_number(struct document *document, void *number);   /* uint64_t */
void read_boolean(struct document *document, void *boolean); /* bool */
void read_tally(struct document *document, void *context);   /* an empty struct tally */

#endif
