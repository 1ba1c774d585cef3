"""An agent that is a command. It times its own calls, and writes their median to the file that it is given."""

import http.client
import json
import os
import statistics
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit


def main() -> None:
    base, prompt, seconds = urlsplit(os.environ["OPENAI_BASE_URL"]), sys.stdin.read(), []
    connection = http.client.HTTPConnection(base.netloc)
    for step in range(500):
        body = json.dumps({"model": "m", "messages": [{"role": "user", "content": f"Step {step}.\n{prompt}"}]})
        started = time.perf_counter()
        connection.request("POST", f"{base.path}/chat/completions", body, {"content-type": "application/json"})
        reply = connection.getresponse().read()
        seconds.append(time.perf_counter() - started)
    Path(sys.argv[1]).write_text(str(statistics.median(seconds)))
    print(json.loads(reply)["choices"][0]["message"]["content"])


if __name__ == "__main__":
    main()
