"""Gallery sketches that take one step a frame, as fast as they can. A paced one takes more when it is behind."""

import json
import re
import shutil
import subprocess
from pathlib import Path

GALLERY = Path("sketches/gallery")
# Lifts the limit on the frame rate.
UNPACED = ["env", "SKETCHBOOK_UNPACED=1"]
UPDATE = re.compile(r"\.(update|steps)\([^)]*update\)")


def takes_steps(name: str) -> bool:
    file = GALLERY / f"{name}.rs"
    return file.exists() and bool(UPDATE.search(file.read_text()))


def unpaced(name: str, folder: Path) -> str:
    """Builds the program in an empty folder."""
    # A sketch may compile in a file from beside it, or an asset.
    shutil.copytree(GALLERY, folder / GALLERY)
    (folder / "assets").symlink_to(Path("assets").resolve())
    main = folder / GALLERY / f"{name}.rs"
    source, updates = UPDATE.subn("", main.read_text())
    flag = "static WAS_DRAWN: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(true);"
    order = "std::sync::atomic::Ordering::Relaxed"
    update = f".steps(1000.0, |_stage, _model| if WAS_DRAWN.swap(false, {order}) {{ {'update(_stage, _model);' * updates} }})"
    view = f".view(|stage, model, draw| {{ WAS_DRAWN.store(true, {order}); view(stage, model, draw) }})"
    main.write_text(source.replace(".view(view)", update + view) + flag)
    return compiled(main)


def compiled(source: Path) -> str:
    """Builds a sketch against the library, with the settings that Cargo gives an example."""
    built_library = subprocess.check_output(["cargo", "build", "--quiet", "--lib", "--message-format=json"], text=True)
    messages = [json.loads(line) for line in built_library.splitlines()]
    files = {each["target"]["name"]: Path(each["filenames"][0]) for each in messages if "filenames" in each}
    libraries = [f"--extern={name}={files[name]}" for name in ["sketchbook", "clap"]]
    program = source.with_suffix("")
    settings = ["--edition=2024", "-Copt-level=2", "-Coverflow-checks", "--cap-lints=allow"]
    subprocess.run(["rustc", *settings, *libraries, f"-L{files['clap'].parent}", source, "-o", program], check=True)
    return str(program)
