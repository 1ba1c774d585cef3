"""Answers a prompt. Given a file too, it rewrites that file."""

import json
import os
import re
import sys
from pathlib import Path
from urllib.request import Request, urlopen

model, max_tokens, prompt, *names = sys.argv[1:]
for name in names:
    prompt += f"\n\n{Path(name).read_text()}\nReply with only the corrected code, in a code block."
messages = [{"role": "user", "content": prompt}]
body = {"model": model, "max_tokens": int(max_tokens), "temperature": 0, "messages": messages}
headers = {"Content-Type": "application/json", "Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"}
with urlopen(
    Request(f"{os.environ['OPENAI_BASE_URL']}/chat/completions", json.dumps(body).encode(), headers)
) as answer:
    reply = json.load(answer)["choices"][0]["message"]["content"]
for name in names:
    fenced = re.search(r"(?s)```\w*\n(.*?)```", reply)
    Path(name).write_text(fenced[1] if fenced else reply)
print(reply)
