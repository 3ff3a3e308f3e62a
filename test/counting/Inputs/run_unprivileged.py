"""usage: run_unprivileged.py STATIC_PROGRAM REPORT"""

import os
import shutil
import subprocess
import sys
import tempfile

NOBODY = 65534
user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}

# That user may have no way into the build folder.
with tempfile.TemporaryDirectory(dir="/tmp") as folder:
    os.chmod(folder, 0o777)
    program = shutil.copy(sys.argv[1], folder)
    os.chmod(program, 0o755)
    subprocess.run([program], env={"ICOUNT_OUTPUT": f"{folder}/report.yaml"}, check=True, **user)
    shutil.copy(f"{folder}/report.yaml", sys.argv[2])
