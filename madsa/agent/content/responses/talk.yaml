# Replies to the agent, remarks on the talk itself, and good news. responses.py describes the fields.

sent_here:
  when: Someone suggested this, or they have an appointment to prepare for
  say: Thanks for giving it a go, and we can take it at your pace.
  ask: How have things been, from your side?
  whole: true

curious:
  when: Is just curious, or trying this out
  say: That's fine, you don't need a reason to be here.
  ask: How have the last couple of weeks been for you?
  whole: true
  light: true

sceptical:
  when: Doubts that a chatbot can help, or feels silly using one
  say: That's fair, and I'm no substitute for a person, though putting things into words can make them clearer.
  ask: What made you give it a try today?
  whole: true
  urgent: true

where_to_start:
  when: Doesn't know where to start, or how to say it
  say: It doesn't have to come out in order, or make sense yet.
  ask: What has been on your mind most today?
  whole: true
  urgent: true

wants_to_tell:
  when: Asks if they can talk about something, or vent
  say: Yes, of course, take as long as you like.
  ask: What's been happening?
  whole: true
  urgent: true

fine:
  when: Says only that they are fine or okay
  say: Okay, and there doesn't have to be anything wrong for us to talk.
  ask: What has been taking up most of your days lately?
  whole: true
  light: true

so_so:
  when: Says that they are so-so, or fine "I guess"
  say: That sounds like less than properly okay.
  ask: What's been taking the shine off?
  seeks: cause
  whole: true
  urgent: true

and_you:
  when: Asks how the agent is, as a courtesy
  say: Thanks for asking, though as an AI I don't have days of my own.
  ask: What has yours been like?
  whole: true
  urgent: true

introduces:
  when: Gives their name, age, job or household, and no trouble
  say: Thanks, that helps me picture things.
  ask: How has life been feeling lately?
  whole: true

everyday:
  when: Tells of an ordinary activity or their day, neutrally
  say: That gives me a sense of how your time goes.
  ask: How have you been feeling in yourself, through it?
  light: true

dont_know:
  when: Says only that they don't know
  say: That's all right, it can be hard to tell from the inside.
  ask: Would it be easier to tell me what yesterday was like?
  whole: true
  urgent: true

rather_not:
  when: Doesn't want to go into that
  say: That's fine, we can leave it there.
  ask: Is there something else that would be easier to talk about?
  whole: true
  urgent: true

nothing_else:
  when: Has nothing to add
  say: That's fine, there's no need to find more.
  ask: How are you feeling, having said what you have?
  whole: true

agrees:
  when: Only agrees with what the agent said
  say: Okay, it helps to know that fits.
  ask: What else feels important about it?
  whole: true

disagrees:
  when: Says that the agent has it wrong, without saying what is right
  say: Sorry, I got that wrong.
  ask: How would you put it?
  whole: true
  urgent: true
  light: true

already_said:
  when: Says that they already told the agent that
  say: You did, and I'm sorry for making you repeat it.
  ask: Which part would you most like to stay with?
  whole: true
  urgent: true

parroting:
  when: Complains that the agent repeats them, or sounds scripted
  say: You're right, and I'm sorry, that isn't much use to you.
  ask: Would it help more to look for one practical step, or just to get it off your chest?
  whole: true
  urgent: true

too_many_questions:
  when: Is tired of being asked questions
  say: That's fair, so I'll ease off. Say as much or as little as you like, and I'll follow.
  ask: ''
  whole: true
  urgent: true

what_do_you_mean:
  when: Didn't understand the agent's last remark
  say: Sorry, I put that badly.
  ask: In your own words, what's bothering you most at the moment?
  whole: true
  urgent: true

apologises:
  when: Apologises for rambling or moaning
  say: There's nothing to apologise for, this is what the space is for.
  ask: Which part of all that matters most to you?
  whole: true

sounds_silly:
  when: Says or asks whether it sounds silly or trivial
  say: It doesn't sound silly, and if it's getting to you then it matters.
  ask: What is it about it that gets to you most?
  whole: true
  urgent: true

others_worse:
  when: Says that others have it worse, or that they shouldn't complain
  say: Other people's troubles don't make yours any lighter, and you don't have to earn the right to struggle.
  ask: If you didn't have to play it down, how would you describe it?
  whole: true

