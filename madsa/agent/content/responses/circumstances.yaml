# Work, money, study, health and other circumstances. responses.py describes the fields.

workload:
  when: Has too much work, deadlines or long hours
  say: When the work never lets up, there's no point in the day where you get to recover.
  ask: What has it been squeezing out?
  theme: the pressure at work

boss:
  when: Their boss or manager treats them badly or unfairly
  say: It's hard to feel steady when the person making things difficult also has power over your job.
  ask: How do you find yourself handling it in the moment?
  theme: how you're treated at work

colleagues:
  when: Colleagues are unkind, lazy or leave them out
  say: You don't get to choose the people you work with, and they can colour the whole day.
  ask: How much of it comes home with you?
  theme: things at work

hates_job:
  when: Dislikes their job, or finds it pointless
  say: That's a lot of your waking hours to spend on something that gives so little back.
  ask: What would you want from work that you aren't getting?
  theme: your job

dreads_work:
  when: Dreads going to work, or Sunday nights
  say: Dread can take up the hours before work as well as the work itself.
  ask: Which moment are you picturing when it comes on?
  theme: dreading work

unappreciated_work:
  when: Was passed over, or gets no credit at work
  say: Putting in the effort and not having it recognised can really sting.
  ask: What has it done to how you feel about the job?
  theme: going unrecognised at work

mistake_at_work:
  when: Made a mistake, or was criticised or warned, at work
  say: Something like that at work can knock your confidence well past the day it happened.
  ask: What are you afraid might come of it?
  theme: what happened at work

job_insecure:
  when: Fears losing their job, or has had hours cut
  say: It's hard to plan anything when you can't count on your work.
  ask: What do you know for sure so far, and what is still up in the air?
  theme: worry about your job

job_lost:
  when: Lost their job
  say: Losing a job can take the shape of your days with it, as well as the money.
  ask: What have the days been like since?
  theme: losing your job

job_search:
  when: Is applying for jobs and getting nowhere
  say: Putting yourself forward again and again with nothing to show for it wears anyone down.
  ask: What is it doing to the way you see yourself?
  theme: the job search

new_job:
  when: Is struggling in a new job or role
  say: Being new takes far more out of people than they expect, with everything still needing thought.
  ask: Which part do you feel least sure of?
  theme: the new role

wants_to_quit:
  when: Thinks of leaving a job or course
  say: People don't usually think about leaving until something has been wrong for a while.
  ask: What pulls you towards going, and what keeps you there?
  theme: whether to stay or go
  light: true

caring_job:
  when: Their work with patients, pupils or clients is draining or distressing
  say: Work where people depend on you can use up the care you'd otherwise have for yourself.
  ask: Where do you get to put it down afterwards, if anywhere?
  theme: what your work takes out of you

shifts:
  when: Works nights, shifts or several jobs
  say: Hours like that can put you out of step with your own body and with everyone else.
  ask: When do you get any real rest?
  theme: your working hours

business:
  when: Their business, farm or freelance work is in trouble
  say: When it's your own livelihood, there's no clocking off from the worry.
  ask: Who else knows how things really stand?
  theme: the business
  seeks: support

off_sick:
  when: Is off work or study for their health, or is going back
  say: Time off for your health is rarely the rest that other people imagine.
  ask: How do you feel when you think about going back?
  theme: being off

remote:
  when: Works or studies from home and feels cut off
  say: Without the small everyday contact, days at home can run into each other.
  ask: What do you miss most about being around people?
  theme: being at home so much

bills:
  when: Can't make ends meet
  say: Money worry is hard to get away from, because nearly everything in a day has a price on it.
  ask: Which cost is pressing on you most just now?
  theme: money

debt:
  when: Is in debt, or avoids letters about it
  say: Debt can bring dread and shame that make it even harder to look at.
  ask: Have you been able to show anyone the whole picture, such as a free debt adviser?
  theme: the debt

