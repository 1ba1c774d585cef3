version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Alice, working as Product Manager.\\n\
      Your goal: turn a requirement into a plan that a team can build from.\"}, \
      {\"role\": \"user\", \"content\": \"Requirement:\\n\
      An app that reminds people to water their house plants\\n\
      \\n\
      Write a short product requirements document for it, in the requirement's language. Answer with this JSON alone:\\n\
      {\\\"goals\\\": [\\\"<up to three>\\\"], \\\"user_stories\\\": [\\\"As a ..., I want ...\\\"], \\\"competitors\\\": [\\\"<name: how it differs>\\\"], \\\"requirement_pool\\\": [{\\\"priority\\\": \\\"<P0, P1 or P2>\\\", \\\"requirement\\\": \\\"<one sentence>\\\"}], \\\"open_questions\\\": [\\\"<what is still unclear>\\\"]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-532\",\"object\":\"chat.completion\",\"created\":1798206854,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"goals\\\": [\\\"Remind users to water their house plants regularly\\\"], \\\"user_stories\\\": [\\\"As a user, I want an app that sends reminders to water my houseplants on time so they stay healthy and hydrated.\\\"], \\\"competitors\\\": [\\\"PlantCare\\\", \\\"WaterMyPlants\\\"], \\\"requirement_pool\\\": [{\\\"priority\\\": \\\"P1\\\", \\\"requirement\\\": \\\"The app should send reminders based on the plant's watering schedule, taking into account factors like weather conditions and plant type. It should also allow users to add new plants and adjust their watering schedules.\\\"}, {\\\"priority\\\": \\\"P2\\\", \\\"requirement\\\": \\\"The app should have a simple and intuitive interface for sending reminders. It should also provide educational content about different types of houseplants, their watering needs, and common issues to watch out for.\\\"}], \\\"open_questions\\\": [\\\"What is the best way to integrate weather data into the reminder system?\\\"]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":159,\"completion_tokens\":194,\"total_tokens\":353}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Alice
    action: WritePRD
    latency: 33.107
    recorded_at: '2026-12-25T13:53:40.723+00:00'
  tools: []
  count: 1