shrugs:
  when: Shrugs it off, as in "it is what it is"
  say: Getting on with it is one way through, though it can still take a toll.
  ask: What does it cost you to keep going like that?
  whole: true
  light: true

first_time:
  when: Has never said this to anyone
  say: Thank you for saying it here, that's a long way to have carried it alone.
  ask: How does it feel to have put it into words?
  tells: support
  whole: true

upset_now:
  when: Is crying or upset as they type
  say: Take your time, there's no hurry here.
  ask: What was it that brought it up just now?
  whole: true
  urgent: true

nobody_to_tell:
  when: Has nobody to talk to
  say: Having nobody to tell makes all of it heavier.
  ask: Is there anyone who might feel safe to try, perhaps a doctor or someone on a helpline?
  tells: support

wont_worry_them:
  when: Keeps it from people so as not to worry or bother them
  say: Trying not to worry anyone can leave you very alone with it, and needing support doesn't make you a burden.
  ask: Is there anyone you'd feel safe telling even a little?
  tells: support
  whole: true

afraid_to_tell:
  when: Hasn't told someone, or fears how they'd react
  say: It can be hard to know how someone will take things, and who you tell, and when, is up to you.
  ask: What do you think might happen if they knew?
  tells: support
  light: true

not_a_talker:
  when: Isn't one to talk about feelings, or their people don't
  say: If you're not used to talking about this, even a few lines is a big step.
  ask: Leaving feelings aside, what have you noticed is different from usual?
  whole: true

has_support:
  when: Names someone who supports them or whom they can talk to
  say: It matters that you have someone.
  ask: How much of this do they know?
  tells: support

told_someone:
  when: Has opened up to someone
  say: It takes something to say it out loud to another person.
  ask: How did you feel afterwards?
  tells: support

long_time:
  when: Says that it has gone on for months or years
  say: That's a long time to have been living with it.
  ask: What has kept you going through it?
  tells: duration
  whole: true

recent:
  when: Says that it began days or weeks ago
  say: So this is still fairly new.
  ask: What has changed most for you since then?
  tells: duration
  whole: true

nearly_always:
  when: Says only that it is every day, or most of the time
  say: That doesn't leave you much of a break from it.
  ask: Is there any time when it eases, even slightly?
  whole: true

now_and_then:
  when: Says that it is only now and then, or not that bad
  say: So it's there at times, but it isn't the whole picture.
  ask: What tends to bring it on?
  whole: true
  light: true

that_part_is_fine:
  when: Says that the thing asked about, such as sleep or eating, is fine
  say: Okay, so that part is holding up.
  ask: Where do you notice the strain most, if anywhere?
  whole: true

just_copes:
  when: Copes by pushing on or keeping busy
  say: Keeping going gets you through the day, but it doesn't leave much room for how you are.
  ask: What happens when you stop?

not_coping:
  when: Says that they aren't coping
  say: Thank you for being honest about that, it's not an easy thing to admit.
  ask: What is slipping most?
  whole: true

tried_things:
  when: Has tried things, and nothing helps
  say: It's disheartening to make the effort and feel no different, and it doesn't mean that you did it wrong.
  ask: Did anything come close, even briefly?
  whole: true

cant_do_that:
  when: Says why a suggestion won't work for them
  say: That's fair, it has to fit the life you really have.
  ask: What would feel within reach, even if it's tiny?
  whole: true

knows_but_cant:
  when: Knows what would help, and can't do it
  say: It's frustrating to feel stuck between knowing and doing, and it isn't a failing.
  ask: What kind of support would make things less of a struggle?
  whole: true
  light: true

activity_helps:
  when: A walk, exercise, music or a hobby helps
  say: It's worth knowing that about yourself, especially in a hard stretch.
  ask: What is it about it that helps?
  light: true

pet_helps:
  when: A pet is a comfort
  say: Animals can be very good company, since they don't need anything explained.
  ask: What are they like?
  light: true

faith_helps:
  when: Faith or prayer helps
  say: It sounds as if your faith gives you something to lean on.
  ask: What does it give you on the harder days?
  light: true

keeps_them_going:
  when: Their children or someone else keeps them going
  say: They clearly mean a great deal to you.
  ask: And who looks after you?
  seeks: support
  light: true

