version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8093/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["Lunch is served at noon."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"WkQNvXRKIz7sl988v/IFvSxYXL2gCUs7/Q61PP1vZ72iE9o8Y3eZPJMkt7wtI6K8eVeXvEAQLj3mLYw7uz3GvJw8Nj4uPwm9SQOWPdraDL3jlTS9PpmAPNrzCby9x2E9FH5DPZi7hTsiFPg9RPXvvKl1Ib3iday8pxnTvL0dBr18kJE7CWYZPVBJFD03l8W8sTS6PTwJHr0yw5o7xZW3u0R+BjxQTnG6w+5XvdFjwbyMGN68zIdHPcn4vb3tJSA8eOx+PeoPBby8j0W96LtfPS2ZrLyjbTi9NC6KPV0JzD2iQIm94TdGvWHoaLwj5pg9p27wvNQ5t73gONy8CRsTPVAuuz1CL0k8I6qDvUQ7Gz1+s9m7ck49vT2S2rtnchi6EViCPQy0W72egA697UuBvdFdXD33WIO8pp2QvK/jbzxmRqG9slthPSTfaru7TW08xsJ4vC6bnrzjTXG7wGeWPQB5Pj1IIam8EgyNva2S8zvJsYa9pYx0vNnSuz2KbUA9ZFEDvbeMHTwlwNc7B+HTu5HKtTv1BBA9TZAHPYGWUb3TJee7OizCvG8qUzyWN/q5Ur+NPKCLg7yaAws9su7WPL8IMTyy6sK9RJdMO7xOkDw8RIw9POMxvYjlv7yhzso8AkYxvDWHBL1r2EG9/eQLvU79IL18svU9V9bZPVWKz4nOwq685iSWvav2qDx6H1E8RmbgPRksfL0zRpA9/5sVvdA9PD2E09q9WZHrPDkOfL1ZDzW8CI3tvNOh9b3ktTm9dEmnPVRfvz04Uak89qt0vCNpU736rUi9Va5hPU3V9bx9ADG9GetXvJDxn71DbFu99doSPWzs4Dwf8889ZZOcu/ujL72Aer48ipeOvNIv2zwRPCI9q4s8Pa7KCbzRjai92MTJuzQX7DxtmQy7DH8hPZcWob2oRpY8+IzHPI3yMT3VWDa7+G0Nu18/MTwS6aq98/VIPPMKmb2RYVG9E5XRPKTuOD1iYDG8scKwvGF/7Dtwe3+8zX8PPf8Smr0rzg+9gyHYPYdpaLxpQ6C7oC1Nva2ZmT1Xn587NvyhPcsYZrwgjTw92nYNPu/K/TyMr9o8hTHtPeRcq71UmAO8xbTxPIKvxT3/RBs8UqcNPWFePL0M3yW9xPN/Pd5oULxEXAq9BDeWPU2CYzz+6sW99CRfvFAc1TxycrE9KmjUvfcMQAkG9rM9YgGCvUFovb3V/iu5wDbeuvNB1Tw7hmG8zXkavanPxLwrs0E9hkLwvEzrJ7oP3jA8SghyvYZx7rzFH8I9oDj+PfRZjj1M4Xq8vS2LPGpPCr3yEU49gVPVPC+JUL1pOP88Kz+ZPasxWDzOcDI9+FdQvQfjrrzl6Ys7Eq0RvPKH3z0HizU6nxuhPMotrjwPIHq9B27tvAJjxjzOZUo89tokPbQzNTx92VC9Ql5MvXR0pbv2azu9S5CcPAXkML0UTTy9DM0wPeRIurxFzAy+1B2cPePXTz0BfXA7YJJ3PM4Vkbx/1UW8HMAfPe7TNbw4oBk9qWf6O+qltzylgyA8S5ORPHidED160Hu922d0velng70s4TS8nYlyvfw3QL0XmdK7UA0+vQ4d0r0bAHQ9ZLDjvAdnGrzP3na9Q9lfvLCt0r01ncW7jVUTvZVHIr0BYI69YUjAPLLK+D2/FcM8fV5LPTV/UT0e3ls8itpcPNexHL1LX3M9OVZrPCLHhbLpyuY8l9MgvWP58rweXlk9v8mpO9esLr3nn5s8OlH5vXNHqj2gXQA9Y/UVPCM2Db0DCBk759C/PN3ta7y4CFq9XzmIPVcT2rvGxx29ns+ZvPUIbb0VTQY9Yp/vPdquA75yfCk9pY+gPY44Bb27Z9e8mpczPZHDMj0NNsG9WfuzPeMVlr2ByUa8jiA7vbjAzLw+uL+8HdAWO0Npt737dTI9hHtGvH3IV73zXCW9H5uHvA03NTtGsjI9tmApPAIZAb0RA429a4sNPemwIrtoZm281RBTPReCm73eY828aR0yPWzLKD0WsIq9HgamPNloW71sPhK98EmRPVe4ML3h+RE9\"}], \"usage\": {\"prompt_tokens\": 8, \"total_tokens\": 8}}"
- request:
    method: POST
    uri: http://127.0.0.1:8093/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["I am locked out of the archive."], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"lRWFvVH5ajwVx9y8IK1luyMXED6Wt0M9wGp4vfp8lr1ze6s8tX0EPXmCBLzZCPE9SFmZvSk5oL222Bi8siT5u42XC77typY9n9oSvdU8ZTvXHYi8rBoyPbJpMT2ql3S7VwfmPEF9sDyk2qO9+5BdPH/2l7zFpeC8+8j4vOueQ73jrQk8j8KnvE12tj3nnzw9N/nfuqDY3LunR089hJnzPImo17zOrpc9UefrvIHJBb2JYWK8UZJrvLn1Br0cCHm9MlxqPc5XLj2uoaE8B4WLPU8Xp7x3SYc9JFJ+PBpRgbwmNOc9+9GmPXOJCjvDE5M8aKopPJ17yTyPvZ29kYSfPc2eXb03Mak837p6OSR0mDwAlls9R8SEvXcP8r1JGFG8TYevvTT6Fz3s2Fg99joWPQNHMj13dga9lCicPSf+0jzMSQM84TbYvRgFUzzTIMo7Fnh0vTLKgz17eDk9mvwJPTZSqD0uWgk95+tYvCVA9TxGBOM9DJCAOwR8wzuj1XS9NZ8wPYycqD2mgy+95SCtPRZGpD3KNTG820HlPFxnTL1u6528AVSMvLpmkT2Dshs8hnbTuU1QxbrbBiY7h2DFu4sWdT0vekE8dLEjPI9xAD27GwC9b+xqPSv8rj3pKHk8UXGoPBBCtDvG8Qg9NI30vHK6Ur0GT9O9XnebPBVq1onAxD+81m4OPUZLmb3lyFc9jN6MPbe/A72czAI9akNNPIVqvL2M6OA81XaiPPgusryiTE69NemGvSXvXTuGekI9OVsLPGCbWj1VPKk9fbqAu9a79TyEUzS86hPhPNgZYT1aiyi8llqJPC1hczyXyJ69PilcvZJi1jyTQ6W9R6mOPdQEsbu8som9yrH8O0Hn97zbsCQ8Fn+MvIFDhLwp6HC8UaJIPabZmbzwXpe7Gx4NPXF2Yj0a7Ji8nofJPT8lGL3arJw9AZngPPWiGL11YAa5iHXDvYponbxhlrm9xIrQO3XuwLxGPHc8cEtTPdZvT7z1S+w8qJC1PZXNCz25QRy9zm9iPbZgcr2/ka29e6MBvec2Gz0x/z49URTIvM9OuL06QEs90YHYvIoq6b0lRag8VKEOve7wTzy6HoS9mSbdvNSIwDyet2i9Ndx3vYo7JryVuOs8vZ5svbSVyjxO74U9kTdlPS4i9TonzAa94jVTPVX/CrzE6oO9ina8vagTlwkLHR28yfD1vSw8xr2NQoq9oEqTPHviCLwE9FG9l9KLPfuUnb2jzuy7p/zrvByoKz0tSpQ9AalKPQ23vD1G9Xk8MJlCvMP+eD0DAQC+XJ6YPPZ5yr17VSC86fjCu3D+1T1mikU79WK1vH30nj06+DU9F/FdPdSm4TzeYi09CAJlvbrXF77W6pY8eyyCPbinYL3ZGDU9s5BSvXPBRr0Naum89CWSu7SCJD3crRS9ClX0vLWJnTzeztw7OonOOXgI9rvyk6O8iJi2PXSI7jzvQ0K9hybzPexa/71cczM9yPvSPPcuUrsuj4o8cAKJPANfmzyZJb69WE9lPWBFs70mIPS7LBBDPbIfxjqdf8u7a4NMvfE15b3OziI951lGPB29bTwL6MM8UP4CPXNIpj38Tvy8VBtcOwC2bD2/JFW9mo2BvI9nbT3H6Rk9yeITvP4bDL0rMY28za8JvRQThTzqzAe8zUDUvA6z971+oXg8Frmivd0zH72mbhC8uAbSPS5PjLLFOiY8vXC/vPtllD0TJHQ9AlT7Pd8zlj0ZexK9A+uUPcoRIb1pzw69ExwFPf0WYL0L+c+8AXpBPdJNl7ygjzy9euy2vE2kR7xRY5Y8UcEVvUfDJL3219i8uuSOPF6/D73HCFa5ARfDPCjakT0m2XS8YPYEPUVSFj0BtJm98jI6PZninbzFRjW9IHVKvb8D3zwV2Xq9efaCPGJSvzxLwjC8hmNTPXoFtz1ZIFw9Yl2yPAdph71HcbQ8+LCvPLziFbu7upI61J7WPO2NEb204qa8qtR8PMDWqD2fPkk8tLO+vIpZ1DwWEym9gH1ZvYF2UzwiTNU94CeZu/VcM71Rb6a9\"}], \"usage\": {\"prompt_tokens\": 10, \"total_tokens\": 10}}"
- request:
    method: POST
    uri: http://127.0.0.1:8093/v1/embeddings
    body: '{"model": "sentence-transformers/all-MiniLM-L6-v2", "input": ["When do we eat?"], "encoding_format": "base64"}'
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
      string: "{\"object\": \"list\", \"model\": \"sentence-transformers/all-MiniLM-L6-v2\", \"data\": [{\"object\": \"embedding\", \"index\": 0, \"embedding\": \"oGQ8uzDuObw1jGC9PnbAPUoulr3zVw89PRoBPDbqAb5SVQs9MhbZvP+PUz0tsR69s9WOvfruWbyKLpc9hQFSvT8PqT0kVCi97bvQPJ4f6rzKM0Q9cZrIvL/9MbupxgS9g0t9O6M7aDuKN949VkygvfD4QDzZfSU857rAuOFyNL3Ldao9Y49WPJ+kqr0RsRY9+4cBPg0E2r2BQ/O6H3hkvO4w/7wTVJK9WyVgvY8n6Tx7PLG8XlccPaX6q7yPE4M9X2cVPe75AT1dxD69mXmDO7mkjL3jgYC7c8idPRk5nj3lJQa91YPYuygmrzwzPxm8SZk7vbG3+btB7wu9XffdPMPvwDwnSbO9xv08vNseEz1O8xS9ZzphPEmLg71yHgE9WZXePDuIcr296mq9rwF8POPKkj2d29O9DokUvClnO70EHC29O0IGPW1EDT0jpa+8laBSu6oyVT3CqTS9sdscPoSro7wv1Yo8THPyO7T2jzwB2Fm9om/XPe623bsWQeI82B7MvJc4WL3CVUQ9p0iRPc2AOLx0Ai88X92oPPYtSj1M1fQ89FkQvGFRs71S4Fc5DJvPPIiPRb0ktiA8A+tgPaWjQD3y/0S7SgSJvRESK7wMRUw9FUihvV5OxLwtklC9c8PYvdSikz2RNK68GIDTvF/xprxdV6q53KvwPGxYFIrr7QK9WikFvkd+tTxrPZY8niYbvXLoA7wMeyk9Jn8LvAkWjj3gsXO9Fqf/PH7cPr4cBkK8Cew1vByEx7xjOF29jNywu6/1xDskxl09+PJ9PO8oIL0ljP29FbJFPSR1dj2wgw49PVLZvJvbuL0bqxu9M7Q3vUOqCD1dalc92gZRPNem3r1fU5U8IFy0Oiq7Hzu7vog8kAx2PTIhhr1HRAG95j+6PVNLv7wQVzQ8kwr0vPy93zwInz08zyEnPamcWT19pEU98PUjvXnZNj3qzBm9wg5QPTy6sbwnNIO9gTQ/PKc2ID1A5H+9fbq6vYbJIL2nM1M9xjXpugHnyDwyA6K8JzV3vZK0fz2zsJq8PHbCvI+BmLypEBG7DdWpPCUbbTyLMJW7bUMjvcirRDd81Hy70LbmPVoI6LxZw4W8EIk2PYPf5D2udmo9GxepOnqKTD3wl5q8RWyJPccS/7wS3eW7EIEzPrSGJLyApvC9SzpQvVkExD1WrAU9oUsbvRkLmQm51KU8PsUUuxfem7ycppY9zM7tvDkTm73rrze9gb2iPSvw6zpCbx28urCTvOfWPjzdKWM9bq54vYqlkj2tKfU8jgd8PfKhzzzeppA84Lp4vWdJkr3WbQC98jBKuYDT57xUvwO9JdMrPVjW6T1gvV88wux3vZaB1ryQtYm8/fiQvfGNaDykZz29NRsePZIprj0CP3a9Kgw2vSpe37wJ+HM8u7Rbu/KhND04B8u8wYPjPaNAcL1KwQO9VvC1PQREF7z933u971BDPQPBij3S1ku8qvWMOzt8mr0dK0g9jZ5fPXpnm7xTNPM86DglPNuCObxNcIG9bUG1O4+8Z7xLRh89TEUave4rRDnzIkq8O5v0vGtDlrrB4OA8KOFtvEEsijxZKHi9WRxUPLKCVr2s+Cg8dNSDPKTEIb0Bzo+8cy3ZO4j83r31+F28fiAxvM7hNzw72o+9NS9yvMrgK7xLOhA8B2BUPE27y7wgQ4u9RLaNvW8PzTza/2A8s4RSPRlWfrKyjL89fT3wOwJS4Lx/FGo9uJWhPb4nGLwP2UI9f8pvvXhTiT347QS8r5YMPdQHBz0l7l09xg74uy/TRj1+0gw89NCUPY0KU7wy6SK9kO4nvVqAJ732gkC8z0YwPTRomjxbCI49xE4ovaVHC70wGRI+AJbMOzCoUz37zJ09OMvVPQ3ir72XaRG9hdNpPCwpP72bz9y8DHbUPLunNL2Rp5y9/w45vR7uqjzx9DI9lD2DvFCMt70Dhqk9y35NPNNPkD0Dfx49+7x1PbvznL04Mzw9d3KPPF3TjjzdgWY8BCygu693nTxWRa+9q/FkPVg5XL0HfWo80amgPdthKr3gKI69\"}], \"usage\": {\"prompt_tokens\": 7, \"total_tokens\": 7}}"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: remember
    latency: 0.128
    recorded_at: '2026-12-29T13:53:57.164139+00:00'
    edition: 2
  - order: 1
    role: ''
    action: recall
    latency: 0.03
    recorded_at: '2026-12-29T13:53:57.164139+00:00'
    edition: 2
  - order: 2
    role: ''
    action: recall
    latency: 0.026
    recorded_at: '2026-12-29T13:53:57.164139+00:00'
    edition: 2
  tools: []
  count: 3