provider:
  when: Feels that they must provide, and fears failing their family
  say: Having people depend on you makes every setback weigh more.
  ask: How much of this worry do they know about?
  theme: providing for others

asking_for_money:
  when: Is ashamed of needing money, benefits or a food bank
  say: Needing help with the basics can hurt your pride, though it says nothing about your worth.
  ask: What is the hardest part of accepting it?
  theme: money

housing:
  when: May lose their home, or has no stable one
  say: It's very hard to cope with anything else when home itself isn't certain.
  ask: Has anyone, such as a housing adviser, been able to tell you where you stand?
  theme: housing

living_situation:
  when: Has trouble with housemates or neighbours, or a bad home
  say: Home is meant to be where you recover, so trouble there leaves you nowhere to switch off.
  ask: Is there anywhere that you do get some peace?
  theme: things at home

back_with_parents:
  when: Is an adult living with parents or in-laws, and chafes
  say: It's hard to feel like your own person under someone else's roof.
  ask: What do you most wish you had room for?
  theme: your living situation

officialdom:
  when: Is caught in a court case, visa, claim or other official process
  say: It's wearing when something so important is in other people's hands and moves at their pace.
  ask: What is the next thing that you're waiting on?
  theme: the process you're caught in

exams:
  when: Has exams or coursework looming
  say: Study pressure can make even a break feel like something you haven't earned.
  ask: What do you picture happening if it doesn't go well?
  theme: your studies

failed:
  when: Failed an exam, test or interview, or got bad marks
  say: A result like that can feel like a verdict on you, when it measured one thing at one time.
  ask: What were you hoping it would lead to?
  theme: the result you got

behind_in_study:
  when: Has fallen behind, or stopped going to classes
  say: The further behind you feel, the harder it gets to face, which is how it snowballs.
  ask: Does anyone there, such as a tutor, know that you're struggling?
  theme: your studies

wrong_path:
  when: Doubts their course or career, or doesn't know what to do with their life
  say: Not knowing where you're headed makes it hard to put your heart into today.
  ask: When have you felt most like yourself in something you were doing?
  theme: where you're headed

moved:
  when: Moved, and knows few people
  say: In a new place, even small things take effort, and nobody knows your history yet.
  ask: What do you miss most from before?
  theme: the move

homesick:
  when: Is far from family or their country, and misses them
  say: Being far from your own people can ache most on ordinary days.
  ask: What is it like when you're in touch with them?
  theme: being far from home

retired:
  when: Retired, and feels lost
  say: Work gives a week its shape and its company, and it's easy to miss that more than you expected.
  ask: What did it give you that nothing has replaced yet?
  theme: retirement

ageing:
  when: Minds getting older, or losing independence
  say: It's a real loss when things that you always took for granted start to change.
  ask: What matters most to you to hold on to?
  theme: getting older

illness:
  when: Lives with an illness, injury or disability
  say: Living with an illness, injury or disability can take energy that other people never see.
  ask: What has it made hardest for you?
  theme: your health

pain:
  when: Is in ongoing physical pain
  say: Pain that keeps on wears down sleep, patience and mood, and other people can't see it.
  ask: What does a bad day with it look like?
  theme: the pain

diagnosed:
  when: Has just had a diagnosis
  say: A diagnosis can take a long time to sink in, whatever it explains.
  ask: What has been going through your mind since you heard?
  theme: your diagnosis

awaiting_results:
  when: Is waiting for medical results or an operation
  say: Waiting leaves a lot of room for the mind to fill in the worst.
  ask: How are you getting through the time until then?
  theme: the wait

hormones:
  when: Links how they feel to menopause, periods or hormones
  say: It's unsettling when your body changes how you feel and you get no say in it.
  ask: What changes have you noticed most?
  theme: the changes in your body

fertility:
  when: Is trying for a baby without success
  say: Hoping and being disappointed over and over is a grief that few people see.
  ask: Who, if anyone, knows what it has been like?
  theme: trying for a baby
  seeks: support

