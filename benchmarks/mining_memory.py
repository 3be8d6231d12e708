"""The peak memory of `bedside mine` on its worst pool: one in which every line is a distinct question."""

import argparse
import itertools
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from safetensors.torch import save_file

from bedside_lab.mining.pool import questions, read_pool
from bedside_lab.training.pretrained import load_pretrained

ENDINGS = (
    *("", "today", "lately", "now", "sir", "please", "exactly", "then"),
    *("again", "recently", "still", "too", "yet", "ever", "here", "though"),
)


def write_pool(corpora: Path, lines: int, path: Path) -> None:
    """The doctors' real questions, again and again with another last word."""
    turns = read_pool([corpora / name / "turns.csv" for name in ("primock57", "mts_dialog")])
    real = dict.fromkeys(question.text for question in questions(turns))
    distinct = dict.fromkeys(f"{text} {ending}".strip() + "?\n" for ending in ENDINGS for text in real)
    path.write_text("".join(itertools.islice(distinct, lines)), encoding="utf-8")


def write_encoder(layers: int, folder: Path) -> None:
    """Layers run one after another, so fewer save time and, of memory, only their weights: 14 MB each."""
    pretrained = load_pretrained()
    cut = tuple(f"encoder.layer.{layer}." for layer in range(layers, 6))
    save_file({k: v for k, v in pretrained.weights.items() if not k.startswith(cut)}, folder / "model.safetensors")
    pretrained.tokenizer.save(str(folder / "tokenizer.json"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=os.environ.get("BEDSIDE_CORPORA", "../shared/data"))
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--layers", type=int, default=6, choices=range(1, 7), help="of the encoder's six")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_pool(arguments.corpora, arguments.lines, Path(folder, "pool.txt"))
        write_encoder(arguments.layers, Path(folder))
        command = [sys.executable, "-m", "bedside_cli", "mine", "--pool", "pool.txt", "--out", "mined.csv", "--json"]
        subprocess.run(command, cwd=folder, env={**os.environ, "BEDSIDE_PRETRAINED": folder}, check=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"peak memory {usage.ru_maxrss / 2**10:.0f} MiB, CPU {usage.ru_utime + usage.ru_stime:.0f} s")
