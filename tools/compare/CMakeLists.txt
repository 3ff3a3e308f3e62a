target_sources(icount PRIVATE
  abridged.c causes.c caveats.c comparison.c diff.c hints.c inlining.c pairing.c reasons.c
  renaming.c selector.c stem.c subject.c wording.c)