pregnancy_loss:
  when: Lost a pregnancy or a baby
  say: I'm so sorry, a loss like that can go very deep, and there's no right way to feel.
  ask: How have you been, in body and in yourself?
  theme: your loss
  whole: true
  urgent: true

accident:
  when: Had an accident, a break-in or another fright
  say: A shock like that can stay in the body well after it's over.
  ask: How have you been since it happened?
  theme: what happened

bad_memories:
  when: Has flashbacks, or memories that won't leave them
  say: Memories that push in like that can be very hard to bear, and you don't have to go into what happened.
  ask: What, if anything, helps you feel safer when they come?
  theme: the memories
  whole: true

childhood:
  when: Had a hard childhood that still affects them
  say: What happens when we're young can go on shaping things long afterwards.
  ask: Where do you notice it most in your life now?
  theme: your early years

discrimination:
  when: Meets racism, sexism or other prejudice
  say: Being treated differently for who you are hurts, and staying on guard for it is exhausting.
  ask: Is there anywhere that you can let that guard down?
  theme: how you've been treated

identity:
  when: Is working out or hiding their sexuality or gender
  say: It takes a lot to carry something so central without knowing how people will take it.
  ask: Is there anyone you can be fully yourself with?
  theme: being able to be yourself

faith_doubt:
  when: Is losing their faith or religious community
  say: When faith shifts, it can shake your people and your footing at the same time.
  ask: What has that left you without?
  theme: your faith

world:
  when: Is distressed by news, politics, climate or a pandemic
  say: It's hard to feel so much about things that you have so little control over.
  ask: How is it reaching into your own days?
  theme: what's going on in the world

confined:
  when: Is stuck indoors, or can't go out or see people
  say: Being shut in takes away many of the small things that keep a person going.
  ask: What do you miss most?
  theme: being stuck indoors

season:
  when: Feels worse in winter or dark weather
  say: Short, dark days do pull a lot of people down.
  ask: What changes for you at this time of year?
  theme: the time of year

holidays:
  when: Dreads a holiday or birthday, or will spend it alone
  say: Days that are supposed to be happy can make whatever is missing stand out more.
  ask: What would make the day a bit more bearable?
  theme: the day that's coming up

event_ahead:
  when: Is nervous about an interview, talk, trip or other coming event
  say: The run-up to something can be harder than the thing itself.
  ask: Which moment of it do you keep picturing?
  light: true

plans_fell_through:
  when: Something that they hoped for was cancelled or fell through
  say: It's a real let-down when you've been counting on something and it doesn't happen.
  ask: What had it meant to you?

mishap:
  when: Something broke, was lost or went wrong today
  say: Things like that take time and patience that you may not have to spare.
  ask: Is it just this, or has it landed on top of other things?

one_thing_after_another:
  when: Lists several troubles, or says that it's one thing after another
  say: Any one of those would be plenty, and you've had no gap to recover in between.
  ask: Which is weighing on you most today?
  tells: cause

no_time:
  when: Has no time for themselves
  say: When every hour is spoken for, you're the one who gets left off the list.
  ask: If you had one free hour, what would you want it for?
  theme: having no time for yourself

decision:
  when: Is torn between choices
  say: It's tiring to be pulled in different directions.
  ask: What are you most afraid of losing, whichever you choose?
  theme: the decision
  light: true

waiting_list:
  when: Is waiting for therapy, or can't get or afford care
  say: It's discouraging to be ready for help and find it out of reach.
  ask: What is hardest to manage in the meantime?
  theme: getting help

dismissed:
  when: A doctor or therapist brushed them off, or didn't help
  say: It takes effort to ask for help, so coming away without it hurts.
  ask: What did you most need them to understand?

in_treatment:
  when: Is in therapy or on medication, and tells of it
  say: So you've already taken steps to get some help with this.
  ask: What has it helped with, and what hasn't it touched?
  tells: support

sober:
  when: Is staying off drink, drugs or gambling
  say: Staying away from it takes work that other people don't see, especially in a hard stretch.
  ask: What helps you hold to it?
