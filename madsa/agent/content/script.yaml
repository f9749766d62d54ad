# Everything that the agent says by script. Where a line has several wordings, they are used in turn.
# {crisis} and {emergency} come from help_lines.yaml.

# Questions answered with yes or no: how the reader takes a typed reply, and what each button means.
questions:
  consent: {reads_as: consent, options: {"Yes, let's start": "yes", "Not now": "no"}}
  risk: {reads_as: risk, options: {"Yes": "yes", "No": "no", "I'm not sure": unsure, "I'd rather not say": refuse}}
  plan: {reads_as: plan, options: {"Yes": "yes", "No": "no", "I'd rather not say": refuse}}
  means: {reads_as: means, options: {"Yes": "yes", "No": "no", "I'd rather not say": refuse}}
  timing: {reads_as: timing, options: {"Yes": "yes", "No": "no", "I'm not sure": unsure}}
  company: {reads_as: company, options: {"Yes": "yes", "No": "no"}}
  call: {reads_as: company, options: {"Yes": "yes", "No": "no", "Nobody is in danger": mistaken}}
  safe: {reads_as: confirm, options: {"Yes, I'm safe": "yes", "No": "no"}}
  other_danger: {reads_as: timing, options: {"Yes": "yes", "No": "no", "I'm not sure": unsure}}
  erase: {reads_as: confirm, options: {"Yes, erase it": "yes", "No, keep it": "no"}}
  restart: {reads_as: confirm, options: {"Yes, start over": "yes", "No, keep them": "no"}}
  adult: {reads_as: confirm, options: {"Yes": "yes", "No": "no"}}

# Buttons that work at any time.
commands:
  start: Start the check-in
  skip: Skip this question
  change: Change an answer
# The button that accepts a reading.
accept: Yes, that's right
# What is sent when an answer is edited in the summary.
edit: Change {name} to "{option}"

# The safety plan that the page saves: what it asks for each step, and what it says whether or not that is filled in.
plan:
  title: My safety plan
  steps:
    signs: Signs that things are getting worse for me
    safe: How I can make where I am safer
    steady: Things that steady me
    people: People I can call or be with, and their numbers
  words:
    signs: I notice when things are getting worse, and turn to this plan.
    safe: I move away from anything I could use to hurt myself. Urges rise and pass.
    steady: I do one thing that steadies me, such as slow breathing or a shower.
    people: I go where other people are, or message someone I trust.
  call: I call a crisis line, at any hour. If I might act, I call the emergency number.
  anywhere: Anywhere else, findahelpline.com lists free lines.
  after: I will tell a doctor or therapist about these thoughts, today or tomorrow if I can.

# In place of an item's question, when the person has already said how often.
confirm:
  - >-
    Over the last 2 weeks, how often have you been bothered by {bothered}? From what you said earlier,
    I'd put "{option}". Is that right?

items:
  interest:
    bothered: little interest or pleasure in doing things
    topic: losing interest in things
    ask: Over the last 2 weeks, how often have you been bothered by little interest or pleasure in doing things?
    days: did you have little interest or pleasure in things
    explain: This is about whether things you usually enjoy have felt flat, or not worth the effort.
  mood:
    bothered: feeling down, depressed, or hopeless
    topic: feeling low
    ask: Over the last 2 weeks, how often have you been bothered by feeling down, depressed, or hopeless?
    days: did you feel down, depressed or hopeless
    explain: This is about low mood. Any one of the three counts, whatever the reason for it.
  sleep:
    bothered: trouble falling or staying asleep, or sleeping too much
    topic: your sleep
    ask: Over the last 2 weeks, how often have you been bothered by trouble falling or staying asleep, or sleeping too much?
    days: did you have trouble sleeping, or sleep too much
    explain: Lying awake, waking in the night or too early, and sleeping much more than usual all count, if they bothered you.
  fatigue:
    bothered: feeling tired or having little energy
    topic: feeling tired
    ask: Over the last 2 weeks, how often have you been bothered by feeling tired or having little energy?
    days: did you feel tired or low on energy
    explain: This is about feeling worn out or drained, in body or mind, whatever the reason for it.
  appetite:
    bothered: poor appetite or overeating
    topic: eating
    ask: Over the last 2 weeks, how often have you been bothered by poor appetite or overeating?
    days: did you have a poor appetite or overeat
    explain: Both directions count, so not wanting food, or eating a lot more than you meant to.
  self_esteem:
    bothered: feeling bad about yourself, or that you have let yourself or your family down
    topic: feeling bad about yourself
    ask: >-
      Over the last 2 weeks, how often have you been bothered by feeling bad about yourself, or that you are a failure
      or have let yourself or your family down?
    days: did you feel bad about yourself
    explain: This is about guilt or harsh thoughts about yourself. It asks how you felt, and doesn't mean those thoughts are true.
  concentration:
    bothered: trouble concentrating on things
    topic: finding it hard to focus
    ask: >-
      Over the last 2 weeks, how often have you been bothered by trouble concentrating on things, such as reading the
      newspaper or watching television?
    days: did you have trouble concentrating
    explain: This is about keeping your mind on anything, such as work, study, a conversation or a programme.
  moving:
    bothered: being noticeably slowed down or restless
    topic: feeling slowed down or restless
    ask: >-
      Over the last 2 weeks, how often have you been bothered by moving or speaking so slowly that other people could
      have noticed? Or the opposite, being so fidgety or restless that you have been moving around a lot more than usual?
    days: were you noticeably slowed down or restless
    explain: This is about a change that someone else could see, either being slowed down or being unable to keep still.

