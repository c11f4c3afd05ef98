"""Makes each picture in docs/drawing.md from the code that stands above it. tools/pictures runs this."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

DOCS = Path("docs")
EXAMPLE = re.compile(r'```rust,no_run\n((?:(?!```).)*)```\n\n<img src="(pictures/drawing/(\w+)\.png)"', re.DOTALL)
# For an example that is only a view.
MAIN = 'fn main() -> ExitCode { Sketch::new("example", |_| ()).size(480.0, 200.0).view(view).run() }'
OPTIONS = ["--seed", "1", "--theme", "light", "--at", "3", "--size", "960x400"]


def program_of(examples: list[tuple[str, str, str]]) -> str:
    """One program for all, as linking is slow. The variable EXAMPLE picks which it runs."""
    modules = ""
    choices = ""
    for code, _, name in examples:
        whole = code if "fn main" in code else code + MAIN
        modules += f"mod {name} {{ {whole} pub fn run() -> ExitCode {{ main() }} }}\n"
        choices += f'"{name}" => {name}::run(),\n'
    choice = f'match std::env::var("EXAMPLE").unwrap().as_str() {{ {choices} _ => unreachable!() }}'
    return f"{modules} fn main() -> std::process::ExitCode {{ {choice} }}"


def built_library() -> Path:
    messages = subprocess.check_output(["cargo", "build", "--lib", "--quiet", "--message-format=json"], text=True)
    files = [file for line in messages.splitlines() for file in json.loads(line).get("filenames", [])]
    return next(Path(file) for file in files if Path(file).name == "libsketchbook.rlib")


def main() -> None:
    examples = EXAMPLE.findall((DOCS / "drawing.md").read_text())
    library = built_library()
    (DOCS / "pictures/drawing").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "examples"
        linking = ["--extern", f"sketchbook={library}", "-L", str(library.parent / "deps")]
        compiler = ["rustc", "--edition", "2024", "-", "-o", str(program), *linking]
        subprocess.run(compiler, input=program_of(examples), text=True, check=True)
        for _, file, name in examples:
            command = [str(program), *OPTIONS, "--export", str(DOCS / file)]
            subprocess.run(command, env=os.environ | {"EXAMPLE": name}, check=True)


if __name__ == "__main__":
    main()
