target_sources(icount PRIVATE child.c collect.c events.c range.c run.c spool.c variation.c)
