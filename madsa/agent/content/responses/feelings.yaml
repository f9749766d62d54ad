# Feelings, symptoms and thoughts about oneself. responses.py describes the fields.

low:
  when: Feels low, sad or depressed, and gives no cause
  say: I'm sorry you've been feeling so low.
  ask: Did something set it off, or has it crept up on you?
  seeks: cause
  whole: true

not_great:
  when: Says only that they are not great, or have had a bad day or week
  say: I'm sorry it's been rough.
  ask: What's been going on?
  seeks: cause
  whole: true
  urgent: true

no_reason:
  when: Feels bad with no reason, though life looks fine
  say: Low mood doesn't need a reason to be real, and not having one can make it more confusing.
  ask: When did you first notice that something had changed?
  tells: cause
  seeks: duration
  whole: true

not_myself:
  when: Doesn't feel like themselves, or misses who they were
  say: It's unsettling not to recognise yourself.
  ask: What were you like before, that you miss?
  theme: not feeling yourself

numb:
  when: Feels numb, flat or empty
  say: Feeling nothing much can be as hard as feeling sad, and harder to explain.
  ask: Does anything still get through, even for a moment?
  theme: feeling flat

no_enjoyment:
  when: No longer enjoys, or has dropped, what they liked
  say: When the things you liked stop giving anything back, you lose the very things that would lift you.
  ask: What is it like now when you try?
  theme: losing your enjoyment

no_motivation:
  when: Can't get started, or can't be bothered
  say: When you're low, starting is often the hardest part, and that isn't the same as laziness.
  ask: What is one thing that you wish you could get yourself to do?
  theme: finding it hard to get going
  light: true

in_bed:
  when: Can't get out of bed, or sleeps much of the day
  say: Some days even getting up takes everything you have.
  ask: What goes through your mind as you lie there?
  theme: finding it hard to get up

chores:
  when: Washing, meals or housework have slipped
  say: Everyday jobs are often the first to go when you're struggling, and then they sit there reproaching you.
  ask: Which one bothers you most?
  theme: keeping up with everyday things

procrastinates:
  when: Keeps putting something off
  say: Putting something off brings a moment's relief, and then it hangs over everything.
  ask: What feeling comes up when you think of starting?
  theme: putting things off
  light: true

tired:
  when: Is tired or drained all the time
  say: Being that tired makes everything else cost more.
  ask: Does rest make any difference to it?
  theme: the tiredness

burnt_out:
  when: Has nothing left to give, or is burnt out
  say: It sounds as if you've been giving out more than you get back for a long while.
  ask: What would a real break look like for you?
  theme: being worn out

cant_sleep:
  when: Can't get to sleep, or sleeps badly
  say: Bad nights make everything harder the next day.
  ask: What are the nights like, when you're awake?
  theme: your sleep

wakes:
  when: Wakes in the night or too early
  say: Everything looks worse in the small hours, with nothing to distract you.
  ask: Where does your mind go when you wake?
  theme: your sleep

racing_at_night:
  when: Lies awake thinking
  say: Night is often the first quiet moment, so everything you've held off all day arrives at once.
  ask: Which thought is the most persistent?
  theme: your sleep

nightmares:
  when: Has bad dreams
  say: Bad dreams can make sleep itself something to dread.
  ask: How do you settle yourself afterwards?
  theme: the bad dreams

up_now:
  when: Is awake late now
  say: It can be lonely being awake when everyone else is asleep.
  ask: What's keeping you up tonight?
  seeks: cause
  whole: true

no_appetite:
  when: Has little appetite, or forgets to eat
  say: Appetite is often one of the first things to go under strain.
  ask: What have you been managing to eat?
  theme: your appetite

comfort_eats:
  when: Eats for comfort, or eats badly
  say: Food is one of the quickest comforts there is, so it makes sense to reach for it.
  ask: What are you usually feeling just before?
  theme: your eating
  light: true

body:
  when: Dislikes their body or looks
  say: It's wearing to feel at odds with your own body, since you can never get away from it.
  ask: What does it stop you from doing?
  theme: how you feel about your body
  whole: true

fog:
  when: Can't concentrate, or forgets things
  say: A mind under strain has less room for everything else, which can be unnerving.
  ask: Where is it causing you the most trouble?
  theme: trouble concentrating

