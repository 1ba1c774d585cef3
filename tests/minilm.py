"""all-MiniLM-L6-v2 behind a loopback endpoint for embeddings. As a script, it serves on the port that it is given."""

import json
import os
import sys
import threading

from loopback import Model, embeddings

NAME = "sentence-transformers/all-MiniLM-L6-v2"
_ONNX_EXPORT = "Xenova/all-MiniLM-L6-v2"


def load():
    """A function from a request's body to the reply. It downloads 90 MB the first time."""
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
    import numpy
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    tokenizer = Tokenizer.from_file(hf_hub_download(_ONNX_EXPORT, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(256)
    session = onnxruntime.InferenceSession(hf_hub_download(_ONNX_EXPORT, "onnx/model.onnx"))

    def vector(text):
        ids = numpy.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return (mean / numpy.linalg.norm(mean)).tolist()

    def reply(body):
        tokens = sum(len(tokenizer.encode(text).ids) for text in body["input"])
        return embeddings(body, map(vector, body["input"]), tokens)

    return reply


if __name__ == "__main__":
    server = Model(int(sys.argv[1]))
    server.reply = load()
    print(json.dumps({"model": NAME, "base_url": server.url}), flush=True)
    threading.Event().wait()
