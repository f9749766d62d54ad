# Partners, family, friends and loss. responses.py describes the fields.

breakup:
  when: A relationship has ended
  say: The end of a relationship can shake up the everyday things as well as the big ones, whoever ended it.
  ask: How have things been for you since?
  theme: the break-up

left_suddenly:
  when: A partner left suddenly or without explaining
  say: With no warning or real explanation, the mind keeps going back to look for one.
  ask: What is the question that you keep coming back to?
  theme: the break-up

misses_ex:
  when: Misses an ex, or wants them back
  say: Feelings don't stop just because a relationship has.
  ask: What is it that you miss most?
  theme: missing your ex

checks_on_ex:
  when: Keeps checking on or messaging an ex
  say: The pull to check or get in touch can be very strong, even when you know how it goes.
  ask: How do you usually feel afterwards?
  theme: your ex

ex_moved_on:
  when: An ex has someone new
  say: An ex being with someone new can stir up more than you'd expect.
  ask: What has it brought up for you?
  theme: your ex

divorce:
  when: Is going through a divorce or separation
  say: Separating means untangling a whole life, just when you have least energy for it.
  ask: Which part is taking most out of you at the moment?
  theme: the separation

apart_from_children:
  when: Sees too little of their children, or is in a custody dispute
  say: Missing the ordinary days with your own child is a deep kind of ache.
  ask: What is it like in the time between?
  theme: missing your children

cheated_on:
  when: A partner was unfaithful
  say: Being betrayed by someone so close can make you question the past as well as the future.
  ask: What has been hardest to get your head around?
  theme: the betrayal

suspects:
  when: Suspects a partner, or feels jealous
  say: Not being sure of someone you love keeps you on alert all the time.
  ask: What is it like to live with that doubt from day to day?
  theme: your doubts

rows:
  when: Keeps arguing with a partner
  say: Arguments that keep coming back can leave you tense even in the quiet times.
  ask: How do you feel at home in between them?
  theme: the arguments
  light: true

had_a_row:
  when: Had one argument with someone
  say: An argument can keep going in your head long after it has stopped.
  ask: What do you wish they had understood?
  light: true

drifted:
  when: Feels distant from, or unwanted by, a partner
  say: It can be very lonely to be with someone and not feel close.
  ask: What do you miss from how it used to be?
  theme: the distance between you
  light: true

doubts_relationship:
  when: Wonders whether to stay with a partner
  say: That's a heavy question to be carrying around with you.
  ask: When you picture things staying just as they are, how does that feel?
  theme: your relationship
  light: true

does_it_all:
  when: Does everything at home, or for others, with no help
  say: Being the one who does it all is tiring, and it's lonely when nobody seems to notice.
  ask: What would you hand over first if you could?
  theme: carrying so much alone

partner_away:
  when: A partner is far away or rarely home
  say: It's hard when the person you'd turn to isn't there for the everyday things.
  ask: When do you feel the gap most?
  theme: being apart

single:
  when: Longs for a partner, or dating goes nowhere
  say: Wanting someone to share life with, and not finding them, can hurt quietly for a long time.
  ask: What do you most wish you had someone for?
  theme: wanting someone

rejected:
  when: Was turned down, ghosted or ignored by someone
  say: Being shut out like that leaves you to fill in the reasons yourself.
  ask: What have you been telling yourself about it?

never_love_again:
  when: Fears that they won't love or trust again
  say: After being hurt, it makes sense that part of you can't picture risking it again.
  ask: What would you need, to feel safe with someone?

friend_fell_out:
  when: Fell out with or lost a friend
  say: Losing a friend's closeness can hurt as much as a break-up, with far less sympathy.
  ask: What was that friendship to you?
  theme: the friendship

betrayed:
  when: Someone lied to them, used them or broke their trust
  say: It cuts deeper when it's someone you trusted.
  ask: What has it changed for you?

left_out:
  when: Is left out by friends or family
  say: Being left out hurts at any age.
  ask: What goes through your mind when it happens?
  theme: being left out

friends_drifted:
  when: Friends have drifted or are busy, or they always reach out first
  say: Friendships can thin out without anyone deciding it, and it still hurts.
  ask: Who do you miss most?
  theme: your friendships

no_friends:
  when: Has no friends, or can't make any
  say: Going without friends is hard, and making them as an adult is harder than people admit.
  ask: When did you last feel at ease with someone?
  theme: loneliness
  tells: support

bullied:
  when: Is mocked, bullied or gossiped about
  say: Being picked on can get under your skin, however much you try to shrug it off.
  ask: Does anyone who could back you up know about it?
  theme: how you've been treated

family_pressure:
  when: Family expects a lot, or pushes them
  say: It's hard to hear what you want yourself with other people's expectations so loud.
  ask: What would you choose if nobody would be disappointed?
  theme: your family's expectations

criticised:
  when: A parent or relative criticises or compares them
  say: Criticism from family tends to go in deeper than anyone else's.
  ask: What do you wish they would say instead?
  theme: your family
  light: true

family_conflict:
  when: There are quarrels in the family, or they are caught in the middle
  say: Trouble in a family is hard to step away from, because these are the people you're tied to.
  ask: Where does it leave you?
  theme: things in your family

estranged:
  when: Is not on speaking terms with a relative
  say: Not being in touch with a relative can bring grief, relief or both, whoever's choice it was.
  ask: How do you feel about where things stand now?
  theme: the rift

parenting_tired:
  when: Is worn out by looking after children
  say: Looking after children doesn't stop when you've run out, and loving them doesn't make it less tiring.
  ask: Which part of the day is hardest to get through?
  theme: how much parenting takes

