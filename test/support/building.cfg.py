"""What the tests of the wrapper, the build systems and the package share."""

import os

project = os.path.join(config.test_source_root, "wrapper", "Inputs", "project")

# These go first, because they are made of the suite's own substitutions.
config.substitutions[:0] = [
    ("%outside_checkout", 'folder=$(mktemp -d) && trap \'rm -rf "$folder"\' EXIT && cd "$folder"'),
    ("%copy_project", f"cp {project}/* ."),
    ("%expect_c", "%oracle -o oracle --expect-only -O2 -fPIC main.c collatz.c >expected.yaml"),
    ("%expect_all", "%oracle -o oracle --expect-only -O2 -fPIC -DWITH_CXX"
                    " main.c collatz.c refusals.cpp >expected.yaml"),
    ("%same_counts", "%python %{support}/same_counts.py expected.yaml"),
]
