version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["The spare key to the archive is in the blue teapot."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"I312vRIiBT1qRhG9c8YzOV7yvj3FAZI9xt3eu0EKubxO40C8xHAgPbZaAz1TYK890LY9Pbpg4L1eTzu9+7AHPbOPEr735qC8R0Msvd5oqbyLoPW8fwANPBcExj3JeoE8JIYCPcFecT3gQVa97sxePYLXd7yh7Qo8UTqLvRgaaTvdI3i7BNSVPZ70GTy/EGo9hxyAPfrUUz2RIWk9IpU6vbQ6Or01Fi88PyRxvZ9jbD29Tma9v5ZQPaXKQL2v3U29D+ZYPBn+MzzoY8I63hySPTrwU70RUwU+FCMsPeKNpryL+ps84SA5PTiTPruwsx89qsdDPVpGBD3IlIW9pPj0PNZUpDtaNsI8X19bvXlHwjxJzVe7ZBNsvSJ2Ar0MQma9kKWAvfVvCL3XoUW8aFQzPdrrEj3fHoe8Ly6CvXIHTj1KTX697T1IvXtcijyJxfA91Ah0POIZEj1+Bw492WpFvWn46jxgQS68UGvOuzLL0jtZcTw9pbjcu6YSjbxWnxU9TAaSPeMrVz0526e86WmdPD0yOT2y6js7Mc2Zu2ZblL1531S817iavUijHLxVPam8jWrqPcRyXb3iq4w8iqgePJzviz1qOsM8lJ66vWP+8zz5biS+tKJ/PQj/r7xwpQS9n1ihPIq2OL3wIgA9zaD0OxKXIb7vhZ293qz9vNYjzIlQKiI9nB7sPAxfzrwrrRG9iW2HPVoCxLzWjBw9ndT4PErsxr2PqB287Ny4vOBonLz/ULi9V9qDvRn0Yr1KmiS9cCqSvQ5VxT2bhNg8ZF8HvV2xYbzGZtY8w1miu8aD3Lsryqo8UcQVPefowT11azu89ZXrPB4yAz3/FAe9Z1utPfIamr2lpEG9sj2IPKyWS70S57o8nOmJPPG3nr2sPxC76jJMPVAxzzyAtAE8CrvaPEDPyLwq1da9ayOXPboJFz3jSPo94u6EPZspYb23PMy7KVEFvXIWVbuegim9TZ9GvbBce7t5MBg9rZzJPWQYlDyGUVo9VCEnPTRomj0m+UU99SPVPQ/U2rv6KHO98tS+vMrdej2pWKu8EV67PH/icL3GZzw8WocSvZaTJb2q0je8EP2uu7iDkbwbB1O7qiedvfWPWrwDvlS9BIk5vbRMJj0jfB69Rrj+ugE4QDrZi968/FqoPDkNHb1J5mm81Es/vYoEwL3BS8G9lL2mvWXweQloVmQ9Onz8vYuBpb3tHtw8aRZfO0z967lk6JC7nQSOu5FJUTvDjZs9XEsnvcXOYz3RVJQ9jrMuPT1FHD1YfZk8sGDOPAz/IT0bc769aSRQPXhV+7yfREG9RU8QPJd4zz1InfK8JL+YPWekTz3gSRk9IDZqvUQDEzs2WxQ9kygRPdqSCL47r5E7nbe3uta8H71m+WM9PlSxvSu+Pb2uW6Q9My5JPKUVXDwZ7mK9oSVUvFriDjgmhZG9YV8KvbE7sT3FevE8x6mGPWLjtj3wxm+965+xOsJwmL2fE4s8XeFyPeDMKr1LEo491ShUPTF3LLsq/g09KFYOPcp6aDxtDCi8h6mTvPx0Hz0DF8g8MgjtvKu5kr2f0ZU8bK4BO0Mr8Ls0MFw9ygVRvcM50T3WjbY8d+tYPJcogzx/MDG9JBhBvfSu1jwQgbc8rjS/PA3Nmb2VDlw7IWpYvUAmzzwNGps7IelfvSRY0L0bEZO87v0kvZD8cb3y+o89HBnHPTXdkLLLLJW8f/ucPS35WTykVVQ9VB/sPV4jhr1kLh49oDoxPUSahzyh7Eq9OHsBPXW7l72KizS8LLvmvGmpdrxg/wK9rRaDvLcAXr05CoC93KDnPOr2rDzMNrO8uRawPfCgOb0xtX86gdcrPTXD/TyN6vs8TXmqPfgB/bwU9fg8PTgKPYpffT3WHzS9ndIwvUWxpjyMThK9u0GmPXo6BbzDhaU8dQdyvIlL8r3tTnm9Rsz9PMTQzb2Rayk9Goa/vFPZgT2bjz+9DBgQPZwRWjxfYam9j0aAPbh0gTsXbQe9o8NWPFvyYT1+lDo9l0pRPJMChb3kSTY9Ir9PPHOOHL28sMk6\"}], \"usage\": {\"prompt_tokens\": 15, \"total_tokens\": 15}}"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 80, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as office assistant.\"}, \
      {\"role\": \"user\", \"content\": \"The spare key to the archive is in the blue teapot.\\n\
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
      string: "{\"id\":\"chatcmpl-777\",\"object\":\"chat.completion\",\"created\":1798513979,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The spare key for the archive is hidden inside the blue teapot.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":42,\"completion_tokens\":17,\"total_tokens\":59}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["The spare key for the archive is hidden inside the blue teapot."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"RpxyvRNzgz1+ox29Jk/FPOAN4D1IUJI9Cu9tuy/I87wUCOE8AdYPPcUBHD02WZA9cp5GPWYFBb4FXwu9fgqlO4kULL6C8zS9NLE3vRbqMb3EMMS8m76Ru/qW2j3h3i08T5ztPP+tnj3Tzje9cbtfPUSuy7vx3Xg8Qt9Rvcs1gbwsE8u7IESjPdePMTyYEGg9GAlYPYetiD2M6z892GBUvcKiNr1HSCE95AR4vfnrSj0fDWW98MsUPXioRr3DOFK98r7ZO6SWTrv/TFg65IVnPR0WQr2tvx0+ci/SPE54KL3YbGI8dxggPeScUrxoX2g9Qz1uPV1wwjyTMTy9+i4CPNwkgDz6hZU8ZyKHvQEhu7sVnOM61g1DvVuTlDqQ+E696fKavRbSA70INwG8YV0vPbJdFz2ohPC7zBFdvbk0iD3JgkG9sM8KvTfZADyBZ949r1zHu2y7Dz3MIQU9ou1qvcXYHjzklvy8g1mSO+rqTLzxdgY9C2rzu/3ZFrvYIlI84o6RPVqpgT1hz0C9RpXvO4hVbj39Mnc8e2oYPL46dr3CRli87hQqvfKbPDxL0Au9Gle1PUq8NL3lnPA8NBeCPBvtmz01LkI9AUvfvQVRLz3CFA6+n/WAPdJpFb22QAO96R99O1JMFb2Ntik9m9aZO2phBr7MAYu911DevGp/nYna3to8VBMkPJm2hL2jQke9ohKMPT4EnbzYxVY9B7sqPfMpv71AwHE8U2hPvG/ft7wGF6O9zvxavc17HL2eQty8wJiBvVjjxT13LyQ9HNZXvUwgIbzRzN88PnFEvPVTN7wrMpM8HXtOPeLBqD0Ywz+9+DFdPEPmCj1vAi+9a/fSPQkPlr2nm6m8DwjxPI+W+bxcWJk8XQoZPMRgmL2Hvis7gH83PbX0BbyAuPS7MuAhPBi3Hr3qHOe9Ph/FPbLqxTz/scQ9+LmgPWxmWL1eoZy6OfjYvFZHCLzfThq9+MNMvdtlITyek8I8PRC/PeonSzyumMk8d6i6PHbfnD0P5109HUOSPaDWpryx7WO9FPu0vCqzsD3WzoQ7UbBEPNqiVL0Vkvw68eUIvc3QRr2T/eo35Q6fuwWt0rzXkv08Bl6gvZT1K7tJjDC9WmWEvLH7ND3QCkm90LGRvClmmDya/6y8ni6WO2uRJ70QreY6C1pPvRRYzb2atay9hU2lvftMPQnHbIA9ZcLKvR1Ot72HHZO8Od5lvBe96DsKzhc8uNnZuwl/sbu5NZc95nKxvK87Tz1QBFg9S1k+PZbOKz0b1ww961UiPQGQXD3FM6m9QA9lPcjzGr2S5ym9Cc1qvBPR6T0EYxK9dgFrPSP/HD3I7kA9nDxIvWKjFjwdiz095XksPZ9m5r07qHK8oIbnu+eyRr3pE+88qiy8vb2hH71967c9pimau3+wpDxzhZW93KsBvWc3j7z8fE69LwGtvPvfrT3LCrQ8tJaGPWcjpj0yL369o+p7PLDwib1OOok8Ux2GPUTNCr1qqqA9c3hJPSgBUrujPYw9dIoYPWnoqjzc+Yq8vgSPvPN+2jzngQE9bCLzu48MfL1mg4k8nwkLPHZGQrxNRoE9RCVJvVD31D10Cfg8/pHhO9K1wDtgRhC9gMNyvUqOuDybT308kAsDPLMJ0b398uM7o4w4vaO52jrRukA8MtSUveFbu73hqd+5EJFCvS/gQr1cn4M9FETSPRhUl7LeXEW8HY+UPRFAzzxW50I9obbhPd7mnL23WxA9oqFmPQWTDTyZ9WC99eBXPX4Mvb30L6+6MnWivNUdWrzCGxm99gEPvYTpK70Wn1a9/PqqPH6E5TwTPQe9wmJlPSObEr26/mU8VHUIPdb3bzxnq9I8IXG/PSQHbbxF1vU8wYsAPSZDjD0xL7G8EklVvblFTD3jnZ267/yYPas/6LyCWQ49O2MovPpSA75KNJC9xoNePAQ7+b0MHyI9pRLFO1gwZD2/R3y9zzAMPe5/0jy6g5u9jyx9PYzGpbreIZW8jifJO57nMT2kS2E9IRuLO51/gL3UDA89hOkKPAL0KL3UEwm6\"}], \"usage\": {\"prompt_tokens\": 16, \"total_tokens\": 16}}"
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["Our printer takes toner number 26A."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"IKCBvfYx9zxzJZm9JBOqvfAUzL1FSBA95tN1vfc5j7yE2Ti8/bjAvLDGhT1kbiU93tBjPTxbgb2gM4S7zM6SvYofbL3YsI294uRdvO/qBr38qRi9HUWBPcr/tzxQhIE8f0KCvCt6w7zyP3G9Pj05PXyDNz3qkJ29EmN7PQwokz2J3249+FILvNDl0z183rq9FOZvO/pyYTp9N/I9fbU7PDqbKz1pzIq9GY79PFg0nzyyKIq87foGvG0rKr6p3Z891a0hurZ+kj1bX8c9FwZ2u8dPmb3hB6c8KmBrPW2+K7t1x2G8E1K1PRXHgrzxILY9fnOevZGSDr2t+069CGD1vGtPQL1VDbE8K2aqPLi1zb2dzwm8ysxOvViXkrz2F428LlpdPaJBhTxPCBW7kzrjPHc9LbxnTXa8bzlKvMKB1zxYL429XjOtvWKN7jxpgLg9zSBSPRrkgr0mWYI8+EwVvQ8adz2v8Z49/dJlvUX/Ybz4grW8M33YOxPRv7077PQ8Ywd6PSI5jj2tQ009utEqPeaAd7vCIce8c5YkPTA/HDukw4S98Fd+vJteRrm4p0e9UaPMugNjzrzqcI49/ZxDPWnEjTxtTj+9PquMPfQ9lr3OXzC8Clp9vIxCtj2SMQW+sqxxvfOHgL2c+7u9o0ycvMk9/L1dk5I81l/IvD4jGYnm9mm8rlmAPeYIED2iJVQ9QIrdPD6ZoD0rHbq8a4I3PQsEsLxC9pS94j6svSrQHLt7svk8RaENPcp1fzwXOWM9ROSYPCBxAbw4P8q8hMDHO8wpQD2/hSq9M5nPPDmv1rwLQwc9L51mPbwGCL2Ivza9UUsAO8+4Mrzk3mo8rSNJPbZ4VT1xKDo8tyqAPAZdR70CXTC9Bx/HOZzyG7yBZtu7aadWvI1g8z0GOku96ELDPNufSz2KeKS85umyu/M5ED2l0aA9sNRhPUI9Kr0CsT88/QkXu4H0hT0DiFc9Zr9bvUduiz3+4tm8p42auyv+LrxZGiM90OKKPbwe5T3nIH09vtXHPY0zI71MQZe8FSyvvNOgybweBD28PevLvEW2FT2DkiU9St3ZvKqmkTzSfxY9aaM8u0gQZb0XFvS8/xVbPLERMTtAekA9i4iBvTYehL2Rp6K77qWKPOMWl7yfN4a9bFd1PfKghTqrTUE6U9fevSf3A73t7oI9QwcovJkGjAhciZg8Ebh7u1CtUD3G9Ck9oO+KvF3adr3AUxg+Z54HPVFTWT3ltNG6GYrGPfyVbj3NBzg9Q5I4OT36QD33Hzs8NaZ9vePwQD1npx29exbavFJ8QLxyuHA7p2qpvTHEvT2zvyY9HI/VPLam97zggCq93AYcPbiYXrtIndG93e6ovAIFpj0w0Ug9tyWqvKiVdLynA8k9VAZzPOppgrvupew8BmIRvT7cHT0RPyQ9MNyiPXVe171VMC69xZOoPSxkHr1uwDq9GlIHOFRhgD0KWkK9sshQPHpXrD1GK3262qsNPQKEFzxfhF097RuwvUI2Pj12fHM9UHYMvEgkUbwrWp881P6wvMmfMDzPWOW7AGAmvZbbpDwpxyU7qk/TvIySvTwfh+I8nBv+PFJLXjwtW6e9zANhPPawTz0zyZK9p0nMO89XvLzgDom7uB+mvUuSOryN+hA9vaZuvJu1DT0outa9Y8BzvbYvI7wxad48pd5GPcLXQLyuCiq8p6FEvZAybLKN+ra89P89vRaof73B4Ai9eJy/PQz9ZLpHcqo9Ikz5u5ODHb3vk5A8npnYPTTnvr2qG+E8Ck0EvUukbz2nQzG9/peHPXIaaDsdPHO97evQvHcvSr00tB48OXJnPWDnDb0aZZS9AOqyvUpWcbxdGAc+JfIFvHl7Yr0iAt+8oU6LPCjpKj11Lbi8ydaGvMeigT14kkU9VqU7vZ0+TjwWKtg7lbFzO0hhULuM+Au+I5YSPRaXJD1HMHa9htSAPCZ/bjwbHOO7oYmTPYINCTzSl5w8XyuLPRP2Ir2eMrS9yPEavW/1lb1/iki8z2iuu25Khz3Om1w90myhvXlzoT2zw3y9\"}], \"usage\": {\"prompt_tokens\": 11, \"total_tokens\": 11}}"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 80, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as office assistant.\\n\
      \\n\
      You remember these earlier messages, the most relevant first. Use them where they help.\\n\
      - user: The spare key to the archive is in the blue teapot.\\n\
      - office assistant: The spare key for the archive is hidden inside the blue teapot.\"}, \
      {\"role\": \"user\", \"content\": \"Our printer takes toner number 26A.\\n\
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
      string: "{\"id\":\"chatcmpl-771\",\"object\":\"chat.completion\",\"created\":1798513982,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The printer requires toner cartridge number 26A.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":97,\"completion_tokens\":15,\"total_tokens\":112}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["The printer requires toner cartridge number 26A."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"ms8/vGnJczsT+pC9y8yhvQYf9L35Cqk87K6KvXRiDb1iSRK9tPy5vOHOPD2JpYK8f1QvPezrab0t4AQ9+SLAvQrptLz8tle9j3q2PAnE7LwLex+8Vq7fPOYXVDwgna07ptcBvftTcL1/8SS9eydSPeXwWD0xfMC8X1iHPSzYiz3crXk9/m2kuyLv+D1oUo+9j+tBPcXV47ypFrM9OJUsvaHNXT3oIg+95liCOnhlBj1s/GK8Jro4vRdnA75zFo49or//vLF1iz1vfcI94mpmvAG6gb0cx7O7BosCPfjxT7yUJay838nlPWouC7xlnwY9q2StvUNCWr3zJYS9hkJvvK4Clb1ixU26nI68POkQkr2LwEu8lKQavQ1hMb0JeUW9rEVVPG2lzTz30Ke8GR0TPJPSlDwl6hO9f5PoPD0Qjzzyy9C9GxOXvaaoBTylbqU9uhloPRMUcL15lHQ8XWYMvWz5RDxMRbQ97EITvb5RbrzqNEO9COICPDeBtLzy8SY8xoGxPbf8mD1GSxQ9YLs9PRWZ9rvApIC94MArPfapgD1Y3Z29oNXivGPwcLxvDGG9uaE8vKRmcLzVTOA817qju9CtfTxGPqK9rZWhPZilTr1pkoW9Y2RMvVhhOz2IOPe94FmUvT9EQr3LWwS+vPmFvGCwvr0rkS69G1+lPPhH2YhKTJ08J7uPPXC5AD15eBw9fqqrPJQy8T05vjC9pMy0Oxy1O70oVKG9cWeBvXsou7yK5iI8eUZXPdLSeLkqbbw96RBXPRJPD7tfxkA8iJDAO82VGT2jUJ69Tm3UPAlDYb37WDa9UEa5PcAFo7zSOBq9pHtuPJr9ETv7zec7NRAPPSNfiz3jonq6ESH2O78hbr1RI7G8uw+oOvLDsbxKORW8i0TUOtbc4D0ozmS928NKPB6Ccj2EPI2859TiPF33Bj1v9589gm7VPVzLLL3YiLA8BfAgvK3Vij3zV609zU5DvWS9xjxpb6u8FTmxvHsaFr0GlvU8grICPa2m4T1Ko6w9/qESPqQFg7xNacm8Z4lxvOX6D71IwzW8P68lveOVJj0FYUs98an5vAvr5TuvkFo9i8VAvBABWr3WeP+88r0oPPh+/zsgSus8IKLNvVtmbb1REDS8WockPP1sfLz1Us47xXh5PUCwRjx7g5e8ww7gvbuSNb0hirA9yB/YOopL3YeOlcA7a/aSvEENHz3onNU8WF38vM/T3LzpqgY+NfcVvUPORj02qzW8MzddPXwK4TvBl3I94MnFu9p+2jw3+Rg7M79xvdKIRz1NZ8O8I18Rvd3idryRESu8jEO4vSB+7T1PY3Y9kEwnPLaM8LwQ+jW819r3PB/3XTylgZS9l9SwPD38nz1J/l05GjK7u2Cy/7wlItk9vmXJPGanz7z5B2U8BfrAvM1Lcj08/tU7Ko2CPZBQQ70cBde82k7TPRoQFr2K9Vi8TutRPL8Nkj1QqFG9jXvkPARADT0jela8TJYPPbfSIrsN0H49gX2Gvf9GXTy1DyQ9FuKnu8kuxLyiSAK82aqlOtbaDj3yjyC8Ov7Yu1s0dD1S6Ng7cQFqvWD3Gz1965w9cmMiPXz3Dz2tOyy9jffYvONZRj0UawW9nzoIPL1vPr1DHYI7QTVavVDKprvjXEk9A2revDNpsDxR+wW+29txvZQAEL32EYU9k9tqPSenerlkNNk822MJvccnhrJK3dm8TokTvVemML0Qzsm8zNqsPbM0AD3fge09g8E9vcE5PbxRSc08pafdPTGu5b2kcCo9B3icu24PkT1KmWq9UeaAPa6PDDwSYCy96FZOvLr8M72YcJ+8lgo9vK4BGb39j1y9Y6Xpvf3vaDyfmNo9lDpOvfBLzLwXtfW8QVSiOgLEhjwLf9S81wwPvdyOkz3IVpE9PB5qvZAxwzuio2O8wXKJPCE4mz2RWpu9FhZUvP0VHD3M5ou9qbx+PJcYDD0b2es7a6fSPYjmkDsKLcI8BnRkPTarMb0wA3i9JbXBvDaRab2M3gk8FAGVugnXZT0n7ZM93WncvDjVyT1TJsK9\"}], \"usage\": {\"prompt_tokens\": 12, \"total_tokens\": 12}}"
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["The fire drill is on the first Monday of May."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"bCctvHhiHj0B5uM85O4yPSuMmbtCIek8jHmOvVcntr1sFK+91YUkPbbKUb1cQJw9YvY8veQJpT0Hm2m7k2TYPMQ8F71WNiS96MQNPZ+/o7twT4a8xWWPvJWFzrsexiA9ByOPvf5WdrxO9Ja9RfhOPcGWprswRrW8/TSAvHYmczmgZpK9GxGePZjkzjxkBbW7VE5xvGZLFjywY6Q67OC0Pc95F73prUy9GtYrPUXKqrxyIqq87OxBPYsi0Tt75FC9dS8iPb7sDD3pTZE9Jr4ZPduua70/qT+9i6WoPUOrmLxeHTw99CwyvSrghD2Q3129URdJvIWKmbxt58G9jMyUPcYnJ72o4VO9s9tPPG0cpr0vse88rq7tvSm3uLx9hVU9gzJmPbyYRL1ynuY8IU7EPSWnHj1NU7c9BQ+FPGUsOb1EsVK9k8+QPMlk0DwJeyY9NOECvcP8ED7+1U69JPCFPd919z3KpKe8UR6SPDp+ZzwTtIu9xDC+PYKazbuR0zg8lvcGvAbF+jzbuaO9gXPgupUzoD0TBiU9d3fmvYm3lr0CW967wQjfvHLzeb09dY+81VFmvUcA2L1KXEc9nfjJvPL9QD31rTy9RPIzvUHKsDz+cSw8gQ+OvByDOb2NQoq6YgQVPd/i2Tyalay8wbqsvKwFlr0RBkQ9xeRkPLfUzYmALaQ8tcgBvUyvKbxP7Si9eme3PGhMrr2jlmU9Y/dbuk4c+jtkviM8Y0VLvTIfJT2L8sm80+9xvcwOOb2PIp692aF7vJVY0bzlObG9cx7RPNXjTb3zx7a919pBvXkcTDrKrZI8aJtAPQJCSj0KF9g8i4wTPf3zZz22h8S9NiSxuy49LT1VH2q9hksWPTeLcT0SLkA9A25YO4p6gb05BEq9GRIaPSq8IL2puTa9/CGMvZviaDxNGje9DeBfPFTylj3U37A9YjPBvS5gOr0s4n89T6OSPSNjGLxAggU9QmEZPtVqXT3/QH29J5eVPdbPdTwP7Bq9h7h3PeVR8rdPVD89/dKTvC8+f71bBI08MS0FvAfclD12Pcu8fZ+jPQcFjzzV66e8JsPcvQRQ/7vzDyk9Z6T1PfyfNT0WsYw8ZaDSPeQ1ITs9EVe9BBHIPMaAPTxSZLk8sGdivckeHjyRw6Y8DbpIvXitvDymime9tDwXvVYxnT17ERA97VY0PWGaYgm0sCC92ZibuwcrrDzqSfo8lVMvvXW+hryyOMc72hNNO62zSr3IZ9g9zMndvHEjljzd7zm9Ql01vQSadjzfDoA87/tovWUnLbvbGLy8CFGNPTbQQzrV6D49XkqQvZhuuTyryVW8AXm9PeSgpz2s1Xu9dgt+vUtzaLwgYK697YpGvRwelr36bEy76s45vSaV6jzF5q89/d9XuzjwUj1DH3K8dZisPYTkqj3o3w89TAVSO9qhn70HaRK9F4F1PPZ8TzxNFqI9UOixPbwagr3Aw6Q8damMvelHczzg2gE9EJ/AvKEQMLrwF6y9YiKMvVlQ4D2lRRo8pOsSvZZ7XDrOsQU9hcQnuyR6cb3+Bco6pjOpPcMUQrz0trs9uIYXvTsXTjxK6Js95ri5vY8lfr3+rSU8M2xoO06zDzza4oe8X4RwPVlW0Dzees886+bPvRvk0z2UCYg7p641vMXCyzvlyUA9Q7LROZVqtLqjS4y8hf/IPA1HGL3jaHs8AXqpvQjGoLIDHzA9ZtkIvaFeNryf+AO8s2XjOVPG5b0fUvE7+ml0PKsC9LwCwYe9AkUFPkYrNDzDek892sFFPfU1+jqci4I8GEwtO+WNTb2iQDK8tWG1vWdjkryH0H29CqcCPsECrjzvjOA8as7WO7pxgr2KBd88moBCPddPXD3UJ3m9UQY2PCYXR70nyuS814vjOyH0ODw3enQ7l/g8Oc01g70/UBM9RYjtPL6UHr0pHLo9NfWwOvnz+L0hXrm7xttpvfT7Tjw+Ww28XYlIvSJlYL06qsq8SdDbPC7vYDzgB5U92ayBPTvsFz0S/Y29knmkPWv++bylgQO9qACyPNNrWDvoEjs9\"}], \"usage\": {\"prompt_tokens\": 13, \"total_tokens\": 13}}"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 80, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as office assistant.\\n\
      \\n\
      You remember these earlier messages, the most relevant first. Use them where they help.\\n\
      - user: The spare key to the archive is in the blue teapot.\\n\
      - office assistant: The spare key for the archive is hidden inside the blue teapot.\"}, \
      {\"role\": \"user\", \"content\": \"The fire drill is on the first Monday of May.\\n\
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
      string: "{\"id\":\"chatcmpl-424\",\"object\":\"chat.completion\",\"created\":1798513984,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The fire drill will be conducted on the first Monday of May.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":98,\"completion_tokens\":16,\"total_tokens\":114}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:8081/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["The fire drill will be conducted on the first Monday of May."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"ZNs6vBF7Ij1vBd88eoQPPdDO77xaBbA8TEjHvfkrtb1ti7y96nA+PeYjhr3m0309P3UIvS1Rpj29Jo66BCDePD8onbz2Jlm90rS/PJheYDvPdY+6Sg5nvPmNRLopRnA8qRqyvb3J9LwJUWe95iW9PBB+dTwhpxG74DTAvJ3y1rperVK9isG5PQc59jx4wQe8CsofvJRe1DvOmVy80gbQPc8pQb3jYY+9iSUqPY+pjrzQY8Y7nLUTPRkzHDz3lYK92VzLO5CfHj2Gz0g9oKK/PFjH6LxyHEq9jBl9PbsuOb1LUQo91WSDvR35RD1a0Su9Zy/YvEIiUrtlSvS9DueRPV6i0rwO7SC9yykBPdq+jL1TyGA9pfXRvbFtv7wCsxk9mDh4PTjbar3koog8gMmzPQIM2TwXiq89B/MgPK9rpL2R2Ia8JqGWOtDu9DzafAA8VXARvQmm/z1e7Ge9d3aYPZfJrD2WLkq8WfPIPOBeyDxcane9TsHBPe/F6roD6wA9KNLFuzfdjTzzurm8rlOovNjshj0POdg8ZM4Dvowvjr2kjBi9Iqi5vJeQgL2lCvq8SpJTvdwApL20mjw9vFoOvYRhOD0dyWm9J3UEvaksRz2zDps8ucVQvAsZIL1jTis7yJrBPJHt9jwn+hC8ywUlvTjABr2sDPo8VvCXOzYlxIl8hrE85OAAve1IL73bgME7GdrAPAAGl70T6nc9fqnJO6p4yTxNu288xjchvSJSJD3a2au7R/1EvTvDgL2YIJS9NbD0O2wUNrzs5tu9vwcEPQM5W72kbNe9BL0YvQ0siTzlAys9CPU+PbDjhT3V8pc8ACilPEa2Uz2yr6W9xR3yvFKKwTtrayC9OLsBPZ8Dzj0R2B49/ZSqPOgtRb29ehG9vNgnPVrREr3hBA69dxCNvWUqBj2LLQ698OIhPNg8fz1irbo9+fvJvVl3U73SA1Y95K2DPdS53bpc0pY9SCwjPlmSMD2dIZa9oASCPS2JSj3wbwK9G1GLPZVwN72iTnk9dt7EvA5ik70RwFA8F8YLvZ65mj0Dt2a9BAWHPX0IGz2nzwC9GWXGvVhqh7xsvlI9lf/oPW2+XD2ZsR88gL30PZ0YjrxZ/U29Xm+pu/hx8DsX2hw9X3Q/vQAwgDzvtxQ9NbuGvYTSiTxHTji9cawivZKWkT1vXkA9Z+eXPa9wMQmUH/W8tkP2PAEA2ru/Kfo8XC4YvbLhgLxC96A89I/jvDF4zLzG5L09rkBtvSRkNDzv3a28PjhUvfh6g7xT3qW8oDmBvesQAbwdUZG8KAuWPRutsbxKfGw9tAV/vUUR27vUXse8e3ldPV0rwD0BJZG9sD5rvbfnNrxKLZG97ueGvQQRtb1b67Y8lurXvPNCwDw6vvg9XNavuw8AiD1M/qa8DYOgPXaftj2enBg72Y+iOjJJm72Twte8oms+vNGO3znKnps9H9NrPXuvn72yqtE8ixWevXfC97uLxS49++2EvPxgZLuBHLG93aNdvScqBj5387g8z6jNvO5/CDwcwcM8iGA4PA6DJL2pjnO7Wrq6PcNFxzvZRdM9xPo/vcXWqjyDJpA9QddNvQ36NL0K8Se8I9OHPK/U/ju8Zaw7tNyjPbSTUz2rIoE9rOEDvsZanT1SboE8fvUnutZRDD1VSSw96m/8O3vWMry8pIi88a2LPMx4prwH2hy87s6JvUPxqLJe+Qw9NOPQvLNzybtkFxI8ZVqku2l3z70pvtK7pcRou19R6Lw8Knu9f8zfPQWzAjx9Nkg9D2xmPRp2HjmVak08gFFAPMkWbL2sSr28/jq7vVtvt7znY2+9MbTNPc0mPj0BG9U8qX6qPF36er1dvCE73vSAOvZaRz1Q+4e9nxpGPL49Sr1NMiG9SRIROygpOrv3Eu28/C+ru0Bgi7zdN2Q98lRvusdV+buhf8o97P4RPD4Itr3sYyC9Ik+3vbSCmzwg2ZO8JzgQvYwjgr2jnxm9dxq2PLp8Hjx7eLw9soWzPVzBXT08zDe9Xj+zPbKGZbvFPyC9IAsvPe9mpLtDZao8\"}], \"usage\": {\"prompt_tokens\": 15, \"total_tokens\": 15}}"
metadata:
  format: 2
  calls:
  - order: 0
    role: office assistant
    action: recall
    latency: 0.84
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 1
    role: office assistant
    action: Reply
    latency: 3.024
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 2
    role: office assistant
    action: remember
    latency: 0.012
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 3
    role: office assistant
    action: recall
    latency: 0.01
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 4
    role: office assistant
    action: Reply
    latency: 3.814
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 5
    role: office assistant
    action: remember
    latency: 0.015
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 6
    role: office assistant
    action: recall
    latency: 0.01
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 7
    role: office assistant
    action: Reply
    latency: 1.895
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  - order: 8
    role: office assistant
    action: remember
    latency: 0.013
    recorded_at: '2026-12-29T03:12:54.754+00:00'
    edition: 2
  tools: []
  count: 9
