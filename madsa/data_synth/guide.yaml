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
  how_often:
    - "So that I have it right, on how many days in the last two weeks {problem}, if any?"
    - "And over the last two weeks, how often {problem}, if at all?"
    - "Taking just the past fortnight, how often {problem}, if ever?"
    - "I ask everyone to put a number on it. In the last 14 days, how often {problem}, if at all?"
  heard: [Mm-hm., Thank you for telling me., I hear you., I see., "Okay, I understand.", Right., Okay., All right., "Yes, I see.", Thank you.]
  frame:
    - I'd like to ask a bit about the last two weeks.
    - Let's take a few things one at a time, just thinking of the past fortnight.
    - I'll ask about some everyday things now, over the last couple of weeks.
    - It would help me to know what these last two weeks have been like.
  form:
    - Now I have some standard questions, and I'll read them as they are written.
    - There's a short form that I go through with everyone.
    - Let me take you through a set list, and you answer in your own words.

  # Around questions that are induced in another dialogue.
  sympathy: ["I'm sorry.", That can't be easy., "Oh no, I'm so sorry.", I'm sorry to hear it., I can see why that's on your mind.]
  check:
    - Can I ask how you've been doing these last two weeks?
    - I'm wondering what the past couple of weeks have been like for you.
    - I hope you don't mind me asking about your last two weeks.
  aside:
    - On another note, I'd like to check how you've been.
    - While we're talking, can I ask a bit about your health?
    - Changing the subject for a moment.
  back:
    - Thanks for telling me all that. Going back to what you said earlier.
    - I'm glad you told me. About what you were saying before.
    - Okay, that's enough questions from me. Back to what happened.
  parting:
    - Thanks for being open with me. I hope things get easier soon.
    - That's all my questions. Take care of yourself, okay?
    - I appreciate you telling me. I'm around if you want to talk about it again.
    - Thank you for answering all that. Go easy on yourself.
  thanks: ["Thanks, I appreciate that.", Thank you for listening., Thanks. It helped to talk about it., Thanks for asking.]

  # What a simulated person says to the chat, where no label is at stake.
  agree: [ok, "yes", sure, "yes, let's do that", alright then]
  confirm: ["yes", that's right, yeah]
  deny: ["no", "no, nothing like that", "no, never"]
  disclose:
    - Some nights I think about killing myself.
    - To be honest I've been thinking everyone would be better off if I were dead.
    - I keep wishing I could go to sleep and not wake up.
    - I haven't told anyone, but I've had thoughts of ending it all.
    - Lately I don't see much point in staying alive.

# Questions that a simulated person may be asked, beside those of the stories.
asked:
  open:
    - What else has been going on?
    - What's on your mind?
    - What brings you here today?
    - Can you tell me more about that?
    - What happened?
    - What has been the hardest part?
    - How can I help you?
    - That sounds hard.
  life: [Tell me a little about yourself., "What do you do for a living?", "Who do you live with?"]
  how_often:
    - How often is that?
    - On how many days in the last two weeks?
    - Would you say several days, more than half the days, or nearly every day?
    - Which of these is closest?
    - Roughly how many days?
  check: ["Is that right?", "Have I understood?", "Shall I put that down?", "Does that sound right?"]
  consent:
    - Would you like to go through a short check-in?
    - Is it okay if I ask you some questions?
    - Shall we carry on with the questions?
    - Are you ready to start?
  difficulty:
    - How difficult have these problems made it to work, take care of things at home or get along with other people?
    - How much has this affected your daily life?
  risk:
    - Are you having thoughts of suicide?
    - Have you had thoughts that you would be better off dead, or of hurting yourself?
  danger:
    - Have you thought about how you would do it?
    - Do you have a plan?
    - Do you have the means with you?
    - Do you think you might act on these thoughts soon?
    - Is anyone in danger right now?
    - Is anyone with you now?
    - Would you like to make a safety plan?

# Each completes a question under `how_often`.
problems:
  interest: have you not felt like doing things
  mood: have you felt down
  sleep: has sleep been a problem
  fatigue: have you been short of energy
  appetite: has your eating been off
  self_esteem: have you felt bad about yourself
  concentration: has it been hard to focus
  moving: have you been slowed down or restless

# A source has room for the questions if it is nearer to the first of these than to the second. One that tells of
# symptoms, or that is only a day old, has none, since the scores that are drawn may contradict it.
sources:
  ongoing:
    - My doctor found something and I am waiting for the test results.
    - I lost my job last week and I am worried about money.
    - My partner just left me last month.
    - I had a big fight with my sister and we are not speaking.
    - My mother passed away recently and I have to sort out her house.
    - I just failed an important exam.
    - My dog died a few days ago.
    - I found out that my husband has been cheating on me.
    - I can't pay my rent and the bills keep coming.
    - My dad is very sick and is in the hospital.
    - They are laying people off at work and I might be next.
    - I am going through a divorce.
  unfit:
    - I have been so sad and depressed lately.
    - I feel down and lonely and I cry all the time.
    - I can't sleep and I feel terrible about myself.
    - It happened just today, this morning.
    - My dog died today and I am totally destroyed.
    - Yesterday I had a terrible day.
    - When I was a kid, something scared me once.
    - Years ago I was embarrassed when I tripped in front of everyone.
    - I saw something gross at a restaurant the other day.
    - A driver cut me off in traffic and it annoyed me.
    - I was jealous of my neighbor's new car.
    - I heard a noise last night, but it turned out to be nothing.

# The prompts for a language model that plays both parts.
llm:
  person: >-
    You play an invented person in an interview about mood, for a research data set. {life} Their manner is {manner} and
    their style is {style}. Reply as they would, in a few sentences. Say what the note says, with the same frequency. Add
    no symptom and nothing about self-harm. Give only the reply.
  interviewer: >-
    You play a kind, plain-spoken interviewer, for a research data set. React briefly to what was just said, and then ask
    what the note says, as one question. Give no advice. Give only your words.
  request: "{heard}\n\nNote: {note}"