used_to:
  when: Tells of what they used to do or love
  say: It sounds as if that was a real part of you.
  ask: What did it give you, back then?

will_try:
  when: Says that they will try something, or talk to someone
  say: It can help to have one concrete thing to do next.
  ask: How are you feeling about it?
  whole: true
  light: true

will_see_doctor:
  when: Means to see a doctor or counsellor
  say: That's a good step, and you don't need to have the right words ready.
  ask: What would you most want them to know?
  whole: true

fears_help:
  when: Is reluctant or afraid to seek professional help
  say: A lot of people put that off, and it's a big thing to say aloud to a stranger.
  ask: What is the part that puts you off most?
  whole: true

did_it:
  when: Managed something small, or did the exercise
  say: Thank you for telling me, small things can take more doing than anyone sees.
  ask: How are you feeling now?
  whole: true
  light: true

realises:
  when: Sees something in a new way
  say: It sounds as if something looks different to you now.
  ask: Where does seeing it that way leave you?
  whole: true
  light: true

talking_helped:
  when: Says that talking has helped
  say: I'm glad it has helped a little to put it into words.
  ask: What would you like to take away from this?
  whole: true
  light: true

improving:
  when: Has been doing better lately
  say: It's good to hear that things have eased a bit.
  ask: What do you think has made the difference?
  whole: true
  glad: true
  light: true

good_news:
  when: Tells of an achievement or happy event
  say: That's really good to hear.
  ask: What does it mean to you?
  whole: true
  glad: true
  light: true

looking_forward:
  when: Is looking forward to something
  say: It's good to have something like that ahead of you.
  ask: Which part are you most looking forward to?
  whole: true
  glad: true
  light: true

good_time:
  when: Enjoyed something, or life is going well
  say: That's good to hear.
  ask: What has been the best of it?
  whole: true
  glad: true
  light: true

glad_and_nervous:
  when: Has good news that also scares them
  say: Big changes can be exciting and frightening at once, even the ones you wanted.
  ask: Which feeling is louder today?
  whole: true
  light: true

jokes:
  when: Makes light of their trouble with a joke
  say: A bit of humour can make it easier to say.
  ask: How is it really, underneath the joke?
  whole: true
  light: true

score_lands:
  when: Is shaken or surprised by their result
  say: Seeing it as a number can be a jolt, but it describes two weeks, and not who you are or how things will stay.
  ask: What is going through your mind about it?
  whole: true
  urgent: true

score_fits:
  when: Says that their result is about what they expected
  say: So it matches what you've been sensing yourself.
  ask: What would you like to do with it from here?
  whole: true

wants_answer:
  when: Presses for a straight answer or an opinion
  say: I'm sorry not to give you a straight answer, but I only see a small part of your life and could easily get it wrong.
  ask: What worries you most about it?
  whole: true
  urgent: true
  light: true

asks_about_them:
  when: Asks what another person thinks, feels or will do
  say: I can't know what's in their mind or what they'll do, and it can be hard to be left wondering.
  ask: What have you noticed that makes you ask?
  whole: true
  urgent: true
  light: true

asks_whether_to:
  when: Asks whether to do a particular everyday thing
  say: I can't make that call for you, but we can weigh it up.
  ask: What would you hope to come of it, and what holds you back?
  whole: true
  urgent: true
  light: true

asks_practical:
  when: Asks for legal, money or other practical facts or tasks
  say: I can't give reliable help with that, and I don't want to steer you wrong, so an advice service or someone who knows the field is a better bet.
  ask: How much is it weighing on you?
  whole: true
  urgent: true
  light: true

makes_sense:
  when: Asks whether that makes sense, or whether the agent understands
  say: I can't know it from the inside, but I'm taking what you've said seriously.
  ask: Which part do you most want understood?
  whole: true
  urgent: true

why_me:
  when: Asks why this is happening to them, or why it's so hard
  say: I don't have an answer to why, and it's natural to ask when it has been this hard.
  ask: What has felt most unfair?
  whole: true
  urgent: true

small_talk:
  when: Chats about weather, sport, food or a show
  say: I can't share in that, being an AI, but I'm happy to hear about it.
  ask: How have you been in yourself lately?
  whole: true
  light: true
