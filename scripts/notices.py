#!/usr/bin/env python3
"""Prints the licences of everything that is built into the program, for any platform.

With --full, the text of each licence follows. `THIRD-PARTY.md` is the short form.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], cwd=ROOT, check=True, capture_output=True, text=True).stdout


def main() -> None:
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--target", "all", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = [p for p in json.loads(cargo("metadata", "--format-version", "1"))["packages"] if (p["name"], "v" + p["version"]) in used]
    by_licence: dict[str, set[str]] = defaultdict(set)
    by_text: dict[str, set[str]] = defaultdict(set, {(ROOT / "assets/fonts/OFL.txt").read_text(): {"Inter"}})
    for package in packages:
        choices = package["license"].replace("/", " OR ").split(" OR ")
        by_licence[package["license"] if "(" in package["license"] else " OR ".join(sorted(c.strip() for c in choices))].add(package["name"])
        folder = Path(package["manifest_path"]).parent
        for file in [*folder.glob("LICEN[CS]E*"), *folder.glob("COPYING*"), *folder.glob("NOTICE*"), *folder.glob("fonts/*.txt")]:
            if file.is_file():
                by_text[file.read_text(errors="replace")].add(package["name"])

    print("# Third-party notices\n\nWritten by `scripts/notices.py`; with `--full` it adds each licence's text, as the `.deb` has it.\n")
    print("The typeface Inter is by The Inter Project Authors, under the SIL Open Font License 1.1 (`assets/fonts/OFL.txt`).\n")
    print("| Licence | Crates |\n|---|---|")
    for licence, names in sorted(by_licence.items()):
        print(f"| {licence} | {', '.join(sorted(names))} |")
    if "--full" in sys.argv:
        for text, names in by_text.items():
            print(f"\n## {', '.join(sorted(names))}\n\n{text.strip()}")


if __name__ == "__main__":
    main()
