"""The steps of build.ts that need Python.

vectors.py words ENCODER               prints the encoder's own words, commonest first
vectors.py join ENCODER SIZE FOLDER    reads FOLDER/words.json and FOLDER/spacy.f32, and writes FOLDER/vectors.bin
"""

import json
import pickle
import sys
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

COMMON_WORDS = 20_000
# The best uniform 16-level step for a normal variable, in standard deviations (Max, 1960).
STEP = 0.3352


def unit(rows):
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)


def components(rows, count):
    return np.linalg.eigh(rows.T @ rows)[1][:, -count:]


def without_common_directions(rows, count):
    """The mean and the first components say how frequent a word is, and little about what it means."""
    known = rows.any(axis=1, keepdims=True)
    rows = (rows - rows[:COMMON_WORDS].mean(axis=0)) * known
    common = components(rows[:COMMON_WORDS], count)
    return unit(rows - rows @ common @ common.T)


def encode(model, words, cache):
    """Encoding takes minutes, so the results are kept for the next build."""
    known = pickle.loads(cache.read_bytes()) if cache.exists() else {}
    new = [word for word in words if word not in known]
    if new:
        encoded = model.encode(new, batch_size=256, convert_to_tensor=True, normalize_embeddings=True)
        known.update(zip(new, encoded.half().numpy()))
        cache.write_bytes(pickle.dumps(known))
    return np.stack([known[word] for word in words]).astype(np.float32)


def packed(rows):
    """A fixed random rotation first gives every dimension the same spread, which one step size needs."""
    size = rows.shape[1]
    rotation = np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0]
    levels = np.clip(np.floor(unit(rows) @ rotation * np.sqrt(size) / STEP) + 8, 0, 15).astype(np.uint8)
    return (levels[:, 0::2] | levels[:, 1::2] << 4).tobytes()


command, encoder = sys.argv[1:3]
model = SentenceTransformer(f"sentence-transformers/{encoder}").bfloat16()
if command == "words":
    tokens = model.tokenizer.get_vocab()
    print("\n".join(sorted(tokens, key=tokens.get)))
else:
    size, folder = int(sys.argv[3]), Path(sys.argv[4])
    words = json.loads((folder / "words.json").read_text(encoding="utf8"))
    spacy = np.fromfile(folder / "spacy.f32", np.float32).reshape(len(words), -1)
    encoded = encode(model, words, folder / f"{encoder}.pickle")
    joined = unit(np.hstack([without_common_directions(spacy, 2), without_common_directions(encoded, 1)]))
    (folder / "vectors.bin").write_bytes(packed(joined @ components(joined[:COMMON_WORDS], size)))