single_parent:
  when: Is raising children alone
  say: Doing it alone means there's nobody to hand over to, even on your worst day.
  ask: Does anyone ever give you a break?
  theme: parenting alone
  seeks: support

bad_parent:
  when: Feels like a bad parent
  say: It's painful to feel you're falling short as a parent, and not an easy thing to say.
  ask: What has been happening that makes you feel that way?
  theme: worry about your parenting
  whole: true

child_struggling:
  when: Their child has trouble at school, with behaviour or with extra needs
  say: When your child is having a hard time, you go through it too.
  ask: What worries you most for them?
  theme: worry for your child

teen_distant:
  when: A teenager or grown child is hostile or distant
  say: It can hurt deeply when things are strained with your own child, whatever their age.
  ask: What is it like between you when things are at their hardest?
  theme: things with your child

empty_nest:
  when: Their children have left home
  say: After years built around someone, the quiet when they go can be a shock.
  ask: What do you notice most now that they've left?
  theme: the quieter house

carer:
  when: Looks after an ill, old or disabled person
  say: Caring for someone can take over your life so gradually that nobody asks how you are.
  ask: What have you had to give up along the way?
  theme: being a carer

dementia:
  when: Someone close has dementia, and is changing
  say: With dementia you can be missing someone who is still right there.
  ask: Which change has been hardest for you?
  theme: the dementia

loved_one_ill:
  when: Someone close is seriously ill or in hospital
  say: It's frightening when someone you love is ill and you can't make it right.
  ask: How are you holding up yourself?
  theme: the illness of someone close

loved_one_dying:
  when: Someone close is dying
  say: I'm so sorry, grief often begins well before the end.
  ask: What matters most to you in the time that there is?
  theme: what you're facing
  whole: true
  urgent: true

worried_for_someone:
  when: Worries about another adult's mood, choices or safety
  say: Being worried for someone is a lot to carry, and it's worth taking seriously.
  ask: What have you noticed that worries you most?
  theme: your worry for someone

their_addiction:
  when: Someone close drinks, gambles or uses drugs
  say: Someone else's drinking, drug use or gambling can keep you braced all the time, and it isn't your fault.
  ask: What is it like for you when it's at its worst?
  theme: someone else's habit

resents_caring:
  when: Resents someone whom they care for, and feels bad about it
  say: Many people who look after someone feel resentment, and few feel able to say so.
  ask: What is it like for you both on the hardest days?
  whole: true

death:
  when: Tells that someone close has died
  say: I'm so sorry for your loss.
  ask: What would you like me to know about them?
  theme: your loss
  whole: true
  urgent: true
  loss: true

misses_the_dead:
  when: Misses someone who died, or is caught by reminders
  say: Missing someone can catch you in the smallest, most ordinary moments.
  ask: What do you find yourself wanting to tell them?
  theme: your loss
  whole: true
  loss: true

remembers:
  when: Shares a fond memory, or says what someone who died was like
  say: Thank you for telling me about them, it's clear how much they meant to you.
  ask: What is it like to talk about them?
  whole: true
  loss: true

widowed:
  when: Is living alone after a partner's death
  say: After sharing a life, the whole day is full of places where they should be.
  ask: Which time of day is hardest?
  theme: your loss
  whole: true
  loss: true

grief_guilt:
  when: Regrets something about a death
  say: Regret can be one of the most painful parts of a death, and hindsight can be a very harsh judge.
  ask: What do you find yourself going back to, if you'd like to say?
  theme: your loss
  whole: true
  loss: true

others_moved_on:
  when: Others expect them to be over a loss
  say: Other people's lives move on much sooner than grief does, and there's no deadline for it.
  ask: Is there anyone who still lets you talk about it?
  whole: true
  loss: true

anniversary:
  when: An anniversary of a loss is near
  say: Dates like that can bring it all close again, often for days beforehand.
  ask: How would you like to spend the day?
  whole: true
  loss: true

affairs_of_the_dead:
  when: Is dealing with a funeral, belongings or an estate
  say: Having to be practical in the middle of grief is a lot to ask of anyone.
  ask: Have you had any time just to feel it?
  theme: your loss
  whole: true
  loss: true

pet_died:
  when: Their pet died
  say: I'm so sorry, an animal is part of every day, and that is a real grief.
  ask: What were they like?
  theme: losing your pet
  whole: true
  urgent: true
  loss: true

pet_ill:
  when: Their pet is ill, old or missing
  say: It's awful to worry over an animal who can't tell you what they need.
  ask: What is the situation with them now?
  theme: your pet

hurt_someone:
  when: Regrets hurting or letting down a particular person
  say: It's hard to sit with feeling that you've hurt someone or let them down.
  ask: What happened, if you'd like to say?
  whole: true
  light: true

snaps:
  when: Snaps at people, or has a short fuse
  say: A short fuse is often a sign of running on empty, and it can be hard on everyone, you included.
  ask: What happens when your temper goes?
  theme: your short fuse
  whole: true
  light: true

not_understood:
  when: People dismiss their feelings, or don't understand
  say: Opening up and not being understood can feel lonelier than saying nothing.
  ask: What would you have liked to hear?
  tells: support

unappreciated:
  when: Feels taken for granted or invisible
  say: It hurts to give a lot and feel that nobody sees it.
  ask: What would you most like someone to notice?
  theme: feeling unseen

pleases:
  when: Can't say no, or puts everyone else first
  say: Always making room for other people leaves very little for you.
  ask: What do you fear would happen if you said no?
  theme: putting others first
  light: true

the_strong_one:
  when: Is the one whom everyone leans on
  say: When you're the one everybody leans on, people forget that you might need it too.
  ask: What would you say if one of them really asked how you are?
