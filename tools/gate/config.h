/* icount.yaml: the options of `icount check`, kept with the project. */
#ifndef ICOUNT_TOOLS_GATE_CONFIG_H
#define ICOUNT_TOOLS_GATE_CONFIG_H

#include "tools/input/document.h"

/* The document_reader that adds a configuration to a struct policy. */
void read_config(struct document *document, void *policy);

#endif
