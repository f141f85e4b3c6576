#!/usr/bin/env python3
"""Time each command on a generated project of the usual size, and on ones ten and a hundred times as large."""
from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import WORKLOADS, measure


def model(classes: int) -> str:
    """A tree of compositions, in which every fourth class inherits from the one before."""
    text = "model Sized\n"
    for i in range(classes):
        text += f"""class C{i}{f' < C{i - 1}' if i % 4 == 3 else ''}
attributes n{i} : Integer init: 0 s{i} : String init: 'x'
operations raise{i}(by : Integer) pre: by > 0 post: n{i} = n{i}@pre + by
end\n"""
        if i > 0:
            text += f"composition A{i} between C{(i - 1) // 3}[0..1] role whole{i} C{i}[*] role parts{i} end\n"
    return text


def rules(classes: int) -> str:
    return "".join(f"context C{i} inv: n{i} >= 0 and s{i}.size() > 0\n"
                   f"inv: whole{i} <> null implies whole{i}.parts{i}->isUnique(n{i})\n" for i in range(1, classes))


def behaviour(classes: int) -> str:
    return "".join(f"void C{i}::raise{i}(int by) {{ for (int k = 0; k < by; k++) n{i}++; }}\n" for i in range(classes))


def tests(classes: int) -> str:
    """Five for each class, of which one fails."""
    return "".join(f"""test t{i}_{k} {{
  prefix {{ C{(i - 1) // 3} w = new C{(i - 1) // 3}(); C{i} p = new C{i}(); _create_link_A{i}(w, p); }}
  for (int round = 0; round < 20; round++) p.raise{i}(3);
  reject {{ p.raise{i}(0); }}
  oracle {{ p.n{i} = {60 if k else 61} }}
}}\n""" for i in range(1, classes) for k in range(5))


def long_test(events: int) -> str:
    return "test long {\n" + "".join(f"  C1 o{i} = new C1(); o{i}.raise1(2);\n" for i in range(events // 2)) + "}\n"


def commands(folder: Path, classes: int) -> dict[str, list[str]]:
    project, out = folder / "project", str(folder / "out")
    project.mkdir()
    for name, write in {"m.use": model, "r.ocl": rules, "b.jal": behaviour, "t.jal": tests}.items():
        (project / name).write_text(write(classes))
    (folder / "long.jal").write_text(long_test(classes * 50))
    parts = [str(project / name) for name in ("m.use", "r.ocl", "b.jal")]
    return {
        "`info`": ["info", str(project)],
        "`check`": ["check", str(project)],
        "`eval`": ["eval", str(project), "--expr", "C1.allInstances()->size()"],
        "`test`, 5 tests a class, recorded": ["test", str(project)],
        "`test`, one of 50 events a class": ["test", *parts, str(folder / "long.jal"), "--no-store"],
        "`history`": ["history", str(project)],
        "`export --to use`": ["export", str(project), "--to", "use", "--out", out + "-use"],
        "`export --to xmi`": ["export", str(project), "--to", "xmi", "--out", out + "-xmi"],
        "`check` of that XMI": ["check", out + "-xmi"],
        "`render --view classes`": ["render", str(project), "--view", "classes", "--out", out + ".svg"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--towtank", default="build/release/bin/towtank")
    parser.add_argument("--classes", type=int, nargs="+", default=[20, 200, 2000])
    parser.add_argument("--million", action="store_true", help="also load and check a million objects")
    options = parser.parse_args()

    rows: dict[str, list[str]] = {}
    for classes in options.classes:
        with tempfile.TemporaryDirectory() as folder:
            for title, arguments in commands(Path(folder), classes).items():
                seconds, megabytes, output = measure([options.towtank, *arguments])
                rows.setdefault(title, []).append(f"{seconds * 1000:.0f} ms, {megabytes:.0f} MB" if output or "render" in title else "failed")
    print("| Command | " + " | ".join(f"{classes} classes" for classes in options.classes) + " |\n|---|" + "--:|" * len(options.classes))
    for title, cells in rows.items():
        print(f"| {title} | " + " | ".join(cells) + " |")
    if options.million:
        with tempfile.NamedTemporaryFile("w", suffix=".soil") as script:
            subprocess.run([sys.executable, WORKLOADS / "make_state.py", "invariants", "1000000", "1"], stdout=script, check=True)
            seconds, megabytes, output = measure([options.towtank, "check", str(WORKLOADS / "invariants.use"), script.name])
            print(f"\n{output.strip()}: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
