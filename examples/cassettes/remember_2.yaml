version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["I am locked out of the archive. What can I do?"], "encoding_format": "base64"}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"YQJGva5CnDyv+wi9bcTWvE2uDj7KmX09t+uavSImqr26Das83b4bPZ56mrrAUq499AmAvTtvg71PTsm8wxnfu3ndDb6AxLk9Uv0XvVJgyjvfLgC9EcsFPDzM3Tys4IK8rLEiPStXWz25IJu9v5+1PPmqOb3uTbG85b/5O2iRQ71r9Dy8YVv+vKe3tD1IRXo9bS2zvISSiDkdGQY9cuypO4n8s7uKxcA9zP3BvG2nEr28PhK8KlDpvLm23jugMl29ulMYPWLqNz0kBAE9MMlZPXVDGryNUU891+yhuxAHgrwGz6U9+NWmPeUZtryzrVA77R61PPdtFD0/RGy96tYpPb3qg70ClQg88NqDPOjzoDyPK4k9T3RXvU6J1L3aSRS9rzSwvTq8QD3zyTs9rGVVPUb26TyvMwO9gE2QPdxUFD1wbe48ddLHvZGTB7qx+Gu6GmqqvWxBkj2zwSI9QFSHO6iurj2vNSg9mSRKu0DBoDx06Qc+McjQvHiH5Twm9z69GgKtPXPytT3LHFO9sTZtPeLSlj2cDyu8tK9zvNk7yL1pIQm9i9PGu2s8uz1K80A8rXUVvBNuOjzXKH88DsUEvY8GJj0TyAs9dKt+PMP/4TxvFDC9AaCNPbWnLD0COVy7pTkPuphPOzskcXI9c/YivQoYaL14Q0C9ipX6PGQp2YlPwPu8bw06PQpc2r28kUE9TeKJPazfx7wKLXQ9FegdPTUqxr0U4ik9gpHxPFGhXLzukEW916J1vfbcWDz7t9k82heFPH/C6DzBnJ89x08VvOobFj2yCrW8qMzLPMhJnD0zoKs77f5xOnSuAD2t7o69832HvVoM8Lui/n694uJXPVMZqDyjVGi915VsO8Tx2rxUpLo8T2rBOWOat7w8sYe8LyyEPVbo9LuPghe8kokVPXMkez35i7G7GtTHPVhBKL2WUks93qdsPWh7vLxQdRO8RZi4vY3iF7yMVt69aBZtPHmru7vlU6o80mWGPVqtqLwJQnQ9qTWaPbObdj1mwNq8rOKzPf6rvL0EVp+9fzOsvJN8ND0mhjQ98BqlOqx/2r2DgWY9MGFyvCxls73QPmY8FKY8venmqzuYamS9EKXnu+dTpTz3JoG9cilevTW5HbzbTCC85lUsvXpExTnFUX89pWJpPTQBXLvQIB+90mUvPe4WVr23GIq9770ivS+NZgkoSng7debwvSJiob3LI7u923SqPDK2IrwWEqq9hD7wPLDso720a468sG6gvBZr2jyPI3k9VvUWPZQ6Yz2Bp5Y8dTICvPu4MT3By/m9WjzrPAv7rb0DNZq6gy5UvLzpzz2ecXC8g2BZvOVucD0eNgs9NdJdPd2yeT3sVTQ9n0YwvczwtL22BRk9sUOfPSZMar0I9zw9M2YAvZ5+pb0sK+a81jgBvLa1FD2+zU+9kEmMvQtH5jwSU3K7MAzAu5zuTbyRNtm8U026PV1hGD07V1O91Y7xPTLk0r0Iizg9HDe3PISspbs4Wn88+BanO5FrmTwUkZy9+ZxWPUzFg70XYkm8EHXYPCEXCbx6/nc7yuSivTUe0L3hN0w9s/UvPKSXfD2W4MY9ssS1PF3Ytj3GNB69JCuquXokiT27zUu9PaOrvHfPSD3Xqis9B2KzvLMSHr2iAgS8RCbWvA8lHjz94/S8NOS4vIhcD74tC4c8xnGVvWoGgr3zi7w7H0r3Pd4FmrJ6lki8wloVvXP4dT33JmQ9NsPxPWL6Qz3Q9Hq9mb+HPV7JjLx9JJm9MaHQPGtvk71j5J28UWCRPVu6C70U8GK9vCE+vYSWfbwSxsk8L7vHvFrESr3EGEK9YXg5PDeSbb1+gsY8LGvsOz03oj16+4q7G7BAPWeYxjxCxLm967aHOzLfjrtN5Um9CRqbvdU0+jsOh4O8Nm+hOx/kZzwE1fw6tDQcPSWviT1n1QQ96HssPJwTl70QqYC7Z0J1PBOOqzz4sxo5f8jaPGTc27zgI+6783VSvKkctj0PkzU7od5OvV7WuLuN11K8kk92vaLyyzwNL5A9/HcZvfW8BL0p6De9\"}], \"usage\": {\"prompt_tokens\": 15, \"total_tokens\": 15}}"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 80, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as office assistant.\\n\
      \\n\
      You remember these earlier messages, the most relevant first. Use them where they help.\\n\
      - user: The spare key to the archive is in the blue teapot.\\n\
      - office assistant: The spare key for the archive is hidden inside the blue teapot.\"}, \
      {\"role\": \"user\", \"content\": \"I am locked out of the archive. What can I do?\\n\
      Reply in one short sentence.\"}]}"
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"id\":\"chatcmpl-445\",\"object\":\"chat.completion\",\"created\":1798513989,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Retrieve the blue teapot and look inside for the spare key to unlock the archive.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":99,\"completion_tokens\":20,\"total_tokens\":119}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["Retrieve the blue teapot and look inside for the spare key to unlock the archive."], "encoding_format": "base64"}'
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"lb9DvZEiujy19I+8CQ6uvFb22D2ULYs9f/SKvMXqYb0kffa7npSJPGTnlDxTsUY9IX3kOosMe72UkgS9RVUgPU33Bb5yXb68Nr/xvBfhgLuYky+8ohIOvS4Inj0Kycq8SHYbPUZsrT26q3u9P016Pa4kRryUGhE8WuUvvXiruLsimxm8q9BSPWA9OT30Jhg9UsZgO77zej0mERk9XJKBvWmFPb0Z9gU9DX6OvV30pjxsi4a8e6y9O2sjQr2PFU+8+4GWPa3AkDqPBrE7CX1rPeTbjb2jNfs9KCAPPTupoLxcqz09kyqBPSAKBTuIg1I8QOn5PAO3HjynSEm9FrwSPIGvZzf1wfY88HK0vRkMt7zzfzk85K09vapYDLxUxHm9oql7vQM/C7xsbrU5tY+ZPZ/q5Dz0Dha90jJ6vd5plT0954G93shSvWnT0zxlPvA9SmEOvKbPlD1TmnA82ai6vAfjIT3GJg+8Pu4GPCezqDzB0AQ9yRiZO9bKvTtic/E8FLqQPd+scD22Wze92t2dPIAbdz3q1LM7RH0BvCx1qb1qotm8NIFSvcJE8Tz3pcG848elPawNjL3naMw8UBycvCyUmj3lN2k9AQiPvQjaMT2qcD2+OOl0Pdp+jL0Cowi9iu1huxmlVL364D09QSDkvP49EL48Bl69swSgPHNLJYkUZFI8iNRJPDc2M7210ba6BZQ6PQSgCr1zsvs8YDCCPdewpL2N/iU9Fzmsu/kJH729Oqa9MEjlvf5Q+LwTh+G8wb5KvVYIoz3jYGs6BkpJvAVC9zzCwt+7q80hvCTYeLyXA1U7xashPBaLkT3LOBO9u09JPRjB+jwz4AW9zP2yPZduib34PAy8Z+uyvLMeobyQaBw9/zKCPNN2zL2elRK73P0tPUdTWrxXGVK8cudOPdkBzbzGeNi9HlCJPX9s4DsFqKU9k9zXPedjkL3Y7Ds7Hp8wvWonXLy6AE+9MdPbvEm9bzwFayo9+F21PQBmnrx/ZI09jXwnPL7QrT30If48YifGPWekEb2wFJq9VxbCvN0aVD2RStw8A2enPBDeQr2shzk9341JvRPfD73ypZQ8Ekchu1QMKLy5Oli86BOEvZ0vqzyiLoy9QYYsvJ5HTj3vMo69n02cPJoWb7t7b4w8AzpwPGkNk7z3JnQ8ZOOSu6Sqs717fsy9HSyQvdXGEAmc1Yk9hhi9vauMiL0pGxa9l2JWPU3jubzwOcK8uvx5O6j1n7ywKrI9aUYLPaKuhT21FxE9yJyHPQznTj1vIDI9DZUOPc7CiT3CpqK9xnLqPV6Igb381YO81LNovBQA0D2ccFC9hgmVPVCuyzwfkmE9zSPBvAt+cT2zE0g9RSyUPNQ62L1VXzQ97evBPERD4LzhiUk9CnbHvbUdW73TwB09Xk/turCPyjpp/sa9gXtcvZ5jUjthxKq9RMUgO/X8hT3eHqo83BuTPf8Xxj1CBzu9n0rjPObIir0GEGE9194gPWA/RTw03DQ8nlUIPX1Cybxn76c86zh3PVZxMzww/Bq8Fiqtu75rBj073hM9gtrevG3Mtb3ULQA9yafXOpklGD0VO9w96BkHvQELBT5azgI7nxBEvfrPPD0fmie9PjBavTtftTzrSwk86I+EPKnVk70KAg27puzbvFa62DukvAW6NOc8vezPB77f7aS8Fs5yvQoQ2rzMClI9NSHzPbj0lrJOskS98MPJOta0NT3bnGI9/YgPPtzOQb0xekE7IggaPSwMDLyRrZS9zEdKPCTPtL1YFd26GltlPM7EMr11NYe9lfvXvCexLr2NhRW9u+RHPNSdnTuoQq+8oR3KPfbTSb2mUwk9RsbSPFsLrTwHUmQ6SW3dPXLd8by6snC84h8ju0sWTz0BaeO8Mp9avUpyNz3OswG95kCQPWyBtTtl7s47YiLmPL6YjL2PxJS9VVlEOgWf6L0sGDA8vozbu1UIHD3MyiW93zZYPUWl5DzZuXC9GeeTPMat3jxNq6+8q+l7vBZlDj1P3ko9MJ7PvBZUXbxAB3I93Ot/PJgEDL0+Gw69\"}], \"usage\": {\"prompt_tokens\": 19, \"total_tokens\": 19}}"
metadata:
  format: 2
  calls:
  - order: 0
    role: office assistant
    action: recall
    latency: 0.473
    recorded_at: '2026-12-29T03:13:05.997+00:00'
    edition: 2
  - order: 1
    role: office assistant
    action: Reply
    latency: 2.43
    recorded_at: '2026-12-29T03:13:05.997+00:00'
    edition: 2
  - order: 2
    role: office assistant
    action: remember
    latency: 0.009
    recorded_at: '2026-12-29T03:13:05.997+00:00'
    edition: 2
  tools: []
  count: 3