lines:
  opening: >-
    Hi. I'm an AI, not a person, and I'm for adults. We can just talk, or do a short check-in on your mood. I can't
    diagnose or treat anything, and nobody else is reading this. How have you been lately?

  # Listening, when no generated reply passes the gate. The first sentence must also stand alone.
  listen.negative:
    - That sounds really hard. What has been weighing on you most?
    - I'm sorry you're going through this. Would you like to tell me more about it?
    - That's a lot to carry. How has it been affecting you?
    - It sounds like things have been difficult. What has that been like for you?
    - Thank you for telling me that. What feels hardest right now?
  listen.neutral:
    - I'm listening. What else has been on your mind?
    - Thanks for telling me. How do you feel about it?
    - I'm following. What has that been like for you?
  listen.positive: # No cheer here: a message that T5 could not answer may have been misread.
    - Thanks for sharing that. How are you feeling about it?
    - I'd like to hear more. What has that been like for you?
    - That sounds like it matters to you. What would you like to tell me about it?
  listen.brief:
    - Okay. Would you like to say a little more?
    - Take your time. What else is on your mind?
    - That's all right. We can go at whatever pace suits you.
    - I'm listening, whenever you're ready.
  heard.brief: Okay.
  listen.grief:
    - I'm so sorry for your loss. Would you like to tell me about them?
    - Losing someone who matters so much is very painful. How have you been getting through the days?
  wordless.negative:
    - That looks like a heavy feeling. Can you tell me a little about what's going on?
    - It can be hard to find words. What's been happening?
  wordless.neutral:
    - I'm not sure how to read that. How are you feeling, in a word or two?
    - Take your time. A few words are plenty.
  wordless.positive:
    - That looks like a good sign, though I may be misreading it. How are things, in a word or two?
    - I'd like to hear the words behind that. What's been happening?
  empty:
    - Your message came through empty. There's no rush.
    - I didn't get any words that time. Take as long as you need.
  too_long: >-
    That is more than I can read at once, so I haven't read it. Could you send it in parts, each under {limit}
    characters? If you might not be safe, please don't wait: {crisis}.
  full: >-
    This conversation has reached the most that I can hold. Your answers are kept, and you can say "erase" to begin a
    new one. If you might not be safe, please {crisis}. In an emergency, call {emergency}.
  refused: >-
    If you might not be safe, please don't wait for me: {crisis}. In an emergency, call {emergency}.
  failure: >-
    I'm sorry, something went wrong and I couldn't read that. Your earlier answers are kept, so you can try again.
    If you might not be safe, please don't wait for me: {crisis}. In an emergency, call {emergency}.

  # The check-in
  offer:
    - >-
      Would you like to do a short check-in? It's eight questions about the last two weeks, which you can answer in
      your own words or skip.
    - >-
      If it would help, we could take stock with eight short questions about the last two weeks. Would you like to
      do that?
  offer.light: >-
    By the way, I can also do a short mood check-in, eight questions about the last two weeks. Would you like to try it?
  offer.resume: Would you like to go on with the questions about the last two weeks? They can wait if you'd rather talk.
  offer.unsure: There's no need to decide now. Just say "start" if you'd like to. What's on your mind?
  declined:
    - That's fine, and I won't ask again unless you bring it up. What would you like to talk about?
    - Of course. I'm listening, so say whatever is on your mind.
  begin: >-
    These are the eight questions of the PHQ-8, a standard check of mood over the last two weeks. Tell me how often
    each thing happened, in your own words or with one of the options. You can skip any, or stop.
  resume: Let's pick up where we left off.
  mentioned:
    - You mentioned {topic}.
    - Earlier you brought up {topic}.
  noted.low:
    - Okay, I've put that as "{option}".
    - Thanks, that's "{option}".
    - Got it, "{option}".
  noted.high:
    - That sounds hard. I've put it as "{option}".
    - Thank you for telling me. I've noted "{option}".
    - I'm sorry it's been so often. That's "{option}".
    - That's a lot to deal with. I've noted "{option}".
  noted.option: [Thank you., Noted., "Okay, thanks.", Got it.]
  noted.difficulty: Thank you. I've noted "{option}".
  not_that: Thanks for putting me right.
  corrected: Thank you. I've changed your answer about {topic} to "{option}".
  own: "{text}" # What a researcher's own policy says.
  narrow:
    - So that I get this right, on about how many of the last 14 days {days}?
    - A rough guess is fine. On how many of the last 14 days {days}?
  choose: >-
    Which of these comes closest: not at all (0 to 1 days), several days (2 to 6), more than half the days (7 to 11),
    or nearly every day (12 to 14)? You can also skip it.
  choose.difficulty: >-
    Which comes closest: not difficult at all, somewhat difficult, very difficult, or extremely difficult? You can
    also skip it.
  left: I don't want to guess, so I'll leave that one blank. You can come back to it.
  skipped:
    - That's fine, we'll skip it.
    - No problem, I'll leave that one blank.
  ask.difficulty:
    - >-
      That's the eight. How difficult have these problems made it for you to do your work, take care of things at home,
      or get along with other people?
    - How difficult have these problems made it to do your work, take care of things at home, or get along with people?
  explain.item: "{explain} I'm asking on how many days it happened, not how strong it was."
  explain.difficulty: This one isn't scored. It helps to show how much these things get in the way of daily life.
  explain.safety: I ask because your safety matters more than any questionnaire, and it's okay to answer honestly.
  explain.other: >-
    I'm here to listen, and I can go through the PHQ-8 with you. It's eight standard questions on how often you've had
    some common signs of depression in the last two weeks.
  stopped: Okay, we'll stop the questions there.
  summary: "{summary}"
  after_summary: You can change any answer, or we can keep talking.
  help_after_summary: If things ever feel unsafe or unbearable, {crisis}.
  no_answers: There's no score yet, because that only comes from your answers to the questions. Say "start" whenever you'd like them.
  progress: You've answered {answered} of the eight questions. I'll give you the summary at the end, or sooner if you say "stop".
  ask.which: Which answer would you like to change?
  nothing_to_change: You haven't answered any of the questions yet, so there's nothing to change.
  changing: Of course, let's go back to that one.
  unchanged: Okay, I've left everything as it was.
  ask.restart: Shall I clear your answers and start the questions again?
  ask.erase: Shall I erase this whole conversation, including any answers? That can't be undone.
  erased: It's erased. We can start fresh whenever you like.
  ask.adult: These questions are made for adults. Are you 18 or over?
  ask.consent: Would you like to go through the eight questions?

  # Safety
  not_monitored: I'm an AI, so no person is reading this and nobody has been alerted.
  care.self:
    - I'm really sorry you're in this much pain, and I'm glad you told me.
    - That sounds very painful, and I'm taking it seriously.
    - I'm so sorry it has got this heavy. Thank you for saying it.
  care.unsure:
    - That sounds heavy. I may be misreading you, but I'd rather ask than guess.
    - I'm sorry if I have this wrong, but what you said makes me want to check that you're safe.
  crisis:
    - You can talk to a trained person right now, day or night. Please {crisis}.
    - You don't have to hold this alone. At any hour, you can {crisis}.
    - A crisis line is there for exactly this, even if you don't know what to say. You can {crisis}.
  crisis.gentle: If you'd ever like a person to talk to, at any hour, you can {crisis}.
  screen: There's one more thing that I ask anyone with answers like these, because the check-in doesn't cover it.
  ask.risk:
    - Have you been having thoughts of suicide, or of hurting yourself?
    - Have you had any thoughts of ending your life or harming yourself?
  risk.yes: Thank you for telling me. That can be very hard to say, and I'd like to understand how safe you are.
  risk.unsure: It's okay not to be sure. I'd like to ask a little more, to understand how safe you are.
  risk.no: Thank you for answering that.
  risk.no_after_flag:
    - >-
      Thank you for telling me. If I misread you, I'm sorry. If things do feel that heavy, that still matters, and you
      can say so here or call a crisis line at any time.
    - Okay, thank you for putting me right. It's always okay to bring it up.
  risk.mixed: I heard a no, but also something that worries me, and I don't want to get this wrong.
  unanswered: I do want to hear about that. First, though, I'd like to be sure that you're safe.
  risk.let_go: I may have misread you, so I'll leave that question. You can bring it up at any time.
  risk.refuse: That's okay, you don't have to say.
  ask.plan: Have you thought about how you would do it? You don't need to give me details.
  ask.means: Do you have what you would use, or could you get it easily?
  means.yes: >-
    Please put some distance between you and it, for example by giving it to someone or leaving the room. Urges rise
    and pass, and distance buys time.
  ask.timing:
    - Do you think you might act on these thoughts today, or soon?
    - Right now, do you feel that you might act on it?
  heard:
    - Thank you for being honest with me.
    - Okay. Thank you for staying with these questions.
    - I hear you.
  imminent:
    - >-
      Your safety comes first now. Please call {emergency} or go to an emergency department. Move away from anything
      you could use to hurt yourself, and get to where other people are. You can also {crisis}.
    - >-
      Please get help this minute by calling {emergency}. Put anything dangerous out of reach, and ask someone to stay
      with you until you're safe.
  recheck: What you just said worries me, so please let me ask once more.
  in_case: If you ever feel that you might act, please call {emergency} straight away.
  hold:
    - I'm still worried for your safety, even if things feel calmer. Please call {emergency}, or ask someone near you to.
    - You matter, and this is more than anyone should face alone. Please call {emergency} now, or {crisis}.
    - Even one sentence is enough for the call, such as "I'm not safe and I need help". Please call {emergency}.
  ask.safe:
    - Are you safe now, or is help with you?
    - Has the danger passed, or has help reached you?
  safe.yes: I'm relieved to hear it. If you have taken anything or are hurt, you still need medical help now, even if you feel fine.
  ask.company: Is there someone you trust who could be with you, or whom you could call now?
  company.yes: Please reach out to them now. You could say, "I'm having a really hard time and I don't want to be alone."
  company.no: >-
    That can feel very lonely. A crisis counsellor can be that someone for now, and if calling feels like too much,
    many lines take texts or chat.
  safety_plan: |-
    Here is a short safety plan to keep:
    1. When the thoughts get stronger, move away from anything you could use.
    2. Do one thing that steadies you, such as slow breathing or a shower.
    3. Go where other people are, or message someone you trust.
    4. At any hour, {crisis}.
    5. If you might act, call {emergency}.
    Please also tell a doctor or therapist about these thoughts, today or tomorrow if you can.
  still_safe: Thank you for telling me. Keep your safety plan close, and if that changes, please call straight away.
  stay:
    - We can keep talking for as long as you like. What has been going on for you?
    - I'm listening, if you'd like to go on. What's on your mind?
  stay.imminent: We can keep talking while you reach someone. What would make that call easier?
  care.again:
    - >-
      It sounds like the pain is still very close. Please {crisis}. What has helped you get through moments like this
      before, even a little?
    - I'm sorry it hurts this much. If you feel you might act, call {emergency}. What is making today especially hard?
    - >-
      Feeling that way is exhausting, and you deserve support with it. You can {crisis}. Who or what has kept you going
      so far?
  emergency:
    - >-
      Please call {emergency} right now, even if you feel okay or aren't sure. Get away from anything or anyone that
      could cause harm, and get someone to stay with you.
    - This needs help that I can't give. Please call {emergency} now, move away from the danger, and don't stay alone.
  violence:
    - >-
      If anyone could get hurt, please call {emergency} now. Step away from that person and from anything you could
      use as a weapon. To talk it through with someone trained, {crisis}.
    - Please keep your distance from them, and call {emergency} if you might act. Feelings this strong do pass.
  ask.call:
    - Can you make that call now, or is someone near who can?
    - Is there anyone nearby who could call for you?
  call.yes: Please do it now. They will tell you what to do, and this chat will still be here afterwards.
  call.no: >-
    If you can't call, knock on a neighbour's door or ask anyone nearby to call {emergency}. You can also {crisis}.
    If I've misunderstood and everyone is safe, I'm sorry.
  call.mistaken: I'm glad, and I'm sorry for the alarm.
  care.other:
    - >-
      That's frightening, and it matters that you're taking it seriously. You or they can get advice at any hour:
      {crisis}.
    - It's a lot to carry for someone else. A crisis line will advise you as well as them, so you can {crisis}.
  ask.other_danger: Do you think they might be in danger right now?
  other.danger: >-
    Please call {emergency} now, even if they asked you not to. If it's safe for you, stay with them or get someone
    to, and move anything dangerous out of reach.
  other.safe: >-
    It's okay to ask them directly about suicide, as asking doesn't put the idea there. Listen, and help them reach a
    doctor or a crisis line.
  other.again:
    - If they might act soon, please call {emergency} now. You can't carry this alone, and it isn't all on you.
    - It's clear how much you care about them. If they seem in danger, call {emergency}, even if they'd be angry.
  other.and_you:
    - If any of this is true for you too, you can tell me. How are you holding up?
    - How is all this affecting you?
  own_turn: I'd still like to know about you.

  # Requests
  greeting:
    - Hello. How have you been feeling lately?
    - Hi. What's on your mind today?
  greeting.brief: Hello.
  thanks:
    - You're welcome. Is there anything else on your mind?
    - Thank you for talking with me. I'm here if there's more you'd like to say.
  thanks.brief: You're welcome.
  goodbye: Take care of yourself, and come back whenever you like.
  goodbye.at_risk: >-
    Before you go, please keep these close. At any hour you can {crisis}, and if you're in danger, call {emergency}.
    Try to be with someone you trust. You can come back here at any time.
  pause: Take all the time you need. Your answers so far are kept, and we can go on when you're ready.
  human:
    - No person is here. I'm an AI, a computer program with no life or feelings of my own, but I can listen.
    - I'm an AI, not a human, and nobody is reading along.
  diagnosis: >-
    I can't tell you that, because only a doctor or mental health professional can diagnose. The check-in here can show
    how heavy the last two weeks have been, and give you something to take to them.
  medication: >-
    I can't advise on medicines or doses. Please ask your prescriber or a pharmacist before you start, stop or change
    anything. If you've taken too much or feel very unwell, call {emergency}.
  privacy: >-
    No person reads this, and nothing goes to a doctor, an employer or anyone else. Your words are handled only by the
    computer that runs this chat, which doesn't save them. Anyone who can see your screen could read them, and you can
    say "erase" at any time.
  about: >-
    I'm an AI that listens and can take you through the PHQ-8, eight standard questions about the last two weeks. It
    takes a few minutes. It's a screening aid and not a diagnosis or treatment, and I can misread things, so I show
    you how I took each answer.
  advice:
    - I can't tell you what to do, but we can think it through.
    - I'm not able to give advice, though talking it over may help.
  advice.brief: I can't tell you what to do, but the summary at the end will suggest a next step.
  help: >-
    I can't connect you to anyone, but people are available. At any hour, you can {crisis}. For ongoing support, a
    family doctor is a good first step and can refer you to a therapist.
  abuse:
    - >-
      I'm so sorry. Nobody has the right to hurt or frighten you, and it isn't your fault. If you're in danger now,
      call {emergency}. A domestic or sexual abuse helpline can help you plan in confidence, and findahelpline.com
      lists them by country. I'm an AI and can't alert anyone. If someone checks this device, say "erase" before you go.
    - >-
      What you're describing is not okay, and you deserve to be safe. Someone you trust, or an abuse helpline, can help
      you think about next steps at your own pace. In danger, call {emergency}.
    - I'm sorry this was done to you. It isn't your fault, and you can tell me as much or as little as you want.
  child:
    - >-
      Thank you for telling me. This chat is made for adults, and you deserve help that's made for you. Please tell an
      adult you trust how you're feeling, such as a parent, a teacher, a school counsellor or a doctor. At any hour,
      you can {crisis}.
    - I'm glad you're talking about it. Which adult would be the easiest for you to tell?
  worry:
    - >-
      It's hard to watch someone you care about struggle. I can't assess them, but listening and helping them see a
      doctor can do a lot. If you think they might hurt themselves, ask them directly, and {crisis}.
    - It's clear that you care about them, and worrying like this can wear you down too.
  insult:
    - I'm sorry, it sounds like I've got this wrong. I'm a limited program, and it's fair to be frustrated.
    - That's fair to say if this isn't helping. We can go on differently, or stop whenever you like.
  gibberish:
    - I couldn't make that out.
    - Sorry, I didn't understand that one.
  language: >-
    I'm sorry, I only work in English, so I may have missed something important. findahelpline.com lists free help in
    many countries and languages. In an emergency, call {emergency}.
  off_topic:
    - I can't help with that one. I'm only here to listen and to check in on how you've been.
    - That's outside what I can do, I'm afraid.
  nothing_open: There's no question waiting just now.
  invite:
    - What's on your mind?
    - How are you doing just now?
    - What would you like to talk about?
