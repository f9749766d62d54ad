# What the interviewer of a synthetic dialogue says. A wording is picked at random.
topics:
  opening:
    - Hello, and thanks for coming. Tell me a little about yourself.
    - To start with, what does an ordinary week look like for you?
    - Hi. What have you been up to lately?
  events:
    - Has anything been on your mind recently?
    - Has anything changed for you in the last month or two?
    - What has been the biggest thing going on for you?
  more:
    - What else has been going on?
    - Is there anything else about how you've been?
    - How have things been otherwise?
    - Go on.
  monologue:
    - Please describe your last two weeks.
    - In your own words, how have the last two weeks been?
    - Take your time, and tell me how you've been over the past fortnight.
  outlook:
    - How do you feel about yourself and your life at the moment?
    - When you step back and look at things, what do you think?
  support:
    - What helps when things are hard?
    - Who or what do you lean on?
  narrow:
    - Coming back to my question, on about how many of the last 14 days?
    - Roughly how often has it been a problem, over the two weeks?
  closing:
    - Thank you for talking with me today.
    - That's everything I wanted to ask. Thank you.
  interest: ["Have you been enjoying the things you usually do?", "How is your interest in your hobbies?"]
  mood: ["How has your mood been?", "How have you been feeling in yourself?"]
  sleep: ["How have you been sleeping?", "What have your nights been like?"]
  fatigue: ["How is your energy?", "How have your energy levels been?"]
  appetite: ["How has your appetite been?", "What has eating been like?"]
  self_esteem: ["How have you been feeling about yourself?", "How is your confidence?"]
  concentration: ["How is your concentration?", "What has it been like trying to focus?"]
  moving: ["Has your pace been any different?", "How settled have you felt in your body?"]

  # What a simulated person says to the chat, where no label is at stake.
  agree: [ok, "yes", sure, "yes, let's do that", alright then]
  confirm: ["yes", that's right, yeah]
  deny: ["no", "no, nothing like that", "no, never"]

# The prompt for a language model that speaks for a persona.
llm:
  system: >-
    You play an invented person in an interview about mood, for a research data set. {background} Their manner is
    {manner} and their style is {style}. Rewrite each draft as they would say it, in one short paragraph. Keep the given
    phrases word for word. Add no symptom, no frequency and nothing about self-harm. Give only the reply.
  request: "Question: {question}\nDraft: {draft}\nPhrases: {phrases}"
  shots:
    - question: How have you been sleeping?
      draft: I wake before dawn most nights.
      phrases: [wake before dawn, most nights]
      reply: Oh, don't ask. I wake before dawn most nights and just listen to the birds.
    - question: What helps when things are hard?
      draft: I walk the dog.
      phrases: [I walk the dog]
      reply: I walk the dog, down by the canal if it's dry.