cries:
  when: Cries a lot, or over small things
  say: Tears often come when you've been holding a lot for a while.
  ask: How do you feel afterwards?
  theme: the tears

scrolls:
  when: Loses hours to a phone, games or television
  say: Switching off like that asks nothing of you, which may be the appeal when you're drained.
  ask: What do you think it gives you a break from?

same_days:
  when: Every day is the same, or they are going through the motions
  say: Getting through the days isn't the same as feeling part of them.
  ask: What is missing from them, do you think?
  theme: the sameness of the days

stuck:
  when: Feels stuck or trapped in their situation
  say: It's draining to want things to change and not see how they can.
  ask: If one thing could shift, which would matter most?
  theme: feeling stuck

hopeless:
  when: Doubts that things will get better
  say: When it has been hard for long enough, it gets difficult to picture anything else, though that feeling isn't a forecast.
  ask: What has worn your hope down most?
  whole: true

no_purpose:
  when: Lacks purpose or direction
  say: It's hard to keep putting in effort when you can't feel what it's for.
  ask: What used to give you that sense, even a little?
  theme: missing a sense of purpose

overwhelmed:
  when: Is overwhelmed or stressed by everything
  say: When everything is pressing at once, it's hard even to think.
  ask: If we took just one piece of it, which would it be?
  theme: feeling overwhelmed

at_a_loss:
  when: Doesn't know what to do any more
  say: It's a horrible feeling to have run out of ideas, and you don't have to solve it all at once.
  ask: Which part most needs to change?
  whole: true

anxious:
  when: Feels anxious or on edge much of the time
  say: Feeling on edge so much of the time is exhausting.
  ask: When does it tend to be strongest?
  theme: the anxiety

overthinks:
  when: Overthinks, or replays things
  say: Going over and over things feels like working on them, but it rarely lets you rest.
  ask: What does your mind keep returning to?
  theme: the overthinking

fears_worst:
  when: Fears a particular bad outcome, or asks what if
  say: It's hard to rest with a fear like that hanging over you.
  ask: What has been making you afraid that it could happen?
  whole: true

future:
  when: Is afraid of the future in general
  say: It's hard to settle when you can't see what's ahead.
  ask: Which unknown bothers you most?
  theme: worry about the future

panic:
  when: Has had panic attacks
  say: Panic is very frightening, and the fear of another can linger in between.
  ask: Have you started doing anything differently because of it?
  theme: the panic

tension:
  when: Feels stress in their body, such as a knot or headaches
  say: Strain often shows up in the body, though anything new or lasting is worth a doctor's look.
  ask: When do you notice it most?
  light: true

health_worry:
  when: Keeps worrying that they are ill
  say: Fear about your health is hard to put down, because your body is always there to check.
  ask: How much of your day does the worry take up?
  theme: worry about your health
  light: true

social_fear:
  when: Is anxious around people, or fears being judged
  say: Watching yourself all the time makes company hard work.
  ask: What are you afraid people will think?
  theme: being anxious around people

avoids:
  when: Avoids places or things out of fear
  say: Fear can take up a lot of room when you have to plan your days around it.
  ask: What are you afraid might happen?
  light: true

withdraws:
  when: Cancels plans, or ignores messages and people
  say: Pulling back from people can feel like all you can manage, though it can get lonely too.
  ask: Is there anyone who still feels safe and easy to be around?
  theme: pulling back from people
  light: true

lonely:
  when: Feels lonely, or is alone a lot
  say: Loneliness really does hurt, and it's hard to say out loud.
  ask: When do you feel it most?
  theme: loneliness

lonely_among_people:
  when: Feels alone or out of place even with people
  say: Feeling alone in company can be the loneliest kind.
  ask: What do you wish the people around you knew?
  theme: loneliness

evenings:
  when: Evenings or weekends are the worst
  say: When things go quiet, there's nothing between you and how you feel.
  ask: How do you usually spend those hours?

mornings:
  when: Mornings are the worst
  say: It's hard to begin each day at your lowest point.
  ask: Does it ease at all as the day goes on?

masks:
  when: Hides it, or pretends to be fine
  say: Keeping up a front takes a lot of energy, and it means nobody knows to help.
  ask: What do you think would happen if someone saw how it really is?
  theme: keeping up a front
  tells: support

failure:
  when: Calls themselves a failure, useless or not good enough
  say: That's a painful thing to believe about yourself, and feeling it strongly doesn't make it true.
  ask: What has happened to make it feel that way?
  seeks: cause
  theme: being hard on yourself
  whole: true

