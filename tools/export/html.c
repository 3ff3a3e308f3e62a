/* One HTML file: page/page.html, with its {{placeholders}} filled in. */
#include "tools/export/page_data.h"
#include "tools/support/text.h"

#include <string.h>

extern const char page_template[], page_style[], page_script[];

static void fill_placeholder(struct page *page, const char *name) {
  const struct export_job *job = page->job;
  if (strcmp(name, "title") == 0)
    write_markup_text(job->arena, job->out, basename(job->title));
  else if (strcmp(name, "functions") == 0)
    write_page_functions(page);
  else if (strcmp(name, "report") == 0)
    write_page_report(page);
  else
    fputs(strcmp(name, "style") == 0 ? page_style : page_script, job->out);
}

void export_html(const struct export_job *job) {
  struct page page = open_page(job);
  const char *rest = page_template;
  for (const char *start; (start = strstr(rest, "{{"));) {
    fwrite(rest, 1, (size_t)(start - rest), job->out);
    start += strlen("{{");
    rest = strstr(start, "}}");
    fill_placeholder(&page, arena_copy_string(job->arena, start, (size_t)(rest - start)));
    rest += strlen("}}");
  }
  fputs(rest, job->out);
  close_page(&page);
}