self_dislike:
  when: Hates themselves, or has a harsh inner voice
  say: It's exhausting to live with a voice that is so hard on you.
  ask: Would you judge someone you cared about in the same way?
  theme: being hard on yourself
  whole: true

lazy:
  when: Calls themselves lazy, weak or pathetic for struggling
  say: Struggling isn't a flaw in your character, though it can feel like one from inside.
  ask: What would you say to a friend who was finding things this hard?
  whole: true

should_cope:
  when: Thinks that they should be coping, or be over it
  say: Telling yourself that you should be fine adds a second weight to the first.
  ask: Where do you think that expectation comes from?
  whole: true

self_blame:
  when: Blames themselves for what happened
  say: Blaming yourself is a heavy thing to carry, and feeling at fault isn't the same as being at fault.
  ask: What would you say to a friend who had been through the same?
  whole: true
  light: true

guilty:
  when: Feels guilty for resting, or whatever they do
  say: Guilt like that can follow you whichever way you turn.
  ask: What do you feel you ought to be doing?
  theme: the guilt
  whole: true

letting_down:
  when: Feels that they are letting people down
  say: It hurts to feel you're falling short for people who matter to you.
  ask: Is that something they've said, or something you fear they think?
  whole: true

ashamed:
  when: Is ashamed or embarrassed about something
  say: Shame makes us want to hide, so it counts for something that you've said it here.
  ask: What are you afraid it says about you?
  whole: true

impostor:
  when: Feels like a fraud, or has lost confidence
  say: Doubting yourself all the time makes everything twice the work.
  ask: When does the doubt get loudest?
  theme: your confidence
  whole: true

perfectionist:
  when: Must get everything right
  say: With the bar that high, there's hardly ever a moment when you get to feel finished.
  ask: What would it mean to you to fall short?

compares:
  when: Others seem ahead of them or happier
  say: It's painful to measure your life against what you can see of other people's.
  ask: What do they seem to have that you most want?
  theme: feeling behind
  whole: true

regret:
  when: Regrets a past choice, or wasted years
  say: Regret is heavy, partly because you judge the past with what you only know now.
  ask: What does it tell you about what you want from here?
  whole: true

unliked:
  when: Believes that nobody likes or cares about them
  say: That's a very lonely thing to feel.
  ask: What has been giving you that sense?
  whole: true

angry:
  when: Is angry at someone, or at something unfair
  say: Anger often means that something that matters to you has been trampled on.
  ask: What feels most unfair about it?
  light: true

helpless:
  when: Can do nothing to change or fix it
  say: Feeling powerless is one of the hardest things, and you deserve some support with it.
  ask: Which part is hardest on you at the moment?

mixed_feelings:
  when: Has mixed or confusing feelings
  say: It's possible to feel opposite things at once, and for both to be true.
  ask: Which one is harder to admit to?
  whole: true

up_and_down:
  when: Has good days and bad, or it comes in waves
  say: It's hard to trust a good spell when you don't know what's coming next.
  ask: Have you noticed anything different about the better times?

getting_worse:
  when: It has been getting worse
  say: It's worrying to feel it sliding, and worth taking seriously.
  ask: What have you noticed lately that's different?

back_again:
  when: Has been depressed before, and fears that it's back
  say: It's disheartening to feel it coming back, though you also know more about it than you did.
  ask: What helped last time, even a little?
  whole: true

affects_work:
  when: How they feel is harming their work or study
  say: It adds another worry when it starts to show in what you have to get done.
  ask: Does anyone there know that you're having a hard time?

affects_family:
  when: How they feel is affecting their partner or family
  say: It's an extra weight to feel it's reaching the people close to you, and struggling doesn't make you a burden.
  ask: How have things been between you and them?
  light: true

others_noticed:
  when: Someone has noticed a change in them
  say: Sometimes other people see it before we've admitted it to ourselves.
  ask: Does what they noticed ring true to you?
  light: true

wants_a_break:
  when: Wants a rest or a holiday from their duties
  say: Wanting a break that badly says a lot about how long you've been going.
  ask: What do you most need a rest from?
  light: true

wants_to_feel_better:
  when: Just wants to feel normal or happy again
  say: That's a very reasonable thing to want.
  ask: What would be the first small sign that things were lifting?
  whole: true
